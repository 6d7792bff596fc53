"""The addresses of a form: its page, its refresh as it is filled in, and its button."""

from collections.abc import Iterator
from contextlib import contextmanager

from risuskit.commands.adventures.files import Load
from risuskit.commands.parsing.catalogue import sections
from risuskit.commands.parsing.declare import name_of
from risuskit.readers.names import untagged
from risuskit.refusal import FileTrouble, Refusal
from risuskit.web.forms import saving
from risuskit.web.forms.declared import declared, offered, titles_left_out
from risuskit.web.forms.labels import label_of, plainly, with_labels
from risuskit.web.forms.layout import Edits, Layout
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import Form, layout_for, make, subject_of, summary
from risuskit.web.forms.merging import digests_in, merged
from risuskit.web.forms.pricing import Working, gist, lacking, workings
from risuskit.web.forms.reading import Usable, Values, as_values, last, need, usable
from risuskit.web.forms.recipes import fitted, recipe_named
from risuskit.web.load_plan import offer
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Visit


def asked_for(visit: Visit) -> tuple[str, Values]:
    """The command that an address names, and what to fill in."""
    if saved := visit.get("_saved"):
        recipe = recipe_named(visit, saved)
        return recipe.command, saving.as_saved(visit, recipe)
    return visit.get("command"), visit.fields


def page(visit: Visit) -> str:
    name, sent = asked_for(visit)
    if command := usable(visit, name):
        return visit.render("forms/one", form=_opened(visit, command, sent))
    return visit.render("forms/every", sections=_listing(visit), unknown=name)


def in_place(visit: Visit) -> str:
    name, sent = asked_for(visit)
    return visit.render("forms/in_place", form=_opened(visit, need(visit, name), sent))


def as_left(visit: Visit) -> str:
    """A form that was filled in and not sent, from the fields that the page has kept."""
    form = make(visit, need(visit, visit.get("_command")), visit.fields, fresh=False)
    return visit.render("forms/in_place" if visit.get("_in-place") else "forms/form", form=form, left=True)


def _opened(visit: Visit, command: Usable, sent: Values) -> Form:
    if any(sent.get("secret", ())) and not any(param.name == "secret" for param in command.params):
        raise Refusal(f"“{layout_of(command.name).title}” cannot be done in secret. Untick “In secret” first.")
    return make(visit, command, sent)


def _listing(visit: Visit) -> list[tuple[str, list[tuple[str, str, str, str]]]]:
    """Under each heading: the name, the title, the summary, and other words to find it by."""
    in_play = offered(visit.glance.view)
    left_out = {name for forms in declared() if forms not in in_play for name in (*forms.layouts, *forms.titles)}
    listed = []
    for heading, kinds in sections():
        forms = [one for kind in kinds if name_of(kind) not in left_out and (one := usable(visit, name_of(kind)))]
        listed.append(
            (heading, [(one.name, layout_of(one.name).title, summary(one), _words(heading, one)) for one in forms])
        )
    return [section for section in listed if section[1] and section[0] not in titles_left_out(visit.glance.view)]


def _words(heading: str, command: Usable) -> str:
    layout = layout_of(command.name)
    fields = [word for param in command.params for word in (label_of(param.name, layout.labels), *param.choices)]
    return " ".join([command.name, heading, *layout.groups, *fields])


def refresh(visit: Visit) -> str:
    """The fields, whose offers follow the game and each other, and the working."""
    command = need(visit, visit.get("_command"))
    form = make(visit, command, visit.fields, fresh=False)
    found, note = working_of(visit, command, form.values) if form.works else ([], "")
    return visit.render("forms/refreshed", form=form, workings=found, note=note, gist=gist(found))


def working_of(visit: Visit, command: Usable, values: Values) -> tuple[list[Working], str]:
    """Or else why there is none."""
    if names := lacking(command, values):
        return [], f"Fill in {_listed(command, names)} to see this."
    try:
        return workings(visit, command, values), ""
    except FileTrouble:
        raise  # not every seat may read it
    except Refusal as refusal:
        return [], plainly(untagged(str(refusal)), layout_of(command.name).labels)


def submit(visit: Visit) -> str:
    command = need(visit, visit.get("_command"))
    return carry_out(visit, command, command.values(visit.fields))


def carry_out(visit: Visit, command: Usable, values: Values) -> str:
    layout = layout_for(command.name, values, is_changing=bool(visit.get("_changing")))
    values = _edited(visit, layout, layout.edits, values) if layout.edits else {**as_values(layout.assumes), **values}
    if names := command.missing(values):
        raise Refusal(f"Fill in {_listed(command, names)} first.")
    if command.name == "cast":
        values = fitted(recipe_named(visit, last(values, "spell")), values)
    with _in_the_words_of(command.name):
        filled = command.command(values)
        return offer(visit, filled) if isinstance(filled, Load) else told(visit, filled)


def _edited(visit: Visit, layout: Layout, edits: Edits, values: Values) -> Values:
    """What a form that edits something comes to, given what that thing is now."""
    revision = visit.glance.revision  # before the values, so that the table refuses any change that comes between
    if not (present := edits.present(visit, values)):
        if visit.get("_changing") and not visit.sitting.has_run(visit.request):
            raise Refusal("What this form was opened on is no longer there, or has another name.")
        return values
    if subject_of(layout, values) == visit.get("_subject"):
        values = merged(visit, values, present, layout.labels)
        visit.seen = revision if digests_in(visit.fields) else visit.seen
    undoing = {other: True for name, other in layout.unticked.items() if present.get(name) and name not in values}
    values = {**as_values({**layout.assumes, **undoing}), **values}
    return {name: given for name, given in values.items() if name != "rename" or list(given) != [present.get(name)]}


def save(visit: Visit) -> str:
    with _in_the_words_of(visit.get("_command")):
        return saving.save(visit)


@contextmanager
def _in_the_words_of(command: str) -> Iterator[None]:
    try:
        yield
    except FileTrouble:
        raise  # it speaks of no field
    except Refusal as refusal:
        refusal.args = (with_labels(str(refusal), layout_of(command).labels),)
        raise


def _listed(command: Usable, names: list[str]) -> str:
    return " and ".join(f"“{label_of(name, layout_of(command.name).labels)}”" for name in names)
