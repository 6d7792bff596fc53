"""Help, made from the declarations."""

import re
from typing import Annotated

from msgspec import Struct

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import find, module_of, sections
from risuskit.commands.parsing.declare import Command, Query, arg, help_of, name_of
from risuskit.commands.parsing.parser import full_help
from risuskit.wording.report import Line, Report, Row

EVERY_COMMAND_TAKES = (
    "--campaign FILE  the campaign to use (else $RISUS_CAMPAIGN, else one in your data folder)",
    "--json           print one JSON document",
    "--seed N         roll repeatable dice",
)


def summary(kind: type[Command]) -> str:
    return first_sentence(help_of(kind)[0])


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[.?]) ", " ".join(text.split()))[0]


class HelpText(Struct, frozen=True):
    help: str


class Help(Query[HelpText], tag="help"):
    """List the commands, or explain one.

    risus help attack
    """

    command: Annotated[tuple[str, ...], arg("The command.", hint="")] = ()

    ignores_campaign = True

    def answer(self, campaign: Campaign) -> Report[HelpText]:
        topic = " ".join(self.command).lower()
        family = [find(name.split())[0] for name in module_of() if name.startswith(f"{topic} ")]
        if family:
            lines = [*_listing(family), Line("aside", f"For example: {help_of(family[0])[1][0]}")]
        elif topic:
            lines = [Row("plain", line) for line in full_help(find(self.command)[0]).split("\n")]
        else:
            lines = [Line("plain", "Risuskit referees Risus: The Anything RPG, by S. John Ross.")]
            for title, kinds in sections():
                lines += [Line("plain", ""), Line("headline", title), *_listing(kinds)]
            lines += [Line("plain", ""), Line("headline", "On the command line, every command takes")]
            lines += [Row("working", option) for option in EVERY_COMMAND_TAKES]
            lines += [Line("plain", ""), Line("aside", "For a command's options and examples: risus help attack")]
        return Report(HelpText("\n".join(map(str, lines))), lines)


def _listing(kinds: list[type[Command]]) -> list[Line]:
    return [Row("working", f"{name_of(kind):18}{summary(kind)}") for kind in kinds]
