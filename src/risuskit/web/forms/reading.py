"""From what a form sent to a command. The one parser does all the checking."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from msgspec import Struct

from risuskit.commands.keeping.files import HostCommand
from risuskit.commands.magic.effects import Targets
from risuskit.commands.magic.spellbook import chosen_at_casting, spell_kinds
from risuskit.commands.parsing.catalogue import find, module_of
from risuskit.commands.parsing.declare import Command, Opt, Param, arg, name_of, params_of
from risuskit.commands.parsing.parser import parse, words_of
from risuskit.refusal import Refusal
from risuskit.web.server.seat_request import SeatRequest

Values = Mapping[str, Sequence[str]]
"""By argument, with nothing blank."""

EITHER = "_either"
"""The field whose value is the name of an argument to tick."""
_WORD_BY_WORD = ("search", "command")
_WITH_FILES = ("encoding", "kept", "part", "picture")
"""Options that only a file gives a value to."""
_WITHOUT_FORMS = (
    "learn",
    "spell book",
    "spellbook",
    "log",
    "story",
    "recap",
    "amend",
    "help",
    "explain",
    "rules",
    "waiting",
    "answer",
    "cancel",
    "take",
    "take-all",
)
"""Commands that get no form, since a page or a button does their work."""
_OFF = ("off", "no", "false", "0")


class _ByName(Struct):
    """The fields that `cast` always has. It takes the rest of a line and so declares none."""

    caster: Annotated[str, arg("Who casts it.", "character", hint="")]
    spell: Annotated[str, arg("The spell.", "spell", hint="")]
    on: Targets = ()
    secret: Annotated[bool, Opt("Players do not see it.", gm=True)] = False


@cache
def _casting_params() -> list[Param]:
    """All that `cast` may be given, for any kind of spell."""
    every = [one for kind in spell_kinds().values() for one in chosen_at_casting(kind.command)]
    return [*params_of(_ByName), *{one.name: one for one in every}.values()]


def as_values(given: Mapping[str, object]) -> Values:
    """Python values as a form's strings. None and False are left blank."""
    lists = {name: value if isinstance(value, tuple | list) else [value] for name, value in given.items()}
    return {
        name: [_as_word(one) for one in items if one is not None and one is not False] for name, items in lists.items()
    }


def _as_word(value: object) -> str:
    return "on" if value is True else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def with_either_ticked(values: Values) -> Values:
    others = {name: given for name, given in values.items() if name != EITHER}
    return others | {name: ["on"] for name in values.get(EITHER, ()) if name}


def last(values: Values, name: str) -> str:
    return (values.get(name) or [""])[-1]


@dataclass(frozen=True)
class AllowedCommand:
    """A command, with the arguments that one seat may give it."""

    kind: type[Command]
    params: Sequence[Param]

    @property
    def name(self) -> str:
        return name_of(self.kind)

    def values(self, sent: Values) -> dict[str, Sequence[str]]:
        found: dict[str, Sequence[str]] = {}
        sent = with_either_ticked(sent)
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
    if param.type is bool:
        return [f"--{param.name}"]
    return [value] if param.opt.positional else [f"--{param.name}={value}"]


def has_form(kind: type[Command]) -> bool:
    return not issubclass(kind, HostCommand) and name_of(kind) not in _WITHOUT_FORMS


def allowed_command(request: SeatRequest, name: str) -> AllowedCommand | None:
    kind = find(name.split())[0] if name in module_of() else None
    params = request.seat_session.fields(kind) if kind and has_form(kind) else None
    if kind is None or params is None:
        return None
    if kind.raw:
        params = [one for one in _casting_params() if request.seat_session.seat.is_gm or not one.opt.gm]
    return AllowedCommand(kind, [one for one in params if one.opt.completes != "file" and one.name not in _WITH_FILES])


def button_check(request: SeatRequest) -> Callable[..., bool]:
    """A template's test of whether to show its seat a command's button. The table checks again when it is pressed."""
    is_allowed, snapshot = cache(lambda command: allowed_command(request, command) is not None), request.snapshot
    return lambda command, character=None: (
        is_allowed(command) and (character is None or snapshot.seat.role == "gm" or character in snapshot.mine)
    )


def require_command(request: SeatRequest, name: str) -> AllowedCommand:
    if found := allowed_command(request, name):
        return found
    raise Refusal(f'There is no form for "{name[:40]}" at this seat.')
