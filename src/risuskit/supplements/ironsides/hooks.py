"""Where Ironsides takes a hand."""

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.hooks import CreationOptions, Hooks, Move, Timer
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.body import Body
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.supplements.ironsides import follow_ups, sheet
from risuskit.supplements.ironsides.rules import ageing, bodies, healing, outcomes
from risuskit.supplements.ironsides.rules.armoury import ARMOURY


def _joins(ask: Ask, character: Character, creation: CreationOptions, clock: Clock) -> Character:
    """Gives a newcomer a body. Life Points that the sheet states are final, and so is Age shown as `(5/4)`."""
    character = bodies.follow_callings(ask, character)
    character = bodies.debilitate(ask, character) if creation.debilitated else character
    if "age" not in creation.stated:
        return character
    unaged = ageing.with_age(character, years=None)
    return ageing.given_years(ask, unaged, creation.stated["age"], clock, checks=not creation.as_written)


def _round_ends(ask: Ask, character: Character, fight: Fight) -> Character:
    is_exerted = character.id in fight.exerted and fight.contest_of(character) == "physical"
    return bodies.bleed(ask, outcomes.worn_off(ask, character), exerted=is_exerted)


def _shoot_again(campaign: Campaign, shooter: Character, target: Character) -> Move | None:
    from risuskit.supplements.ironsides.shots import shoot_again  # most commands need the hooks, and few need this

    return shoot_again(campaign, shooter, target)


HOOKS = Hooks(
    joins=_joins,
    rebuilt=bodies.follow_callings,
    changed=lambda before, after, fight: healing.take_stock(before, after, fight.unit if fight else None),
    healed=bodies.made_whole,
    advanced=bodies.toughened,
    helpers=healing.nurses_of,
    unhelped=healing.without_nurse,
    exerted=lambda character, contest, cliche, unit: healing.stall(healing.exerted(character, contest, cliche), unit),
    attack_again=_shoot_again,
    follow_ups=follow_ups.left_by,
    round_ends=_round_ends,
    scene_ends=outcomes.gathered,
    wait_begins=healing.settle_down,
    timers=[Timer(healing.next_recovery, healing.recover)],
    late_timers=[
        Timer(ageing.next_birthday, ageing.have_birthdays),
        # A boost that runs out in mid-wait can leave a Calling at 0.
        Timer(lambda character, now, span: None, lambda ask, character, *_: healing.roll_rests(ask, character)),
    ],
    drifts=lambda character: bool(character.need_body().mending),  # exertion may be costing them progress
    wait_ends=healing.warn_of_rest_owed,
    agenda=sheet.agenda,
    numbers=sheet.numbers,
    fields=sheet.FIELDS,
    status=sheet.status,
    particulars=sheet.particulars,
    soundness=sheet.soundness,
    stand_in=lambda veiled, real: replace(veiled, body=Body()),
    gear=[ware.item for ware in ARMOURY],
)
