"""The addresses of a form: its page, its refresh as it is filled in, and its two buttons."""

from risuskit.commands.catalogue import read_command, sections
from risuskit.commands.declare import name_of
from risuskit.refusal import FileTrouble, Refusal
from risuskit.text.names import untagged
from risuskit.web.forms.labels import label_of, plainly
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import make, summary
from risuskit.web.forms.reading import Usable, Values, last, need, usable
from risuskit.web.forms.twins import Working, lacking, system_of, workings
from risuskit.web.replies import told
from risuskit.web.visit import Visit

_ONE_CASTING = ("caster", "name", "on", "dice", "for", "secret", "result", "ward", "using", "calling", "cliche")
_ONE_ROLL = {"how", "foe", "contesting"}


def asked_for(visit: Visit) -> tuple[str, Values]:
    """The command that an address names, and what to fill in. `help` has an argument called `command` too."""
    name, *rest = visit.all("command") or [""]
    return name, {**visit.fields, "command": rest}


def page(visit: Visit) -> str:
    name, sent = asked_for(visit)
    if command := usable(visit, name):
        return visit.render("forms/one", form=make(visit, command, sent))
    listed = [
        (
            title,
            [
                (one.name, layout_of(one.name).title, summary(one))
                for kind in kinds
                if (one := usable(visit, name_of(kind)))
            ],
        )
        for title, kinds in sections()
    ]
    return visit.render("forms/every", sections=[section for section in listed if section[1]], unknown=name)


def refresh(visit: Visit) -> str:
    """The fields, whose offers follow the game and each other, and the working."""
    command = need(visit, visit.get("_command"))
    form = make(visit, command, visit.fields, fresh=False)
    found: list[Working] = []
    note = ""
    if form.works and (names := lacking(command, form.values)):
        note = f"Fill in {_listed(command, names)} to see this."
    elif form.works:
        try:
            found = workings(visit, command, form.values)
        except FileTrouble:
            raise  # not every seat may read it
        except Refusal as refusal:
            note = plainly(untagged(str(refusal)), layout_of(command.name).labels)
    return visit.render("forms/refreshed", form=form, workings=found, note=note)


def submit(visit: Visit) -> str:
    command = need(visit, visit.get("_command"))
    values = command.values(visit.fields)
    if names := command.missing(values):
        raise Refusal(f"Fill in {_listed(command, names)} first.")
    try:
        return told(visit, command.command(values))
    except FileTrouble:
        raise  # it speaks of no field
    except Refusal as refusal:
        refusal.args = (plainly(str(refusal), layout_of(command.name).labels),)
        raise


def learn(visit: Visit) -> str:
    """The spell is saved without who casts it, at whom, or with what dice."""
    command = need(visit, visit.get("_command"))
    values = command.values(visit.fields)
    system = system_of(command.name)
    if system is None:
        raise Refusal("That is no spell, so the spellbook cannot keep it.")
    if "name" not in values:
        raise Refusal("Give the spell a name to save it under.")
    kept = [one.name for one in command.params if one.name not in _ONE_CASTING and not _ONE_ROLL & set(one.path)]
    options = command.words({name: values[name] for name in kept if name in values})
    return told(visit, read_command(["learn", last(values, "name"), system, *options]))


def _listed(command: Usable, names: list[str]) -> str:
    return " and ".join(f"“{label_of(name, layout_of(command.name).labels)}”" for name in names)
