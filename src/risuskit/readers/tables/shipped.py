"""The tables and lists that every campaign starts with. One of its own with the same name takes their place."""

from functools import cache

from risuskit.dice.pool import D66, Pool
from risuskit.parts.random_table import RandomTable, Row
from risuskit.readers.tables.people import FOLK
from risuskit.rules.settings import Flavour

PASSER_BY = "Passer-by"
NEVER_REPEATING = ("forename", "surname")
"""No row of a table with such a name, ours or a campaign's, comes up again until all have."""
CLICHES = """
Sharpshooter | Card Cheat | Horse Doctor | Ex-Nun | Retired Cat Burglar | Disgraced Professor | Stunt Pilot | Circus Strongman
Private Eye | Mad Inventor | Barbarian on Holiday | Knight on a Budget | Village Witch | Starship Mechanic | Society Hostess
Getaway Driver | Big-Game Photographer | Con Artist | Army Cook | Lighthouse Keeper | Jungle Guide | Stage Magician
Kung Fu Librarian | Tabloid Reporter | Pirate Accountant | Ghost Hunter | Prize Fighter | Lounge Singer | Field Surgeon
Safe Cracker | Perfect Butler | Wandering Monk | Rodeo Clown | Deep-Sea Diver | Failed Vampire | Schoolteacher
Diplomat | Beekeeper | Fencing Master | Teenage Genius | Bounty Hunter | Formidable Aunt | Mountain Climber | Forger
Lion Tamer | Street Urchin | Demolitions Expert | Amateur Archaeologist
"""
HOOKS = """
Cannot refuse a dare | Owes money in every town | Has a twin who is wanted by the law | Faints at the sight of blood
Has sworn never to tell a lie | Is followed everywhere by a goat | Falls in love once a week | Cannot swim, and will not admit it
Is sure to be recognised by an old enemy | Must have the last word | Has a mother who writes daily, and expects answers
Is terrified of horses
"""


def rows_of(text: str) -> tuple[str, ...]:
    return tuple(row.strip() for row in text.replace("\n", "|").split("|") if row.strip())


def _table(name: str, about: str, text: str) -> RandomTable:
    texts = rows_of(text)
    sides = D66 if len(texts) == 36 else len(texts)
    rows = tuple(Row(face, "", text) for face, text in zip(Pool(1, sides).faces, texts, strict=True))
    return RandomTable(name, about, rows, origin="shipped", sides=sides)


@cache
def shipped_tables(flavour: Flavour) -> tuple[RandomTable, ...]:
    folk = FOLK[flavour]
    return (
        *_FOR_ANY_FLAVOUR,
        _table("Forename", "For a passer-by.", folk.forenames),
        _table("Surname", "For a passer-by.", folk.surnames),
        _table("Trade", "A passer-by's first cliché.", folk.trades),
    )


_FOR_ANY_FLAVOUR = (
    _table(
        "Complication",
        "When things have gone too smoothly.",
        """Something that you were relying on breaks, loudly.
        It works, but someone saw.
        An old acquaintance turns up, and wants a favour repaid now.
        The way back is no longer there.
        1d4 bystanders take an interest, and have opinions.
        There is less time than you were told.
        The right thing is here, but so are 1d6 others just like it.
        Someone in charge arrives, and asks to see your papers.
        An animal has got involved.
        The weather turns, all at once.
        A friend has been helpful, and you must undo the damage.
        You have been mistaken for somebody who is expected.
        The price has doubled since this morning.
        Something is on fire. Only a little, so far.
        A rival got here first, and left a note.
        The lights go out, and one person fewer is here when they come back.
        What you are carrying starts to leak, tick or hum.
        Two people whom you have told different stories meet.
        The floor was not built for this.
        A stranger will not be got rid of: [[Passer-by]]""",
    ),
    _table(
        "Twist",
        "The oracle draws from it on doubles.",
        """Somebody here is not who they seem.
        It has happened before, and was hushed up.
        An enemy needs your help.
        You were asking about the wrong person.
        A thing that you ignored turns out to matter.
        News arrives from somewhere you have left.
        Someone has been following you, for your own good.
        Two of your problems are the same problem.
        It was all meant as a test.
        The smallest person present knows the most.
        An ally has made a promise in your name.
        There is a second one.""",
    ),
    _table(
        "Place",
        "Somewhere for a scene, in any sort of world.",
        """A kitchen, at its busiest | A roof with a view of the wrong window | A waiting room where nobody is called
        A market that is packing up | A bridge with a toll, and a queue | A cellar with one door too many
        A wedding that has stopped halfway | A garden that has got out of hand | A library where something is dripping
        A vessel that is about to leave | A bathhouse on half-price day | A court of law, in recess
        A theatre, seen from behind | A storehouse with all the labels off | A shrine that is being redecorated
        A workshop whose owner has just stepped out | A burial ground with a picnic in it | A tower with no stairs left
        A camp that was left in a hurry | A grand house, with everything under sheets""",
    ),
    _table(
        "Motive",
        "Why someone is doing it.",
        """To pay off a debt before anyone hears of it | To impress someone who has not noticed them
        To put something back before it is missed | To get even for a very small slight | To keep a promise made while drunk
        To protect a relative who does not deserve it | To be proved right at last | To get home
        To win a bet | To hide that they have no idea what they are doing | To keep their job for one more week
        To finish what a parent began | To be left in peace | To get in with the right people
        To make up for something that nobody else remembers | To find someone who does not want to be found
        To complete a collection | To stop a prophecy, or help it along | To get out of an engagement
        Because somebody frightening told them to""",
    ),
    _table(PASSER_BY, "Someone to put on stage.", "[[Forename]] [[Surname]]: [[Trade]] (3), [[Foible]] (2)"),
    _table("Prompt", "Two words to read something into.", "[[Prompt verb]], [[Prompt noun]]"),
    _table(
        "Prompt verb",
        "The first of a pair of prompt words.",
        """Abandon | Bargain | Betray | Borrow | Break | Bury | Celebrate | Chase | Confess | Demand | Disguise
        Escape | Feed | Flatter | Forbid | Forget | Guard | Hide | Hoard | Inherit | Interrupt | Lose
        Mend | Mistake | Mourn | Overhear | Promise | Provoke | Rescue | Return | Smuggle | Summon | Swap
        Trap | Wake | Warn""",
    ),
    _table(
        "Prompt noun",
        "The second of a pair of prompt words.",
        """animal | bell | border | child | crowd | debt | door | feast | fire | friend | gift | grudge | home
        illness | journey | key | law | letter | love | map | mask | money | music | name | oath | poison
        prize | rival | ruin | rumour | shadow | storm | stranger | tradition | twin | weapon""",
    ),
    _table(
        "Foible",
        "A passer-by's second cliché.",
        """Incurable Gossip | Amateur Detective | Sore Loser | Conspiracy Theorist | Hopeless Romantic | Name Dropper
        Light Sleeper | Hypochondriac | Champion Whistler | Terrible Liar | Bird Watcher | Hard Bargainer
        Frustrated Poet | Arm Wrestler | Know-All | Soft Touch | Collector of Spoons | Born Coward | Big Eater
        Bearer of Grudges""",
    ),
)
