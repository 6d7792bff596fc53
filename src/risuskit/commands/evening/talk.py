"""Talk. It is in the log but outside undo, so the table carries these out, and they are no actions."""

from typing import Annotated

from msgspec import Struct

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Command, Group, Opt, arg

Words = Annotated[tuple[str, ...], arg("What is said.", hint="")]


class TalkCommand(Command):
    pass


class Say(TalkCommand, tag="say"):
    """Say something to the table. The GM narrates, and a player speaks as their character.

    risus say "The door creaks."
    risus say "After you." --as Ann
    """

    text: Words
    as_: Annotated[str, Opt("The character who says it.", "character")] = ""
    aside: Annotated[bool, Opt("It is out of character.")] = False

    player = "as"

    def is_nobodys(self, campaign: Campaign) -> bool:
        return self.aside and not self.as_


class Whisper(TalkCommand, tag="whisper"):
    """Say something to one person. The GM can read every whisper.

    risus whisper Ann "You smell smoke."
    risus whisper gm "I pocket the key."
    """

    to: Annotated[str, arg("A character, whose player hears it, a player, or gm.", "character", hint="")]
    text: Words
    as_: Annotated[str, Opt("The character who says it.", "character")] = ""

    player = "as"

    def is_nobodys(self, campaign: Campaign) -> bool:
        return not self.as_


class EntryChoice(Struct, frozen=True):
    entry: Annotated[int | None, Opt("Its number in the log.", low=1, gm=True, blank="your last", lead=" it is")] = None
    time: Annotated[float | None, Opt("Or its time, as the log gives it in JSON.", high=limits.TOTAL)] = None


class Correct(TalkCommand, tag="correct"):
    """Change something that you said or whispered. It keeps its place, and is marked as corrected.

    risus correct "The door groans."
    """

    text: Annotated[tuple[str, ...], arg("What it should have been.", hint="")]
    which: Annotated[EntryChoice, Group()] = EntryChoice()

    player = ""


class Withdraw(TalkCommand, tag="withdraw"):
    """Take back something that you said or whispered. The GM can withdraw anyone's.

    risus withdraw
    """

    which: Annotated[EntryChoice, Group()] = EntryChoice()

    player = ""
