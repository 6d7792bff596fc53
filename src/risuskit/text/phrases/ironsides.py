"""Ironsides: the body."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "mishap": Phrase("warning", "Mishap for {who}: the GM names a complication.", "mishap"),
    "mishap-doubles": Phrase("working", "The Mishap doubles the levels lost.", "mishap"),
    "aim-lands": Phrase("working", "The aim at the {aim} is true, and the GM says what it earns.", "aim"),
    "aim-chink": Phrase("working", "The blow finds a chink, and hard armour is no help.", "aim"),
    "blow": Phrase("working", "{weapon}: [{dice:Life Point die}, ]{levels:level}.", "blows"),
    "soaks-both": Phrase("working", "Armour soaks {dice:die} and {levels:level}.", "armour"),
    "soaks-dice": Phrase("working", "Armour soaks {dice:die}.", "armour"),
    "soaks-levels": Phrase("working", "Armour soaks {levels:level}.", "armour"),
    "piece-breaks": Phrase("working", "{who}'s armour gives way, and a piece breaks[: {piece}].", "armour"),
    "cushions": Phrase("working", "Soft armour takes off {points:point}.", "armour"),
    "wounded": Phrase("working", "{who} loses {points:Life Point}.", "life-points"),
    "is seriously wounded": Phrase(
        "change", "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points"
    ),
    "is bleeding": Phrase("change", "{who} is bleeding, until bandaged.", "bleeding"),
    "is unconscious": Phrase("change", "{who} swoons.", "life-points"),
    "is dead": Phrase("change", "{who} is dead.", "life-points"),
}
