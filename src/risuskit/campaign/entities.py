"""Everything that a campaign stores. Each has an `id`, but for those of which there is only one.

Each has a `seen_by` too, which gives it as a player may see it, or None. Leaving that out is a type error.
A character's is `character_seen_by`, in `secrecy/characters.py`.
"""

from datetime import datetime
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.story import Acquaintance, GameNight, Thread
from risuskit.parts.cliche import Contest
from risuskit.parts.counter import Counter
from risuskit.parts.maps import Figures, Map
from risuskit.parts.places import Place
from risuskit.parts.random_table import RandomTable, UsedRows
from risuskit.parts.sites import Site
from risuskit.parts.spell import DeclaredSpell, Spell
from risuskit.parts.stance import Stance
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.settings import Settings
from risuskit.viewer import Viewer


class Fight(Struct, frozen=True, omit_defaults=True, tag="fight"):
    round: int = 1
    contest: Contest = "physical"
    """The kind that the GM has given it. Each pair of opponents may have its own."""
    attacked: tuple[int, ...] = ()
    """Who has attacked in this round."""
    exerted: tuple[int, ...] = ()
    """Who has fought in it at all."""
    assailed: tuple[int, ...] = ()
    """Who has been attacked physically in it."""
    involved: tuple[int, ...] = ()
    """Who has taken part without taking up a cliché, as by a shot or a spell, or as its target."""
    passed: tuple[int, ...] = ()
    """Who has let this round go by, so far."""
    poised: tuple[int, ...] = ()
    """Who let the last round go by, and so has had time to aim or to concentrate."""
    sitting_out: tuple[int, ...] = ()
    """Who takes no part, until they act or are attacked."""
    lent: bool = False
    unit: int | None = None
    """Seconds to a round, in a slow contest."""
    paused: bool = False
    """Only a slow contest of format 3 or earlier has this."""
    spells: tuple[DeclaredSpell, ...] = ()
    """Those that will come off at the end of the round."""
    hail: int = 0
    secret: bool = False
    """So far, only hidden characters have been in it."""
    name: str = ""
    stakes: str = ""

    def contest_of(self, character: Character) -> Contest:
        """Returns the kind of contest that the character was last in."""
        return character.stance.contest or self.contest

    def in_next_round(self) -> "Fight":
        return replace(
            self, round=self.round + 1, attacked=(), exerted=(), assailed=(), passed=(), poised=self.passed, spells=()
        )

    def without(self, id: int) -> "Fight":
        """Returns the fight without one character, as fighter, caster or target. Their action stays spent."""

        def others(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(other for other in ids if other != id)

        return replace(
            self,
            exerted=others(self.exerted),
            assailed=others(self.assailed),
            involved=others(self.involved),
            spells=tuple(replace(one, targets=others(one.targets)) for one in self.spells if one.caster != id),
        )

    def seen_by(self, viewer: Viewer) -> "Fight | None":
        if self.secret:
            return None

        def seen(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(id for id in ids if id not in viewer.unseen)

        return Fight(
            round=self.round,
            contest=self.contest,
            attacked=seen(self.attacked),
            exerted=seen(self.exerted),
            assailed=seen(self.assailed),
            involved=seen(self.involved),
            passed=seen(self.passed),
            poised=seen(self.poised),
            sitting_out=seen(self.sitting_out),
            lent=self.lent,
            unit=self.unit,
            spells=tuple(filter(None, [one.seen_by(viewer) for one in self.spells])),
            hail=self.hail,
            name=self.name,
            stakes=self.stakes,
        )


class SlowContest(Struct, frozen=True, omit_defaults=True, tag="slow-contest"):
    """A fight whose rounds take days or the like. It goes on beside scenes and other fights."""

    id: int
    fight: Fight
    stances: tuple[tuple[int, Stance], ...] = ()
    """Where each of those in it stands, by id."""

    @property
    def members(self) -> set[int]:
        return {id for id, _ in self.stances}

    @property
    def contests(self) -> list[Contest]:
        return list(dict.fromkeys(stance.contest or self.fight.contest for _, stance in self.stances))

    def seen_by(self, viewer: Viewer) -> "SlowContest | None":
        """Returns the contest as players know it, which is only while they can see two opponents in it."""
        seen = {id: stance.without(viewer.unseen) for id, stance in self.stances if id not in viewer.unseen}
        stances = tuple(
            (id, one if id in viewer.held else Stance(foes=one.foes, contests=one.contests, contest=one.contest))
            for id, one in seen.items()
            if one.foes
        )
        fight = self.fight.seen_by(viewer)
        return SlowContest(self.id, fight, stances) if fight and stances else None


class Note(Struct, frozen=True, omit_defaults=True, tag="note"):
    id: int
    number: int | None
    """What the GM calls it. Players are not told, since its gaps would count the GM's other notes."""
    text: str
    public: bool = False
    title: str = ""
    shown_to: tuple[int, ...] = ()
    """The characters whose players see it, if it is not public."""
    picture: str = ""
    due: datetime | None = None
    scene: int | None = None
    """The one that it goes with."""
    kind: Literal["note", "handout", "introduction"] = "note"
    """What it was prepared as. Whichever it is, players see it only once it is shown."""
    place: int = 0

    def seen_by(self, viewer: Viewer) -> "Note | None":
        if not self.public and viewer.held.isdisjoint(self.shown_to):
            return None
        return Note(self.id, None, self.text, self.public, self.title, picture=self.picture)


class _ForTheGM(Struct, frozen=True):
    def seen_by(self, viewer: Viewer) -> None:
        return None


class Scene(Struct, frozen=True, omit_defaults=True, tag="scene"):
    """A prepared scene. Its cast is whoever has it among their `scenes`."""

    id: int
    title: str
    text: str = ""
    """Markdown, for the GM. Its quotations are for reading aloud."""
    picture: str = ""
    caption: str = ""
    shown: bool = False
    """Its picture is up while it is staged, and stays up afterwards. It may be the GM's own, so at first it is not."""
    counters: tuple[int, ...] = ()
    """Those of the campaign's that are secret until it is staged."""
    place: int = 0
    """Its order among its kind, if that is not its id's rank."""
    site: int | None = None
    """Where everyone on stage is, while it is staged."""

    def seen_by(self, viewer: Viewer) -> "Scene | None":
        if self.id != viewer.scene:
            return None
        site = None if self.site in viewer.unseen else self.site
        if self.shown:
            return Scene(self.id, self.title, "", self.picture, self.caption, True, site=site)
        return Scene(self.id, self.title, site=site)


class PlayedScene(_ForTheGM, frozen=True, tag="played"):
    """A scene that has been played. It is kept apart from the scene, which is edited and loaded again."""

    id: int
    """The scene's."""


class Shelved(_ForTheGM, frozen=True, omit_defaults=True, tag="shelved"):
    """A stat block that is not in play, to make fresh copies from."""

    id: int
    name: str
    text: str
    picture: str = ""
    place: int = 0


class LoadedPiece(Struct, frozen=True, omit_defaults=True):
    """What one piece of an adventure became, and how it stood when it was last loaded."""

    ids: tuple[int, ...] = ()
    parts: dict[str, int] = {}
    """A checksum of each field, as the file had it."""
    kept: dict[str, int] | None = None
    """Likewise as the campaign had it, where that differed. None if they have yet to be compared."""
    token: str = ""
    """What its id comment said."""


class Loaded(_ForTheGM, frozen=True, omit_defaults=True, tag="loaded"):
    """An adventure that has been loaded. With this, loading it again can tell who has changed what."""

    id: int
    title: str
    marks: dict[str, LoadedPiece]
    download: str = ""
    """What the id comment of its title said."""
    is_own: bool = False
    """It was downloaded from this campaign."""
    order: tuple[int, ...] = ()
    """Its scenes, as the file had them."""


class Book(_ForTheGM, frozen=True, omit_defaults=True, tag="book"):
    """A PDF that is kept beside the game. What is found in it is never stored."""

    id: int
    title: str
    parts: tuple[str, ...]
    """The names under which its bytes are kept. They are digests, so the same PDF always has the same ones."""
    removed: bool = False
    """It is kept out of sight, so that the same PDF comes back with its marks, and nobody in it is taken twice."""

    @property
    def digest(self) -> str:
        from hashlib import sha256

        return sha256("".join(self.parts).encode()).hexdigest()[:32]


MarkKind = Literal["character", "shelved", "scene", "table", "aloud", "handout", "map", "portrait", "introduction"]


class Mark(_ForTheGM, frozen=True, omit_defaults=True, tag="mark"):
    """What the GM has made of some places in a book."""

    id: int
    book: int
    kind: MarkKind
    places: tuple[Place, ...]
    things: tuple[int, ...] = ()
    """The ids of what was made or added to. With none, the suggestion there was dismissed."""
    picture: str = ""
    """The one that was cut out, for a map or a portrait."""


class Stage(Struct, frozen=True, omit_defaults=True, tag="stage"):
    """The scene that is staged. Between scenes there is none, unless everyone has entered a site."""

    scene: int | None = None
    site: int | None = None
    """Only between scenes, since a scene has its own."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None if self.site in viewer.unseen else self


class Title(Struct, frozen=True, tag="title"):
    """The campaign's name, as it was typed. One that has none goes by its file's."""

    text: str

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class OwnTable(Struct, frozen=True, omit_defaults=True, tag="table"):
    """A random table that the GM has written or pasted."""

    id: int
    table: RandomTable
    place: int = 0

    def seen_by(self, viewer: Viewer) -> "OwnTable | None":
        return OwnTable(self.id, self.table) if self.table.public else None


Visibility = Literal["shut", "open", "wide open"]


class EntryVisibility(_ForTheGM, frozen=True, tag="curtain"):
    """The GM has since hidden or revealed an entry. Wide open, it shows names and numbers that are otherwise hidden."""

    id: int
    """The entry's number."""
    drawn: Visibility


class Tombstone(_ForTheGM, frozen=True, omit_defaults=True, tag="buried"):
    """Something that was hidden, or a hero, when it left the campaign. The log goes on treating it so."""

    id: int
    hidden: Literal["wholly", "numbers", "nothing"] = "wholly"


class Serial(_ForTheGM, frozen=True, omit_defaults=True, tag="serial"):
    """The rank of the last id, and the last note's number. Undo leaves it alone, so neither is ever used twice."""

    last: int = 0
    notes: int = 0
    key: bytes = b""
    """It turns ranks into ids, and is chosen when the first is wanted."""


Entity = (
    Character
    | Site
    | Team
    | Fight
    | SlowContest
    | Scene
    | PlayedScene
    | Stage
    | Map
    | Figures
    | Shelved
    | Loaded
    | Book
    | Mark
    | Counter
    | OwnTable
    | UsedRows
    | Note
    | GameNight
    | Acquaintance
    | Thread
    | EntryVisibility
    | Tombstone
    | Spell
    | Settings
    | Title
    | Clock
    | Serial
)


class Change(Struct, frozen=True):
    before: Entity | None
    after: Entity | None

    @property
    def latest(self) -> Entity:
        entity = self.after or self.before
        assert entity is not None
        return entity


def id_of(entity: Entity) -> int:
    return getattr(entity, "id", 0)


def kind_of(entity: Entity) -> str:
    return str(entity.__struct_config__.tag)
