"""Who in a team takes a loss, and what their fall does to the team."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice, Roll
from risuskit.dice.pool import Pool
from risuskit.events.fights import DISBANDS
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_dice
from risuskit.rules.combat.side import Side
from risuskit.rules.combat.wounds import show_loss
from risuskit.rules.core.teams import DISBANDING_COST
from risuskit.rules.settings import Settings


def pick_victim(ask: Ask, side: Side, settings: Settings, contest: Contest) -> tuple[Character, bool]:
    """The member who takes the loss, and whether they volunteered."""
    standing = side.standing
    if len(standing) < 2:
        return (standing or side.members)[0], False
    named = {member.id: member for member in standing}
    if side.volunteer in named:
        return named[side.volunteer], True
    if side.takes in named:
        return named[side.takes], False
    leader = side.members[0]
    plainly = in_plain_order(standing, leader, contest)
    picks = (
        [(f"{member.name} takes it", member.id) for member in plainly]
        if settings.leader_picks
        else [("Roll for it", 0)]
    )
    offers = [(f"{member.name} volunteers", member.id) for member in plainly]
    options, ids = zip(*picks, *offers, strict=True)
    owners = (leader.id,) * len(picks) + ids[len(picks) :]
    at = ask.choose(Choice(leader.who, "loss", options, owners=owners, named=ids))
    if ids[at]:
        return named[ids[at]], at >= len(picks)
    tied = in_plain_order(_lowest_rollers(ask, standing, contest), leader, contest)
    names, ids = zip(*[(member.name, member.id) for member in tied], strict=True)
    return tied[ask.choose(Choice(leader.who, "takes", names, named=ids))], False


def in_plain_order(members: Sequence[Character], leader: Character, contest: Contest) -> list[Character]:
    """Orders a team for losses: the helper with the most dice, the first on a tie, and the leader last."""
    return sorted(members, key=lambda member: (member.id == leader.id, -member.dice_in_fight(contest)))


def straws(members: Sequence[Character], contest: Contest) -> list[Roll]:
    return [Roll(m.who, "the loss", Pool(m.dice_in_fight(contest), m.active.sides)) for m in members]


def _lowest_rollers(ask: Ask, members: Sequence[Character], contest: Contest) -> list[Character]:
    totals = ask.rolls(straws(members, contest))
    return [member for member, total in zip(members, totals, strict=True) if total == min(totals)]


def lost_leader(side: Side) -> bool:
    return not side.mob and side.members[0].out and bool(side.standing)


def disband(ask: Ask, side: Side, contest: Contest, *, avenging: bool = False) -> Side:
    """Breaks up a team. Every member who still stands pays a die."""
    ask.tell(DISBANDS, side.members[0].who, dice=DISBANDING_COST)
    for member in side.standing:
        show_loss(ask, member, DISBANDING_COST)
        paid = lose_dice(member, member.active.id, DISBANDING_COST, contest)
        side = side.with_member(paid.with_stance(avenging=avenging))
    return replace(side, vengeance=False)
