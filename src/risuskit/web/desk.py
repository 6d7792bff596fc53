"""The rest of the page's requests: pasting characters, one-tap buttons, the log and the command box."""

from collections.abc import Callable

import msgspec

from risuskit.campaign.views import CharacterView
from risuskit.commands.catalogue import read_command
from risuskit.commands.lines import split
from risuskit.table.table import Table
from risuskit.web.pad import Form, picked
from risuskit.web.pages import render

LOG_PAGE = 30


def preview(table: Table, form: Form) -> str:
    text = form.get("text", "")
    found = table.do("sheet", text=text).data if text.strip() else []
    return render("preview", characters=msgspec.convert(found, list[CharacterView]))


def add(table: Table, form: Form) -> str:
    return render("reply", lines=table.do("add", form.get("text", ""), npc="npc" in form).lines)


def heal(table: Table, form: Form) -> str:
    names = [who.name for who in picked(table, form, "who")]
    return render("reply", lines=table.do("heal", *names, all="all" in form).lines)


def button(line: str) -> Callable[[Table, Form], str]:
    return lambda table, form: render("reply", lines=table.run(line).lines)


def command(table: Table, form: Form) -> str:
    words = split(form.get("line", ""))
    # The examples in `help` begin with the program's name, and get pasted.
    reply = table.run(read_command(words[words[:1] == ["risus"] :] or ["help"]))
    return render("reply", lines=reply.lines)


def completions(table: Table, form: Form) -> str:
    line = form.get("line", "")
    start, words = table.complete(line)
    return render("completions", line=line, stem=line[:start], words=words if line else [])


def log(table: Table, form: Form) -> str:
    search, before = form.get("search", ""), form.get("before", "")
    older_than = int(before) if before.isdecimal() and len(before) < 10 else None
    entries = table.log(*search.split(), last=LOG_PAGE + 1, before=older_than)[::-1]
    return render("log", entries=entries[:LOG_PAGE], more=len(entries) > LOG_PAGE, search=search)
