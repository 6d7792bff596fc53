"""The play page, and its requests other than the pad's: cards, pasting, buttons, prompts, the command box."""

from msgspec.structs import replace

from risuskit.campaign.character_views import ClicheView
from risuskit.commands.characters.editing import SetValue
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.showing import Preview
from risuskit.commands.core.combat import End, Finish, Next
from risuskit.commands.core.upkeep import Heal, Night
from risuskit.commands.keeping.history import Again, Redo, Undo
from risuskit.commands.keeping.seating import Cancel, GiveAnswer, MyDefence, MyDice
from risuskit.commands.keeping.secrets import Hide, Reveal, Subject
from risuskit.commands.parsing.catalogue import checked, read_command, unparsed
from risuskit.commands.parsing.declare import Command, name_of
from risuskit.commands.parsing.lines import printable, split
from risuskit.commands.scenes.staging import StageScene
from risuskit.refusal import Refusal
from risuskit.web.cast import is_with_the_heroes
from risuskit.web.live_parts import LivePage
from risuskit.web.pad_command import options_of, picked_one
from risuskit.web.replies import run_and_render, run_checked
from risuskit.web.server.seat_request import Handler, Handlers, SeatRequest
from risuskit.web.tags import ids_in, tag

_PASTED_AS = {
    "heroes": Add(hero=True),
    "allies": Add(npc=True, side="ally"),
    "bystanders": Add(npc=True, side="bystander"),
    "foes": Add(npc=True),
    "hidden": Add(npc=True, secret=True),
}


def play(request: SeatRequest) -> str:
    may = {name: options_of(request, name) for name in ("attack", "contest", "roll", "add", "next", "set")}
    return request.render("table", picture=LivePage.of(request.snapshot), may=may)


def preview(request: SeatRequest) -> str:
    text = request.get("text")
    if not text.strip():
        return ""
    adding = _PASTED_AS.get(request.get("as"), Add())
    cast = request.ask(Preview(printable(text), sided=bool(adding.side)))
    return request.render("preview", cast=cast, has_budget=not adding.npc)


def add(request: SeatRequest) -> str:
    adding = _PASTED_AS.get(request.get("as"), Add())
    if adding == Add() and request.seat_session.seat.is_gm:
        raise Refusal("Say whether these are heroes, allies, bystanders, foes or hidden foes.")
    scene = request.get("scene") if adding.npc else ""
    return run_checked(request, replace(adding, text=request.get("text"), scene=(scene,) if scene else ()))


def card(request: SeatRequest) -> str:
    """Runs a card's button, which holds a command with the name left out, such as `hide --numbers`."""
    return run_and_render(request, read_command([*request.get("verb").split(), "--", tag(picked_one(request, "who"))]))


def heal_heroes(request: SeatRequest) -> str:
    party = [who for who in request.snapshot.view.characters if is_with_the_heroes(request.snapshot, who)]
    if not (living := [tag(who) for who in party if "dead" not in who.conditions]):
        raise Refusal("No hero is left alive to heal.")
    return run_checked(request, Heal(tuple(living)))


def edit(request: SeatRequest) -> str:
    """Sets a value from a card. `set` takes a cliché only by name, so it goes by the name that it has now."""
    who, what, value = picked_one(request, "who"), request.get("what"), request.get("step") or request.get("value")
    if cliche := next((one for one in who.cliches if one.id in ids_in(what)), None):
        what, value = cliche.name, _as_rating(cliche, value) if request.get("full") else value
    return run_checked(request, SetValue(tag(who), what, value))


def _as_rating(cliche: ClicheView, typed: str) -> str:
    """Writes what is typed as a rating. A bare number keeps the cliché's die and brackets."""
    typed = typed.strip()
    if typed.startswith(("(", "[")):
        return typed
    dice = f"{typed}d{cliche.sides}" if typed.isdecimal() else typed
    return f"[{dice}]" if cliche.double_pump else f"({dice})"


def answer(request: SeatRequest) -> str:
    pump, lucky = unparsed(request.get("pump")), unparsed(request.get("lucky"))
    return run_checked(request, GiveAnswer((request.get("answer"),), request.get("to"), pump=pump, lucky=lucky))


def cancel(request: SeatRequest) -> str:
    return run_checked(request, Cancel(request.get("which")))


def dismiss(request: SeatRequest) -> str:
    """Dismisses a notice, which clears the rest too. They have been read, so it says nothing."""
    request.run(checked(Cancel(request.get("which"))))
    return ""


def button(command: Command) -> Handler:
    return lambda request: run_and_render(request, command)


def _entry(request: SeatRequest) -> Subject:
    return Subject(entry=unparsed(request.get("entry")))


def amend(request: SeatRequest) -> str:
    """Amends the last entry. A roll whose faces are unchanged is left for the amendment to fit to its pool."""
    faces, were = request.fields.get("faces", []), request.fields.get("were", [])
    groups = [now if now.split() != was.split() else "?" for now, was in zip(faces, were, strict=False)]
    dice = [f"--dice={' / '.join(groups)}"] if set(groups) - {"?"} else []
    words = split(request.get("line"))
    at = words.index("--") if "--" in words else len(words)
    return run_and_render(request, read_command(["amend", *words[:at], *dice, *words[at:]]))


def command(request: SeatRequest) -> str:
    return run_and_render(request, request.get("line").strip() or "help")


def completions(request: SeatRequest) -> str:
    line = request.get("line")
    start, words = request.seat_session.complete(line)
    return request.render("completions", line=line, stem=line[:start], words=words if line else [])


PAGES: Handlers = {"": play}
QUESTIONS: Handlers = {"preview": preview, "completions": completions}
ACTIONS: Handlers = {
    "add": add,
    "card": card,
    "edit": edit,
    "answer": answer,
    "cancel": cancel,
    "dismiss": dismiss,
    "amend": amend,
    "command": command,
    "remedy": lambda request: run_and_render(request, request.get("remedy")),
    "heal": button(Heal(all=True)),
    "heal-heroes": heal_heroes,
    "real-dice": button(MyDice("real")),
    "rolled-dice": button(MyDice("rolled")),
    "ask-me": button(MyDefence("page")),
    "do-not-ask": button(MyDefence("usual")),
    "hide": lambda request: run_checked(request, Hide(_entry(request))),
    "reveal": lambda request: run_checked(request, Reveal(_entry(request))),
    "reveal-in-full": lambda request: run_checked(request, Reveal(_entry(request), in_full=True)),
    **{name_of(kind): button(kind()) for kind in (Again, Undo, Redo, Next, Finish, End, StageScene, Night)},
}
