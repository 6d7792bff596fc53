"""Shots as the campaign plays them, for `shoot` and for a fight that is played out."""

from functools import partial

from msgspec.structs import replace

from risuskit.campaign.contests import contest_of, opponents_of
from risuskit.campaign.fights import assail
from risuskit.campaign.hooks import Move
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import with_teams
from risuskit.dice.ask import Ask
from risuskit.parts.stance import Attack
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.single import Attempt
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.rolls import succeeds
from risuskit.supplements.ironsides.rules.healing import exerted
from risuskit.supplements.ironsides.rules.shooting import Volley, check_shot, shoot, take_aim


def is_engaged(campaign: Campaign, shooter: Character, target: Character) -> bool:
    """Whether the target is in a melee, and the shooter on neither side of it, so that a shot's Shock counts."""
    foes = opponents_of(campaign, target)
    melee = with_teams(campaign, [*foes, *[one for foe in foes for one in opponents_of(campaign, foe)]])
    return bool(foes) and all(one.id != shooter.id for one in melee)


def fire(campaign: Campaign, ask: Ask, attempt: Attempt, volley: Volley) -> tuple[int, Character]:
    """The total rolled, and the target afterwards. The shooter has taken their turn."""
    total, hurt = shoot(ask, volley)
    shooter, tactic = exerted(attempt.paid(ask), "physical"), attempt.tactic
    if campaign.fight:
        attack = Attack("shoot", hurt.id, tactic.using, tactic.boost, volley.shot)
        shooter = replace(shooter, stance=shooter.stance.after(attack))
    campaign.put(hurt, shooter)
    assail(campaign, hurt.id)
    return total, hurt


def shoot_again(campaign: Campaign, shooter: Character, target: Character) -> Move | None:
    """Returns the same shot again, with its range and aids, or None if it cannot be made or could not hit."""
    last = shooter.stance.attack
    if not (last and last.shot):
        return None
    shot = last.shot if last.target == target.id else last.shot._replace(larger=0, smaller=0)
    contest = contest_of(campaign, target) if is_engaged(campaign, shooter, target) else None
    for boost in dict.fromkeys([last.boost, ()]):  # a booster may have been used up
        attempt = Attempt(shooter, Tactic(using=last.using, boost=boost))
        try:
            check_shot(shooter, target)
            volley = take_aim(campaign.settings, attempt, target, shot, contest)
        except Refusal:
            continue
        if not succeeds(volley.roll.pool.dice * volley.roll.pool.sides + volley.roll.plus, shot.target_number):
            return None
        if shot.aimed and not last.has_aimed:
            return lambda ask: campaign.put(shooter.with_stance(attack=replace(last, has_aimed=True)))
        return partial(_fire_again, campaign, attempt, volley)
    return None


def _fire_again(campaign: Campaign, attempt: Attempt, volley: Volley, ask: Ask) -> None:
    fire(campaign, ask, attempt, volley)
