"""The present values of whatever each of the core's forms changes."""

from collections.abc import Callable, Mapping

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import SceneView
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.characters.fields import TEXT_FIELDS
from risuskit.commands.evening.random_tables import ShowTables
from risuskit.commands.keeping.settings import ShowRules
from risuskit.events import Happened
from risuskit.readers.names import fold, untagged
from risuskit.readers.tables.rows import write_rows
from risuskit.web.forms.layout import Edits
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values, last
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in, is_meant, tag

Present = Mapping[str, object]


def of_someone(subject: str, present: Callable[[CharacterView, Values], Present]) -> Edits:
    """The first of the `subject` names a character. A group has no one set of values."""

    def find(request: SeatRequest, values: Values) -> Present:
        found = named(request.snapshot.view, values.get(subject.split()[0], ()))
        return present(found[0], values) if len(found) == 1 else {}

    return Edits(subject, find)


def _means(typed: str, name: str, id: int) -> bool:
    return id in ids_in(typed) if ids_in(typed) else fold(name) == fold(typed)


def _scene(request: SeatRequest, values: Values) -> SceneView | None:
    return next((one for one in request.snapshot.view.scenes if _means(last(values, "scene"), one.title, one.id)), None)


def _shelved(request: SeatRequest, values: Values) -> Present:
    if not (typed := last(values, "replacing")):
        return {}
    return next(({"text": one.text} for one in request.ask(ShowShelf()) if _means(typed, one.name, one.id)), {})


def _table(request: SeatRequest, values: Values) -> Present:
    for table in request.ask(ShowTables()):
        if fold(table.name) == fold(last(values, "name")):
            dice = None if table.outcomes else table.rolled_with
            return {
                "text": "\n".join(write_rows(table)),
                "roll": dice,
                "public": table.public and table.origin == "own",
            }
    return {}


def _whole_counter(request: SeatRequest, values: Values) -> Present:
    view = request.snapshot.view
    owners = named(view, values.get("on", ()))
    for one in [one for who in owners[:1] for one in who.tracks] if "on" in values else view.tracks:
        if _means(last(values, "name"), one.name, one.id):
            owner = tag(owners[0]) if owners else None
            return {
                "rename": one.name,
                "to": owner,
                "value": _exactly(one.value),
                "max": one.most,
                "secret": one.secret,
            }
    return {}


def _counter(request: SeatRequest, values: Values) -> Present:
    """A name that is being typed may pass through another counter's, which must never untick Secret."""
    present = _whole_counter(request, values)
    return {name: value for name, value in present.items() if name in ("value", "max") or value is True}


def _one_counter(request: SeatRequest, values: Values) -> Present:
    """A group's counters have no one owner to open on."""
    return {} if len(named(request.snapshot.view, values.get("on", ()))) > 1 else _whole_counter(request, values)


def _exactly(value: object) -> object:
    """A bare minus sign would be a change."""
    return f"={value}" if isinstance(value, int) and value < 0 else value


def _talk(request: SeatRequest, values: Values) -> Present:
    for entry in request.seat_session.log(last=100)[::-1]:
        if entry.talk and entry.own and last(values, "entry") in ("", str(entry.number)):
            return {"text": next(one.facts["text"] for one in entry.events if isinstance(one, Happened))}
    return {}


def _value(who: CharacterView, values: Values) -> Present:
    own = {name: getattr(who, name.replace("-", "_")) for name in (*TEXT_FIELDS, *_NUMBERS)}
    own |= {"hooks": "; ".join(who.hooks)} | {one.name: one.dice for one in who.quests}
    own |= {one.name: one.count for one in who.gear}
    own |= {one.name: one.current for one in who.cliches} | who.counters | {one.name: one.dice for one in who.effects}
    return {"value": _exactly(own.get(untagged(last(values, "what"))))}


def is_sheet_text(name: str, values: Values) -> bool:
    return name == "value" and last(values, "what") in TEXT_FIELDS


def _tools(who: CharacterView, values: Values) -> Present:
    return next(({"state": one.tools} for one in who.cliches if is_meant(last(values, "cliche"), one)), {})


def _switch(request: SeatRequest, values: Values) -> Present:
    value = request.ask(ShowRules()).get(last(values, "name"))
    return {"value": "off" if value is False else value}


_NUMBERS = ("lucky-shots", "full-lucky-shots", "spare-dice", "life", "full-life", "armour", "soft-armour")

SCENE = Edits("scene", lambda request, values: {"text": one.text} if (one := _scene(request, values)) else {})
ONE_SCENE = Edits(
    "scene", lambda request, values: {"rename": one.title, "text": one.text} if (one := _scene(request, values)) else {}
)
SHELVED = Edits("replacing", _shelved)
TABLE = Edits("name", _table)
COUNTER = Edits("on name", _counter)
ONE_COUNTER = Edits("on name", _one_counter)
TALK = Edits("entry", _talk)
SWITCH = Edits("name", _switch)
VALUE = of_someone("who what", _value)
NAME = of_someone("who", lambda who, values: {"name": who.name})
TOOLS = of_someone("who cliche", _tools)
BORNE = of_someone("on", lambda who, values: {"effect": tag(who.effects[0])} if len(who.effects) == 1 else {})._replace(
    only_suggests=True
)
FIGHT = Edits(
    "", lambda request, values: {"name": one.name, "stakes": one.stakes} if (one := request.snapshot.view.fight) else {}
)
DATE = Edits("", lambda request, values: {"date": request.snapshot.view.date.isoformat(" ").removesuffix(":00")})
OWN_DICE = Edits("", lambda request, values: {"kind": "real" if request.snapshot.seat.real_dice else "rolled"})
DEFENCE = Edits("", lambda request, values: {"when": request.snapshot.seat.defence})
