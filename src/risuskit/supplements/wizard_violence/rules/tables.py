"""The tables of Wizard Violence, and stand-ins for those of Fantasy Violence, which was not found.

The stand-ins for people take their numbers from Luke Gearing's Violence, which that game builds on.
"""

from risuskit.parts.random_table import RandomTable, Row

PER_FRACTURE = 2
PER_INJURY = 2
_HARMS = ("fine", "injury", "down")
_BANDS = (Row(0, "both"), Row(2, "loser"), Row(3, "rout"))

WARDING = RandomTable(
    "warding", "d20 + Rank + 2 a fracture.", (Row(1, "unscathed"), Row(11, "fractured"), Row(16, "broken"))
)
CLASH = RandomTable("clash", "By the margin.", _BANDS)
COMMAND = RandomTable(
    "command", "By the margin.", (Row(0, "ignored"), Row(1, "subtle"), Row(2, "standard"), Row(3, "mighty"))
)
DAIMON = RandomTable("daimon", "d20 + bonus.", (Row(1, "fine"), Row(16, "injury"), Row(18, "down")))

INJURY = RandomTable(
    "injury", "A person is harmed: d20 + bonus + 2 an Injury.", (Row(1, "injury"), Row(10, "down")), _HARMS, "stand-in"
)
SPIRIT_INJURY = RandomTable("spirit-injury", "A spirit is harmed: d20 + bonus.", DAIMON.rows, _HARMS, "stand-in")
AFTER_THE_FIGHT = RandomTable(
    "after-the-fight",
    "Each person who is Down: d20 + 2 an Injury.",
    (Row(1, "critical"), Row(10, "dead")),
    ("recovers", "critical", "dead"),
    "stand-in",
)
MISSILE = RandomTable(
    "missile", "d20 + the target's Evasion.", (Row(1, "miss"), Row(16, "hit")), ("miss", "hit"), "stand-in"
)
MELEE = RandomTable(
    "melee",
    "By the margin; a person rolls 2d6 and a spirit its Energy. A rout is an Injury and then a roll.",
    _BANDS,
    ("neither", "both", "loser", "rout"),
    "stand-in",
)
OBJECT = RandomTable(
    "object",
    "A shield or other object is struck: d20.",
    (Row(1, "unscathed"), Row(11, "fractured"), Row(16, "trashed")),
    ("unscathed", "fractured", "trashed"),
    "stand-in",
)
