"""The choices that a Mishap or an aimed blow leaves the GM. Each outcome is tried, so only those that work are offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar, cast, get_args

from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.events import Event, Happened
from risuskit.events.fights import AIM_CHINK, AIM_LANDS, MISHAP
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim
from risuskit.supplements.ironsides.rules.outcomes import Setback, earn, prizes_for, suffer

Outcome = TypeVar("Outcome", bound=str)


def left_by(campaign: Campaign, events: Sequence[Event]) -> Iterator[Choice]:
    for event in events:
        if not (isinstance(event, Happened) and event.what in (MISHAP.key, AIM_LANDS.key, AIM_CHINK.key) and event.who):
            continue
        who = campaign.characters.get(event.who.id)
        if not (who and _is_fighting_on(campaign, who)):
            continue
        trial = Dealer(lambda sides: 1)
        if event.what == MISHAP.key:
            options = _options(get_args(Setback), partial(suffer, trial, who))
            yield Choice(None, "mishap", options, who.who, afterwards="complication --outcome {}")
        elif foe := event.whom and campaign.characters.get(event.whom.id):
            options = _options(prizes_for(cast(Aim, event.facts["aim"])), partial(earn, trial, who, foe))
            yield Choice(None, "aim", options, who.who, afterwards="reward --outcome {}", against=foe.who)


def _is_fighting_on(campaign: Campaign, character: Character) -> bool:
    """Whether they are in a physical fight, with someone whom they have met in it still standing."""
    fight, stance = campaign.fight, character.stance
    foes = [campaign.characters.get(id) for id in (*stance.foes, *stance.targets)]
    return bool(fight and fight.contest_of(character) == "physical" and any(one and not one.out for one in foes))


def _options(outcomes: Iterable[Outcome], attempt: Callable[[Outcome], object]) -> tuple[str, ...]:
    options = ["nothing"]
    for outcome in outcomes:
        with suppress(Refusal):
            attempt(outcome)
            options.append(outcome)
    return tuple(options)
