"""The wording of Affront."""

from risuskit.supplements.affront import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.AFFRONT_CHECK["works"]: Phrase(
        "headline", "{who} beats the Affront[, {total} to {affront}], and the spell works.", "affront"
    ),
    events.AFFRONT_CHECK["tires"]: Phrase(
        "headline", "{who} ties the Affront[, {total} to {affront}]: it works, and tires them.", "affront"
    ),
    events.AFFRONT_CHECK["fails"]: Phrase(
        "headline", "{who} loses to the Affront[, {total} to {affront}], and the spell fails.", "affront"
    ),
    events.RESISTS: Phrase("headline", "{who} resists[: {total} against {tn}].", "resistance"),
    events.SUCCUMBS: Phrase("headline", "{who} fails to resist[: {total} against {tn}].", "resistance"),
}

QUESTIONS: dict[str, str] = {
    "resistance": "Does {who} get a resistance roll?",
}
