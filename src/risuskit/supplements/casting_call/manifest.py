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
)
