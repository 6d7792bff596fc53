"""The addresses of a form: its page, its refresh as it is filled in, and its button."""

from collections.abc import Iterator
from contextlib import contextmanager

from risuskit.commands.adventures.files import Load
from risuskit.commands.parsing.catalogue import sections
from risuskit.commands.parsing.declare import Command, name_of
from risuskit.readers.names import untagged
from risuskit.refusal import FileTrouble, Refusal
from risuskit.table.played import Played
from risuskit.web.forms.declared import forms_in_play, supplement_forms, titles_left_out
from risuskit.web.forms.labels import label_of, with_labels
from risuskit.web.forms.layout import Edits, Layout
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import Form, build_form, layout_for, subject_of, summary
from risuskit.web.forms.merging import digests_in, merged_values
from risuskit.web.forms.pricing import Working, gist, missing_for_odds, workings
from risuskit.web.forms.reading import AllowedCommand, Values, allowed_command, as_values, last, require_command
from risuskit.web.forms.recipes import NEW, as_saved, checked_values, recipe_named, save_recipe
from risuskit.web.forms.words import HEADINGS
from risuskit.web.frame.correcting import run_correction
from risuskit.web.frame.replies import run_and_render
from risuskit.web.prep.load_plan import offer
from risuskit.web.server.seat_request import SeatRequest


def asked_for(request: SeatRequest) -> tuple[str, Values]:
    """The command that an address names, and what to fill in."""
    if (saved := request.get("_saved")) not in ("", NEW):
        recipe = recipe_named(request, saved)
        return recipe.command, as_saved(request, recipe)
    return request.get("command"), request.fields


def page(request: SeatRequest) -> str:
    name, sent = asked_for(request)
    if command := allowed_command(request, name):
        return request.render("forms/one", form=_opened(request, command, sent))
    return request.render("forms/every", sections=_listing(request), unknown=name)


def in_place(request: SeatRequest) -> str:
    name, sent = asked_for(request)
    return request.render("forms/in_place", form=_opened(request, require_command(request, name), sent))


def as_left(request: SeatRequest) -> str:
    """A form that was filled in and not sent, from the fields that the page has kept."""
    form = build_form(request, require_command(request, request.get("_command")), request.fields, fresh=False)
    return request.render("forms/in_place" if request.get("_in-place") else "forms/form", form=form, left=True)


def _opened(request: SeatRequest, command: AllowedCommand, sent: Values) -> Form:
    if any(sent.get("secret", ())) and not any(param.name == "secret" for param in command.params):
        raise Refusal(f"“{layout_of(command.name).title}” cannot be done in secret. Untick “In secret” first.")
    return build_form(request, command, sent)


def _listing(request: SeatRequest) -> list[tuple[str, list[tuple[str, str, str, str]]]]:
    """Under each heading: the name, the title, the summary, and other words to find it by."""
    in_play = forms_in_play(request.snapshot.view)
    left_out = {
        name for forms in supplement_forms() if forms not in in_play for name in (*forms.layouts, *forms.titles)
    }
    listed = []
    for heading, kinds in sections():
        forms = [
            one for kind in kinds if name_of(kind) not in left_out and (one := allowed_command(request, name_of(kind)))
        ]
        entries = [(one.name, layout_of(one.name).title, summary(one), _words(heading, one)) for one in forms]
        listed.append((HEADINGS.get(heading, heading), entries))
    return [section for section in listed if section[1] and section[0] not in titles_left_out(request.snapshot.view)]


def _words(heading: str, command: AllowedCommand) -> str:
    layout = layout_of(command.name)
    fields = [word for param in command.params for word in (label_of(param.name, layout.labels), *param.choices)]
    return " ".join([command.name, heading, *layout.groups, *fields])


def refresh(request: SeatRequest) -> str:
    """The fields, whose offers follow the game and each other, and the working."""
    command = require_command(request, request.get("_command"))
    form = build_form(request, command, request.fields, fresh=False)
    found, note = working_of(request, command, form.values) if form.works else ([], "")
    in_short = gist(found) or ("Not as it stands" if note and not missing_for_odds(command, form.values) else "")
    return request.render("forms/refreshed", form=form, workings=found, note=note, gist=in_short)


def working_of(request: SeatRequest, command: AllowedCommand, values: Values) -> tuple[list[Working], str]:
    """The working to show beside a form, or else the reason that there is none."""
    if names := missing_for_odds(command, values):
        return [], f"Fill in {_listed(command, names)} to see this."
    try:
        return workings(request, command, values), ""
    except FileTrouble:
        raise  # not every seat may read it
    except Refusal as refusal:
        return [], with_labels(untagged(refusal.reason), layout_of(command.name).labels)


def submit(request: SeatRequest) -> str:
    command = require_command(request, request.get("_command"))
    return carry_out(request, command, command.values(request.fields))


def carry_out(request: SeatRequest, command: AllowedCommand, values: Values) -> str:
    layout = layout_for(command.name, values, is_changing=bool(request.get("_changing")))
    if not (corrects := request.get("_corrects")):
        edits = layout.edits
        values = _edited(request, layout, edits, values) if edits else {**as_values(layout.assumes), **values}
    if names := command.missing(values):
        raise Refusal(f"Fill in {_listed(command, names)} first.")
    if command.name == "cast":
        values = checked_values(recipe_named(request, last(values, "spell")), values)
    with _options_as_labels(command.name):
        if corrects:
            return run_correction(request, corrects, lambda played: _corrected(played, command, values))
        filled = command.command(values)
        return offer(request, filled) if isinstance(filled, Load) else run_and_render(request, filled)


def _corrected(played: Played, command: AllowedCommand, values: Values) -> Command:
    return command.command({**values, "dice": [played.retyped(last(values, "dice").split("/"))]})


def _edited(request: SeatRequest, layout: Layout, edits: Edits, values: Values) -> Values:
    """What a form that edits something comes to, given what that thing is now."""
    revision = request.snapshot.revision  # before the values, so that the table refuses any change that comes between
    if not (present := edits.present(request, values)):
        if request.get("_changing") and not request.seat_session.has_run(request.id):
            raise Refusal("What this form was opened on is no longer there, or has another name.")
        return values
    if subject_of(layout, values) == request.get("_subject"):
        values = merged_values(request, values, present, layout.labels)
        request.seen = revision if digests_in(request.fields) else request.seen
    undoing = {other: True for name, other in layout.unticked.items() if present.get(name) and name not in values}
    values = {**as_values({**layout.assumes, **undoing}), **values}
    return {name: given for name, given in values.items() if name != "rename" or list(given) != [present.get(name)]}


def save(request: SeatRequest) -> str:
    with _options_as_labels(request.get("_command")):
        return save_recipe(request)


@contextmanager
def _options_as_labels(command: str) -> Iterator[None]:
    try:
        yield
    except FileTrouble:
        raise  # it speaks of no field
    except Refusal as refusal:
        refusal.reason = with_labels(refusal.reason, layout_of(command).labels)
        raise


def _listed(command: AllowedCommand, names: list[str]) -> str:
    return " and ".join(f"“{label_of(name, layout_of(command.name).labels)}”" for name in names)
