"""Any dice, as they are written: `2d6 + 3`, `4d6kh3`, `5d10!>=8`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from operator import add, mul, sub
from typing import Any, Literal, NamedTuple

from risuskit import limits
from risuskit.dice.pool import Pool
from risuskit.refusal import Refusal

Sign = Literal["+", "-", "*"]
OPERATIONS: dict[Sign, Callable[[Any, Any], Any]] = {"+": add, "-": sub, "*": mul}


class Dice(NamedTuple):
    """One group of like dice."""

    pool: Pool
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False
    """It keeps the lowest, and not the highest."""
    at_least: int | None = None
    """It counts the dice that show so much, and does not add them."""

    def __str__(self) -> str:
        keeping = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return (
            f"{self.pool}{'!' if self.explodes else ''}{keeping}{'' if self.at_least is None else f'>={self.at_least}'}"
        )

    def value(self, faces: Sequence[int]) -> int:
        kept = sorted(faces, reverse=not self.lowest)[: self.keep]
        return sum(kept) if self.at_least is None else sum(face >= self.at_least for face in kept)

    def value_of_throws(self, throws: Sequence[Sequence[int]]) -> int:
        """Each throw after the first is of the dice that exploded. Where some are kept, it adds to the die that it came from."""
        if self.keep is None:
            return self.value([face for faces in throws for face in faces])
        totals, going = [0] * self.pool.dice, list(range(self.pool.dice))
        for faces in throws:
            for at, face in zip(going, faces, strict=True):
                totals[at] += face
            going = [at for at, face in zip(going, faces, strict=True) if face == self.pool.sides]
        return self.value(totals)


class Sum(NamedTuple):
    """Two formulas that are added, subtracted or multiplied."""

    left: "Formula"
    sign: Sign
    right: "Formula"


Formula = int | Dice | Sum


def groups_in(formula: Formula) -> list[Dice]:
    if isinstance(formula, Sum):
        return groups_in(formula.left) + groups_in(formula.right)
    return [formula] if isinstance(formula, Dice) else []


def worked_out(formula: Formula, values: Iterator[int]) -> int:
    """Returns the formula's total, given one of `values` for each group of dice, in order."""
    if isinstance(formula, Sum):
        return int(OPERATIONS[formula.sign](worked_out(formula.left, values), worked_out(formula.right, values)))
    return next(values) if isinstance(formula, Dice) else formula


def written(formula: Formula, values: Iterator[int] | None = None) -> str:
    """Returns the formula as text, with the fewest brackets, and with any `values` in place of its dice."""
    if not isinstance(formula, Sum):
        return str(next(values) if values and isinstance(formula, Dice) else formula)
    left, right = written(formula.left, values), written(formula.right, values)
    if formula.sign == "*" and _adds(formula.left):
        left = f"({left})"
    if (formula.sign != "+" and _adds(formula.right)) or right.startswith("-"):
        right = f"({right})"
    return f"{left} {formula.sign.replace('*', '×')} {right}"


def _adds(formula: Formula) -> bool:
    return isinstance(formula, Sum) and formula.sign != "*"


def extent(formula: Formula) -> tuple[int, int]:
    """The least and the most that it can come to, if no die explodes. It refuses any part that is too large."""
    if isinstance(formula, Sum):
        ends = [OPERATIONS[formula.sign](*pair) for pair in product(extent(formula.left), extent(formula.right))]
    elif isinstance(formula, Dice):
        ends = [formula.value([formula.pool.faces[at]] * formula.pool.dice) for at in (0, -1)]
    else:
        ends = [formula]
    if max(map(abs, ends)) > limits.TOTAL:
        raise Refusal(f"That could come to more than {limits.TOTAL:,}, which is the limit.")
    return min(ends), max(ends)
