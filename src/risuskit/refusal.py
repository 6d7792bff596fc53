"""The one kind of error that users see."""

from typing import NamedTuple, Self


class Remedy(NamedTuple):
    """A command that would get past a refusal. A page makes a button of it, and a terminal a sentence."""

    sentence: str
    """With `{}` where the command goes."""
    command: str
    arguments: tuple[str, ...] = ()

    @property
    def line(self) -> str:
        return " ".join([self.command, *self.arguments])


class Refusal(Exception):
    """A request that has no meaning or breaks a rule. Nothing has changed. `str` gives the reason and the remedies."""

    def __init__(self, reason: str, *remedies: Remedy) -> None:
        super().__init__(reason)
        self.reason, self.remedies = reason, remedies

    def __str__(self) -> str:
        return " ".join([self.reason, *[one.sentence.format(f"`{one.line}`") for one in self.remedies]])


class Unknown(Refusal):
    """A name matches nothing."""


class Ambiguous(Refusal):
    """A name matches more than one thing."""


class GmOnly(Refusal):
    """A player has given one of the GM's commands. Its name means something only to someone who typed it."""

    def __init__(self, command: str) -> None:
        super().__init__("Only the GM can use that.")
        self.command = command

    def __str__(self) -> str:
        return f"Only the GM can use `{self.command}`."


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
