"""The pad, where a roll is set up: from its form to a command. One character rolls against a number; two fight.

The odds and the roll are read from the same fields by the same code, so the chance shown is the chance taken.
"""

from collections.abc import Mapping
from typing import NamedTuple

from risuskit.campaign.views import CharacterView
from risuskit.refusal import Refusal
from risuskit.table.table import Table, Value
from risuskit.web.pages import render

Form = Mapping[str, str]


class Plan(NamedTuple):
    command: str
    names: list[str]
    options: dict[str, Value]


def picked(table: Table, form: Form, *fields: str) -> list[CharacterView]:
    """Cards are picked by id, which a rename does not change."""
    everyone = {str(who.id): who for who in table.view().characters}
    ids = [form[field] for field in fields if form.get(field)]
    if not all(id in everyone for id in ids):
        raise Refusal("That character has left the table.")
    return [everyone[id] for id in ids]


def sides(table: Table, form: Form) -> str:
    return render("sides", sides=picked(table, form, "attacker", "defender"))


def odds(table: Table, form: Form) -> str:
    if not form.get("attacker"):
        return ""
    plan = _plan(table, form)
    reply = table.do(f"odds {plan.command}", *plan.names, **plan.options)
    return render(f"odds_{plan.command}", odds=reply.data, lines=reply.lines)


def roll(table: Table, form: Form) -> str:
    plan = _plan(table, form)
    reply = table.do(plan.command, *plan.names, **plan.options, dice=form.get("dice", "").strip())
    return render("reply", lines=reply.lines)


def _plan(table: Table, form: Form) -> Plan:
    match picked(table, form, "attacker", "defender"):
        case [who]:
            return Plan("roll", [who.name], {**_rolling(form, who), "tn": form.get("tn") or None})
        case [attacker, defender]:
            foe = {f"foe_{name}": value for name, value in _fighting(form, defender).items()}
            return Plan("attack", [attacker.name, defender.name], _fighting(form, attacker) | foe)
    raise Refusal("Tap a card first.")


def _rolling(form: Form, who: CharacterView) -> dict[str, Value]:
    """Fields carry their owner's id, so a choice made for one character can never land on another."""
    return {name: form.get(f"{name}-{who.id}") or None for name in ("using", "pump", "lucky")}


def _fighting(form: Form, who: CharacterView) -> dict[str, Value]:
    options = _rolling(form, who)
    cliche = next((cliche for cliche in who.cliches if cliche.name == options["using"]), None)
    ticked = f"inappropriate-{who.id}" in form
    if cliche and ticked != cliche.inappropriate:
        options["inappropriate" if ticked else "appropriate"] = True
    return options
