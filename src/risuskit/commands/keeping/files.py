"""Commands that touch the host's files. They are only declared here: the command line alone carries them out,
so nothing sent to a server can."""

from typing import Annotated

from msgspec import Struct

from risuskit import limits
from risuskit.commands.parsing.declare import Command, Opt, arg
from risuskit.refusal import Refusal
from risuskit.rules.settings import Preset

Encoding = Annotated[str, Opt("The file's encoding, such as cp1250, if it is not UTF-8 and the guess is wrong.")]


class Source(Struct, frozen=True):
    file: Annotated[str, Opt("Read the text from this file, or - for standard input.", "file", gm=True)] = ""
    encoding: Encoding = ""

    def check_read(self) -> None:
        """Refuses a file's name, which the command line swaps for its text before the command gets here."""
        if self.file:
            raise Refusal("Only the command line can read a file. Paste the text instead.")


class NamedSource(Source, frozen=True):
    file: Annotated[str, arg("A file of stat blocks, a PDF, or - for standard input.", "file")] = ""


class HostCommand(Command):
    pass


class New(HostCommand, tag="new"):
    """Make a campaign file. It never overwrites one. In a script or at the prompt, play moves to the new campaign.

    risus new game.risus --rules risus
    """

    file: Annotated[str, arg("Where to keep it. By default, the campaign that would be opened.", "file")] = ""
    rules: Annotated[Preset, Opt("The preset.", hint="")] = "risus"
    title: Annotated[str, Opt("The campaign's name. By default it goes by its file's.", hint="")] = ""
    scratch: Annotated[bool, Opt("Keep it in memory only.")] = False


class Backup(HostCommand, tag="backup"):
    """Write a copy of the campaign. It is safe in the middle of play, and never overwrites a file.

    risus backup before-the-dragon.risus
    """

    file: Annotated[str, arg("Where to. By default, beside the campaign with the time in its name.", "file")] = ""


class Export(HostCommand, tag="export"):
    """Write the whole campaign as one readable JSON file. It holds no link secrets, and never overwrites a file.

    risus export game.json
    """

    file: Annotated[str, arg("Where to. By default it is printed.", "file")] = ""


class WriteChronicle(HostCommand, tag="chronicle"):
    """Write the story, recaps, sheets, handouts and maps as one web page for the group's chat.

    It holds only what every player may see, needs no server, and never overwrites a file.

    risus chronicle our-story.html
    risus chronicle last-night.html --night -1
    """

    file: Annotated[str, arg("Where to. By default, here and named for the campaign.", "file")] = ""
    night: Annotated[
        int | None, Opt("Tell only one game night, by its number. -1 is the latest.", low=-limits.NUMBER)
    ] = None
    seat: Annotated[str, Opt("Write this player's own, with their whispers, handouts and notes.", gm=True)] = ""


class Restore(HostCommand, tag="restore"):
    """Make a campaign file from an export, with its journal. It never overwrites one.

    risus restore game.json game-again.risus
    """

    export: Annotated[str, arg("The export, or - for standard input.", "file")]
    file: Annotated[str, arg("The new campaign. By default, the one that would be opened.", "file")] = ""
    encoding: Encoding = ""


class Salvage(HostCommand, tag="salvage"):
    """Save the present state, the seats and the sound entries of a damaged campaign to a new file.

    It says how many entries were lost, leaves the damaged file as it is, and never overwrites one.

    risus salvage game-saved.risus
    """

    file: Annotated[str, arg("Where to. By default, beside the campaign with -salvaged in its name.", "file")] = ""


class Play(HostCommand, tag="play"):
    """Run a script of commands, one to a line and without the word risus. With no script, open a prompt.

    A line that starts with # is a comment. The script stops at its first refusal.

    risus play script.txt --seed 7
    risus play
    """

    script: Annotated[str, arg("The script, or - for standard input.", "file")] = ""
    encoding: Encoding = ""


class Serve(HostCommand, tag="serve"):
    """Open the table in a browser. With no campaign yet, it starts a demo.

    risus serve
    risus serve --lan
    """

    port: Annotated[int | None, Opt("The port, or 0 for any that is free. By default 7478.", high=65535)] = None
    no_browser: Annotated[bool, Opt("Only print the links.")] = False
    lan: Annotated[bool, Opt("Let phones on this network join, and show a QR code for them.")] = False
    url: Annotated[str, Opt("Where players reach the table through a proxy, such as https://risus.example.org.")] = ""
    renew: Annotated[bool, Opt("Make a new link to all your campaigns. The old one stops working.")] = False


class Discord(HostCommand, tag="discord"):
    """Bring the table to Discord, with a campaign for each channel. The bot's token comes from DISCORD_TOKEN.

    risus discord
    """

    folder: Annotated[str, Opt("Where the channels' campaigns are kept. By default, your data folder.", "file")] = ""
    direct_messages: Annotated[bool, Opt("Let anyone who can message the bot start a campaign there.")] = False
