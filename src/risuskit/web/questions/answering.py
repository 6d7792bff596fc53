"""Answering a question, and the odds that go with one."""

from contextlib import suppress

from risuskit import limits
from risuskit.commands.core.asking_players import AS_USUAL
from risuskit.commands.keeping.seating import Cancel, GiveAnswer
from risuskit.commands.odds.advice import FighterAdvice, worth_making
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.lines import read_number
from risuskit.dice.ask import Pick
from risuskit.refusal import Refusal
from risuskit.table.prompts import Prompt
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest

_MOST_PRICED = 6
"""Clichés. The odds of each take a moment."""


def _prompt(request: SeatRequest) -> Prompt | None:
    return next((one for one in request.snapshot.prompts if one.id == request.get("to")), None)


def cliche_odds(request: SeatRequest) -> str:
    """Renders the odds of each cliché that a prompt offers, or nothing where the seat may not know them."""
    if (prompt := _prompt(request)) is None:
        return ""
    who = next((one for one in request.snapshot.view.characters if one.id == prompt.who), None)
    pump, lucky = (read_number(request.get(name) or "0", name, 0, limits.POOL, int) for name in ("pump", "lucky"))
    odds, has_advice = {}, False
    for name in [one.name for one in who.cliches if one.name in prompt.options][:_MOST_PRICED] if who else ():
        if found := request.seat_session.answer_odds(prompt.id, Pick(name, pump, lucky)):
            has_advice = found.advice is not None
            with suppress(Refusal):
                odds[name] = request.report(found.odds).data
    return request.render("questions/cliche_odds", prompt=prompt, odds=odds, has_advice=has_advice)


def defence_advice(request: SeatRequest) -> str:
    """Renders the best way to defend, and what it gains."""
    found = request.seat_session.answer_odds(request.get("to"), Pick(AS_USUAL))
    advice = request.ask(found.advice) if found and found.advice else None
    if not isinstance(advice, FighterAdvice):
        raise Refusal("There is no advice to give here.")
    best = worth_making([one for one in advice.options if not (one.aim or one.boost)])
    return request.render("questions/advice", to=request.get("to"), best=best, plain=advice.plain)


def answer_odds(request: SeatRequest) -> str:
    """Renders the odds for a question that a supplement puts to someone, about what another is doing to them."""
    everyone = {one.id: one for one in request.snapshot.view.characters}
    if prompt := _prompt(request):
        pricing = next(
            (forms.prompt_odds[prompt.purpose] for forms in supplement_forms() if prompt.purpose in forms.prompt_odds),
            None,
        )
        if pricing and prompt.between and everyone.keys() >= set(prompt.between):
            who, foe = (everyone[id] for id in prompt.between)
            return request.render("questions/answer_odds", prompt=prompt, ways=pricing(request, who, foe))
    return ""


def answer(request: SeatRequest) -> str:
    pump, lucky = unparsed(request.get("pump")), unparsed(request.get("lucky"))
    return run_checked(request, GiveAnswer((request.get("answer"),), request.get("to"), pump=pump, lucky=lucky))


def give_dice(request: SeatRequest) -> str:
    """Gives the faces of each roll that has new ones. Corrections come first, since the last answer lands the blow."""
    rolls = zip(*(request.fields.get(name, []) for name in ("to", "faces", "were")), strict=False)
    given = [(to, faces, were) for to, faces, were in rolls if faces.split() not in ([], were.split())]
    if not given:
        raise Refusal("Tap the faces that your dice show, or type them.")
    reply, id = "", request.id
    for to, faces, _ in sorted(given, key=lambda one: not one[2]):
        request.id = id and f"{id}/{to}"  # each is a command, which a retry must not repeat
        reply = run_checked(request, GiveAnswer((faces,), to))
    return reply


def cancel(request: SeatRequest) -> str:
    return run_checked(request, Cancel(request.get("which")))


def dismiss(request: SeatRequest) -> str:
    """Dismisses a notice, which clears the rest too. They have been read, so it says nothing."""
    request.run(checked(Cancel(request.get("which"))))
    return ""


QUESTIONS: Handlers = {"cliche-odds": cliche_odds, "defence-advice": defence_advice, "answer-odds": answer_odds}
ACTIONS: Handlers = {"answer": answer, "faces": give_dice, "cancel": cancel, "dismiss": dismiss}
