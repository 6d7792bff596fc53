"""A character being filled in, field by field."""

import re
from collections.abc import Iterator
from typing import Any

from risuskit import limits
from risuskit.parts.character import PLAIN_TEXTS
from risuskit.readers.statblock.heads import closing
from risuskit.readers.statblock.lists import Listing
from risuskit.readers.statblock.markup import Line, quoted, value
from risuskit.readers.statblock.ratings import checked_name, cliche, stock, whole
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetCounter, SheetGear, SheetQuest, Stock
from risuskit.readers.statblock.words import GEAR_NUMBERS, LABELS, NOTHING, UNNAMED

_AMOUNT = r"(?P<value>-?\d++)(?:\s?(?:/|of)\s?(?P<most>\d++))?"
_RUNNING = ("description", *PLAIN_TEXTS)
_COUNT = r"(?:^|\s)\(?[xX×] ?(-?\d++)\)?$|^(\d++) ?[x×]\s"


class Draft:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.name: str | None = None
        self.count: int | None = None
        self.cliches: dict[str, SheetCliche] = {}
        self.unskilled = False
        """It says `Clichés: none`."""
        self.stocks: dict[str, Stock] = {}
        self.quests: list[SheetQuest] = []
        self.gear: list[SheetGear] = []
        self.counters: list[SheetCounter] = []
        self.sidekicks: list[Sheet] = []
        self.texts: dict[str, list[list[str]]] = {}
        """For each field of free text, its entries, each as the lines that it was wrapped over."""

    def set_name(self, line: Line, text: str) -> None:
        """Sets the name from a head such as `Dragoon x3` or `Gull Mob - They own the pier.`"""
        self.line = line
        name, *aside = re.split(r"\s[-–—]\s|:\s", text, maxsplit=1)
        if aside:
            self.add_text("notes", aside[0])
        name = re.sub(r" \(\d+ dice\)$", "", name.rstrip(": "))
        if not name.isalpha() and (count := re.search(_COUNT, name)):
            self.count = whole(count[1] or count[2])
            if not 1 <= self.count <= limits.CHARACTERS:
                raise line.refusal(f"{quoted(name)} is out of range. A count is from 1 to {limits.CHARACTERS:,}.")
            name = name[: count.start()] + name[count.end() :]
        anonymous = name == UNNAMED
        if name[:1] + name[-1:] in ('""', "()") and name[0] not in name[1:-1]:
            name = name[1:-1]
        self.name = None if name.lower() in NOTHING or anonymous else checked_name(line, name) or None

    def add_text(self, field: str, text: str) -> None:
        if text and (field == "notes" or text.lower().rstrip(".") not in NOTHING):
            self.texts.setdefault(field, []).append([text])

    def continue_text(self, field: str, text: str) -> None:
        if field in self.texts:
            self.texts[field][-1].append(text)
        else:
            self.add_text(field, text)

    def add_list(self, line: Line, listing: Listing) -> None:
        for cause, mark in listing.doubts[:1]:
            raise line.refusal(f"{quoted(mark[0].strip())} {cause}", mark.start())
        for name, mark, note in listing.cliches:
            new = cliche(line, name, mark, note)
            if self.cliches.setdefault(new.name.casefold(), new) is not new:
                cause = "is on this character twice. If a new character starts here, give it a name."
                raise line.refusal(f"{quoted(name)} {cause}", mark.start())
            _check_room(line, len(self.cliches), "clichés")
        for field, label, found in listing.fields:
            amount = stock(line, label, found, limits.LIFE if field == "life" else limits.NUMBER)
            if amount.left < 0 and field != "life":
                raise line.refusal(f"{quoted(label)} cannot be negative.", found.start())
            if field == "quest":
                self.quests.append(SheetQuest(checked_name(line, label), amount))
                _check_room(line, len(self.quests), "quests")
            elif self.stocks.setdefault(field, amount) != amount:
                raise line.refusal(f"{quoted(label)} is given twice for this character.", found.start())
        for text in listing.unread:
            self.add_text("notes", text)

    def add_gear(self, line: Line, text: str) -> None:
        """Adds gear from a list such as `Claymore (Wound 1, Shock 1, melee), Helmet`."""
        text = "" if text.lower().rstrip(".") in NOTHING else text.removesuffix(".")
        at = 0
        while at < len(text):
            stop = re.compile(r"[,;(\[]|\Z").search(text, at)
            assert stop
            name, inside, at = re.sub(r"^\s*(?:and\s)?", "", text[at : stop.start()]), "", stop.end()
            if stop[0] in ("(", "["):
                if (close := closing(text, stop.start())) < 0:
                    raise line.refusal(f"{quoted(name)} has a bracket that is not closed.")
                inside, at = text[at:close], close + 1
            if name:
                self.gear.append(_gear(line, name, inside))
                _check_room(line, len(self.gear), "pieces of gear")
            else:
                self.add_text("notes", inside)

    def add_counters(self, line: Line, text: str) -> None:
        self.counters += read_counters(line, text)
        _check_room(line, len(self.counters), "counters")
        if len({counter.name.casefold() for counter in self.counters}) < len(self.counters):
            raise line.refusal("A counter is given twice for this character.")

    def is_character(self) -> bool:
        """Whether there is enough for a character. An age is not, but a sorcerer or spirit needs no cliché."""
        return bool(self.cliches or (self.name and (self.unskilled or self.stocks.keys() - {"age", "lucky"})))

    def sheet(self) -> Sheet:
        texts = {field: [value(" ".join(parts)) for parts in entries] for field, entries in self.texts.items()}
        running: dict[str, Any] = {name: " ".join(texts[name]) for name in texts if name in _RUNNING}
        return Sheet(
            name=self.name,
            cliches=tuple(self.cliches.values()),
            count=self.count,
            **running,
            hooks=tuple(texts.get("hook", ())),
            tools="; ".join(texts.get("tools", ())),
            gear=tuple(self.gear),
            lucky_shots=self.stocks.get("lucky"),
            quests=tuple(self.quests),
            sidekicks=tuple(self.sidekicks),
            counters=tuple(self.counters),
            numbers={field: amount for field, amount in self.stocks.items() if field != "lucky"},
            notes="\n".join(texts.get("notes", ())),
        )


def read_counters(line: Line, text: str) -> Iterator[SheetCounter]:
    """Reads counters such as `Gold 1,200, Sanity 5/6`, or `30 Gold`."""
    text = "" if text.lower().rstrip(".") in NOTHING else re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    for item in filter(None, (part.strip(" .\n") for part in re.split("[,;]", text))):
        found = re.fullmatch(rf"(?P<name>.{{1,250}}?)[\s:=(]+{_AMOUNT}\)?", item, re.DOTALL)
        if not (found := found or re.fullmatch(rf"{_AMOUNT}\s(?P<name>.+)", item)):
            raise line.refusal(
                f"{quoted(item)} is not a counter. Write a name and a number, like Gold 30 or Sanity 5/6."
            )
        amount, most = whole(found["value"]), None if found["most"] is None else whole(found["most"])
        if max(abs(amount), most or 0) > limits.NUMBER or (most is not None and amount > most):
            raise line.refusal(f"{quoted(item)} is more than its maximum.")
        yield SheetCounter(checked_name(line, found["name"]), amount, most)


def _gear(line: Line, name: str, inside: str) -> SheetGear:
    numbers: dict[str, int] = {}
    traits: list[str] = []
    for part in filter(None, map(str.strip, inside.replace(";", ",").split(","))):
        found = re.fullmatch(r"([^\W\d]++(?:\s[^\W\d]++)?):?\s?\+?(-?\d++)", part)
        field = LABELS.get(found[1].lower()) if found else None
        if not found or field not in GEAR_NUMBERS:
            traits.append(value(part))
        elif field in numbers:
            raise line.refusal(f"{quoted(name)} gives {found[1]} twice.")
        elif not 0 <= whole(found[2]) <= limits.POOL:
            raise line.refusal(f"{quoted(part)} is out of range. It can be from 0 to {limits.POOL}.")
        else:
            numbers[field] = whole(found[2])
    return SheetGear(checked_name(line, name), numbers, tuple(traits))


def _check_room(line: Line, amount: int, what: str) -> None:
    if amount > limits.CLICHES:
        raise line.refusal(f"The limit is {limits.CLICHES} {what} on one character.")
