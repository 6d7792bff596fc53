"""One request from one seat. Every handler of a table's pages is a plain function from this to HTML."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from risuskit.commands.declare import Command
from risuskit.table.oracle import Oracle
from risuskit.table.reply import Reply
from risuskit.table.sitting import Glance, Sitting
from risuskit.web.pages import render


@dataclass
class Visit:
    sitting: Sitting
    oracle: Oracle
    fields: Mapping[str, list[str]]
    """From the query of a page, or the form of a POST."""
    base: str
    """The seat's own path, ending in a slash. Every address of the table is under it."""
    title: str
    """The campaign's name."""
    home: str | None = None
    """The list of campaigns, for whoever may see it."""
    seen: int | None = None
    """The revision on the sender's screen, from the `Risus-Seen` header."""
    request: str = ""
    """From the `Risus-Request` header, the same for a retry."""

    def get(self, name: str) -> str:
        return self.fields.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return [value for value in self.fields.get(name, []) if value]

    @cached_property
    def glance(self) -> Glance:
        return self.sitting.glance()

    def run(self, command: str | Command) -> Reply:
        return self.oracle.run(self.sitting, command, seen=self.seen, request=self.request)

    def render(self, template: str, /, **values: object) -> str:
        return render(template, visit=self, **values)


Handler = Callable[[Visit], str]
Handlers = Mapping[str, Handler]
