"""Core Risus."""

from risuskit.wording.explanations.explanation import Section

CORE = Section(
    "Core Risus",
    "by S. John Ross",
    {
        "creation": (
            "Making a character",
            "A new character shares 10 dice among their clichés, with no more than 4 in any one. Writing a Hook earns "
            "an extra die, and so does writing a Tale. A player's hero who overspends waits until that is mended or the "
            "GM allows it. The GM's own characters have no budget.",
            "add",
        ),
        "funky-dice": (
            "Funky dice",
            "A cliché may use d8, d10, d12, d20 or d30 in place of d6, written as Giant (3d10). At creation a die "
            "costs as many points as it has sides, out of 60 unless the campaign says otherwise. A loss takes one "
            "whole die, whatever its size. A campaign can do without them.",
            "rule funky-dice off",
        ),
        "lucky-shots": (
            "Lucky Shots",
            "Three Lucky Shots cost one die at creation. Each that you spend puts one more die in a single roll, and "
            "you may spend several at once. A new session gives them all back.",
            "roll --lucky 1, night",
        ),
        "gear": (
            "Bonus-dice gear",
            "Some equipment is good enough to add dice to a roll. It has to be come by in play, so a new character "
            "who starts with any gets a warning. Its dice can be tied to one cliché.",
            "give --bonus 1",
        ),
        "tools": (
            "Tools of the trade",
            "A character is taken to have whatever their clichés need. When those things are lost, the cliché rolls "
            "only half as many dice, rounding up, or none if the job is impossible without them.",
            "tools",
        ),
        "target-number": (
            "Target numbers",
            "When nobody opposes you, the GM names a number and you add up your cliché's dice. Reaching it is a "
            "success, and a failure costs no dice.",
            "roll --tn 10, odds roll",
        ),
        "single-action": (
            "Single actions",
            "Some contests are over in a moment, such as two people grabbing for one key. Each rolls once and the "
            "higher total wins, without taking any dice from the loser. Our ruling is that a tie is rolled again.",
            "contest",
        ),
        "combat": (
            "Combat",
            "Any struggle that wears people down is combat, from a duel to a bake-off. In each exchange both sides "
            "roll, and whoever is lower loses a die from the cliché that they used, even if they were the attacker. "
            "Our ruling is that a tie costs nothing. A cliché at 0 puts its owner out of that fight until it ends.",
            "attack, end",
        ),
        "inappropriate": (
            "Inappropriate clichés",
            "You may fight with a cliché that has no business in the fight, if you can make it entertaining. When it "
            "beats a fitting cliché it takes three dice, and it still loses only one when beaten. Two inappropriate "
            "clichés take one die from each other as usual. Once marked, it stays so for the rest of the fight.",
            "attack --inappropriate",
        ),
        "pump": (
            "Pumping",
            "Pumping by two adds two dice to one roll, and afterwards the cliché loses two, however the roll went. A "
            "double-pump cliché, written in square brackets, gains two dice for each that it pays. Our rulings are "
            "that you cannot pump by more dice than you have left, and that the blow lands before you pay.",
            "attack --pump 2",
        ),
        "lent-dice": (
            "Lent dice",
            "Sometimes a contest suits nobody's clichés. The GM can then lend everyone in it two more dice until it "
            "is over. Someone with nothing to bring fights on those two alone.",
            "attack --lend",
        ),
        "teams": (
            "Teams",
            "A team is several characters who fight as one side, led by whoever has the most dice. The leader's whole "
            "roll counts, and the helpers roll too but add only their sixes. One member bears each loss. Under "
            "Ironsides the helpers do not roll, and each adds a die to the leader's pool.",
            "team, attack --takes",
        ),
        "vengeance": (
            "Volunteers and vengeance",
            "When a team loses an exchange, a member may step forward and take twice the loss. In return the leader's "
            "current dice are doubled for the team's next roll, in attack or defence.",
            "attack --volunteer",
        ),
        "disbanding": (
            "Disbanding",
            "Breaking up a team in mid-fight costs every member a die, after which they may regroup. Someone who "
            "walks out alone drops to 0. A team also breaks up when its leader falls, and if the leader fell as a "
            "volunteer the vengeance passes on.",
            "disband, leave",
        ),
        "healing": (
            "Getting dice back",
            "In core Risus, lost dice stay lost until the GM says that they are back. That can be all of them or only "
            "some, for one character or for everyone. Under Ironsides they also return by themselves as time passes.",
            "heal, wait",
        ),
        "advancement": (
            "Advancement",
            "After an adventure, each cliché that saw use is rolled. If every die is even the cliché gains one, up to "
            "six, or that die can start a fresh cliché instead. With funky dice, six dice grow into five of the next "
            "size.",
            "advance",
        ),
    },
)
