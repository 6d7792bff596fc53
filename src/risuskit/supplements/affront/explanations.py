"""Affront, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Affront",
    "from Abracadabra Babble, by Don of Grow Old Gaming",
    {
        "affront": (
            "Affront",
            "A spell is built from aspects such as range, time and damage, which add up to the difficulty that a "
            "cliché must reach. A spell that offends reality has an Affront of 1 to 3, and the caster must then roll "
            "again, against that many dice. Higher works, a tie works but costs a die, and lower fails and goes to "
            "the failure table, which is a stand-in of ours. A delayed spell is rolled now, and lands when it is "
            "triggered.",
            "affront, trigger",
        ),
        "resistance": (
            "Resisting a spell",
            "The GM may let a target who is aware or unwilling shake off a spell. Each target then rolls a cliché "
            "against the spell's difficulty, or against a number that the GM names. One who reaches it is untouched.",
            "affront --resist",
        ),
    },
)
