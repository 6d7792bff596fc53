"""A handful of like dice."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from risuskit import limits
from risuskit.refusal import Refusal

FATE, D66 = 0, 66
"""As `sides`, two dice that are not numbered from 1: Fate's minus, blank and plus, and two d6 read as digits."""
_ODD_FACES = {FATE: (-1, 0, 1), D66: tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))}


class Pool(NamedTuple):
    dice: int
    sides: int = 6

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides or 'F'}"

    @property
    def faces(self) -> Sequence[int]:
        """The faces of one die, in rising order."""
        return _ODD_FACES.get(self.sides) or range(1, self.sides + 1)


_WRITTEN = re.compile(r"\(?([0-9]{1,9})(?:[dw]([0-9]{1,9})?)?\)?", re.IGNORECASE)


def read_pool(text: str) -> Pool | None:
    """Reads `3d8`, `3d` or `3` as a pool. Returns None for anything else."""
    written = _WRITTEN.fullmatch(text.strip())
    if not written:
        return None
    pool = Pool(int(written[1]), int(written[2] or 6))
    if pool.dice < 1:
        raise Refusal("A roll needs at least one die.")
    if pool.sides not in limits.DIE_SIZES:
        raise Refusal(f"Risus has no d{pool.sides}. Its dice are {', '.join(f'd{n}' for n in limits.DIE_SIZES)}.")
    limits.check(pool.dice, limits.POOL, "dice in a pool")
    return pool
