"""Odds in words."""

from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.parts.cliche import Contest
from risuskit.rules.combat.raw_faith import is_raw_faith
from risuskit.rules.combat.side import Side
from risuskit.text.report import Line, percent


def side_name(side: Side) -> str:
    first, *others = side.standing or side.members
    if not others:
        return first.name
    if first.group and all(other.group == first.group for other in others):
        return f"{first.group} x{len(others) + 1}"
    return f"{first.name}'s {'mob' if side.mob else 'team'}"


def roughly(odds: FightOdds) -> str:
    """The chance of a win, and how far off it may be if it was sampled."""
    if odds.interval is None:
        return percent(odds.win)
    return f"{percent(odds.win)} ± {100 * max(abs(end - odds.win) for end in odds.interval):.1f}"


def word_fight(odds: FightOdds, first: str, second: str) -> list[Line]:
    neither = f", neither {percent(odds.neither)}" if odds.neither else ""
    lines = [Line("headline", f"The fight: {first} {percent(odds.win)}, {second} {percent(odds.lose)}{neither}")]
    if odds.interval:
        low, high = map(percent, odds.interval)
        lines.append(
            Line("working", f"Too large to be exact: {odds.samples:,} fights sampled, 95% within {low} to {high}.")
        )
    lines.append(Line("working", f"About {odds.rounds:,.1f} rounds."))
    return lines + [Line("working", _fate(fighter)) for fighter in odds.fighters]


def word_raw_faith(contest: Contest, *sides: Side) -> list[Line]:
    """A priest's first Calling is often his Faith, which sways the odds far more than its rating suggests."""
    return [
        Line("warning", f"{one.name} fights with {one.active.name}: raw Faith, which drains each round.")
        for side in sides
        for one in side.standing
        if is_raw_faith(one, contest)
    ]


def _fate(fighter: FighterOdds) -> str:
    text = f"{fighter.name}: loses {fighter.dice_lost:.1f} dice, out {percent(fighter.out)}"
    if fighter.seriously_wounded is not None and fighter.dies is not None:
        text += f", seriously wounded {percent(fighter.seriously_wounded)}, dies {percent(fighter.dies)}"
    return text
