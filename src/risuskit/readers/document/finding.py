"""Finding the characters among a document's passages: each list of clichés, and then whose it is."""

import re

from msgspec import Struct

from risuskit.readers.document.columns import put_in_brackets
from risuskit.readers.document.marks import MARK, ClicheRun, RatedName, item_of, list_in, sentence_start
from risuskit.readers.document.naming import heads_a_cast, name_above, name_before, name_in
from risuskit.readers.document.passages import Passage, label_of, unbulleted
from risuskit.readers.document.sentences import creatures_in
from risuskit.readers.names import shortened
from risuskit.readers.statblock.words import PROSE, field_of, is_title

_MOST_CLICHES = 10
"""A longer column is a list of examples."""


class FoundCharacter(Struct, eq=False):
    name: str
    items: list[RatedName]
    at: int
    """The place of its first passage."""
    last: int
    """And of the last that holds a cliché."""
    fields: list[tuple[str, str]] = []
    taken: list[int] = []
    """The passages that are wholly its own."""


def find_cast(passages: list[Passage]) -> tuple[list[FoundCharacter], list[str]]:
    """The characters, and the lines that have a rating and were not taken for one."""
    put_in_brackets(passages)
    finder = _Finder(passages)
    for at in range(len(passages)):
        finder.read(at)
    cast = [one for one in finder.cast if any(item.rating for item in one.items) and len(one.items) <= _MOST_CLICHES]
    doubts = [shortened(passages[one.last].text) for one in finder.cast if one not in cast]
    for one, following in zip(cast, [*cast[1:], None], strict=False):
        _take_fields(passages, one, following.at if following else len(passages))
    return cast, doubts + finder.doubts


class _Finder:
    def __init__(self, passages: list[Passage]) -> None:
        self._passages = passages
        self.cast: list[FoundCharacter] = []
        self.doubts: list[str] = []
        self._open: FoundCharacter | None = None
        """The last to have a list under their name, to which more may be added."""
        self._since = 0
        """The first passage that could be the next name."""
        self._in_a_cast = False
        """The last heading was one such as Monsters."""

    def read(self, at: int) -> None:
        passage = self._passages[at]
        field, text = label_of(passage)
        if not (first := MARK.search(text)):
            self._in_a_cast = heads_a_cast(text) or (self._in_a_cast and not passage.stands_out)
            return
        if field not in (None, "cliches", "description", "name", "aside", "notes"):
            return
        is_labelled = field == "cliches" or (at > 0 and label_of(self._passages[at - 1]) == ("cliches", ""))
        run = list_in(text, is_labelled=is_labelled) if field not in ("aside", "notes") else None
        if run and self._take(at, text, run, is_labelled or field_of(run.head) == "cliches"):
            return
        creatures = creatures_in(passage)
        self.cast += [FoundCharacter(name, [item], at, at) for name, item in creatures]
        if not creatures and any(item_of("", mark).rating for mark in MARK.finditer(text)):
            self.doubts.append(shortened(text[max(sentence_start(text, first.start()), first.start() - 80) :]))

    def _take(self, at: int, text: str, run: ClicheRun, is_labelled: bool) -> bool:
        passage = self._passages[at]
        name, items = name_before(passage, text, run)
        is_one = len(run.items) == 1 and not is_labelled and not run.start
        if name and not (is_one and self._is_in_a_column(at)):
            found = FoundCharacter(name, [], at, at)
        elif is_one and _opens_in_bold(passage, run.items[0]):
            return self._take_creature(at, run.items[0])
        elif self._open and is_labelled and self._is_next_label(self._open, at):
            found = self._open
        elif named := name_above(self._passages, range(at - 1, self._since - 1, -1), is_sure=not is_one):
            found = FoundCharacter(
                named[1], [], named[0], at, taken=[named[0]] if name_in(self._passages[named[0]]) else []
            )
        elif self._open and not run.start and self._goes_on(self._open, at):
            found = self._open
        else:
            return (
                is_one
                and self._in_a_cast
                and not text[run.end :].strip()[:1].isalpha()
                and is_title(run.items[0].name)
                and self._take_creature(at, run.items[0])
            )
        if found is not self._open:
            self.cast.append(found)
        found.items += items if found.name == name else _with_head(run)
        if lucky := re.search(r"Lucky Shots?:? ?[x(\[]?(\d)\b", text[run.end :]):
            found.fields.append(("Lucky Shots", lucky[1]))
        if not run.start and len(text) - run.end < 4:
            found.taken.append(at)
        found.last, self._open, self._since = at, found, at + 1
        return True

    def _take_creature(self, at: int, item: RatedName) -> bool:
        """Takes a creature whose one cliché is its name. It always returns True."""
        self.cast.append(FoundCharacter(item.name, [item], at, at))
        self._open, self._since = None, at + 1
        return True

    def _is_in_a_column(self, at: int) -> bool:
        """Whether the list is in a column of clichés, where `Wizard: Fire (3)` is one more and not a character."""
        found = self._open
        return found is not None and found.at < found.last == at - 1 and not self._passages[at].spaced

    def _is_next_label(self, found: FoundCharacter, at: int) -> bool:
        """Whether the passage is a form's next cliché label, which may have other labels before it."""
        last, between = self._passages[found.last], self._passages[found.last + 1 : at]
        is_one_each = all(
            label_of(one)[0] == "cliches" and len(MARK.findall(one.text)) == 1 for one in (last, self._passages[at])
        )
        return (
            is_one_each
            and len(between) < 8
            and not any(label_of(one)[0] == "name" or (name_in(one) and one.spaced) for one in between)
        )

    def _goes_on(self, found: FoundCharacter, at: int) -> bool:
        """Whether a list carries on the last character's, since each cliché may have a line or two about it."""
        between, last = self._passages[found.last + 1 : at], self._passages[found.last]
        if any(one.text.endswith(":") or one.stands_out or field_of(one.text[:11]) == "lucky" for one in between):
            return False
        has_one_a_line = found.at < found.last and len(MARK.findall(last.text)) == 1
        return not between or (has_one_a_line and len(between) < 3 and not MARK.search(between[-1].text))


def _with_head(run: ClicheRun) -> list[RatedName]:
    first, *others = run.items
    is_part = run.head and not field_of(run.head) and not others
    return [first._replace(name=f"{run.head}: {first.name}") if is_part else first, *others]


def _opens_in_bold(passage: Passage, item: RatedName) -> bool:
    """Whether the passage opens with a bold name and a rating: `Cave Bear (4) - He guards the stream`."""
    return item.name in passage.lead and passage.lead != passage.text and item.name.count(" ") < 6


def _take_fields(passages: list[Passage], found: FoundCharacter, end: int) -> None:
    """Takes the prose between a name and its clichés as a description, and the labels just after as fields."""
    for at in range(found.at + 1, min(end, found.last + 6)):
        passage = passages[at]
        field, text = label_of(passage)
        if at in found.taken or at == found.last:
            continue
        if at > found.last and field is None and (passage.stands_out or name_in(passage)):
            break
        if field in PROSE and text:
            found.fields.append((field, text))
        elif field is None and at < found.last and not MARK.search(text):
            found.fields.append(("description", unbulleted(text)))
        elif (field, text) != ("cliches", ""):
            continue
        found.taken.append(at)
