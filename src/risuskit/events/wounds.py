"""What is told of the combat engine's wounds, armour and raw Faith, and who may see it."""

from risuskit.events import EventKind

BECOMES = {
    one: EventKind(f"is {one}", seen="known")
    for one in ("out", "seriously wounded", "bleeding", "unconscious", "dead", "Down", "critical", "gone", "away")
}
MISHAP = EventKind("mishap", seen="table")
MISHAP_DOUBLES = EventKind("mishap-doubles", seen="known")
AIM_LANDS = EventKind("aim-lands", seen="known", plain=("aim",))
AIM_CHINK = EventKind("aim-chink", seen="known", private=("aim",))
BLOW_DEALS = EventKind("blow", seen="known", numbers=("weapon", "dice", "levels"))
SOAKS_BOTH = EventKind("soaks-both", seen="known", numbers=("dice", "levels"))
SOAKS_DICE = EventKind("soaks-dice", seen="known", numbers=("dice",), private=("levels",))
SOAKS_LEVELS = EventKind("soaks-levels", seen="known", numbers=("levels",), private=("dice",))
PIECE_BREAKS = EventKind("piece-breaks", seen="known", numbers=("piece",))
CUSHIONS = EventKind("cushions", seen="known", numbers=("points",))
WOUNDED = EventKind("wounded", seen="known", numbers=("points",))
MAY_BLEED = EventKind("may-bleed", seen="gm")
FAITH_DRAINS = EventKind("faith-drains", seen="known", numbers=("dice",))
SPIRITUAL_COMBAT = EventKind("spiritual-combat", seen="fight")
SEEN_TO_LOSE = EventKind("seen-to-lose", seen="onlookers", plain=("dice",))
SEEN_WOUNDED = EventKind("seen-wounded", seen="onlookers")
SEEN_SHAKEN = EventKind("seen-shaken", seen="onlookers")
SEEN_UNHURT = EventKind("seen-unhurt", seen="onlookers")
