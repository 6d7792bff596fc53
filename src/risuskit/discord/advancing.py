"""The buttons with which someone who has been allowed to advance rolls each cliché, and spends its die."""

from collections.abc import Iterator

from risuskit.campaign.advancing_views import AdvancingView
from risuskit.commands.core.advancing import Improve
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.declare import Command
from risuskit.discord.posts import Button, Dialog, Post, custom_id
from risuskit.events.keeping import MAY_ADVANCE
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSession
from risuskit.wording.report import Line


def invitation(entry: LogEntry) -> list[Button]:
    """The button under an entry that lets heroes advance."""
    allows = bool(MAY_ADVANCE.among(entry.events))
    return [Button("Advance", custom_id("advance"))] if allows else []


def steps_left(seat_session: SeatSession) -> list[Post]:
    return [post for hero in seat_session.snapshot().advancing for post in _posts(hero)]


def _posts(hero: AdvancingView) -> Iterator[Post]:
    for one in hero.cliches:
        if one.earned:
            raises = [Button(f"Raise it to {one.raised}", custom_id("improve", hero.id, f"{one.id}:raise"))]
            starts = Button("Start a new cliché", custom_id("improve", hero.id, f"{one.id}:name"))
            text = f"{hero.name}'s {one.name} has earned a die."
            yield Post([Line("plain", text)], [*raises, starts] if one.raised else [starts])
    rolls = [one for one in hero.cliches if one.dice and not one.earned]
    if rolls:
        buttons = [Button(f"Roll {one.name}", custom_id("improve", hero.id, f"{one.id}:roll")) for one in rolls]
        yield Post([Line("plain", f"Each of these earns {hero.name} a die if all its dice are even.")], buttons)


def meaning_of(seat_session: SeatSession, who: str, detail: str, typed: str) -> Command | Dialog:
    """The command of one of those buttons, or the dialog that must come first."""
    id, _, step = detail.partition(":")
    heroes = [hero for hero in seat_session.snapshot().advancing if str(hero.id) == who]
    if not (cliche := next((one for hero in heroes for one in hero.cliches if str(one.id) == id), None)):
        raise Refusal("That has been settled already.")
    if step == "name":
        return Dialog(custom_id("improve", who, f"{id}:new"), "A new cliché", "What is it called?", "It starts at (1)")
    if step == "new" and not typed.strip():
        raise Refusal("Give the new cliché a name.")
    names = tagged(heroes[0].name, heroes[0].id), tagged(cliche.name, cliche.id)
    return checked(Improve(*names, raise_=step == "raise", new=typed.strip() if step == "new" else ""))
