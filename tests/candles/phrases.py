"""The wording of Candles."""

from candles import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.LIT: Phrase("headline", "{who} lights a candle for {hours:hour}.[ The omen is {omen}.]", "candle"),
    events.GUTTERS: Phrase("headline", "{who}'s candle gutters.", "candle"),
}

QUESTIONS: dict[str, str] = {}
