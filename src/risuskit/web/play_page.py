"""The play page, and its requests other than the pad's: cards, pasting, buttons, prompts, the command box."""

from risuskit.campaign.views import ClicheView
from risuskit.commands.characters.showing import Preview
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.lines import printable, split
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.table.table import command_of
from risuskit.web.cast import is_with_the_heroes
from risuskit.web.live_parts import Picture
from risuskit.web.pad_command import options_of, picked_one
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Handler, Handlers, Visit
from risuskit.web.tags import ids_in, tag

_PASTED_AS: dict[str, dict[str, Value]] = {
    "heroes": {"hero": True},
    "allies": {"npc": True, "side": "ally"},
    "bystanders": {"npc": True, "side": "bystander"},
    "foes": {"npc": True},
    "hidden": {"npc": True, "secret": True},
}


def play(visit: Visit) -> str:
    may = {name: options_of(visit, name) for name in ("attack", "contest", "roll", "add", "next", "set")}
    return visit.render("table", picture=Picture.of(visit.glance), may=may)


def preview(visit: Visit) -> str:
    text = visit.get("text")
    if not text.strip():
        return ""
    options = _PASTED_AS.get(visit.get("as"), {})
    cast = visit.ask(Preview(printable(text), sided="side" in options))
    return visit.render("preview", cast=cast, has_budget="npc" not in options)


def add(visit: Visit) -> str:
    options = _PASTED_AS.get(visit.get("as"), {})
    if not options and visit.sitting.seat.is_gm:
        raise Refusal("Say whether these are heroes, allies, bystanders, foes or hidden foes.")
    scene = visit.get("scene") if "npc" in options else ""
    return told(visit, command_of("add", visit.get("text"), scene=scene or None, **options))


def card(visit: Visit) -> str:
    """A card's button holds a command with the name left out, such as `hide --numbers`."""
    return told(visit, read_command([*visit.get("verb").split(), "--", tag(picked_one(visit, "who"))]))


def heal_heroes(visit: Visit) -> str:
    party = [who for who in visit.glance.view.characters if is_with_the_heroes(visit.glance, who)]
    if not (living := [tag(who) for who in party if "dead" not in who.conditions]):
        raise Refusal("No hero is left alive to heal.")
    return told(visit, command_of("heal", *living))


def edit(visit: Visit) -> str:
    """`set` takes an effect by its id but a cliché only by name, so a cliché goes by the name that it has now."""
    who, what, value = picked_one(visit, "who"), visit.get("what"), visit.get("step") or visit.get("value")
    if cliche := next((one for one in who.cliches if one.id in ids_in(what)), None):
        what, value = cliche.name, _as_rating(cliche, value) if visit.get("full") else value
    return told(visit, command_of("set", tag(who), what, value))


def _as_rating(cliche: ClicheView, typed: str) -> str:
    """A bare number keeps the cliché's die and brackets."""
    typed = typed.strip()
    if typed.startswith(("(", "[")):
        return typed
    dice = f"{typed}d{cliche.sides}" if typed.isdecimal() else typed
    return f"[{dice}]" if cliche.double_pump else f"({dice})"


def answer(visit: Visit) -> str:
    spending = {name: visit.get(name) or None for name in ("pump", "lucky")}
    return told(visit, command_of("answer", visit.get("answer"), to=visit.get("to"), **spending))


def cancel(visit: Visit) -> str:
    return told(visit, command_of("cancel", visit.get("which")))


def dismiss(visit: Visit) -> str:
    """Dropping one notice clears the rest. They have been read, so there is nothing to say."""
    visit.run(command_of("cancel", visit.get("which")))
    return ""


def button(line: str) -> Handler:
    return lambda visit: told(visit, line)


def curtain(verb: str, **options: bool) -> Handler:
    return lambda visit: told(visit, command_of(verb, entry=visit.get("entry") or None, **options))


def amend(visit: Visit) -> str:
    """A roll whose faces are as they were is left to the amendment, which fits them to any new pool."""
    faces, were = visit.fields.get("faces", []), visit.fields.get("were", [])
    groups = [now if now.split() != was.split() else "?" for now, was in zip(faces, were, strict=False)]
    dice = [f"--dice={' / '.join(groups)}"] if set(groups) - {"?"} else []
    words = split(visit.get("line"))
    at = words.index("--") if "--" in words else len(words)
    return told(visit, read_command(["amend", *words[:at], *dice, *words[at:]]))


def command(visit: Visit) -> str:
    return told(visit, visit.get("line").strip() or "help")


def completions(visit: Visit) -> str:
    line = visit.get("line")
    start, words = visit.sitting.complete(line)
    return visit.render("completions", line=line, stem=line[:start], words=words if line else [])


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
    "remedy": lambda visit: told(visit, visit.get("remedy")),
    "heal": button("heal --all"),
    "heal-heroes": heal_heroes,
    "real-dice": button("dice real"),
    "rolled-dice": button("dice rolled"),
    "ask-me": button("defence page"),
    "do-not-ask": button("defence usual"),
    **{verb: curtain(verb) for verb in ("hide", "reveal")},
    "reveal-in-full": curtain("reveal", in_full=True),
    **{line: button(line) for line in ("again", "undo", "redo", "next", "finish", "end", "scene", "night")},
}
