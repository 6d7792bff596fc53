"""The events and questions of Affront."""

from risuskit.events import EventKind

AFFRONT_CHECK = {
    "works": EventKind("affront-works", seen="known", deed="spell", numbers=("total", "affront")).headline(
        "{who} beats the Affront[, {total} to {affront}], and the spell works.", "affront"
    ),
    "tires": EventKind("affront-tires", seen="known", deed="spell", numbers=("total", "affront")).headline(
        "{who} ties the Affront[, {total} to {affront}]: it works, and tires them.", "affront"
    ),
    "fails": EventKind("affront-fails", seen="known", numbers=("total", "affront")).headline(
        "{who} loses to the Affront[, {total} to {affront}], and the spell fails.", "affront"
    ),
}
RESISTS = EventKind("resists", seen="known", numbers=("total", "tn")).headline(
    "{who} resists[: {total} against {tn}].", "resistance"
)
SUCCUMBS = EventKind("succumbs", seen="known", numbers=("total", "tn")).headline(
    "{who} fails to resist[: {total} against {tn}].", "resistance"
)
BEING_HELD = EventKind("being-held", seen="known", private=("effect",)).change(
    "{who} has no dice until the spell goes off.", "affront"
)
EFFECT_HELD = EventKind("effect-held", seen="known", plain=("effect",)).change(
    "{effect} hangs over {who}, waiting.", "affront"
)

QUESTIONS = {
    "resistance": "Does {who} get a resistance roll?",
}
