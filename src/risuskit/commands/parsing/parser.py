"""Words to a command and back. This is the only parser, so every front end checks its input the same way."""

import argparse
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import compress
from operator import attrgetter, ne
from typing import Any, NoReturn, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from risuskit.commands.parsing.declare import Command, Param, groups_of, help_of, name_of, params_of
from risuskit.commands.parsing.lines import join, printable, read_number
from risuskit.readers.names import either
from risuskit.refusal import Refusal, Remedy

C = TypeVar("C", bound=Command)
S = TypeVar("S", bound=Struct)

DASHES = ("-", "–", "—")
_OPTION = re.compile(r"(?:--|[–—])([A-Za-z][A-Za-z-]*)(?:=.*)?", re.DOTALL)
_LONGEST_KEPT = 500
_NO_COLOUR: dict[str, Any] = {"color": False} if sys.version_info >= (3, 14) else {}
"""Help goes to pages and chats too, whatever the server's own terminal is."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = message.replace("the following arguments are required:", "this needs")
        message = message.replace("unrecognized arguments:", "nothing here takes")
        name = self.prog.removeprefix("risus ")
        hint = "A cliché goes after --using, and a" if "--using" in self._option_string_actions else "A"
        remedy = Remedy(hint + " name with spaces goes in quotes; {} shows the rest.", "help", (name,))
        raise Refusal(f"{name}: {message[:300]}.", remedy)


def parse(kind: type[C], words: Sequence[str]) -> C:
    """Parses the words that follow a command's name into the command, which may be shared and so is never changed."""
    return cast(C, _parse_lately(kind, *words)) if sum(map(len, words)) < _LONGEST_KEPT else _parse(kind, *words)


def _parse(kind: type[C], /, *typed: str) -> C:
    words = kind.regrouped(_as_meant(kind, [printable(word) for word in typed]))
    if kind.raw:
        return _build(kind, {params_of(kind)[0].path: tuple(words)})
    given, strays = _parser(kind).parse_known_args(words)
    if strays:  # options in the middle of a run of names
        # Older versions of argparse alter the parser while they do this, so it cannot be the one that threads share.
        given = _new_parser(kind, whole=True).parse_intermixed_args(words)
    return _build(kind, _by_path(kind, given))


_parse_lately = lru_cache(maxsize=256)(_parse)
"""A fight is the same few lines over and over, and `again` parses its line once more."""


def option_named(word: str) -> str | None:
    """Returns the option that a word names, if any. Phones turn `--` into a dash, and change the case after it."""
    typed = _OPTION.fullmatch(word) if word.startswith(DASHES) else None
    return typed[1].lower() if typed else None


def _as_meant(kind: type[Command], words: list[str]) -> list[str]:
    end = words.index("--") if "--" in words else len(words)
    for at, word in enumerate(words[:end]):
        if (name := option_named(word)) and (kind.raw or name in _readers(kind)):
            _, equals, value = word.partition("=")
            words[at] = f"--{name}{equals}{value}"
    return words


def overlaid(command: C, words: Sequence[str]) -> C:
    """The command with some options changed. `--no-pump` takes one away."""
    if not words:
        return command
    params = {f"--no-{param.name}": param for param in params_of(type(command)) if not param.required}
    values = _by_path(type(command), _parser(type(command), False).parse_args([w for w in words if w not in params]))
    values |= {params[word].path: params[word].default for word in words if word in params}
    return reduce(lambda changed, path: _with(changed, path, values[path]), values, command)


def words_of(kind: type[Command], values: Mapping[str, object]) -> list[str]:
    """The words that give these values, which are keyed by the names that users type."""
    for name in values.keys() - _readers(kind).keys():
        raise Refusal(f"{name_of(kind)} has no option --{name}.")
    return _words(kind, [values.get(param.name) for param in params_of(kind)])


def _words(kind: type[Command], values: Sequence[object]) -> list[str]:
    """The words that give these values, one for each of the command's arguments."""
    positions: list[str] = []
    options: list[str] = []
    # Of dozens of arguments, few are ever given.
    for param, value in compress(zip(params_of(kind), values, strict=True), map(ne, values, _defaults(kind))):
        if value is None or value is False:
            continue
        name, items = param.name, list(map(str, value)) if isinstance(value, (tuple, list)) else [str(value)]
        if param.arity is None and len(items) > 1:
            raise Refusal(f"--{name} takes one value, not {len(items)}.")
        if param.opt.positional:
            positions += items
        elif param.type is bool:
            options.append(f"--{name}")
        elif param.arity:
            options += [f"--{name}", *items]
        else:
            for item in items:
                options += [f"--{name}={item}"] if item.startswith(DASHES) else [f"--{name}", item]
    dashed = not kind.raw and any(printable(word).startswith(DASHES) for word in positions)
    return [*name_of(kind).split(), *([*options, "--", *positions] if dashed else [*positions, *options])]


def loose_words(values: Mapping[str, object]) -> list[str]:
    """Options for a command that is not known yet, such as the one that `amend` will change."""
    words = []
    for name, value in values.items():
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}")
        elif value is not None:
            words += [f"--{name}={item}" for item in (value if isinstance(value, tuple | list) else [value])]
    return words


def values_of(command: Command) -> dict[str, Any]:
    """Returns a command's values, by the names that users type."""
    return dict(zip(_readers(type(command)), _getter(type(command))(command), strict=True))


@cache
def _getter(kind: type[Command]) -> Callable[[Command], Sequence[Any]]:
    """What gives the value of each of a command's arguments."""
    paths = [".".join(param.path) for param in params_of(kind)]
    return attrgetter(*paths) if paths[1:] else lambda command: [attrgetter(path)(command) for path in paths]


@cache
def _defaults(kind: type[Command]) -> list[object]:
    return [param.default for param in params_of(kind)]


def line_of(command: Command) -> str:
    return join(_words(type(command), _getter(type(command))(command)))


def usage_of(kind: type[Command]) -> str:
    places = [
        (param.name.upper() if param.required else f"[{param.name.upper()}]") + ("..." if param.arity == 0 else "")
        for param in params_of(kind)
        if param.opt.positional
    ]
    return " ".join(["risus", name_of(kind), *places])


def full_help(kind: type[Command]) -> str:
    return _parser(kind).format_help().rstrip()


@cache
def _parser(kind: type[Command], whole: bool = True) -> argparse.ArgumentParser:
    return _new_parser(kind, whole=whole)


def _new_parser(kind: type[Command], *, whole: bool) -> argparse.ArgumentParser:
    description, examples = help_of(kind)
    parser = _Parser(
        prog=f"risus {name_of(kind)}",
        usage=f"{usage_of(kind)} [options]",
        description=description,
        epilog="examples:\n" + "\n".join(f"  {example}" for example in examples),
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=110, max_help_position=32),
        add_help=False,
        allow_abbrev=False,
        argument_default=argparse.SUPPRESS,
        **_NO_COLOUR,
    )
    for param in params_of(kind):
        if param.opt.positional and whole:
            many = "+" if param.required else "*"
            count = many if param.arity == 0 else None if param.required else "?"
            parser.add_argument(param.name, nargs=count, metavar=param.name.upper(), help=_help(param))
        elif param.type is bool:
            parser.add_argument(f"--{param.name}", dest=param.name, action="store_true", help=_help(param))
        else:
            shape: dict[str, Any] = {"action": "append"} if param.arity == 0 else {"nargs": param.arity}
            parser.add_argument(
                f"--{param.name}",
                dest=param.name,
                metavar="N" if param.type in (int, float) else "TEXT",
                required=param.required and whole,
                help=_help(param),
                **shape,
            )
    return parser


def _help(param: Param) -> str:
    return (param.opt.help + (f" One of: {', '.join(param.choices)}." if param.choices else "")).replace("%", "%%")


@cache
def _readers(kind: type[Command]) -> dict[str, tuple[Param, Callable[[Param, str], object]]]:
    return {
        param.name: (param, _choice if param.choices else _number if param.type in (int, float) else _as_it_is)
        for param in params_of(kind)
    }


def _by_path(kind: type[Command], given: argparse.Namespace) -> dict[tuple[str, ...], object]:
    values = {}
    for name, value in vars(given).items():
        param, read = _readers(kind)[name]
        if param.arity is None:
            # Some versions of argparse turn a value of just `--` into an empty list.
            values[param.path] = read(param, "--" if value == [] else value)
        else:
            values[param.path] = tuple(read(param, item) for item in value)
    return values


def _as_it_is(param: Param, word: str) -> str:
    return word


def _label(param: Param) -> str:
    return param.name.upper() if param.opt.positional else f"--{param.name}"


def _choice(param: Param, word: str) -> str:
    wanted = word.lower().replace(" ", "-")
    found = [c for c in param.choices if c == wanted] or [c for c in param.choices if wanted and c.startswith(wanted)]
    if len(found) != 1:
        raise Refusal(f'{_label(param)} is {either(param.choices)}, not "{word[:40]}".')
    return found[0]


def _number(param: Param, word: str) -> float:
    number: float = read_number(word, _label(param), param.opt.low, param.opt.high, param.type)
    return number


def _build(kind: type[S], values: Mapping[tuple[str, ...], object]) -> S:
    own = {path[0]: value for path, value in values.items() if len(path) == 1}
    for name, group in groups_of(kind).items():
        inner = {path[1:]: value for path, value in values.items() if path[0] == name}
        own[name] = _build(group, inner) if inner else _empty(group)
    return kind(**own)


@cache
def _empty(group: type[Struct]) -> Struct:
    return _build(group, {})


def _with(struct: S, path: tuple[str, ...], value: object) -> S:
    name, *rest = path
    return replace(struct, **{name: _with(getattr(struct, name), tuple(rest), value) if rest else value})
