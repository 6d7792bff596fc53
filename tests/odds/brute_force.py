"""A fight played out through the real exchange, for every way that every die can fall. Slow, and plainly right."""

from functools import cache

from msgspec.structs import replace

from risuskit.dice.enumeration import chances
from risuskit.odds.fighter import StandingTactic
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.side import Side, led
from risuskit.rules.combat.victims import in_plain_order, lost_leader


def brute_force(first, second, rules):
    """Chances of a win and a loss, the rounds, and each fighter's chance of being dead, from two Plans."""

    def habitual(side, plan):
        if lost_leader(side):
            side = Side(led(side.members, rules.contest), vengeance=any(m.stance.avenging for m in side.standing))
            side = replace(side, members=tuple(m.with_stance(avenging=False) for m in side.members))

        side = replace(side, members=tuple(m.with_stance(drained=False) for m in side.members))
        tactics = tuple((m.id, plan.habits.get(m.id, StandingTactic()).tactic(m, rules)) for m in side.standing)
        volunteer = None
        if plan.volunteers and len(side.standing) > 1:
            volunteer = in_plain_order(side.standing, side.members[0], rules.contest)[0].id
        return replace(side, tactics=tactics, takes=None, volunteer=volunteer)

    @cache
    def outcome(mine, theirs):
        if not (mine.standing and theirs.standing):
            dead = [float(m.dead) for m in sorted(mine.members + theirs.members, key=lambda m: m.id)]
            return (float(bool(mine.standing)), float(bool(theirs.standing)), 0.0, *dead)
        following = chances(lambda ask: exchange(ask, *rules, mine, theirs))
        total, moving = None, 0.0
        for (a, b), chance in following.items():
            pair = (habitual(a, first), habitual(b, second))
            if pair != (mine, theirs):
                result = outcome(*pair)
                total = [(total[at] if total else 0.0) + chance * value for at, value in enumerate(result)]
                moving += chance
        total[2] += 1
        return tuple(value / moving for value in total)

    def opening(plan):
        usual = habitual(plan.side, plan)
        return replace(
            usual,
            tactics=plan.side.tactics + usual.tactics,
            takes=plan.side.takes,
            volunteer=plan.side.volunteer or usual.volunteer,
        )

    return outcome(opening(first), opening(second))
