"""Candles, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Candles",
    "a toy",
    {
        "candle": (
            "Candles",
            "A candle gutters ten minutes before it goes out. Only the GM reads its omen.",
            "candle",
        ),
    },
)
