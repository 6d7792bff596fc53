"""The events of Candles."""

from risuskit.events import EventKind

LIT = EventKind("candle-lit", seen="known", plain=("hours",)).headline(
    "{who} lights a candle for {hours:hour}.[ The omen is {omen}.]", "candle"
)
GUTTERS = EventKind("candle-gutters", seen="known").headline("{who}'s candle gutters.", "candle")
