"""The wording of the combat engine's wounds, armour and raw Faith."""

from risuskit.events import wounds as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.BECOMES["out"]: Phrase("change", "{who} is out of the fight.", "combat"),
    events.BECOMES["seriously wounded"]: Phrase(
        "change", "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points"
    ),
    events.BECOMES["bleeding"]: Phrase("change", "{who} is bleeding, until bandaged.", "bleeding"),
    events.BECOMES["unconscious"]: Phrase("change", "{who} swoons.", "life-points"),
    events.BECOMES["dead"]: Phrase("change", "{who} is dead.", "life-points"),
    events.BECOMES["Down"]: Phrase("change", "{who} is Down.", "injuries"),
    events.BECOMES["critical"]: Phrase("change", "{who} lives, but is in a critical state.", "injuries"),
    events.BECOMES["gone"]: Phrase("change", "{who} is gone.", "spirits"),
    events.BECOMES["away"]: Phrase("change", "{who} is away, and can neither act nor be attacked.", "effects"),
    events.MISHAP: Phrase("warning", "Mishap[ for {who}]: the GM names a complication.", "mishap"),
    events.MISHAP_DOUBLES: Phrase("working", "The Mishap doubles the levels lost.", "mishap"),
    events.AIM_LANDS: Phrase("working", "The aim at the {aim} is true, and the GM says what it earns.", "aim"),
    events.AIM_CHINK: Phrase("working", "The blow finds a chink, and hard armour is no help.", "aim"),
    events.BLOW_DEALS: Phrase("working", "{weapon}: [{dice:Life Point die}, ]{levels:level}.", "blows"),
    events.SOAKS_BOTH: Phrase("working", "Armour soaks {dice:die} and {levels:level}.", "armour"),
    events.SOAKS_DICE: Phrase("working", "Armour soaks {dice:die}.", "armour"),
    events.SOAKS_LEVELS: Phrase("working", "Armour soaks {levels:level}.", "armour"),
    events.PIECE_BREAKS: Phrase("working", "{who}'s armour gives way, and a piece breaks[: {piece}].", "armour"),
    events.CUSHIONS: Phrase("working", "Soft armour takes off {points:point}.", "armour"),
    events.WOUNDED: Phrase("working", "{who} loses {points:Life Point}.", "life-points"),
    events.MAY_BLEED: Phrase("warning", "That wound could bleed, if the GM says so.", "bleeding"),
    events.FAITH_DRAINS: Phrase("working", "Raw Faith drains {who} of {dice:die}.", "raw-faith"),
    events.SPIRITUAL_COMBAT: Phrase("aside", "Faith meets Faith: this is Spiritual Combat.", "spiritual-combat"),
    events.SEEN_TO_LOSE: Phrase("change", "{who} loses {dice:die}."),
    events.SEEN_WOUNDED: Phrase("change", "{who} is wounded."),
    events.SEEN_SHAKEN: Phrase("change", "{who} is shaken, but not wounded.", "hidden-numbers"),
    events.SEEN_UNHURT: Phrase("change", "It is turned aside, and {who} is unhurt.", "hidden-numbers"),
}
