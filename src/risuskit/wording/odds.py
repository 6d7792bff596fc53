"""Odds in words."""

from collections.abc import Sequence

from risuskit.campaign.views import listed
from risuskit.odds.results import Factor, FactorKind, FighterOdds, FightOdds
from risuskit.parts.cliche import Contest
from risuskit.rules.combat.raw_faith import is_raw_faith
from risuskit.rules.combat.side import Side
from risuskit.wording.report import Line, percent

_FACTORS: dict[FactorKind, str] = {
    "round-end": "what the end of each round does to {who}",
    "spell": "{name}, which {who} is casting",
    "drained": "that raw Faith has already drained {who} in this round",
    "time": "what the time between rounds does to {who}",
    "hidden-spell": "{name}, which {who} is casting with numbers that are hidden",
    "delayed-spell": "{name}, which is held on {who} until it goes off",
    "others": "whatever else {who} may do",
    "other-attacks": "more shots or melee by {who}, in place of exchanges",
    "other-kinds": "that some pairs are in a contest that is not {name}",
    "unwritten": "{name}, which {who} has now but no stat block holds",
}
_MOST_NAMED = 4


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
    return f"{percent(odds.win, exact=False)} ± {100 * odds.margin:.1f}"


def word_fight(odds: FightOdds, first: str, second: str) -> list[Line]:
    neither = f", neither {percent(odds.neither)}" if odds.neither else ""
    win, lose = percent(odds.win, odds.exact), percent(odds.lose, odds.exact)
    lines = [Line("headline", f"The fight: {first} {win}, {second} {lose}{neither}")]
    if odds.interval:
        low, high = map(percent, odds.interval)
        why = "Not exact" if odds.counted else "Too large to be exact"
        within = f", 95% within {low} to {high}" if low != high else ""
        lines.append(Line("working", f"{why}: {odds.samples:,} fights sampled{within}."))
    lines.append(Line("working", f"About {odds.rounds:,.1f} rounds."))
    return (
        lines
        + [Line("working", _fate(fighter)) for fighter in odds.fighters]
        + word_factors(odds.counted, odds.left_out)
    )


def word_factors(counted: Sequence[Factor], left_out: Sequence[Factor]) -> list[Line]:
    """What the odds count besides the exchanges, and what they leave out."""
    lists = {"counts": counted, "leaves out": left_out}
    return [Line("aside", f"This {verb} {'; '.join(map(_factor, some))}.") for verb, some in lists.items() if some]


def _factor(factor: Factor) -> str:
    who = listed(list(factor.who), _MOST_NAMED, "others") if factor.who else ""
    return _FACTORS[factor.kind].format(who=who, name=factor.name)


def word_raw_faith(contest: Contest, *sides: Side) -> list[Line]:
    """Notes raw Faith: it is often a priest's first Calling, and sways the odds far more than its rating suggests."""
    raw = [one for side in sides for one in side.standing if is_raw_faith(one, contest)]
    if not raw:
        return []
    names, faiths = [one.name for one in raw], list(dict.fromkeys(one.active.name for one in raw))
    who = f"{listed(names, _MOST_NAMED, 'others')} {'fight' if raw[1:] else 'fights'}"
    return [Line("warning", f"{who} with {listed(faiths)}: raw Faith, which drains each round.")]


def _fate(fighter: FighterOdds) -> str:
    text = f"{fighter.name}: loses {fighter.dice_lost:.1f} dice, out {percent(fighter.out)}"
    if fighter.seriously_wounded is not None and fighter.dies is not None:
        text += f", seriously wounded {percent(fighter.seriously_wounded)}, dies {percent(fighter.dies)}"
    return text
