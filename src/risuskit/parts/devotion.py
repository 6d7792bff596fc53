"""The part of a character that Faith adds: what they own, what they are making, and where they stand."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.events import Who
from risuskit.parts.cliche import Faith
from risuskit.parts.effects import Effect
from risuskit.parts.time import Duration
from risuskit.viewer import Viewer

Kind = Literal["consumable", "reusable", "potent"]

BORROWED = -4
"""The id of Borrowed Faith, when it is rolled as a Calling."""


class Ingredient(Struct, frozen=True):
    name: str
    faith: Faith
    kind: Kind = "consumable"
    uses: int = 1
    """For a reusable one, how many of them there are."""
    bonus: int = 0


class PendingIngredient(Struct, frozen=True, omit_defaults=True):
    """An ingredient on its way."""

    makes: Ingredient
    due: int
    worker: Who | None = None
    """None for intermediaries."""
    more_weeks: int | None = 0
    """Further weekly batches. None goes on until stopped."""
    ordered: bool = False
    """It counts toward this week's price."""


class Potion(Struct, frozen=True, omit_defaults=True):
    effect: Effect
    lasts: Duration
    spoils: int
    doses: int = 1
    modifies: bool = False
    calling: str = ""
    """The name of the Calling that it was brewed to modify, if one was given."""


class Loan(Struct, frozen=True):
    """Religion borrowed from a holy site."""

    dice: int
    until: int


class CurrentSite(Struct, frozen=True):
    """The site where someone stands. Its nature is copied here so that a roll needs only the character."""

    site: int
    faith: Faith | None
    trappings: int


class Devotion(Struct, frozen=True, omit_defaults=True):
    ingredients: tuple[Ingredient, ...] = ()
    works: tuple[PendingIngredient, ...] = ()
    potions: tuple[Potion, ...] = ()
    shillings: int = 0
    loans: tuple[Loan, ...] = ()
    footing: CurrentSite | None = None
    homunculus_of: int | None = None
    marked: tuple[tuple[int, Faith | None], ...] = ()
    """The GM's word on which Faith a Calling is, whatever it is called."""

    @property
    def lent(self) -> int:
        """The dice of Faith that the site lends. Only Christian sites lend any."""
        return self.footing.trappings if self.footing and self.footing.faith == "religion" else 0

    @property
    def borrowable(self) -> int:
        return max(0, self.lent - sum([loan.dice for loan in self.loans]))

    def seen_by(self, viewer: Viewer) -> "Devotion":
        unseen = viewer.unseen
        return Devotion(
            ingredients=self.ingredients,
            works=tuple(
                replace(one, worker=None) if one.worker and one.worker.id in unseen else one for one in self.works
            ),
            potions=tuple(potion for potion in self.potions if not potion.effect.secret),
            shillings=self.shillings,
            loans=self.loans,
            footing=None if self.footing and self.footing.site in unseen else self.footing,
            homunculus_of=None if self.homunculus_of in unseen else self.homunculus_of,
            marked=self.marked,
        )
