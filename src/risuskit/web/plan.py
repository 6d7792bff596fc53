"""From the pad's form to a command. One character rolls against a number; two sides fight, or hold a contest.

The odds and the roll are read from the same fields by the same code, so the chance shown is the chance taken.
"""

from typing import NamedTuple

from risuskit.campaign.views import CharacterView, TeamView
from risuskit.commands.catalogue import find
from risuskit.commands.declare import Param
from risuskit.refusal import Refusal
from risuskit.table.table import Value
from risuskit.web.visit import Visit

Side = list[CharacterView]


class Plan(NamedTuple):
    command: str
    sides: list[Side]
    options: dict[str, Value]

    @property
    def names(self) -> list[str]:
        return [joined(side) for side in self.sides]


def joined(side: Side) -> str:
    return " + ".join(who.name for who in side)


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
    names = ("using", "pump", "lucky", "questing", "quest", "bonus")
    options: dict[str, Value] = {name: visit.get(f"{name}-{who.id}") or None for name in names}
    if any(cliche.active and cliche.name == options["using"] for cliche in who.cliches):
        options["using"] = None  # or `again` would override a cliché that they take up later
    if not options["questing"]:
        options["quest"] = None
    return options | {"boost": visit.all(f"boost-{who.id}") or None}


def fighting(visit: Visit, who: CharacterView) -> dict[str, Value]:
    options = _rolling(visit, who) | {"aim": visit.get(f"aim-{who.id}") or None}
    cliche = next((cliche for cliche in who.cliches if cliche.name == visit.get(f"using-{who.id}")), None)
    ticked = bool(visit.get(f"inappropriate-{who.id}"))
    if cliche and ticked != cliche.inappropriate:
        options["inappropriate" if ticked else "appropriate"] = True
    return options
