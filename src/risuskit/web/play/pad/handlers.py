"""The pad's addresses: drawing it, its odds, and its buttons."""

from contextlib import suppress

from risuskit.commands.characters.gear import Wield
from risuskit.commands.core.combat import Use
from risuskit.commands.keeping.history import Again
from risuskit.commands.parsing.catalogue import checked
from risuskit.refusal import Refusal
from risuskit.web.frame.correcting import run_correction
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.play.pad import spells
from risuskit.web.play.pad.advice import advice, is_worth_asking
from risuskit.web.play.pad.command import action_of, fighting, plan_of
from risuskit.web.play.pad.going_back import correct, undone
from risuskit.web.play.pad.setup import Setup, with_basis
from risuskit.web.play.pad.state import read_pad
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag
from risuskit.wording.events import word_roller

_TEMPLATES = {"gm": "play/pad/gm", "player": "play/player/pad"}
_MOMENT = 0.03
"""Seconds that the pad waits for its odds."""


def draw(request: SeatRequest) -> str:
    """Renders the pad for this seat's role. What is slow to work out is left to its `data-asks` parts."""
    setup = Setup(request)
    template = _TEMPLATES.get(request.snapshot.seat.role) if setup.pad.first else None
    return request.render(
        "play/pad/drawn",
        template=template,
        setup=setup,
        pad=setup.pad,
        odds=_ready_odds(setup),
        casts=bool(template) and spells.can_cast(setup),
        magic=spells.magic_takes(setup) if template and setup.kind == "magic" else None,
        rollers=[word_roller(one) for one in setup.played.rolls] if setup.played else [],
        advises=bool(template) and is_worth_asking(setup),
    )


def _ready_odds(setup: Setup) -> str:
    """The odds for a GM's page that lacks them, if they are quick. A crowd's are slow, and a refusal can wait."""
    held = setup.request.fields.get("basis")
    if not (setup.gm and setup.pad.first and held) or (setup.basis and held == [setup.basis]):
        return ""
    if not (setup.kind in ("team", "magic") or setup.pad.stranger or any(side.members[1:] for side in setup.sides)):
        with suppress(Refusal, TimeoutError):
            return odds(setup, _MOMENT)
    return ""


def odds(setup: Setup, within: float | None = None) -> str:
    question = None if setup.fallen or setup.veiled or setup.kind == "magic" else plan_of(setup).odds
    report = setup.report(checked(question), within) if question else None
    return setup.request.render("play/pad/odds", setup=setup, report=report)


def roll(request: SeatRequest) -> str:
    if stamp := read_pad(request.get("pad")).correcting:
        return run_correction(request, stamp, lambda played: action_of(Setup.checked(request)))
    return run_checked(request, action_of(Setup.checked(request)))


def use(request: SeatRequest) -> str:
    """Takes up the first character's cliché without rolling it."""
    setup = Setup.checked(request)
    who = setup.sides[0].who
    how, cliche = fighting(setup, who), setup.cliche(who)
    return run_checked(request, Use(tag(who), tag(cliche) if cliche else "none", how.inappropriate, how.appropriate))


def pick_up(request: SeatRequest) -> str:
    return run_checked(request, Wield(tag(request.character("who")), request.get("item")))


QUESTIONS: Handlers = {"pad": draw, "odds": with_basis(odds), "advice": advice, "correct": correct, "undone": undone}
ACTIONS: Handlers = {"roll": roll, "use": use, "pick-up": pick_up, "roll-again": button(Again())}
