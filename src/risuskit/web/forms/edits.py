"""The present values of whatever each of the core's forms changes."""

from collections.abc import Callable, Mapping

from risuskit.campaign.views import CharacterView
from risuskit.commands.lookups import ShowTables
from risuskit.commands.settings import ShowRules
from risuskit.events import Happened
from risuskit.text.names import fold, untagged
from risuskit.text.tables.write import write_rows
from risuskit.web.forms.layout import Edits
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values, last
from risuskit.web.tags import is_meant, tag
from risuskit.web.visit import Visit

Present = Mapping[str, object]


def of_someone(subject: str, present: Callable[[CharacterView, Values], Present]) -> Edits:
    """The first of the `subject` names a character. A group has no one set of values."""

    def find(visit: Visit, values: Values) -> Present:
        found = named(visit.glance.view, values.get(subject.split()[0], ()))
        return present(found[0], values) if len(found) == 1 else {}

    return Edits(subject, find)


def _scene(visit: Visit, values: Values) -> Present:
    title = fold(untagged(last(values, "scene")))
    return next(({"text": one.text} for one in visit.glance.view.scenes if fold(one.title) == title), {})


def _table(visit: Visit, values: Values) -> Present:
    for table in visit.ask(ShowTables()):
        if fold(table.name) == fold(last(values, "name")):
            dice = None if table.outcomes else table.rolled_with
            return {
                "text": "\n".join(write_rows(table)),
                "roll": dice,
                "public": table.public and table.origin == "own",
            }
    return {}


def _counter(visit: Visit, values: Values) -> Present:
    view = visit.glance.view
    counters = [one for who in named(view, values["on"])[:1] for one in who.tracks] if "on" in values else view.tracks
    return next(
        ({"value": one.value, "max": one.most} for one in counters if fold(one.name) == fold(last(values, "name"))), {}
    )


def _talk(visit: Visit, values: Values) -> Present:
    for entry in visit.sitting.log(last=100)[::-1]:
        if entry.talk and entry.own and last(values, "entry") in ("", str(entry.number)):
            return {"text": next(one.facts["text"] for one in entry.events if isinstance(one, Happened))}
    return {}


def _value(who: CharacterView, values: Values) -> Present:
    own = {name: getattr(who, name.replace("-", "_")) for name in _ON_THE_VIEW}
    own |= {one.name: one.current for one in who.cliches} | who.counters | {one.name: one.dice for one in who.effects}
    value = own.get(untagged(last(values, "what")))
    return {"value": f"={value}" if isinstance(value, int) and value < 0 else value}


def _tools(who: CharacterView, values: Values) -> Present:
    return next(({"state": one.tools} for one in who.cliches if is_meant(last(values, "cliche"), one)), {})


def _switch(visit: Visit, values: Values) -> Present:
    value = visit.ask(ShowRules()).get(last(values, "name"))
    return {"value": "off" if value is False else value}


_ON_THE_VIEW = ("lucky-shots", "full-lucky-shots", "spare-dice", "description", "tale", "life", "full-life", "armour")

SCENE = Edits("scene", _scene)
TABLE = Edits("name", _table)
COUNTER = Edits("on name", _counter)
TALK = Edits("entry", _talk)
SWITCH = Edits("name", _switch)
VALUE = of_someone("who what", _value)
NAME = of_someone("who", lambda who, values: {"name": who.name})
TOOLS = of_someone("who cliche", _tools)
BORNE = of_someone("on", lambda who, values: {"effect": tag(who.effects[0])} if len(who.effects) == 1 else {})
DATE = Edits("", lambda visit, values: {"date": visit.glance.view.date.isoformat(" ").removesuffix(":00")})
OWN_DICE = Edits("", lambda visit, values: {"kind": "real" if visit.glance.seat.real_dice else "rolled"})
DEFENCE = Edits("", lambda visit, values: {"when": visit.glance.seat.defence})
