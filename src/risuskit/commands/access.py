"""Whether a seat may give a command, going by its declaration."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Command, Param, Query, name_of, params_of
from risuskit.commands.naming import all_named
from risuskit.commands.parser import overlaid
from risuskit.dice.pool import read_pool
from risuskit.refusal import Refusal


def may_use(seat: Seat, kind: type[Command]) -> bool:
    return seat.is_gm or kind.watcher or (seat.role == "player" and kind.player is not None)


def may_give(seat: Seat, kind: type[Command], param: Param) -> bool:
    """A question changes nothing, so it may suppose whatever it likes."""
    return seat.is_gm or not param.opt.gm or issubclass(kind, Query)


def check_access(seat: Seat, command: Command) -> None:
    """For the command as it was typed."""
    if seat.is_gm:
        return
    kind = type(command)
    if not may_use(seat, kind):
        raise Refusal(f"Only the GM can use `{name_of(kind)}`." if seat.role == "player" else "This link only watches.")
    check_options(seat, command)


def check_options(seat: Seat, command: Command) -> None:
    for param, _ in _given(command):
        if not may_give(seat, type(command), param):
            raise Refusal(f"--{param.name} is for the GM to say.")


def check_expansion(seat: Seat, typed: Command, expanded: Command) -> None:
    """What a shorthand saved was the GM's to save. What was typed after it is checked like any option."""
    if seat.is_gm:
        return
    if not may_use(seat, type(expanded)):
        raise Refusal(f"Only the GM can use `{name_of(type(expanded))}`.")
    words = {word.partition("=")[0] for _, value in _given(typed) for word in value}
    for param in params_of(type(expanded)):
        if {f"--{param.name}", f"--no-{param.name}"} & words and not may_give(seat, type(expanded), param):
            raise Refusal(f"--{param.name} is for the GM to say.")


def without_gm_options(action: Action) -> Action:
    return overlaid(action, [f"--no-{param.name}" for param, _ in _given(action) if param.opt.gm])


def check_actor(seat: Seat, command: Action, seen: Campaign) -> None:
    """Players act only for their own characters."""
    if seat.is_gm or not command.player:
        return
    command.check_player(seat, seen)
    named = next((value for param, value in _given(command) if param.name == command.player), None)
    if not named:
        raise Refusal(f"Name one of your own characters, as {command.player.upper()}.")
    if isinstance(named, str) and name_of(type(command)) == "roll" and "d" in named.lower() and read_pool(named):
        return
    for param, value in _given(command):
        if param.opt.completes == "side" and param.name != command.player and " + " in str(value):
            raise Refusal("Only the GM can make a team of other people's characters.")
    for character in all_named(seen, [named] if isinstance(named, str) else named):
        if character.id not in seat.characters:
            raise Refusal(f"{character.name} is not yours to play.")


def _given(command: Command) -> Iterator[tuple[Param, Any]]:
    for param in params_of(type(command)):
        if (value := reduce(getattr, param.path, command)) != param.default:
            yield param, value
