"""Whether a seat may give a command, going by its declaration."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from msgspec.structs import replace

from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Command, Param, Query, name_of, params_of, parties_of
from risuskit.commands.parsing.names import all_named
from risuskit.commands.parsing.parser import C, overlaid, values_of
from risuskit.commands.scenes.walk_ons import check_nobody_new
from risuskit.readers.names import tagged
from risuskit.refusal import GmOnly, Refusal


def may_use(seat: Seat, kind: type[Command]) -> bool:
    return seat.is_gm or kind.watcher or (seat.role == "player" and kind.player is not None)


def may_give(seat: Seat, kind: type[Command], param: Param) -> bool:
    """Whether the seat may give this argument. A question changes nothing, so it may suppose anything."""
    return seat.is_gm or not param.opt.gm or issubclass(kind, Query)


def check_access(seat: Seat, command: Command) -> None:
    """Refuses a command, as it was typed, that the seat may not give."""
    if seat.is_gm:
        return
    kind = type(command)
    if not may_use(seat, kind):
        raise GmOnly(name_of(kind)) if seat.role == "player" else Refusal("This link only watches.")
    check_options(seat, command)


def check_options(seat: Seat, command: Command) -> None:
    for param, _ in _given(command):
        if not may_give(seat, type(command), param):
            raise Refusal(f"--{param.name} is for the GM to say.")


def check_expansion(seat: Seat, typed: Command, expanded: Command) -> None:
    """Checks access to the options typed after a shorthand. What the shorthand saved was checked when it was saved."""
    if seat.is_gm:
        return
    if not may_use(seat, type(expanded)):
        raise GmOnly(name_of(type(expanded)))
    words = {word.partition("=")[0] for _, value in _given(typed) for word in value}
    for param in params_of(type(expanded)):
        if {f"--{param.name}", f"--no-{param.name}"} & words and not may_give(seat, type(expanded), param):
            raise Refusal(f"--{param.name} is for the GM to say.")


def with_actor(seat: Seat, command: C, seen: Campaign) -> C:
    """Fills in a player's only character, in an option such as `--on` or as the only argument."""
    command = command if seat.is_gm else command.from_player(seat, seen)
    params = params_of(type(command))
    param = next((one for one in params if one.name == command.player), None)
    if seat.is_gm or not param or param.required or values_of(command)[param.name]:
        return command
    own = [seen.characters[id] for id in seat.characters if id in seen.characters]
    if len(own) != 1 or command.is_nobodys(seen):
        return command
    name = tagged(own[0].name, own[0].id)
    if not param.opt.positional:
        return overlaid(command, [f"--{param.name}={name}"])
    is_only = param.arity is None and sum(one.opt.positional for one in params) == 1
    return replace(command, **{param.name: name}) if is_only else command


def without_gm_options(action: Action) -> Action:
    return overlaid(action, [f"--no-{param.name}" for param, _ in _given(action) if param.opt.gm])


def check_actor(seat: Seat, command: Command, seen: Campaign) -> None:
    """Refuses a player who acts for a character that is not their own."""
    if seat.is_gm:
        return
    if command.player:
        check_nobody_new(seen, *[typed for _, typed in parties_of(command)])
    command.check_player(seat, seen)
    named = next((value for param, value in _given(command) if param.name == command.player), None)
    if not command.player or command.is_nobodys(seen):
        return
    if not named:
        [param] = [one for one in params_of(type(command)) if one.name == command.player]
        where = f"as {param.name.upper()}" if param.opt.positional else f"with --{param.name}"
        raise Refusal(f"Name one of your own characters, {where}.")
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
