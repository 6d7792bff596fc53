"""One side of an exchange: a lone fighter, a team or a mob, who is fit to be in it, and the dice that it throws."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.dice.ask import Roll
from risuskit.events import Term
from risuskit.parts.cliche import Contest
from risuskit.parts.devotion import BORROWED
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.pools import COMBAT, roll_for
from risuskit.rules.combat.tactic import PLAIN, Tactic, check, take_up
from risuskit.rules.core.teams import SIXES, first_with_most
from risuskit.rules.settings import Settings

MOB_DIE = 1

Hindrance = Literal["aloft", "untouchable", "no-tools", "no-dice"]


class Side(Struct, frozen=True):
    members: tuple[Character, ...]
    """A team's leader is first. A mob keeps its listed order."""
    mob: bool = False
    vengeance: bool = False
    tactics: tuple[tuple[int, Tactic], ...] = ()
    takes: int | None = None
    """Who the leader has picked to take a loss."""
    volunteer: int | None = None

    @property
    def standing(self) -> list[Character]:
        return [member for member in self.members if not member.out]

    @property
    def inappropriate(self) -> bool:
        """Whether the side's clichés are inappropriate. A team's are only if every member's is."""
        return all(member.inappropriate for member in self.standing)

    def tactic(self, member: Character) -> Tactic:
        for id, tactic in self.tactics:
            if id == member.id:
                return tactic
        return PLAIN

    def member(self, id: int) -> Character:
        return next(member for member in self.members if member.id == id)

    def with_member(self, changed: Character) -> "Side":
        return replace(self, members=tuple([changed if old.id == changed.id else old for old in self.members]))


def led(members: Sequence[Character], contest: Contest) -> tuple[Character, ...]:
    """The members with their leader first."""
    at = first_with_most([-1 if member.out else member.dice_in_fight(contest) for member in members])
    return (members[at], *members[:at], *members[at + 1 :])


def is_within_reach(character: Character, contest: Contest) -> bool:
    return contest != "physical" or not character.aloft


def within_reach(side: Side, contest: Contest) -> Side:
    """Returns the side without anyone who is borne aloft."""
    members = [member for member in side.members if is_within_reach(member, contest)]
    if len(members) == len(side.members):
        return side
    return replace(side, members=tuple(members) if members[0] is side.members[0] else led(members, contest))


def ready(side: Side, settings: Settings, contest: Contest) -> Side:
    """The side with its clichés taken up, once every tactic has passed."""
    if not side.standing:
        side.members[0].check_standing()
    side = replace(side, members=tuple([m if m.out else take_up(m, side.tactic(m), contest) for m in side.members]))
    standing = side.standing
    for member in standing:
        _check_fit(member, side.tactic(member), contest)
        check(member, side.tactic(member), settings, contest, member.stance.spare)
    if side.mob:
        return side
    if not settings.mixed_teams and len({member.inappropriate for member in standing}) > 1:
        raise Refusal("Under these rules a team cannot mix appropriate and inappropriate clichés.")
    for helper in standing[1:]:
        tactic = side.tactic(helper)
        adds_dice = tactic.pump or tactic.lucky or tactic.questing or tactic.bonus or tactic.boost
        if any(tactic.stroke) or ((adds_dice or tactic.plus) and not settings.sixes_count):
            raise Refusal(f"{standing[0].name} leads and strikes for the team, so {helper.name} cannot do that.")
    return side


def _check_fit(member: Character, tactic: Tactic, contest: Contest) -> None:
    if contest == "physical":
        member.check_grounded()
    if member.untouchable:
        raise Refusal(
            f"Only light can harm {member.name}, a Daimon apart from its master.", Remedy("{} changes that.", "shadow")
        )
    if contest != "spiritual" and BORROWED in (member.stance.using, *tactic.boost):
        raise Refusal(
            "Borrowed Faith serves to resist, and in Spiritual Combat. The GM can make the contest spiritual, with --contest."
        )


def strike_roll(
    member: Character, tactic: Tactic, settings: Settings, contest: Contest, others: int, *, mob: bool, vengeance: bool
) -> Roll:
    """The roll of a lone fighter, a leader or one of a mob, with so many others standing beside them."""
    company = Term("mob", MOB_DIE if others else 0) if mob else Term("team", 0 if settings.sixes_count else others)
    return roll_for(
        member, tactic, settings, contest, COMBAT, lent=member.stance.lent, vengeance=vengeance, extra=(company,)
    )


def help_roll(helper: Character, tactic: Tactic, settings: Settings, contest: Contest) -> Roll:
    return roll_for(helper, tactic, settings, contest, COMBAT, lent=helper.stance.lent)._replace(reading=SIXES)


def throws(side: Side, settings: Settings, contest: Contest) -> list[list[Roll]]:
    """The rolls behind each total that the side will have: one total for a team, one each for a mob."""
    leader, *others = standing = side.standing
    strikes = [
        strike_roll(member, side.tactic(member), settings, contest, len(others), mob=side.mob, vengeance=side.vengeance)
        for member in (standing if side.mob else [leader])
    ]
    if side.mob or not settings.sixes_count:
        return [[roll] for roll in strikes]
    return [strikes + [help_roll(helper, side.tactic(helper), settings, contest) for helper in others]]


def fit_to_fight(character: Character, settings: Settings, contest: Contest) -> Character | None:
    """Returns them with the cliché in use taken up, or else the first that they can roll, or None."""
    for using in (None, *[cliche.id for cliche in character.fighting_callings]):
        with suppress(Refusal):
            return ready(Side((character,), tactics=((character.id, Tactic(using)),)), settings, contest).members[0]
    return None


def hindrance(character: Character, contest: Contest) -> Hindrance:
    """Why someone is not fit to fight."""
    if not is_within_reach(character, contest):
        return "aloft"
    if character.untouchable:
        return "untouchable"
    with_dice = [cliche for cliche in character.fighting_callings if character.level(cliche, contest)]
    return "no-tools" if any(cliche.tools == "essential" for cliche in with_dice) else "no-dice"
