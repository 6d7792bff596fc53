"""What the core is told of Affront."""

from risuskit.supplements.manifest import Manifest, SpellKind

AFFRONT = Manifest(
    title="Affront",
    package="risuskit.supplements.affront",
    switch="affront",
    commands={"commands.casting": "affront", "commands.pricing": "spell affront"},
    spell_kinds={"affront": SpellKind("affront", adjustable=("concentration", "component", "resist"))},
    # Both keep their printed difficulty, which their aspects do not add up to.
    stock_spells={
        "Light": "affront --range ranged --time scene --transformation 1 --concentration --difficulty 5",
        "Summon Familiar": "affront --time day --summon 2 --concentration --component --difficulty 8 --affront 2",
    },
    about_spells={
        "Light": "Drives back the dark for twenty feet around, until the scene ends.",
        "Summon Familiar": "Raises a small servant out of blood and clay, to run one errand within the day.",
    },
    credit="Abracadabra Babble, by Don of Grow Old Gaming",
)
