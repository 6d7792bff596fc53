"""The words that a spell is saved as."""

from collections.abc import Callable, Iterable, Sequence

from risuskit.commands.parsing.declare import Param
from risuskit.refusal import Refusal


def _apart(options: Sequence[str], option: str) -> list[str]:
    """Returns the options with the likes of `--on=Ann` as two words."""
    return [part for word in options for part in (word.split("=", 1) if word.startswith(f"{option}=") else [word])]


def taken_out(options: Sequence[str], option: str) -> tuple[list[str], list[str]]:
    """The values that one option is given, and all the other words."""
    words = _apart(options, option)
    if words[-1:] == [option]:
        raise Refusal(f"{option} needs a value.")
    pairs = list(zip(["", *words], words, strict=False))
    return [word for before, word in pairs if before == option], [
        word for pair in pairs if option not in pair for word in pair[1:]
    ]


def with_values(options: Sequence[str], option: str, change: Callable[[str], str]) -> list[str]:
    """The options, with each value of one of them passed through `change`."""
    words = _apart(options, option)
    return [change(word) if before == option else word for before, word in zip(["", *words], words, strict=False)]


def without_circumstances(options: Sequence[str], params: Iterable[Param]) -> list[str]:
    """The options, less those that belong to one casting."""
    by_option, words = {f"--{param.name}": param for param in params}, iter(options)
    kept: list[str] = []
    for word in words:
        option, equals, value = word.partition("=")
        param, given = by_option.get(option), [word]
        if param and param.type is not bool and not equals and (following := next(words, None)) is not None:
            given, value = [word, following], following
        if not (param and param.opt.is_circumstance(value)):
            kept += given
    return kept
