"""What the core is told of Casting Call."""

from risuskit.supplements.manifest import Manifest, SpellKind

_KINDS = ("transmute", "shapeshift", "body", "mind", "divine", "weave")

CASTING_CALL = Manifest(
    title="Casting Call",
    package="risuskit.supplements.casting_call",
    switch="casting-call",
    commands={
        "commands.casting": ", ".join(_KINDS),
        "commands.pricing": ", ".join(f"spell {kind}" for kind in _KINDS),
    },
    spell_kinds={kind: SpellKind(kind) for kind in _KINDS},
    stock_spells={
        "Stone to Cheese": "transmute --object rock --into cheese --pounds 250 --change similar-state",
        "Caster to Goblin": 'shapeshift --cliche ? --into "Goblin Mage" --change same-type --reach personal',
        "Claws": "body --cliche Brawler --by 2",
    },
    about_spells={
        "Stone to Cheese": "One touch, and a boulder of 250 pounds is cheese for good.",
        "Caster to Goblin": "You spend a scene as a goblin, and the cliché that changes is two dice the weaker.",
        "Claws": "Your nails grow long and hard, for two more dice in one brawl.",
    },
    credit="Casting Call, by Paul Stefko",
)
