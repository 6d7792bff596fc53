"""The events of the combat engine's wounds, armour and raw Faith."""

from risuskit.events import EventKind

BECOMES = {
    "out": EventKind("is out", seen="known").change("{who} is out of the fight.", "combat"),
    "seriously wounded": EventKind("is seriously wounded", seen="known").change(
        "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points"
    ),
    "bleeding": EventKind("is bleeding", seen="known").change("{who} is bleeding, until bandaged.", "bleeding"),
    "unconscious": EventKind("is unconscious", seen="known").change("{who} swoons.", "life-points"),
    "dead": EventKind("is dead", seen="known").change("{who} is dead.", "life-points"),
    "Down": EventKind("is Down", seen="known").change("{who} is Down.", "injuries"),
    "critical": EventKind("is critical", seen="known").change("{who} lives, but is in a critical state.", "injuries"),
    "gone": EventKind("is gone", seen="known").change("{who} is gone.", "spirits"),
    "away": EventKind("is away", seen="known").change("{who} is away, and can neither act nor be attacked.", "effects"),
}
MISHAP = EventKind("mishap", seen="table").warning("Mishap[ for {who}]: the GM names a complication.", "mishap")
MISHAP_DOUBLES = EventKind("mishap-doubles", seen="known").working("The Mishap doubles the levels lost.", "mishap")
AIM_LANDS = EventKind("aim-lands", seen="known", plain=("aim",)).working(
    "The aim at the {aim} is true, and the GM says what it earns.", "aim"
)
AIM_CHINK = EventKind("aim-chink", seen="known", private=("aim",)).working(
    "The blow finds a chink, and hard armour is no help.", "aim"
)
BLOW_DEALS = EventKind("blow", seen="known", numbers=("weapon", "dice", "levels")).working(
    "{weapon}: [{dice:Life Point die}, ]{levels:level}.", "blows"
)
SOAKS_BOTH = EventKind("soaks-both", seen="known", numbers=("dice", "levels")).working(
    "Armour soaks {dice:die} and {levels:level}.", "armour"
)
SOAKS_DICE = EventKind("soaks-dice", seen="known", numbers=("dice",), private=("levels",)).working(
    "Armour soaks {dice:die}.", "armour"
)
SOAKS_LEVELS = EventKind("soaks-levels", seen="known", numbers=("levels",), private=("dice",)).working(
    "Armour soaks {levels:level}.", "armour"
)
PIECE_BREAKS = EventKind("piece-breaks", seen="known", numbers=("piece",)).working(
    "{who}'s armour gives way, and a piece breaks[: {piece}].", "armour"
)
CUSHIONS = EventKind("cushions", seen="known", numbers=("points",)).working(
    "Soft armour takes off {points:point}.", "armour"
)
WOUNDED = EventKind("wounded", seen="known", numbers=("points",)).working(
    "{who} loses {points:Life Point}.", "life-points"
)
MAY_BLEED = EventKind("may-bleed", seen="gm").warning("That wound could bleed, if the GM says so.", "bleeding")
FAITH_DRAINS = EventKind("faith-drains", seen="known", numbers=("dice",)).working(
    "Raw Faith drains {who} of {dice:die}.", "raw-faith"
)
SPIRITUAL_COMBAT = EventKind("spiritual-combat", seen="fight").aside(
    "Faith meets Faith: this is Spiritual Combat.", "spiritual-combat"
)
SEEN_TO_LOSE = EventKind("seen-to-lose", seen="onlookers", plain=("dice",)).change("{who} loses {dice:die}.")
SEEN_WOUNDED = EventKind("seen-wounded", seen="onlookers").change("{who} is wounded.")
SEEN_SHAKEN = EventKind("seen-shaken", seen="onlookers").change("{who} is shaken, but not wounded.", "hidden-numbers")
SEEN_UNHURT = EventKind("seen-unhurt", seen="onlookers").change(
    "It is turned aside, and {who} is unhurt.", "hidden-numbers"
)
