"""Faith, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Faith",
    "from Ironsides, by Dylan Craig",
    {
        "faith": (
            "Invoking Faith",
            "Religion, Sorcery and Witchcraft are Callings whose dice are spent to work an Effect. Trappings add to "
            "the dice spent, while more targets, a longer time or acting against the Faith's nature take some away. "
            "What remains is rolled, and each die that is not a 1 becomes a die of the Effect. A Mishap gives nothing "
            "at full cost.",
            "invoke, spell faith",
        ),
        "faith-recovery": (
            "The return of Faith",
            "Spent Faith comes back one die at a time as time passes, whether or not its owner rests. The emptier it "
            "is, the slower: 28 days from level 0, a week from 1, a day from 2, 12 hours from 3, 6 hours from 4 and "
            "an hour above that. Using it starts the current step again.",
            "wait",
        ),
        "dispelling": (
            "Dispelling",
            "Dispelling is a casting whose surviving dice come off an Effect, with one die more against your own "
            "Faith. It is priced to last as long and reach as far as that Effect. A shorter duration is cheaper but "
            "lets the Effect come back, and reaching fewer people frees only some of its victims.",
            "dispel",
        ),
        "sites": (
            "Sites",
            "A site gives its Trappings to castings of its own Faith by those who are there. Every other Faith rolls "
            "fewer dice there, by half the Trappings, rounded down. On ground holy to Religion, anyone may borrow the "
            "Trappings as dice to dispel what they themselves bear, or roll them to resist. An effect on a site lies "
            "on everyone there.",
            "site, enter, dispel",
        ),
        "ingredients": (
            "Ingredients",
            "Ingredients are a Trapping, which is drawn from the caster's stores. It takes a use for each point of "
            "the casting's penalties, apart from a being's, and always at least one. Reusable items count first and "
            "are kept, while a potent one goes all at once. They can be found, prepared, bought, sent for, or made as "
            "relics.",
            "ingredient, prepare, buy, seek, relic",
        ),
        "potions": (
            "Potions",
            "A witch can brew an Effect into a potion, with a dose for each target. The dice are rolled at the "
            "brewing, and a longer shelf life costs as a longer duration does. The Effect's own time starts only when "
            "it is drunk.",
            "brew, drink",
        ),
        "agents": (
            "Agents and homunculi",
            "For one die more, an Effect can be an Agent: a being who joins the campaign with it as their only "
            "Calling. An Agent can roll, fight, nurse and dispel, and vanishes when its time or its dice run out. For "
            "two dice a Sorcerer may keep one homunculus, which counts as company at castings and can make "
            "ingredients.",
            "invoke --agent, invoke --homunculus",
        ),
        "spiritual-combat": (
            "Spiritual Combat",
            "An attack of one Faith on another is a struggle of souls, and so is any contest that the GM calls "
            "spiritual. The loser of each exchange loses a die, and weapons, armour and Life Points play no part. A "
            "site of your own Faith adds its Trappings to your roll. Nobody in the struggle can cast. It is also how "
            "a possessing spirit is driven out.",
            "attack --contest spiritual",
        ),
        "raw-faith": (
            "Raw Faith",
            "A Faith can be thrown straight into a physical fight, by attacking with it. It counts as an "
            "inappropriate cliché, so a win over a fitting one takes three levels. It also loses a die in each round "
            "that it is used, win or lose.",
            "attack --using",
        ),
        "calamity": (
            "Calamity",
            "A Sorcerer's Mishap raises an angry spirit, whose Might is 1 plus the casting's penalties for targets "
            "and duration. The fight with it is played out at once. A beaten Sorcerer rolls a d6, and is aged, "
            "possessed, struck by the Effect, carried off, withered or killed. The GM can make that roll for anyone.",
            "calamity",
        ),
    },
)
