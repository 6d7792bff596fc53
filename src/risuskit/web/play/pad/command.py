"""From the pad's form to a command. One character rolls against a number; two sides fight, or hold a contest.

The odds and the roll are read from the same fields by the same code, so the chance shown is the chance taken.
"""

from typing import NamedTuple, get_args

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import TeamView
from risuskit.commands.core.fighting import write_member
from risuskit.commands.core.matchup import Openers
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import Param
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.table.command_methods import Value
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import joined, tag

Side = list[CharacterView]
_ONLY_LENT = "none"
_PREFIXES = ("", "foe-")


class PadCommand(NamedTuple):
    command: str
    sides: list[Side]
    options: dict[str, Value]
    stranger: str = ""
    """The stat block of an opponent who has no card."""

    @property
    def names(self) -> list[str]:
        return [joined(side) for side in self.sides] + ([self.stranger] if self.stranger else [])


def options_of(request: SeatRequest, command: str) -> dict[str, Param]:
    """The arguments that this seat may give to a command, so that a page offers no others."""
    return {param.name: param for param in request.seat_session.fields(find(command.split())[0]) or ()}


def picked(request: SeatRequest, field: str) -> Side:
    """Returns the characters whose cards are picked. They go by id, which a rename does not change."""
    everyone = {str(who.id): who for who in request.snapshot.view.characters}
    ids = dict.fromkeys(request.get(field).split())
    if not all(id in everyone for id in ids):
        raise Refusal("That character has left the table.")
    return [everyone[id] for id in ids]


def picked_one(request: SeatRequest, field: str) -> CharacterView:
    for who in picked(request, field):
        return who
    raise Refusal("Tap a card first.")


def cliches_picked(request: SeatRequest, field: str, who: CharacterView) -> list[ClicheView]:
    own = {str(cliche.id): cliche for cliche in who.cliches + who.other_callings}
    ids = [id for id in request.all(f"{field}-{who.id}") if id != _ONLY_LENT]
    if not all(id in own for id in ids):
        raise Refusal(f"{who.name} no longer has that cliché.")
    return [own[id] for id in ids]


def using(request: SeatRequest, who: CharacterView) -> str:
    """The chosen cliché, as a command takes it."""
    return next(map(tag, cliches_picked(request, "using", who)), request.get(f"using-{who.id}"))


def sides_of(request: SeatRequest) -> list[Side]:
    return [side for field in ("attacker", "defender") if (side := picked(request, field))]


def team_of(request: SeatRequest, who: CharacterView) -> TeamView | None:
    return next((team for team in request.snapshot.view.teams if who.name in team.members), None)


def group_of(request: SeatRequest, who: CharacterView) -> Side:
    """Those of their kind who still stand."""
    return [one for one in request.snapshot.view.characters if who.group and one.group == who.group and not one.out]


def with_team(request: SeatRequest, side: Side) -> Side:
    team = team_of(request, side[0])
    mates = [who for who in request.snapshot.view.characters if team and who.name in team.members and not who.out]
    return side + [who for who in mates if who not in side]


def choosers(request: SeatRequest, side: Side) -> Side:
    """Those of a side who have their own choices on the pad. A group that fights together shares one set."""
    members, snapshot = with_team(request, side), request.snapshot
    if side[0].group and all(who.group == side[0].group for who in members):
        return side[:1]
    return [side[0], *[who for who in members[1:] if snapshot.seat.role == "gm" or who.id in snapshot.mine]]


def openers(request: SeatRequest, sides: list[Side]) -> dict[int, int]:
    """By fighter, the cliché that the pad's attack gives them unasked. It is empty for any other roll."""
    if len(sides) < 2 or request.get("kind") == "contest":
        return {}
    first = sides[0][0]
    brought = (
        one.id for one in first.cliches + first.other_callings if str(one.id) == request.get(f"using-{first.id}")
    )
    contest = next((one for one in get_args(Contest) if one == request.get("contest")), None)
    attackers, defenders = (tuple(who.id for who in side) for side in sides)
    return request.ask(Openers(attackers, defenders, contest, next(brought, None)))


def plan_of(request: SeatRequest) -> PadCommand:
    sides, stranger = sides_of(request), request.get("stranger").strip()
    if not sides:
        raise Refusal("Tap a card first.")
    options: dict[str, Value] = {"contest": request.get("contest") or None, "plus": request.get("plus") or None}
    if len(sides) == 1 and not stranger:
        return PadCommand("roll", [sides[0][:1]], options | _at_a_task(request, sides[0][0]))
    options["lend"], stranger = bool(request.get("lend")), stranger if len(sides) == 1 else ""
    options["foe-plus"] = request.get("foe-plus") or None
    if request.get("kind") == "contest":
        for prefix, side in zip(_PREFIXES, sides, strict=False):
            options |= _prefixed(prefix, rolling(request, side[0]))
        return PadCommand("contest", [side[:1] for side in sides], options, stranger)
    members: list[str] = []
    unasked = openers(request, sides)
    for prefix, side in zip(_PREFIXES, sides, strict=False):
        first, *others = each = choosers(request, side)
        speaks_for_side = len(side) == 1 or not others
        chosen = {who.id: _in_attack(request, who, unasked.get(who.id), defends=bool(prefix)) for who in each}
        options |= _prefixed(prefix, chosen[first.id]) if speaks_for_side else {}
        for who in others if speaks_for_side else each:
            members += write_member(tag(who), chosen[who.id])
    whole_mob = bool(request.get("whole-mob"))
    sides[0] = (whole_mob and group_of(request, sides[0][0])) or sides[0]
    mob = (whole_mob or bool(request.get("mob"))) and any(len(side) > 1 for side in sides)
    return PadCommand("attack", sides, options | {"mob": mob, "member": members or None}, stranger)


def _prefixed(prefix: str, options: dict[str, Value]) -> dict[str, Value]:
    return {prefix + name: value for name, value in options.items()}


def rolling(request: SeatRequest, who: CharacterView) -> dict[str, Value]:
    """Returns a character's options for a roll. Fields carry their owner's id, so none can land on another."""
    names = ("pump", "lucky", "questing", "quest", "bonus")
    options: dict[str, Value] = {name: request.get(f"{name}-{who.id}") or None for name in names}
    # The one in use is left unsaid, or `again` would override a cliché that they take up later.
    in_use = any(cliche.active for cliche in cliches_picked(request, "using", who))
    options["using"] = None if in_use else using(request, who) or None
    if not options["questing"]:
        options["quest"] = None
    return options | {"boost": [tag(cliche) for cliche in cliches_picked(request, "boost", who)] or None}


def _at_a_task(request: SeatRequest, who: CharacterView) -> dict[str, Value]:
    """Returns the options against a target number. They name a Faith even in use, since none is rolled unasked."""
    options = rolling(request, who) | {"tn": request.get("tn") or None}
    is_faith = any(cliche.faith for cliche in cliches_picked(request, "using", who))
    return options | {"using": using(request, who)} if is_faith else options


def _in_attack(request: SeatRequest, who: CharacterView, opener: int | None, *, defends: bool) -> dict[str, Value]:
    """Returns an attack's options. A cliché that would be rolled anyway is left out, so a defender is still asked."""
    options = fighting(request, who)
    for cliche in cliches_picked(request, "using", who):
        is_rolled_anyway = cliche.id == opener if opener is not None else cliche.active and not cliche.faith
        # An attacking player cannot see all that decides the kind of contest, so a change of cliché is always named.
        options["using"] = None if is_rolled_anyway and (defends or cliche.active) else tag(cliche)
    return options


def fighting(request: SeatRequest, who: CharacterView) -> dict[str, Value]:
    options = rolling(request, who) | {"aim": request.get(f"aim-{who.id}") or None}
    cliche = next(iter(cliches_picked(request, "using", who)), None)
    ticked = bool(request.get(f"inappropriate-{who.id}"))
    if cliche and ticked != cliche.inappropriate:
        options["inappropriate" if ticked else "appropriate"] = True
    return options
