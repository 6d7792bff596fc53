"""The form of Candles, on a tab of the magic page."""

from risuskit.web.forms.declared import Forms
from risuskit.web.forms.layout import Layout, Tab

FORMS = Forms(
    layouts={"candle": Layout("Light a candle", "Light it", labels={"hours": "Hours of wax"})},
    tabs=[Tab("candles", "Candles", "A little light, and an omen.", {"": ("candle",)}, "candles/lit")],
)
