"""What is stored of a character: the core sheet, their side in the story, and one optional part for each supplement."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from risuskit.parts.body import Body
from risuskit.parts.cliche import Cliche
from risuskit.parts.counter import Counter
from risuskit.parts.devotion import Devotion
from risuskit.parts.effects import Effect
from risuskit.parts.gear import Item
from risuskit.parts.stance import Stance
from risuskit.parts.wizardry import Wizardry

NpcAllegiance = Literal["ally", "bystander", "foe"]
Allegiance = Literal["hero", "ally", "bystander", "foe"]
"""A side in the story. One side of a single exchange is a `Side`, in `rules/combat`."""
Helpless = Literal["dead", "unconscious", "Down", "gone", "away", "waiting for the GM"]
Condition = Literal[Helpless, "out", "critical", "seriously wounded", "bleeding"]


def is_with_heroes(side: Allegiance) -> bool:
    return side in ("hero", "ally")


def are_opposed(one: Allegiance, other: Allegiance) -> bool:
    """Whether two sides are enemies: heroes and allies are against foes, and a bystander against nobody."""
    return "bystander" not in (one, other) and is_with_heroes(one) != is_with_heroes(other)


class SeenHarm(Struct, frozen=True, omit_defaults=True):
    dice: int = 0
    """Those that they have been seen to lose, and have not got back."""
    wounded: bool = False
    """They have been seen to lose Life Points or to take an Injury, and are not yet whole."""


class Quest(Struct, frozen=True):
    name: str
    dice: int
    full_dice: int


class Sidekick(Struct, frozen=True):
    """A sidekick, as their owner's sheet has them."""

    name: str
    cliches: tuple[Cliche, ...]


class AskedName(Struct, frozen=True, omit_defaults=True):
    """A name before it was given a number to tell it from others."""

    name: str
    grouped: bool = False


class BeforeLending(Struct, frozen=True):
    """What making a hero of someone has changed."""

    shown: bool | None
    scenes: tuple[int, ...] | None
    walk_on: bool


class Text(Struct, frozen=True):
    """Marks a field of `CharacterFields` as free text. Its name, which is one word, is its label wherever it is shown."""

    seen: Literal["gm", "holder", "hero", "numbers"] = "gm"
    """Players see it never, or on a hero of their own, or on one whose numbers they see, or on anyone whose numbers they see."""
    is_plain: bool = True
    """Stat blocks and sheets give it a labelled line after the hooks. They place the others by name."""


class CharacterFields(Struct, frozen=True):
    """The fields of `Character`, which adds the rules that read them."""

    id: int
    name: str
    cliches: tuple[Cliche, ...] = ()
    """The true sheet. Nothing temporary changes a name or a rating here: `shaped` and `usable` lay that over it."""
    group: str = ""
    """The name shared by Dragoon 1, 2 and 3."""
    description: Annotated[str, Text("hero", is_plain=False)] = ""
    hooks: Annotated[tuple[str, ...], Text("hero", is_plain=False)] = ()
    tale: Annotated[str, Text("hero")] = ""
    tools: Annotated[str, Text("numbers", is_plain=False)] = ""
    notes: Annotated[str, Text("holder", is_plain=False)] = ""
    picture: str = ""
    gear: tuple[Item, ...] = ()
    lucky_shots: int = 0
    full_lucky_shots: int = 0
    quests: tuple[Quest, ...] = ()
    sidekicks: tuple[Sidekick, ...] = ()
    counters: tuple[Counter, ...] = ()
    stance: Stance = Stance()
    dead: bool = False
    hero: bool = False
    """A player's character, whether or not anyone plays them just now."""
    npc: bool = False
    """Added as one of the GM's, whom a bare `advance` leaves out."""
    secret: bool = False
    shown: bool | None = None
    """Whether players see their numbers, where the GM has said."""
    offered: bool = False
    """A player may take them, if none has."""
    scenes: tuple[int, ...] | None = None
    """Those that they are on stage in. None is whichever is staged, and even between scenes."""
    walk_on: bool = False
    """They leave the campaign when the scene ends."""
    veil: tuple[Condition, ...] | None = None
    """Only in a player's view of someone whose numbers are hidden: the conditions that anyone can see."""
    seen_harm: SeenHarm = SeenHarm()
    effects: tuple[Effect, ...] = ()
    body: Body | None = None
    devotion: Devotion = Devotion()
    wizardry: Wizardry = Wizardry()
    asked: AskedName | None = None
    """Until the players meet them, if their name and group do not say it."""
    lent: BeforeLending | None = None
    """They are a hero only because they were given to a seat."""
    allegiance: NpcAllegiance | None = None
    """Their side whenever they are no hero, if the GM has given one. Ask `Campaign.side_of`, which knows the rest."""
    seems: NpcAllegiance | Literal["unknown"] | None = None
    """The side that the GM shows the players, true or not. It is "unknown" only in a player's view, for none."""
    sidekick_of: int | None = None
    first_roll: Literal["to come", "made"] = "made"
    awaits_gm: bool = False
    """Their player has broken the creation rules, and they can do nothing until that is mended or allowed."""
    allowed: tuple[tuple[str, int], ...] = ()
    """How far the GM lets them break each of those rules, by the key of its `Fault`."""


TEXTS: dict[str, Text] = {
    name: text for name, kind in CharacterFields.__annotations__.items() for text in getattr(kind, "__metadata__", ())
}
HELD_TEXTS = [name for name, text in TEXTS.items() if text.seen == "holder"]
PLAIN_TEXTS = [name for name, text in TEXTS.items() if text.is_plain]


def texts_of(holder: Struct) -> dict[str, Any]:
    """The texts of a character or a stat block, by name."""
    return {name: getattr(holder, name) for name in TEXTS}
