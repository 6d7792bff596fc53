"""Where one character stands in the present fight, with their last attack. It is wiped when the fight ends."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.cliche import Contest


class Shot(NamedTuple):
    """Ironsides §11: how far off a shot is, and what helps or hinders it."""

    range: int
    long_arm: bool = False
    rifled: bool = False
    braced: bool = False
    aimed: bool = False
    larger: int = 0
    """Doublings of human size."""
    smaller: int = 0
    """Halvings of it."""

    @property
    def dividers(self) -> list[str]:
        aids = {"long arm": self.long_arm, "rifled": self.rifled, "braced": self.braced, "aimed": self.aimed}
        return [aid for aid, applies in aids.items() if applies] + ["twice the size"] * self.larger

    @property
    def divisor(self) -> int:
        """The number that the dividers come to. They add up: three make 6, not 8."""
        return 2 * len(self.dividers) or 1

    @property
    def multiplier(self) -> int:
        """The number that the halvings come to. They add up as dividers do."""
        return 2 * self.smaller or 1

    @property
    def target_number(self) -> int:
        return max(1, -(-self.range * self.multiplier // self.divisor))


class Attack(Struct, frozen=True, omit_defaults=True):
    """An attack that is no exchange of clichés, with what it takes to make it again."""

    way: Literal["shoot", "melee", "missile"]
    """The command that made it."""
    target: int
    using: int | None = None
    boost: tuple[int, ...] = ()
    shot: Shot | None = None
    has_aimed: bool = False
    """For the next shot, where the last was aimed."""


class Stance(Struct, frozen=True, omit_defaults=True):
    using: int | None = None
    """The cliché last used. None until they join the fight."""
    inappropriate: tuple[int, ...] = ()
    foes: tuple[int, ...] = ()
    """Who they have exchanged with."""
    contests: tuple[tuple[int, Contest], ...] = ()
    """The kind of contest with each of those, where it is not the fight's own."""
    contest: Contest | None = None
    """Likewise, of their last exchange."""
    favoured: tuple[tuple[Contest, int], ...] = ()
    """The cliché that they last used in each other kind."""
    mob: bool = False
    """In their last exchange they were one of a mob."""
    lent: int = 0
    edge: int = 0
    """Bonus dice for a situation, such as higher ground."""
    advantage: int = 0
    """The rounds, this one included, for which an aimed blow has earned them a Bonus Die."""
    tripped: int = 0
    """Likewise, for which they are off balance."""
    hanging_on: bool = False
    """A cliché is at 0, and only spare dice keep them up."""
    out: bool = False
    drained: bool = False
    """Raw Faith has taken its toll for this round."""
    borrowed_lost: int = 0
    """Dice of Borrowed Faith."""
    avenging: bool = False
    """Their leader fell by volunteering, so their next team has the vengeance."""
    targets: tuple[int, ...] = ()
    """Whom they have attacked in any other way than an exchange, as by a shot or a spell."""
    caught: tuple[int, ...] = ()
    """Whom they have struck with a spell on several or on everyone, where a friend may only have been in the way."""
    attack: Attack | None = None
    """How they last attacked, unless they have been in an exchange since."""

    def having_attacked(self, *ids: int, sweeping: bool = False) -> "Stance":
        if sweeping or ids[1:]:
            return replace(self, caught=tuple(dict.fromkeys(self.caught + ids)))
        return replace(self, targets=tuple(dict.fromkeys(self.targets + ids)))

    def after(self, attack: Attack) -> "Stance":
        return replace(self.having_attacked(attack.target), attack=attack)

    def without(self, unseen: frozenset[int]) -> "Stance":
        """Returns the stance as if they had met none of the `unseen`."""
        foes = tuple(id for id in self.foes if id not in unseen)
        contests = tuple(pair for pair in self.contests if pair[0] in foes)
        targets, caught = (tuple(id for id in ids if id not in unseen) for ids in (self.targets, self.caught))
        return replace(self, foes=foes, contests=contests, targets=targets, caught=caught, attack=None)

    def from_outside(self, unseen: frozenset[int], *, out: bool) -> "Stance":
        """Returns what anyone can see of the stance: whom they are fighting, and in what kind of contest."""
        known = self.without(unseen)
        return Stance(foes=known.foes, contests=known.contests, targets=known.targets, caught=known.caught, out=out)

    @property
    def spare(self) -> int:
        """Dice that count as levels of whichever cliché is rolled, and are lost after its own."""
        return self.lent + self.edge
