"""The arithmetic of the three kinds of roll."""

from risuskit.parts.cliche import Tools

USUAL_TARGETS = (5, 10, 15, 20, 30)
LENT_DICE = 2


def half(dice: int) -> int:
    """Returns half the dice, rounded up, as Risus always does."""
    return (dice + 1) // 2


def with_tools(dice: int, tools: Tools) -> int:
    return dice if tools == "ready" else half(dice) if tools == "missing" else 0


def pumped_dice(pump: int, *, double: bool) -> int:
    return pump * 2 if double else pump


def succeeds(total: int, target: int) -> bool:
    return total >= target


def beats(lead: int, dice: int, other_dice: int, *, goliath: bool) -> bool:
    """Whether a total that is `lead` above another wins. Under Goliath, a tie goes to the fewer dice."""
    return (lead > 0) | ((lead == 0) & (dice < other_dice)) if goliath else lead > 0


def dice_lost(winner_inappropriate: bool, loser_inappropriate: bool) -> int:
    return 3 if winner_inappropriate and not loser_inappropriate else 1
