"""From the pad's form to a command. One character rolls against a number; two sides fight, or hold a contest.

The odds and the roll are read from the same fields by the same code, so the chance shown is the chance taken.
"""

from typing import NamedTuple

from risuskit.campaign.views import CharacterView, ClicheView, TeamView
from risuskit.commands.catalogue import find
from risuskit.commands.declare import Param
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.web.tags import joined, tag
from risuskit.web.visit import Visit

Side = list[CharacterView]
_ONLY_LENT = "none"


class Plan(NamedTuple):
    command: str
    sides: list[Side]
    options: dict[str, Value]

    @property
    def names(self) -> list[str]:
        return [joined(side) for side in self.sides]


def options_of(visit: Visit, command: str) -> dict[str, Param]:
    """The arguments that this seat may give to a command, so that a page offers no others."""
    return {param.name: param for param in visit.sitting.fields(find(command.split())[0]) or ()}


def picked(visit: Visit, field: str) -> Side:
    """Cards are picked by id, which a rename does not change."""
    everyone = {str(who.id): who for who in visit.glance.view.characters}
    ids = dict.fromkeys(visit.get(field).split())
    if not all(id in everyone for id in ids):
        raise Refusal("That character has left the table.")
    return [everyone[id] for id in ids]


def picked_one(visit: Visit, field: str) -> CharacterView:
    for who in picked(visit, field):
        return who
    raise Refusal("Tap a card first.")


def cliches_picked(visit: Visit, field: str, who: CharacterView) -> list[ClicheView]:
    own = {str(cliche.id): cliche for cliche in who.cliches + who.other_callings}
    ids = [id for id in visit.all(f"{field}-{who.id}") if id != _ONLY_LENT]
    if not all(id in own for id in ids):
        raise Refusal(f"{who.name} no longer has that cliché.")
    return [own[id] for id in ids]


def using(visit: Visit, who: CharacterView) -> str:
    """The chosen cliché, as a command takes it."""
    return next(map(tag, cliches_picked(visit, "using", who)), visit.get(f"using-{who.id}"))


def sides_of(visit: Visit) -> list[Side]:
    return [side for field in ("attacker", "defender") if (side := picked(visit, field))]


def team_of(visit: Visit, who: CharacterView) -> TeamView | None:
    return next((team for team in visit.glance.view.teams if who.name in team.members), None)


def group_of(visit: Visit, who: CharacterView) -> Side:
    """Those of their kind who still stand."""
    return [one for one in visit.glance.view.characters if who.group and one.group == who.group and not one.out]


def plan_of(visit: Visit) -> Plan:
    scene: dict[str, Value] = {"contest": visit.get("contest") or None}
    match sides_of(visit):
        case [side]:
            return Plan("roll", [side[:1]], _rolling(visit, side[0]) | scene | {"tn": visit.get("tn") or None})
        case [attackers, defenders]:
            single, whole_mob = visit.get("kind") == "contest", bool(visit.get("whole-mob"))
            how = _rolling if single else fighting
            options = how(visit, attackers[0]) | scene | {"lend": bool(visit.get("lend"))}
            options |= {f"foe-{name}": value for name, value in how(visit, defenders[0]).items()}
            if single:
                return Plan("contest", [attackers[:1], defenders[:1]], options)
            attackers = (whole_mob and group_of(visit, attackers[0])) or attackers
            mob = (whole_mob or bool(visit.get("mob"))) and len(attackers + defenders) > 2
            return Plan("attack", [attackers, defenders], options | {"mob": mob})
    raise Refusal("Tap a card first.")


def _rolling(visit: Visit, who: CharacterView) -> dict[str, Value]:
    """Fields carry their owner's id, so a choice made for one character can never land on another."""
    names = ("pump", "lucky", "questing", "quest", "bonus")
    options: dict[str, Value] = {name: visit.get(f"{name}-{who.id}") or None for name in names}
    # The one in use is left unsaid, or `again` would override a cliché that they take up later.
    in_use = any(cliche.active for cliche in cliches_picked(visit, "using", who))
    options["using"] = None if in_use else using(visit, who) or None
    if not options["questing"]:
        options["quest"] = None
    return options | {"boost": [tag(cliche) for cliche in cliches_picked(visit, "boost", who)] or None}


def fighting(visit: Visit, who: CharacterView) -> dict[str, Value]:
    options = _rolling(visit, who) | {"aim": visit.get(f"aim-{who.id}") or None}
    cliche = next(iter(cliches_picked(visit, "using", who)), None)
    ticked = bool(visit.get(f"inappropriate-{who.id}"))
    if cliche and ticked != cliche.inappropriate:
        options["inappropriate" if ticked else "appropriate"] = True
    return options
