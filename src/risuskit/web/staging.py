"""The play page's requests about scenes and called rolls, and the odds that go with being asked for a cliché."""

from contextlib import suppress

from risuskit import limits
from risuskit.commands.odds.advice import Advise, MoveOdds, worth_making
from risuskit.commands.parsing.numbers import read_number
from risuskit.dice.ask import Pick
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.table.table import command_of
from risuskit.web.forms.declared import declared
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Handlers, Visit

_MOST_PRICED = 6
"""Clichés. The odds of each take a moment."""


def stage(visit: Visit) -> str:
    return told(visit, command_of("scene", _title(visit)))


def prep(visit: Visit) -> str:
    return told(visit, command_of("prep", _title(visit)))


def _title(visit: Visit) -> str:
    if not visit.get("title").strip():
        raise Refusal("Give the scene a title.")
    return visit.get("title")


def places(visit: Visit) -> str:
    return visit.render("places", scenes=visit.glance.view.scenes)


def callable_on(visit: Visit) -> str:
    present = [who for who in visit.glance.view.characters if not (who.off_stage or who.helpless)]
    return visit.render("callable", cast=sorted(present, key=lambda who: not who.hero))


def call(visit: Visit) -> str:
    options: dict[str, Value] = {
        "tn": visit.get("tn") or None,
        "for": visit.get("for"),
        "secret": bool(visit.get("secret")),
    }
    return told(visit, command_of("call", *visit.all("who"), **options))


def prospects(visit: Visit) -> str:
    """Like advice, it says nothing where there is nothing that the seat may know."""
    prompt = next((one for one in visit.glance.prompts if one.id == visit.get("to")), None)
    if prompt is None:
        return ""
    who = next((one for one in visit.glance.view.characters if one.id == prompt.who), None)
    pump, lucky = (read_number(visit.get(name) or "0", name, 0, limits.POOL, int) for name in ("pump", "lucky"))
    odds, advice = {}, None
    for name in [one.name for one in who.cliches if one.name in prompt.options][:_MOST_PRICED] if who else ():
        if found := visit.sitting.prospects(prompt.id, Pick(name, pump, lucky)):
            advice = found.advice
            with suppress(Refusal):
                odds[name] = visit.report(found.odds).data
    best = None
    with suppress(Refusal):
        moves = visit.ask(Advise.of(advice)).options if advice else []
        offered = [one for one in moves if isinstance(one, MoveOdds) and not (one.aim or one.boost)]
        best = worth_making(offered) if offered else None
    return visit.render("prospects", prompt=prompt, odds=odds, best=best)


def answer_odds(visit: Visit) -> str:
    """For a question that a supplement puts to someone, about what another is doing to them."""
    everyone = {one.id: one for one in visit.glance.view.characters}
    for prompt in [one for one in visit.glance.prompts if one.id == visit.get("to")]:
        pricing = next(
            (forms.prompt_odds[prompt.purpose] for forms in declared() if prompt.purpose in forms.prompt_odds), None
        )
        if pricing and prompt.between and everyone.keys() >= set(prompt.between):
            who, foe = (everyone[id] for id in prompt.between)
            return visit.render("answer_odds", prompt=prompt, ways=pricing(visit, who, foe))
    return ""


PAGES: Handlers = {}
QUESTIONS: Handlers = {"places": places, "callable": callable_on, "prospects": prospects, "answer-odds": answer_odds}
ACTIONS: Handlers = {"stage": stage, "prep": prep, "call": call}
