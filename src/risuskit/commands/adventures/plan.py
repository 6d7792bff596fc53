"""What a load would do, item by item, and the GM's answers to it."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from risuskit.commands.adventures.fields import checksum
from risuskit.refusal import Refusal

Step = Literal["add", "change", "conflict", "show", "drop", "same", "restore", "removed"]
"""
- add, change: only the file has changed it, so it is done unless it is rejected
- conflict: both have changed it
- show: only the file has changed it, but the players would see more
- drop: the file no longer has it
- same: it may be something else under a new name
- restore: the file has changed something that the campaign has removed
- removed: the campaign has removed it, and it stays so unless it is accepted
"""
AUTOMATIC: tuple[Step, ...] = ("add", "change")
ALL = "all"


class Item(Struct, frozen=True):
    code: str
    """What `--accept` and `--reject` know it by. It changes if either side's value does."""
    step: Step
    noun: str
    """Such as "scene", "hero" or "handout"."""
    name: str
    part: str
    """The field, or "" for the whole thing."""
    in_file: str
    in_campaign: str
    is_question: bool
    accepted: bool | None
    """None while it is left alone."""


class Plan:
    """The GM's answers for a load. It decides each step as it comes, and keeps the list of them."""

    def __init__(self, accept: Collection[str] = (), reject: Collection[str] = ()) -> None:
        self._accept, self._reject = ({code.lower() for code in codes} for codes in (accept, reject))
        if both := self._accept & self._reject:
            raise Refusal(f"{min(both)[:20]} cannot be both accepted and rejected.")
        self._items: dict[str, Item] = {}

    @property
    def items(self) -> list[Item]:
        return list(self._items.values())

    def decide(
        self, step: Step, noun: str, name: str, part: str = "", in_file: str = "", in_campaign: str = ""
    ) -> bool | None:
        """Whether to do it, or None for a question that has no answer yet."""
        number = checksum([step, noun, name, part, in_file, in_campaign])
        while (code := f"{number % 16**5:05x}") in self._items:
            number += 1
        is_question = step not in (*AUTOMATIC, "removed")
        names = [code, ALL] if is_question else [code]
        answers = (name in self._accept for name in names if name in self._accept or name in self._reject)
        accepted = next(answers, True if step in AUTOMATIC else None)
        self._items[code] = Item(code, step, noun, name, part, in_file, in_campaign, is_question, accepted)
        return accepted

    def check_answers(self) -> None:
        for code in sorted((self._accept | self._reject) - {ALL, *self._items}):
            raise Refusal(
                f"The file or the campaign has changed since the plan that had {code[:20]}. Look at the plan again."
            )
