"""Answering a question, and the odds that go with one."""

from contextlib import suppress

from risuskit import limits
from risuskit.commands.keeping.seating import Cancel, GiveAnswer
from risuskit.commands.odds.advice import MoveOdds, worth_making
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.lines import read_number
from risuskit.dice.ask import Pick
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest

_MOST_PRICED = 6
"""Clichés. The odds of each take a moment."""


def prospects(request: SeatRequest) -> str:
    """Renders the odds that go with a prompt, or nothing where there are none that the seat may know."""
    prompt = next((one for one in request.snapshot.prompts if one.id == request.get("to")), None)
    if prompt is None:
        return ""
    who = next((one for one in request.snapshot.view.characters if one.id == prompt.who), None)
    pump, lucky = (read_number(request.get(name) or "0", name, 0, limits.POOL, int) for name in ("pump", "lucky"))
    odds, advice = {}, None
    for name in [one.name for one in who.cliches if one.name in prompt.options][:_MOST_PRICED] if who else ():
        if found := request.seat_session.answer_odds(prompt.id, Pick(name, pump, lucky)):
            advice = found.advice
            with suppress(Refusal):
                odds[name] = request.report(found.odds).data
    best = None
    with suppress(Refusal):
        moves = request.ask(advice).options if advice else []
        offered = [one for one in moves if isinstance(one, MoveOdds) and not (one.aim or one.boost)]
        best = worth_making(offered) if offered else None
    return request.render("questions/prospects", prompt=prompt, odds=odds, best=best)


def answer_odds(request: SeatRequest) -> str:
    """Renders the odds for a question that a supplement puts to someone, about what another is doing to them."""
    everyone = {one.id: one for one in request.snapshot.view.characters}
    for prompt in [one for one in request.snapshot.prompts if one.id == request.get("to")]:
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


def cancel(request: SeatRequest) -> str:
    return run_checked(request, Cancel(request.get("which")))


def dismiss(request: SeatRequest) -> str:
    """Dismisses a notice, which clears the rest too. They have been read, so it says nothing."""
    request.run(checked(Cancel(request.get("which"))))
    return ""


QUESTIONS: Handlers = {"prospects": prospects, "answer-odds": answer_odds}
ACTIONS: Handlers = {"answer": answer, "cancel": cancel, "dismiss": dismiss}
