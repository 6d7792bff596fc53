"""What a stat block says, before any rule set gives it a meaning."""

from msgspec import Struct


class SheetCliche(Struct, frozen=True):
    name: str
    dice: int
    sides: int = 6
    double_pump: bool = False
    current: int | None = None
    """The 3 of `(3/4)`: some dice are lost."""
    usable: int | None = None
    """The 4 of `(5/4)`, which under Ironsides means Age."""
    note: str = ""


class SheetGear(Struct, frozen=True):
    """`Gear: Claymore (Wound 1, Shock 1, melee)`."""

    name: str
    numbers: dict[str, int] = {}
    """Any of "bonus", "wound", "shock" and "soft"."""
    traits: tuple[str, ...] = ()
    """The other words in the brackets, as written."""


class Stock(Struct, frozen=True):
    """Something that is used up and comes back: `3`, or `2/3`."""

    left: int
    full: int


class SheetQuest(Struct, frozen=True):
    name: str
    dice: Stock


class SheetCounter(Struct, frozen=True):
    name: str
    value: int
    most: int | None = None


class Sheet(Struct, frozen=True):
    name: str | None
    """None where the text gives no name."""
    cliches: tuple[SheetCliche, ...] = ()
    count: int | None = None
    """The 3 of `Dragoon x3`."""
    description: str = ""
    hooks: tuple[str, ...] = ()
    tale: str = ""
    tools: str = ""
    gear: tuple[SheetGear, ...] = ()
    lucky_shots: Stock | None = None
    quests: tuple[SheetQuest, ...] = ()
    sidekicks: tuple["Sheet", ...] = ()
    counters: tuple[SheetCounter, ...] = ()
    numbers: dict[str, Stock] = {}
    """Any of "life", "armour", "soft", "wound", "shock", "bonus", "age", "rank", "wards" and "energy"."""
    notes: str = ""
    """Whatever was not understood, so that nothing is dropped."""
