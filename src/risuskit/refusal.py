"""The one kind of error that users see."""

from typing import Self


class Refusal(Exception):
    """A request that has no meaning or breaks a rule. The message says why, and nothing has changed."""


class Unknown(Refusal):
    """A name matches nothing."""


class Ambiguous(Refusal):
    """A name matches more than one thing."""


class FileTrouble(Refusal):
    """A campaign file cannot be read or written. The message holds its path, which is for the GM and the host alone."""

    file = "The campaign's file"
    fault = "cannot be used just now."
    """What is wrong, with no path in it."""

    @classmethod
    def of(cls, file: str, fault: str) -> Self:
        trouble = cls(f"{file} {fault}")
        trouble.file, trouble.fault = file, fault
        return trouble


class Salvageable(FileTrouble):
    """A campaign file is damaged, in a part that `Table.salvage` may do without."""


class MovedOn(Refusal):
    """Undo, redo or amend was chosen before the last thing that was played."""


class WrongAnswer(Refusal):
    """An answer does not fit its question, which stays open. It speaks only of that, so whoever gave it may hear it."""


class WrongDice(WrongAnswer):
    """Dice that were typed do not fit the roll."""
