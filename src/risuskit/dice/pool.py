"""A handful of like dice."""

import re
from typing import NamedTuple

from risuskit import limits
from risuskit.refusal import Refusal


class Pool(NamedTuple):
    dice: int
    sides: int = 6

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}"


_WRITTEN = re.compile(r"\(?([0-9]{1,9})(?:[dw]([0-9]{1,9})?)?\)?", re.IGNORECASE)


def read_pool(text: str) -> Pool | None:
    """`3d8`, `3d` or `3`; None for anything else."""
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
