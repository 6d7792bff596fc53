"""Wizard Violence, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Wizard Violence",
    "by an unnamed author, after Nbateman and Luke Gearing",
    {
        "wards": (
            "Wards",
            "A ward is one particular defence. When a spell lands, its target rolls a d20, adding the caster's Rank "
            "and 2 for each fracture in the ward. The ward fractures on 11 and breaks on 16, but stops that spell "
            "either way. With no ward left, the target takes the curse or makes a stand-in Injury roll.",
            "ward, hex, wizard",
        ),
        "counters": (
            "Counters",
            "In a Counter, the target tries to undo the spell. They get a die for each of three things that is true "
            "of their answer: it has the opposite nature, the opposite function, or the same nature or function. They "
            "must beat the attacker's 2d6 plus lead in Rank, or the spell lands.",
            "hex --counter, odds counter",
        ),
        "clashes": (
            "Clashes",
            "In a Clash, two spells meet head on: each magician rolls 2d6, and the weaker subtracts the gap in Rank. "
            "If the totals are within 1 both roll for harm, and otherwise only the loser does. Losing by 3 or more "
            "first costs a ward or an Injury.",
            "hex --clash, odds clash",
        ),
        "slow-spells": (
            "Slow spells",
            "In a fight, a spell comes off only as the round ends, after the blows and in the order declared. It is "
            "lost if its caster falls first, but comes off even if the fight ends. The GM can call a spell quick, and "
            "then it does not wait. Outside a fight, spells come off at once.",
            "next, hex --quick",
        ),
        "injuries": (
            "Injuries",
            "The Injury rules belong to Fantasy Violence, which could not be found, so ours are a stand-in. The roll "
            "is a d20, adding 2 for each Injury already taken: a person gains an Injury, and goes Down on 10 or more. "
            "At the end of the fight, each person who is Down rolls to see whether they are critical or dead. "
            "Injuries cost no cliché dice or Life Points, and last until they are healed.",
            "injure, heal",
        ),
        "spirits": (
            "Spirits",
            "A spirit's Energy is its dice in melee, and the number of times that it can go Down before it is gone. "
            "Energy comes off a missile roll against a quick spirit, and is added against a big one. An unbound "
            "spirit rolls its Energy as each round ends, gaining a die for each 6 and losing one for each 1. The "
            "tables for blows and shots are stand-ins of ours. So is the cliché of a spirit that has none, which has "
            "as many dice as its Energy, puts it Down once when they are all lost, and then comes back.",
            "spirit, melee, missile",
        ),
        "commands": (
            "Commanding a spirit",
            "A magician rolls 2d6 plus Rank against the spirit's Energy dice. Winning by 1 gets the least that it can "
            "do, and by 2 plain obedience. Winning by 3 or more doubles its melee dice, until it obeys a lesser "
            "command or the fight ends. On a tie or a loss it pays no heed.",
            "command",
        ),
        "daimon": (
            "The Shadow Daimon",
            "A rite frees a magician's shadow, as a quick, bound spirit of Energy 1. While it is joined to its "
            "master, a fire raises its Energy to 2, or to 4 close by. Apart from them it can be harmed only by light, "
            "which takes 1 Energy a round.",
            "daimon, shadow",
        ),
        "grimoire": (
            "The grimoire",
            "The Malqû Ritual ends every harmful effect on its caster, with no roll. The Banishing Ritual strikes "
            "every spirit and summoned being present, friendly ones too. The 9th Sigil is ready after d6 rounds of "
            "chanting, unless the caster falls or the fight ends. Its caster then looses one of its eight effects, "
            "and the next needs a new chant.",
            "malqu, banish, chant, sigil",
        ),
    },
)
