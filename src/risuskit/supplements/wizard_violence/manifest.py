"""What the core is told of Wizard Violence."""

from risuskit.parts.wizardry import Wizardry
from risuskit.supplements.manifest import Manifest, SpellKind

_NONE = Wizardry()

WIZARD_VIOLENCE = Manifest(
    title="Wizard Violence",
    package="risuskit.supplements.wizard_violence",
    switch="wizard-violence",
    commands={
        "commands.spells": "hex, command, melee, missile",
        "commands.grimoire": "malqu, banish, chant, sigil",
        "commands.magicians": "wizard, ward, spirit, daimon, shadow, injure",
    },
    odds_commands={"commands.odds": "odds counter, odds clash, odds command, odds ward"},
    spell_kinds={"hex": SpellKind("hex", priced=False)},
    stock_spells={
        "Malqû Ritual": "malqu",
        "Shadow Daimon": "daimon",
        "Banishing Ritual": "banish",
        "9th Sigil": "chant",
    },
    concerns=lambda character: character.wizardry != _NONE,
    is_in_play=lambda settings, fight: bool(fight and fight.spells),
)
