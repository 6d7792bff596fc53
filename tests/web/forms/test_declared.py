"""Forms made from declarations."""

import re
from functools import reduce

from parish_forms import FORMS, Page

from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.declare import help_of, params_of
from risuskit.commands.parsing.lines import split
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.magic import tabs
from risuskit.web.forms.reading import EITHER, AllowedCommand


def test_layouts_name_only_arguments_that_exist():
    for name, kind in FORMS.items():
        if not kind.raw and " " not in name:
            layout = layout_of(name)
            named = {*" ".join(layout.groups.values()).split(), *layout.starts, *layout.assumes} - {EITHER}
            assert named <= {param.name for param in params_of(kind)}, name


def test_a_form_can_say_all_that_the_examples_in_the_help_do():
    lines = [split(line)[1:] for kind in FORMS.values() if not kind.raw for line in help_of(kind)[1]]
    for words in lines:
        if not {"--json", "--seed", "--campaign", "<", ">"} & set(words):
            command = read_command(words)
            form = AllowedCommand(type(command), params_of(type(command)))
            given = {
                one.name: value for one in form.params if (value := reduce(getattr, one.path, command)) != one.default
            }
            sent = {
                name: list(map(str, value if isinstance(value, tuple) else [value])) for name, value in given.items()
            }
            assert form.command(form.values(sent)) == command


def test_every_command_has_a_form_with_all_its_arguments(gm, parish):
    parish.run("rule questing-dice on")
    parish.run('add "Percival: Knight (3), Lucky Shots: 3, Questing Dice (The Grail): 5"')
    listing = gm.get("form").text
    for name, kind in FORMS.items():
        assert f'form?command={name.replace(" ", "%20")}"' in listing
        html = gm.get("form", params={"command": name}).text
        on_the_host = {"file", "encoding", "picture", "part", "kept", *layout_of(name).left_out.split()}
        on_the_host |= {"dice"} if layout_of(name).edits else set()
        layout, held = layout_of(name), {key: values for key, values in Page(html).fields.items() if any(values)}
        fitted = layout.fitted(layout, parish.view(), held) if layout.fitted else layout
        on_the_host |= {*fitted.irrelevant.split(), *(layout.either.names.split() if layout.either else ())}
        wanted = set() if kind.raw else {param.name for param in params_of(kind)} - on_the_host
        missing = {one for one in wanted if f'id="form-{name.replace(" ", "-")}-{one}-field"' not in html}
        assert f'name="_command" value="{name}"' in html
        assert not missing, name
        assert gm.post("ask/form", data={"_command": name}).status_code == 200


def test_a_players_pages_hold_nothing_hidden_and_none_of_the_gms_fields(parish, sams_link, served, client):
    pages = [f"form?command={name}" for name in FORMS] + [f"magic?tab={tab.key}" for tab in tabs(parish.view())]
    for seat in client(sams_link), client(served.watch):
        for address in [*pages, "form", "time", "settings", "lab", "rules", "sheets"]:
            answer = seat.get(address)
            assert answer.status_code == 200, address
            ids = re.findall(r' id="([^"]*)"', answer.text)
            assert len(ids) == len(set(ids)), address
            assert not re.search("Eavesdropper|Skulker", answer.text), address
    sam = client(sams_link)
    assert 'name="quick"' not in sam.get("form?command=hex").text
    assert sam.post("do/form", data={"_command": "wait", "duration": "1 day"}).status_code == 422
    assert "not yours" in sam.post("do/form", data={"_command": "roll", "who": "Laslo"}).text
    assert "hidden" in sam.post("ask/form", data={"_command": "hex", "caster": "Dee", "on": "Voss"}).text


def test_a_blank_is_refused_by_its_label_and_text_stays_text(gm, parish):
    assert "Fill in “Who” first" in gm.post("do/form", data={"_command": "rename", "name": "Dee"}).text
    assert "no form" in gm.post("do/form", data={"_command": "backup"}).text
    gm.post("do/form", data={"_command": "note", "text": "--public <b>bold</b>"})
    assert parish.run("notes").data == [{"number": 1, "text": "--public <b>bold</b>", "public": False}]
    assert "&lt;b&gt;bold" in gm.get("prep?open=notes").text
    assert "<i>x" not in gm.get("form", params={"command": "rename", "name": '"><i>x'}).text
