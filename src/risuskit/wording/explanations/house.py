"""The house rules, each of which is off until it is switched on."""

from risuskit.wording.explanations.explanation import Section

HOUSE = Section(
    "House rules",
    "common in fan supplements",
    {
        "house-rules": (
            "House rules",
            "House rules from fan supplements are off until you switch one on. They are boxcars, exploding dice, "
            "highest die, best of set, Goliath, Questing Dice and sidekicks. You can also do without pumps or double "
            "pumps, change the cap on a new cliché, or give any roll a flat bonus. Each holds in play and in the odds "
            "alike.",
            "rules",
        ),
        "boxcars": (
            "Boxcars",
            "When every die of a roll shows its top face, the whole pool is rolled again and added, for as long as "
            "that goes on. It cannot be combined with exploding dice.",
            "rule boxcars on",
        ),
        "exploding-dice": (
            "Exploding dice",
            "Each die that shows its top face is rolled again and added, and can do so again. It cannot be combined "
            "with boxcars.",
            "rule exploding-dice on",
        ),
        "highest-die": (
            "Highest die",
            "In combat only the best single die of each side counts, so a small cliché has more of a chance. A team's "
            "helpers each add a die to the leader's pool. It cannot be played under Ironsides.",
            "rule highest-die on",
        ),
        "best-of-set": (
            "Best of set",
            "A roll scores only its highest sum of matching faces, so 4 4 4 1 is 12 and 6 2 1 is 6. That holds "
            "against target numbers too, which you may want to lower. It cannot be played under Ironsides.",
            "rule best-of-set on",
        ),
        "goliath": (
            "Goliath",
            "A tie, in combat or in a single action, goes to whoever rolled fewer dice. Between equal numbers of dice "
            "it stays a tie.",
            "rule goliath on",
        ),
        "questing-dice": (
            "Questing Dice",
            "One creation die buys five Questing Dice for a named quest. Each adds a die to one roll made for that "
            "quest, and they return with each session.",
            "rule questing-dice on, roll --questing 1",
        ),
        "sidekicks": (
            "Sidekicks",
            "One creation die buys an ally of three dice, who is written under their owner and joins as a character "
            "of their own. Shieldmates are the same thing.",
            "rule sidekicks on",
        ),
    },
)
