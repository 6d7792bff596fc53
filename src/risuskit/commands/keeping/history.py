"""Commands that work on the journal. The table carries them out, because it holds the journal."""

from typing import Annotated, Literal

from risuskit import limits
from risuskit.commands.parsing.declare import Command, Opt, arg
from risuskit.wording.journal import Markup

Steps = Annotated[int, arg("How many commands.", low=1)]


class Undo(Command, tag="undo"):
    """Take back the last command, or several.

    risus undo
    risus undo 3
    """

    steps: Steps = 1


class Redo(Command, tag="redo"):
    """Put back what was undone, with the same dice, unless a later command has touched the same things.

    risus redo
    """

    steps: Steps = 1


class Amend(Command, tag="amend"):
    """Change the last command and keep its dice. Extra dice are rolled, and any that no longer fit are named.

    Give the options to change (--no-pump takes one away), or the same command afresh. `undo` brings back
    the original.

    risus amend --pump 1
    risus amend --defender Troll --no-inappropriate
    risus amend attack Rudy Troll --using ninja
    """

    changes: Annotated[tuple[str, ...], arg("Options, or a command.")] = ()

    raw = True


class Again(Command, tag="again"):
    """Repeat the last roll or attack with new dice. Boosts and aims stay; pumps and Lucky Shots do not.

    risus again
    risus again --pump 1 --dice "6 6 2 1 / 5 3 3"
    """

    changes: Annotated[tuple[str, ...], arg("Options to change this time.")] = ()

    raw = True
    player = ""


class Log(Command, tag="log"):
    """Read the journal, or search it.

    risus log
    risus log monster --last 50
    """

    search: Annotated[tuple[str, ...], arg("Only entries that hold all these words.")] = ()
    last: Annotated[int, Opt("How many entries.", low=1)] = 20
    before: Annotated[int | None, Opt("Only entries before this number.", gm=True)] = None
    skip: Annotated[int, Opt("Leave out so many of the latest.")] = 0
    undone: Annotated[bool, Opt("Read what has been undone or amended instead.", gm=True)] = False

    watcher = True


Night = Annotated[int | None, Opt("Only one game night, by its number. -1 is the latest.", low=-limits.NUMBER)]


class Journal(Command, tag="journal"):
    """Write the journal out, ready for a forum.

    risus journal --players --night -1
    risus journal --players --since 120 --format bbcode
    """

    format: Annotated[Markup, Opt("The forum's markup.")] = "markdown"
    players: Annotated[bool, Opt("As the players saw it, with no secrets.")] = False
    night: Night = None
    since: Annotated[float | None, Opt("Only what came after the entry with this number.", gm=True)] = None
    after: Annotated[float | None, Opt("Or after this time, as `last_time` gives it in JSON.", high=limits.TOTAL)] = (
        None
    )

    watcher = True


class Stats(Command, tag="stats"):
    """Show how each kind of die has fallen, against what is expected.

    risus stats
    risus stats Rudy --only real
    """

    who: Annotated[tuple[str, ...], arg("Only the rolls of these characters.", "side")] = ()
    only: Annotated[Literal["real", "rolled"] | None, Opt("Only real dice, or only those rolled for you.")] = None
    night: Night = None

    watcher = True
