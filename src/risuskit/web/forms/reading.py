"""From what a form sent to a command. The one parser does all the checking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from risuskit.commands.catalogue import every_command
from risuskit.commands.declare import Command, Param, name_of
from risuskit.commands.files import HostCommand
from risuskit.commands.lines import split
from risuskit.commands.parser import parse, words_of
from risuskit.refusal import Refusal
from risuskit.web.forms.raw import raw_params
from risuskit.web.visit import Visit

Values = Mapping[str, Sequence[str]]
"""By argument, with nothing blank."""

_WORD_BY_WORD = ("search", "command")
_WITH_FILES = ("encoding", "kept", "picture", "doubt")
"""Options that only a file gives a value to."""
_OFF = ("off", "no", "false", "0")


def last(values: Values, name: str) -> str:
    return values.get(name, [""])[-1]


@dataclass(frozen=True)
class Usable:
    """A command, with the arguments that one seat may give it."""

    kind: type[Command]
    params: Sequence[Param]

    @property
    def name(self) -> str:
        return name_of(self.kind)

    def values(self, sent: Values) -> dict[str, Sequence[str]]:
        found: dict[str, Sequence[str]] = {}
        for param in self.params:
            given = [value.strip() for value in sent.get(param.name, ()) if value.strip()]
            if given and not (param.type is bool and given[-1].lower() in _OFF):
                found[param.name] = given if param.arity is not None else given[-1:]
        return found

    def missing(self, values: Values) -> list[str]:
        return [param.name for param in self.params if param.required and param.name not in values]

    def words(self, values: Values) -> list[str]:
        """All that follows the command's name."""
        if self.kind.raw:
            return [
                word for param in self.params for value in values.get(param.name, ()) for word in _raw(param, value)
            ]
        given = {param.name: _typed(param, values[param.name]) for param in self.params if param.name in values}
        return words_of(self.kind, given)[len(self.name.split()) :]

    def command(self, values: Values) -> Command:
        return parse(self.kind, self.words(values))


def _typed(param: Param, values: Sequence[str]) -> object:
    if param.type is bool:
        return True
    if param.arity is None:
        return values[-1]
    return " ".join(values).split() if param.name in _WORD_BY_WORD else list(values)


def _raw(param: Param, value: str) -> list[str]:
    if param.name == "more":
        return split(value)
    return [value] if param.opt.positional else [f"--{param.name}={value}"]


def usable(visit: Visit, name: str) -> Usable | None:
    kind = every_command().get(name)
    params = visit.sitting.fields(kind) if kind and not issubclass(kind, HostCommand) else None
    if kind is None or params is None:
        return None
    if kind.raw:
        return Usable(kind, raw_params(name))
    return Usable(kind, [param for param in params if param.opt.completes != "file" and param.name not in _WITH_FILES])


def need(visit: Visit, name: str) -> Usable:
    if found := usable(visit, name):
        return found
    raise Refusal(f'There is no form for "{name[:40]}" at this seat.')
