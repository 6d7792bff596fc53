"""Rolling written dice. No house rule touches them."""

from risuskit.dice.ask import Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.formula import Dice, Formula, Sum, extent, groups_in, worked_out, written
from risuskit.dice.pool import Pool
from risuskit.dice.readings import FACES, Reading, Result, Spread, summed
from risuskit.events.evening import READ_AS
from risuskit.rules.combat.single import tell_total
from risuskit.rules.core.house import EXPLODING


def _no_spread(pool: Pool) -> Spread:
    raise TypeError("written dice have odds of their own")


def _reading(dice: Dice) -> Reading:
    def could_be(pool: Pool, result: Result) -> bool:
        least, most = extent(dice._replace(pool=pool))
        return not result.mishap and result.value >= least and (dice.explodes or result.value <= most)

    is_sum = dice.keep is None and dice.at_least is None
    if dice.explodes:  # what is kept or counted is known only after the last throw
        return Reading("total" if is_sum else FACES, summed, _no_spread, could_be if is_sum else None, EXPLODING.more)
    kept = "" if dice.keep is None else f"{'lowest' if dice.lowest else 'highest'} {dice.keep}"
    counted = "" if dice.at_least is None else f"at {dice.at_least} or more"
    name = "total" if is_sum else f"{' '.join(filter(None, [kept, counted]))}:"
    return Reading(name, lambda faces: Result(dice.value(faces)), _no_spread, could_be)


def roll_formula(ask: Dealer, formula: Formula, purpose: str = "dice", *, public: bool = True) -> tuple[int, list[int]]:
    """Rolls a formula, and returns its total and each group's value. Being nobody's, its `purpose` begins with "dice"."""
    groups, values = groups_in(formula), []
    for to_come, dice in zip(range(len(groups) - 1, -1, -1), groups, strict=True):
        result, throws = ask.throw(Roll(None, purpose, dice.pool, _reading(dice), public=public), to_come=to_come)
        values.append(dice.value_of_throws(throws) if dice.explodes and all(throws) else result.value)
    return worked_out(formula, iter(values)), values


def roll_against(ask: Dealer, formula: Formula, target: int | None) -> int:
    total, values = roll_formula(ask, formula)
    tell_total(ask, None, total, target)
    ask.tell(
        READ_AS,
        dice=written(formula),
        values=written(formula, iter(values)),
        total=total if isinstance(formula, Sum) else None,
    )
    return total
