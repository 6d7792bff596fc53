"""The slash commands. Each only spells out a command that is declared elsewhere."""

from typing import Final

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, autocomplete, describe

from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.showing import Show
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.fighting import Fighting
from risuskit.commands.core.matchup import Matchup
from risuskit.commands.core.rolls import RollDice
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.core.turns import Pass, SitOut
from risuskit.commands.evening.drawing import Draw
from risuskit.commands.evening.talk import Say, Whisper
from risuskit.commands.keeping.files import New, WriteChronicle
from risuskit.commands.keeping.history import Again, Undo
from risuskit.commands.keeping.seating import Claim, ShowWaiting
from risuskit.commands.parsing.catalogue import as_command, checked, unparsed
from risuskit.commands.parsing.declare import Command, params_of
from risuskit.commands.parsing.lines import split
from risuskit.discord.completion import lines, names
from risuskit.discord.posts import Dialog, Response, custom_id
from risuskit.discord.requests import BotRequests, is_odds
from risuskit.discord.responses import PATIENCE, answer, person_of, show_dialog
from risuskit.refusal import Refusal

_ODDS_PATIENCE = 0.025
"""Seconds. Odds that are not back at once may take a while, so the asker is shown that the bot is thinking."""
_MORE = "Any other options, as on the command line: --lucky 1"
_SHARE = "Answer for the whole channel, with only what everyone may see."
_USING, _PUMP = "The cliché to roll.", "Add so many dice, then lose so many."
_DICE = "Real dice in the order asked: 6 4 4 / =17 / ?"
_ADD_FLAGS = ("npc", "secret", "hero", "offer")
_SIDES: Final = ("ally", "bystander", "foe")


async def run(
    requests: BotRequests, interaction: Interaction, given: str | Command, more: str = "", *, share: bool = False
) -> None:
    """Check a line or a command, run it and answer. `more` is any options typed after a command."""
    try:
        command = as_command(given) if isinstance(given, str) else checked(given, split(more))
    except Refusal as refusal:
        outcome = Response.aside(str(refusal))

        async def refuse(call: object) -> Response:
            return outcome

        await answer(interaction, refuse)
    else:
        patience = _ODDS_PATIENCE if is_odds(command) else PATIENCE
        await answer(interaction, lambda call: requests.run(call, command, share=share), patience)


def pasted(id: str, text: str) -> Command:
    """The `add` command for the text that was pasted into the dialog of `/add`."""
    words = id.split(":")
    side = next((one for one in _SIDES if one in words), None)
    npc, secret, hero, offer = (flag in words for flag in _ADD_FLAGS)
    return Add(text, side=side, npc=npc, secret=secret, hero=hero, offer=offer)


def declare(tree: app_commands.CommandTree, requests: BotRequests) -> None:
    _declare_play(tree, requests)
    _declare_talk(tree, requests)
    _declare_questions(tree, requests)
    _declare_company(tree, requests)


def _declare_play(tree: app_commands.CommandTree, requests: BotRequests) -> None:
    @tree.command(description="Roll a cliché, or any dice, such as 3d6 or d20 + 2.")
    @describe(who="A character, or dice such as 3d6.", tn="The target number.", using=_USING, pump=_PUMP)
    @describe(secret="Only you and the GM can see it.", dice=_DICE, more=_MORE)
    @autocomplete(who=names(requests, "roll", "who"), using=names(requests, "roll", "using", "who"))
    async def roll(
        interaction: Interaction,
        who: str,
        tn: int | None = None,
        using: str = "",
        pump: int = 0,
        secret: bool = False,
        dice: str = "",
        more: str = "",
    ) -> None:
        await run(requests, interaction, RollDice(who, tn, Rolling(using, pump), secret=secret, dice=dice), more)

    @tree.command(description="One exchange: both roll, and the lower loses a die.")
    @describe(attacker="A character, group or team.", defender="A character, group or team.", using=_USING)
    @describe(pump=_PUMP, dice=_DICE, more=_MORE)
    @autocomplete(attacker=names(requests, "attack", "attacker"), defender=names(requests, "attack", "defender"))
    @autocomplete(using=names(requests, "attack", "using", "attacker"))
    async def attack(
        interaction: Interaction,
        attacker: str,
        defender: str,
        using: str = "",
        pump: int = 0,
        dice: str = "",
        more: str = "",
    ) -> None:
        await run(requests, interaction, Attack(Matchup(attacker, defender, Fighting(using, pump)), dice=dice), more)

    @tree.command(description="Repeat your last roll or attack.")
    async def again(interaction: Interaction) -> None:
        await run(requests, interaction, Again())

    @tree.command(name="pass", description="Do nothing in this round of the fight, so that nobody waits for you.")
    @describe(who="The character, if you have several.", sit_out="For the whole fight, until you act or are attacked.")
    @autocomplete(who=names(requests, "pass", "who"))
    async def pass_(interaction: Interaction, who: str = "", sit_out: bool = False) -> None:
        await run(requests, interaction, SitOut(who) if sit_out else Pass(who))

    @tree.command(description="GM: take back the last command, or several.")
    @describe(steps="How many commands.")
    async def undo(interaction: Interaction, steps: int = 1) -> None:
        await run(requests, interaction, Undo(steps))

    @tree.command(description="Run any Risuskit command. Try: help")
    @describe(line="A command line, such as: contest Rudy Troll --using ninja", share=_SHARE)
    @autocomplete(line=lines(requests))
    async def risus(interaction: Interaction, line: str, share: bool = False) -> None:
        await run(requests, interaction, line, share=share)


def _declare_talk(tree: app_commands.CommandTree, requests: BotRequests) -> None:
    @tree.command(description="Speak as your character or, as the GM, narrate. It goes in the journal.")
    @describe(text="What is said.", speaker="The character who says it.")
    @autocomplete(speaker=names(requests, "say", "as"))
    async def say(interaction: Interaction, text: str, speaker: str = "") -> None:
        await run(requests, interaction, Say((text,), as_=speaker))

    @tree.command(description="Say something to one player, or to the GM, who can read every whisper.")
    @describe(to="A character, a player, or gm.", text="What is said.")
    @autocomplete(to=names(requests, "whisper", "to"))
    async def whisper(interaction: Interaction, to: str, text: str) -> None:
        await run(requests, interaction, Whisper(to, (text,)))

    @tree.command(description="Draw from a table.")
    @describe(table="The table.", secret="Only you and the GM can see it.")
    @autocomplete(table=names(requests, "draw", "table"))
    async def draw(interaction: Interaction, table: str, secret: bool = False) -> None:
        await run(requests, interaction, Draw(table, secret=secret))


def _declare_questions(tree: app_commands.CommandTree, requests: BotRequests) -> None:
    @tree.command(description="Show a character's sheet, or everyone at a glance.")
    @describe(who="A character or group.", share=_SHARE)
    @autocomplete(who=names(requests, "show", "who"))
    async def show(interaction: Interaction, who: str = "", share: bool = False) -> None:
        await run(requests, interaction, Show(who), share=share)

    @tree.command(description="The exact chances of a roll, an attack or a whole fight.")
    @describe(question='Such as: roll 3d6 --tn 10, or: fight "Viking (4)" "Troll (3)"', share=_SHARE)
    @autocomplete(question=lines(requests, "odds "))
    async def odds(interaction: Interaction, question: str, share: bool = False) -> None:
        await run(requests, interaction, f"odds {question}", share=share)

    @tree.command(description="Get the story, recaps, sheets, handouts and maps as one web page.")
    @describe(session="Only this session, by its number. -1 is the latest.", share=_SHARE)
    async def chronicle(interaction: Interaction, session: int | None = None, share: bool = False) -> None:
        await run(requests, interaction, WriteChronicle(night=session), share=share)

    @tree.command(description="Show the questions that are waiting, with their buttons.")
    async def waiting(interaction: Interaction) -> None:
        await run(requests, interaction, ShowWaiting())


def _declare_company(tree: app_commands.CommandTree, requests: BotRequests) -> None:
    [presets] = [param.choices for param in params_of(New) if param.name == "rules"]

    @tree.command(description="Start a campaign in this channel, with you as its GM.")
    @describe(rules="The preset. By default, risus.")
    @app_commands.choices(rules=[Choice(name=preset, value=preset) for preset in presets])
    async def start(interaction: Interaction, rules: str = "risus") -> None:
        await answer(interaction, lambda call: requests.start(call, checked(New(rules=unparsed(rules)))))

    @tree.command(description="GM: make someone else a GM too.")
    @describe(user="Who. They will see every secret.", remove="Make them a player again.")
    async def gm(interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        await answer(interaction, lambda call: requests.name_gm(call, person_of(user), remove=remove))

    @tree.command(description="Add characters. With no text, a dialog opens for pasting stat blocks.")
    @describe(text="Such as: Rudy: Ninja (3), Cajun Chef (3)", npc="GM: they are not built to a budget.")
    @describe(
        secret="GM: players do not know of them yet.", hero="GM: they are players' characters, and can be claimed."
    )
    @describe(offer="GM: the same as hero.", side="GM: whose side they are on. With this, a name needs no cliché.")
    @app_commands.choices(side=[Choice(name=side, value=side) for side in _SIDES])
    async def add(
        interaction: Interaction,
        text: str = "",
        npc: bool = False,
        secret: bool = False,
        hero: bool = False,
        offer: bool = False,
        side: str = "",
    ) -> None:
        flags = [flag for flag, given in zip(_ADD_FLAGS, (npc, secret, hero, offer), strict=True) if given]
        id = custom_id("add", *flags, *filter(None, [side]))
        if text:
            await run(requests, interaction, pasted(id, text))
        else:
            hint = "One or more, such as Rudy: Ninja (3), Cajun Chef (3)"
            await show_dialog(interaction, Dialog(id, "Add characters", "Stat blocks", hint, long=True))

    @tree.command(description="Take a character that the GM has offered.")
    @describe(who="The character.", release="Give them up instead.")
    @autocomplete(who=names(requests, "claim", "who"))
    async def claim(interaction: Interaction, who: str, release: bool = False) -> None:
        await run(requests, interaction, Claim(who, release=release))
