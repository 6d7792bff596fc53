"""Where one character stands in the present fight. It is wiped when the fight ends."""

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.cliche import Contest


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
    hanging_on: bool = False
    """A cliché is at 0, and only spare dice keep them up."""
    out: bool = False
    drained: bool = False
    """Raw Faith has taken its toll for this round."""
    borrowed_lost: int = 0
    """Dice of Borrowed Faith."""
    avenging: bool = False
    """Their leader fell by volunteering, so their next team has the vengeance."""

    def without(self, unseen: frozenset[int]) -> "Stance":
        """As if they had met none of those."""
        foes = tuple(id for id in self.foes if id not in unseen)
        return replace(self, foes=foes, contests=tuple(pair for pair in self.contests if pair[0] in foes))

    @property
    def spare(self) -> int:
        """Dice that count as levels of whichever cliché is rolled, and are lost after its own."""
        return self.lent + self.edge
