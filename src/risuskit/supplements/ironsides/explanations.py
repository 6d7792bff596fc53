"""Ironsides, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Ironsides",
    "by Dylan Craig",
    {
        "life-points": (
            "Life Points",
            "Life Points measure the body apart from its Callings, and most people have 12. At 5 or fewer a character "
            "is Seriously Wounded and rolls half dice for physical tasks. They are unconscious at 0 and dead at -6. "
            "Blows and shots take points by themselves, and the GM can take them for anything else.",
            "hurt",
        ),
        "blows": (
            "Blows and weapons",
            "Winning a physical exchange takes a level from the loser's Calling, and a die of Life Points for each "
            "whole 6 by which you won. A weapon's Shock adds levels, and its Wound Dice add Life Point dice. The "
            "GM can give one blow more Shock, as for a charge. The armoury lists the weapons, and marks the "
            "numbers that are ours.",
            "attack --shock, armoury",
        ),
        "armour": (
            "Armour",
            "Each piece of hard armour is a point that cancels one Life Point die of a blow or, once those are gone, "
            "one level. When the points run out, the piece put on last breaks. Soft armour comes off the damage after "
            "it is rolled. Against a shot, plate halves the damage if a d6 shows no more than the number of pieces "
            "worn.",
            "give",
        ),
        "aim": (
            "Aimed blows",
            "An aimed blow gives up one die for a large mark such as the torso, or two for a small one such as the "
            "head. A win at the head or bowels adds a Wound Die, and one at a chink gets past hard armour. The GM "
            "chooses what else it earns: disarming or tripping the foe, an extra Wound Die, or a Bonus Die until the "
            "next round ends.",
            "attack --aim, reward",
        ),
        "edge": (
            "The edge",
            "High ground, surprise and the like are worth Bonus Dice, which the GM grants. They keep a fighter going "
            "at level 0, and further losses then come off them. They last until they are lost or set to 0, or the "
            "fight ends.",
            "edge",
        ),
        "mishap": (
            "Mishaps",
            "A Calling's roll is a Mishap when no die shows more than 2, or when a lone die shows 1. The total still "
            "counts, but something goes wrong, and the GM names the complication. A weapon or shield that is dropped "
            "takes an action to pick up, and whoever trips rolls a die fewer until the next round ends. By an "
            "optional rule, losing with a Mishap costs twice the levels.",
            "complication, rule mishap-doubles on, odds mishap",
        ),
        "bleeding": (
            "Bleeding",
            "When a blow of 7 or more leaves someone under 6 Life Points, the GM may have the wound bleed. It then "
            "costs a point for each later round spent fighting or unconscious. A bandage stops it, and so does any "
            "wait.",
            "bleed, bandage",
        ),
        "missiles": (
            "Missiles",
            "A shot is rolled against a target number that starts as the range in yards, times twice the number of "
            "steps that the target is smaller. Aids such as bracing and aiming divide it, by twice their number. A "
            "hit rolls the weapon's Wound Dice, and one more die for each whole 6 to spare. Shock counts only against "
            "someone who is busy in a melee that the shooter is outside.",
            "shoot",
        ),
        "recovery": (
            "Recovery",
            "As time passes, a Calling regains a level each hour and the body a Life Point every two days. Rest "
            "doubles both and hard exertion stops them. A Calling that reached 0 needs 1d6 hours of rest first and "
            "then heals at half speed, and Life Points that fell under 6 are also halved in pace. An assistant who "
            "nurses one hurt doubles its healing.",
            "wait, activity, nurse, when",
        ),
        "age": (
            "Age",
            "Only someone whose years are on their sheet grows old. At 35 there is a 1 in 6 chance of a first Age "
            "level, and the chance rises by one every five years. Later levels come 1d6 years apart, and each lowers "
            "every Calling by one and takes 1d6 Life Points for good. A character dies when their Age level reaches "
            "their best rating.",
            "age",
        ),
    },
)
