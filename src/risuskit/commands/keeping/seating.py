"""Commands about seats and waiting questions. The table carries them out, because it holds both."""

from typing import Annotated, Literal

from risuskit.campaign.seats import Defence
from risuskit.commands.parsing.declare import Command, Opt, arg


class SeatCommand(Command):
    pass


class Seats(SeatCommand, tag="seats"):
    """List who is at the table.

    risus seats
    """

    player = ""


class ChangeSeat(SeatCommand, tag="seat"):
    """Change a player's seat, or renew a link so that the old one stops working.

    risus seat Sam --give Rudy
    risus seat Sam --give Troll --make-hero
    risus seat Sam --remove
    risus seat invite --renew
    """

    name: Annotated[str, arg("The player, or gm, watch or invite.", "seat")]
    give: Annotated[
        tuple[str, ...], Opt("A character for them to play, who becomes a hero.", "side", repeatable=True)
    ] = ()
    take: Annotated[
        tuple[str, ...],
        Opt("One to take back. If giving them made them a hero, that is reversed.", "side", repeatable=True),
    ] = ()
    make_hero: Annotated[bool, Opt("Give even one of the GM's own characters, and open their sheet to everyone.")] = (
        False
    )
    role: Annotated[Literal["gm", "player"] | None, Opt("Make them another GM, or a player again.")] = None
    renew: Annotated[bool, Opt("Give the seat a new link.")] = False
    remove: Annotated[bool, Opt("Take the seat away. Their characters stay.")] = False


class Claim(SeatCommand, tag="claim"):
    """Take a hero who is on offer as your own, or give one up.

    risus claim Rudy
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    release: Annotated[bool, Opt("Give them up.")] = False

    player = ""


class MyDice(SeatCommand, tag="dice"):
    """Say whether you roll real dice in the browser or in chat. If so, you are asked for each of your rolls.

    risus dice real
    """

    kind: Annotated[Literal["real", "rolled"], arg("Your own, or rolled for you.")]

    player = ""


class MyDefence(SeatCommand, tag="defence"):
    """Say when you are asked how you defend: while you have a page open, always, or never.

    `usual` is a standing order to defend with the cliché in use. `ask` is for chat and the API, which have no page.

    risus defence usual
    """

    when: Annotated[Defence, arg("When you are asked.")]

    player = ""


class Away(SeatCommand, tag="away"):
    """Say that you are away, so that nobody waits for your turn, your defence or your answer to a call.

    You are back as soon as you play. It is for chat and the API: closing a page does the same.

    risus away
    risus away Sam --back
    """

    name: Annotated[str, arg("For the GM: the player.", "seat")] = ""
    back: Annotated[bool, Opt("No longer away.")] = False

    player = ""


class ShowWaiting(SeatCommand, tag="waiting"):
    """List the questions that commands are waiting on.

    risus waiting
    """

    player = ""


class GiveAnswer(SeatCommand, tag="answer"):
    """Answer a waiting question: with an option, or with faces, =TOTAL, or ? to have it rolled. The GM can answer any.

    risus answer 6 4 4
    risus answer "Bo volunteers" --to 12-9f3a
    risus answer cook --pump 1
    """

    answer: Annotated[tuple[str, ...], arg("The answer.", hint="")]
    to: Annotated[str, Opt("Which question. By default the first that is yours.")] = ""
    pump: Annotated[int, Opt("With a cliché: pump it by so many dice.")] = 0
    lucky: Annotated[int, Opt("With a cliché: spend so many Lucky Shots.")] = 0

    player = ""


class Cancel(SeatCommand, tag="cancel"):
    """Drop a waiting command. Once its dice are rolled, only the GM can.

    risus cancel
    """

    which: Annotated[str, arg("Its number. By default, all that you may.")] = ""

    player = ""
