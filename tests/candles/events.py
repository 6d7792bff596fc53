"""What is told of Candles, and who may see it."""

from risuskit.events import EventKind

LIT = EventKind("candle-lit", seen="known", plain=("hours",), private=("omen",))
GUTTERS = EventKind("candle-gutters", seen="known")
