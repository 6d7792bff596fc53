"""What the builder's fields hold, and the way between them and a sheet."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count, takewhile

from msgspec.structs import replace

from risuskit import limits
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetGear, Stock
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal

_BLANK = "Name: Nobody\nClichés: none\n"
_ABOUT_THEM = ("as", "scene", "text")
"""Fields that stay when another sheet is put in."""


@dataclass
class Draft:
    """A character who is being built. Each cliché has a row, and its fields end in the row's number."""

    fields: dict[str, list[str]]
    most_dice: int
    """The first cliché starts at this, and each after it at one less."""

    def get(self, name: str) -> str:
        return (self.fields.get(name) or [""])[-1].replace("\r\n", "\n")

    def all(self, name: str) -> list[str]:
        return [value for value in self.fields.get(name, []) if value]

    def set(self, name: str, *values: object) -> None:
        self.fields[name] = [str(value) for value in values]

    def number(self, name: str, default: int = 0) -> int:
        typed = self.get(name).strip()
        if typed and not (typed.isdecimal() and len(typed) < 10):
            raise Refusal(f'"{typed[:20]}" is not a whole number.')
        return int(typed) if typed else default

    @property
    def is_pasting(self) -> bool:
        return bool(self.get("pasting"))

    @property
    def rows(self) -> range:
        """The rows as far as the last that is filled in, and a blank one after it."""
        sent = takewhile(lambda at: f"cliche-{at}" in self.fields and at < limits.CLICHES, count())
        return range(max((at + 2 for at in sent if self.get(f"cliche-{at}").strip()), default=1))

    @property
    def cliches(self) -> dict[int, SheetCliche]:
        return {at: self._cliche(at) for at in self.rows if self.get(f"cliche-{at}").strip()}

    def dice(self, at: int) -> int:
        typed = self.get(f"dice-{at}").strip()
        return max(1, int(typed) if typed.isdecimal() and len(typed) < 10 else self.most_dice - at)

    def _cliche(self, at: int) -> SheetCliche:
        dice = self.dice(at)
        limits.check(dice, limits.POOL, "dice in a cliché")
        aged, lost = self.number(f"aged-{at}"), self.number(f"lost-{at}")
        return SheetCliche(
            " ".join(self.get(f"cliche-{at}").split()),
            dice,
            self.number(f"sides-{at}", 6),
            bool(self.get(f"double-{at}")),
            current=max(0, dice - aged - lost) if lost else None,
            usable=max(0, dice - aged) if aged else None,
            note=self.get(f"note-{at}"),
        )

    def sheet(self, numbers: Collection[str]) -> Sheet:
        """The sheet as it stands, with those of its `numbers` that have fields of their own."""
        rest, *others = read_sheets(_BLANK + self.get("rest"))
        if others or rest.cliches:
            raise Refusal('"More lines" cannot hold a cliché or another character. Give each cliché a box above.')
        stated = {name: Stock(number, number) for name in numbers if (number := self.number(name))}
        lucky, many = self.number("lucky"), self.number("count", 1)
        return replace(
            rest,
            name=" ".join(self.get("name").split()) or None,
            count=many if many > 1 else None,
            cliches=tuple(self.cliches.values()),
            hooks=(*filter(None, [self.get("hook").strip()]), *rest.hooks),
            **{name: self.get(name).strip() or getattr(rest, name) for name in ("description", "tale", "tools")},
            gear=(*map(SheetGear, self.all("kit")), *rest.gear),
            lucky_shots=Stock(lucky, lucky) if lucky else rest.lucky_shots,
            numbers=rest.numbers | stated,
        )

    def fill(self, sheet: Sheet, numbers: Collection[str], kit: Collection[str]) -> None:
        """Puts a sheet in the fields. Whatever has no field of its own goes in `rest`, as a stat block writes it."""
        self.fields = {name: self.fields[name] for name in _ABOUT_THEM if name in self.fields}
        lucky = sheet.lucky_shots if sheet.lucky_shots and sheet.lucky_shots.left == sheet.lucky_shots.full else None
        ticked = [one for one in sheet.gear if one == SheetGear(one.name) and one.name in kit]
        ticked = [one for one in ticked if ticked.count(one) == 1]
        own: Mapping[str, object] = {
            **{name: getattr(sheet, name) for name in ("name", "count", "description", "tale", "tools")},
            **{name: sheet.numbers[name].full for name in numbers if name in sheet.numbers},
            "hook": sheet.hooks and sheet.hooks[0],
            "lucky": lucky and lucky.full,
        }
        for name, value in own.items():
            self.set(name, value or "")
        self.set("kit", *[one.name for one in ticked])
        for at, cliche in enumerate(sheet.cliches):
            self._fill_row(at, cliche)
        rest = replace(
            sheet,
            **dict.fromkeys(("description", "tale", "tools"), ""),
            name="Nobody",
            count=None,
            cliches=(),
            hooks=sheet.hooks[1:],
            gear=tuple(one for one in sheet.gear if one not in ticked),
            lucky_shots=None if lucky else sheet.lucky_shots,
            numbers={name: stock for name, stock in sheet.numbers.items() if name not in numbers},
        )
        self.set(
            "rest", "\n".join(line for line in write_sheet(rest).split("\n")[1:] if line not in _BLANK.split("\n"))
        )

    def _fill_row(self, at: int, cliche: SheetCliche) -> None:
        usable = cliche.dice if cliche.usable is None else cliche.usable
        row = {
            "cliche": cliche.name,
            "dice": cliche.dice,
            "sides": cliche.sides,
            "double": cliche.double_pump,
            "aged": max(0, cliche.dice - usable),
            "lost": cliche.current is not None and max(0, usable - cliche.current),
            "note": cliche.note,
        }
        for name, value in row.items():
            self.set(f"{name}-{at}", value or "")
