"""What the core is told of Candles."""

from risuskit.supplements.manifest import Manifest

SOURCE = "candle"
"""The mark on the effects that it lays."""

CANDLES = Manifest(
    title="Candles",
    package="candles",
    commands={"commands": "candle"},
    concerns=lambda character: any(effect.source == SOURCE for effect in character.effects),
)
