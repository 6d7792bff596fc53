"""Rules never roll. They put questions to an `Ask`, and who answers decides whether it is play, a test or odds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL, Reading, Result, shifted
from risuskit.events import EventKind, Fact, Term, Who


class Roll(NamedTuple):
    who: Who | None
    purpose: str
    pool: Pool
    reading: Reading = TOTAL
    terms: tuple[Term, ...] = ()
    public: bool = False
    """Players may see it though it is nobody's. Otherwise such a roll is the GM's."""
    about: tuple[int, ...] = ()
    """The ids of anything else that it would give away."""
    plus: int = 0
    """A flat bonus or penalty."""
    overt: bool = False
    """The rule for open rolls shows it, so its `purpose` must name nothing on the sheet."""
    target: int | None = None
    """The number that whoever is asked for the dice is told to reach, if not their command's."""

    @property
    def whole_reading(self) -> Reading:
        """Returns the reading with the roll's bonus included, for the odds."""
        return shifted(self.reading, self.plus) if self.plus else self.reading


class Choice(NamedTuple):
    who: Who | None
    """Whose choice it is. None is the GM."""
    purpose: str
    options: tuple[str, ...]
    """The first is the answer when nobody can be asked."""
    about: Who | None = None
    owners: tuple[int, ...] = ()
    """Where the options are not all one person's to pick: whose each is."""
    named: tuple[int, ...] = ()
    """The character that each option names, or 0."""
    afterwards: str = ""
    """If it holds nothing up: the command that carries out a later answer, on whoever it is `about` and `against`.

    A `{}` in it stands for the option, and the question then lasts only until they next roll.
    """
    tactic: bool = False
    """It is how `who` will roll, and is put only to their own player."""
    against: Who | None = None
    """Whose deed it answers."""
    usual: str = ""
    """For a tactic: the cliché in use in a defence, or the one suggested in a call, if its player knows of it."""
    needs: tuple[tuple[str, int | None], ...] = ()
    """For a call: each cliché's name and target number. It is None for one that cannot try."""
    spell: str = ""
    """The name of the spell that it answers, which is told only to those who see whom it is `against`."""

    @property
    def is_open_ended(self) -> bool:
        """Whether it is a follow-up whose options are only some of what its command can do."""
        return "{}" in self.afterwards

    @property
    def parties(self) -> list[Who]:
        return [one for one in (self.about, self.against) if one]


class Pick(NamedTuple):
    """The answer to a choice of cliché, with what is spent on the roll."""

    option: str
    pump: int = 0
    lucky: int = 0


class Ask(ABC):
    @abstractmethod
    def rolls(self, rolls: Sequence[Roll]) -> list[Result]:
        """Makes rolls that do not depend on each other, posed together so that nobody waits in turn."""

    @abstractmethod
    def choose(self, choice: Choice) -> int:
        """Puts a choice to someone, and returns the index of the option taken."""

    @abstractmethod
    def tell(
        self,
        kind: EventKind[Any, Any],
        who: Who | None = None,
        whom: Who | None = None,
        /,
        *,
        about: int | None = None,
        others: Sequence[Who] = (),
        **facts: Fact | None,
    ) -> None:
        """Report a step of the working. Facts that are None are left out.

        It is kept from anyone who does not know of the effect, team, spell or note that it is `about`.
        """

    def filled_in(self, text: str) -> str:
        """A row of a table as it is read out. In play its dice are rolled, and the tables that it names are drawn from."""
        return text

    def using(self, rolled: Sequence[Any]) -> AbstractContextManager[None]:
        """A context whose rolls take these real dice, which a `Dealer` kept beforehand, as far as they still fit."""
        return nullcontext()

    def roll(self, who: Who | None, purpose: str, pool: Pool, reading: Reading = TOTAL) -> Result:
        return self.rolls([Roll(who, purpose, pool, reading)])[0]
