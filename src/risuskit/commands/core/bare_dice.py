"""Dice that are written where a character's name could go."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling
from risuskit.dice.formula import Dice, Formula, Sum
from risuskit.dice.notation import looks_like_dice, read_formula
from risuskit.dice.pool import Pool, read_pool
from risuskit.readers.names import TAG
from risuskit.readers.statblock.words import fold
from risuskit.refusal import Refusal


def is_dice(campaign: Campaign, typed: str) -> bool:
    """Whether the word is dice and nobody's name. Someone who is called D20 is still themselves."""
    if not (looks_like_dice(typed) or re.fullmatch(r"\(?[0-9]+(d|w[0-9]*)\)?", typed.strip().lower())):
        return False
    known = (one for one in campaign.characters.values() if one.id not in campaign.unseen)
    return typed[:1].isdigit() or not (TAG.search(typed) or any(fold(one.name) == fold(typed) for one in known))


def read_dice(typed: str, how: Rolling, *, plain: bool = False) -> Pool | Formula:
    """Reads dice. Those written as a rating is, such as 3d6, are a pool and follow the house rules."""
    if replace(how, plus=0) != Rolling():
        raise Refusal("Bare dice have no cliché to use, pump or boost. Name a character.")
    formula = read_formula(typed) if looks_like_dice(typed) else Dice(read_pool(typed) or Pool(1))
    is_rating = isinstance(formula, Dice) and formula == Dice(formula.pool) and formula.pool.sides in limits.DIE_SIZES
    if isinstance(formula, Dice) and is_rating and not plain and typed.strip(" (")[:1].isdigit():
        return formula.pool
    return Sum(formula, "+" if how.plus > 0 else "-", abs(how.plus)) if how.plus else formula


def joined_dice(words: Sequence[str]) -> Sequence[str]:
    """Joins the words of written dice, so that `2d6 + 3` needs no quotes."""
    leading = list(takewhile(lambda word: not word.startswith("--"), words))
    return [" ".join(leading), *words[len(leading) :]] if looks_like_dice("".join(leading)) else words
