"""What the core is told of Affront."""

from risuskit.supplements.manifest import Manifest, SpellKind

AFFRONT = Manifest(
    title="Affront",
    package="risuskit.supplements.affront",
    switch="affront",
    commands={"commands.casting": "affront", "commands.pricing": "spell affront"},
    spell_kinds={"affront": SpellKind("affront")},
    # Both keep their printed difficulty, which their aspects do not add up to.
    stock_spells={
        "Light": "affront --range ranged --time scene --transformation 1 --concentration --difficulty 5",
        "Summon Familiar": "affront --time day --summon 2 --concentration --component --difficulty 8 --affront 2",
    },
)
