"""Questions that somebody has yet to answer, and the answers so far."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from risuskit.dice.ask import Choice, Roll
from risuskit.dice.pool import Pool
from risuskit.dice.typed_rolls import TypedRoll
from risuskit.events import Event, Who

Key = tuple[int, str, int]
"""Who, what for, and which time. By position alone, an amendment would hand one fighter's dice to another."""


class Answer(Struct, frozen=True, omit_defaults=True, array_like=True):
    key: Key
    pool: Pool | None = None
    dice: TypedRoll | None = None
    real: bool = False
    chosen: str | None = None
    """An option or, for a roll, what was typed. That is checked when the roll comes round again."""
    who: Who | None = None
    pump: int = 0
    lucky: int = 0


class Question(Struct, frozen=True, omit_defaults=True):
    """Either a roll or a choice."""

    key: Key
    who: Who | None
    pool: Pool | None = None
    choice: Choice | None = None
    target: int | None = None
    """The roll's own target number."""


class Undecided(Exception):
    """Raised when somebody must choose or roll. Run the command again with `answers` and theirs."""

    def __init__(self, questions: list[Question], answers: list[Answer], events: list[Event], decided: bool) -> None:
        self.questions, self.answers, self.events = questions, answers, events
        self.decided = decided
        """Some roll has been made by everyone in it."""

    @property
    def choice(self) -> Choice:
        """The question as a choice, for callers that ask only choices, which come one at a time."""
        [choice] = [question.choice for question in self.questions if question.choice]
        return choice

    def answered(self, option: str) -> list[Answer]:
        return [*self.answers, Answer(self.questions[0].key, chosen=option)]


class AskPolicy(NamedTuple):
    """What is put to people. The rest is rolled, or takes its default."""

    choice: Callable[[Choice], bool] = lambda choice: False
    roll: Callable[[Roll], bool] = lambda roll: False
    typed: Callable[[Roll], bool] = lambda roll: True
    """The rolls that dice typed with the command may answer."""
    tactic: Callable[[Choice], bool] = lambda choice: False


NOTHING = AskPolicy()
CHOICES = AskPolicy(choice=lambda choice: True)
