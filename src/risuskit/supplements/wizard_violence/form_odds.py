"""The odds beside the forms of Wizard Violence. They are asked by Rank and Energy, which are read from the sheets."""

from collections.abc import Iterator

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import WizardView
from risuskit.refusal import Refusal
from risuskit.supplements.wizard_violence.commands.odds import OddsOfClash, OddsOfCounter
from risuskit.supplements.wizard_violence.rules.targets import can_contest
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values, last
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.report import percent

COUNTER_BOXES = ("opposite-nature", "opposite-function", "same")


def _pair(request: SeatRequest, values: Values) -> tuple[WizardView | None, WizardView | None]:
    pair = [next(iter(named(request.snapshot.view, [last(values, key)])), None) for key in ("caster", "on")]
    if hidden := next((one for one in pair if one and one.veiled), None):
        raise Refusal(f"{hidden.name}'s numbers are hidden, so there are no odds.")
    if fallen := next((one for one in pair[:1] if one and one.helpless), None):
        raise Refusal(f"{fallen.name} is {fallen.helpless}.")
    caster, target = (one.wizardry if one else None for one in pair)
    return caster, target


def hex_odds(request: SeatRequest, values: Values) -> Iterator[tuple[str, str]]:
    """Yields a hex's odds. Until the target has chosen how to meet it, both ways are shown."""
    caster, target = _pair(request, values)
    if not (caster and caster.rank and target):
        return
    answers = last(values, "answers") or str(sum(key in values for key in COUNTER_BOXES))
    counters, clashes = "counter" in values or answers != "0", "clash" in values
    if can_contest(named(request.snapshot.view, [last(values, "on")])[0]) and "unprepared" not in values:
        ranks = f"--ranks {caster.rank} {target.rank}"
        if not clashes and answers == "0" and "answers" not in values:
            yield "Their best Counter", f"odds counter {ranks} --answers {len(COUNTER_BOXES)}"
        elif not clashes and answers.isdecimal():
            yield f"A Counter, with {answers} of 3 in its favour", f"odds counter {ranks} --answers {answers}"
        if not counters:
            yield "A Clash, the caster being first", f"odds clash {ranks}"
    forward = [ward for ward in target.wards if ward.name in values.get("ward", ())]
    for ward in (forward or target.wards)[:1]:
        yield f"Against {ward.name}", f"odds ward --rank {caster.rank} --fractures {ward.fractures}"


def command_odds(request: SeatRequest, values: Values) -> Iterator[tuple[str, str]]:
    caster, target = _pair(request, values)
    spirits = named(request.snapshot.view, [last(values, "on")])[:1]
    beings = [effect.dice for one in spirits for effect in one.effects if effect.embodied]
    energy = target.spirit.energy if target and target.spirit else sum(beings)
    if caster and caster.rank and energy:
        yield f"Rank {caster.rank} against Energy {energy}", f"odds command --rank {caster.rank} --energy {energy}"


def contest_odds(request: SeatRequest, who: CharacterView, foe: CharacterView) -> dict[str, str]:
    """Returns the odds of each way to meet a spell. They suppose a hidden Rank to be like the defender's."""
    if not who.wizardry:
        return {}
    mine = who.wizardry.rank
    theirs, supposing = (
        (foe.wizardry.rank, "") if foe.wizardry and not foe.veiled else (mine, ", if your Ranks are equal")
    )
    stops = [percent(request.ask(OddsOfCounter((theirs, mine), answers)).countered) for answers in (1, 2, 3)]
    clash, wards = request.ask(OddsOfClash((theirs, mine))), who.wizardry.wards
    return {
        "none": f"It is sure to land, {'on a ward, which may crack' if wards else 'with no ward to stop it'}.",
        "counter": f"It is stopped {stops[0]}, {stops[1]} or {stops[2]}, with one, two or three dice{supposing}.",
        "clash": f"It strikes {foe.name} {percent(clash.first_harmed)}, {who.name} {percent(clash.second_harmed)}, "
        f"or both {percent(clash.both_harmed)}{supposing}.",
    }
