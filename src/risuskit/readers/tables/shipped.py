"""The tables and lists that every campaign starts with. One of its own with the same name takes their place."""

from risuskit.parts.random_table import RandomTable, Row

FORENAMES = """
Agatha | Barnaby | Cosima | Dunstan | Effie | Fitch | Gudrun | Horace | Ines | Jory
Kesia | Lucan | Mabel | Nando | Oona | Percival | Quill | Rashida | Tobias | Winifred
"""
SURNAMES = """
Applewhite | Brine | Cobbleigh | Drizzle | Eddowes | Fennel | Gristle | Hobnail | Inkpen | Jellicoe
Kettle | Larkspur | Mudge | Nettlebed | Oddfellow | Pottle | Quince | Rushlight | Tansy | Wimple
"""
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


def _table(name: str, about: str, rows: str) -> RandomTable:
    texts = rows_of(rows)
    return RandomTable(
        name, about, tuple(Row(at, "", text) for at, text in enumerate(texts, 1)), origin="shipped", sides=len(texts)
    )


SHIPPED = (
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
    _table("Passer-by", "Someone to put on stage.", "[[Forename]] [[Surname]]: [[Trade]] (3), [[Foible]] (2)"),
    _table("Prompt", "Two words to read something into.", "[[Prompt verb]], [[Prompt noun]]"),
    _table(
        "Prompt verb",
        "The first of a pair of prompt words.",
        """Abandon | Bargain | Betray | Borrow | Break | Bury | Celebrate | Chase | Confess | Copy | Demand | Disguise
        Escape | Feed | Flatter | Forbid | Forget | Gather | Guard | Hide | Hoard | Inherit | Interrupt | Invite | Lose
        Mend | Mistake | Mourn | Overhear | Promise | Provoke | Rescue | Return | Smuggle | Spoil | Summon | Swap
        Trap | Wake | Warn""",
    ),
    _table(
        "Prompt noun",
        "The second of a pair of prompt words.",
        """animal | bell | border | child | crowd | debt | door | feast | fire | friend | ghost | gift | grudge | home
        illness | journey | key | law | letter | love | machine | map | mask | money | music | name | oath | poison
        prize | rival | ruin | rumour | shadow | storm | stranger | title | tradition | twin | water | weapon""",
    ),
    _table("Forename", "For a passer-by.", FORENAMES),
    _table("Surname", "For a passer-by.", SURNAMES),
    _table(
        "Trade",
        "A passer-by's first cliché.",
        """Rat Catcher | Travelling Dentist | Night Watchman | Pie Seller | Tax Assessor | Ferry Pilot | Street Preacher
        Locksmith | Retired Pirate | Goose Drover | Fortune Teller | Bodyguard | Apothecary | Sign Painter
        Gravedigger | Courier | Pickpocket | Wedding Fiddler | Surveyor | Minor Noble""",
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
