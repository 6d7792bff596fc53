"""What the core is told of Faith."""

from risuskit.parts.devotion import Devotion
from risuskit.supplements.manifest import Manifest, SpellKind

_NONE = Devotion()

FAITH = Manifest(
    title="Faith",
    package="risuskit.supplements.faith",
    switch="faith",
    commands={
        "commands.invoking": "faith, invoke, brew, drink, calamity",
        "commands.pricing": "spell faith",
        "commands.dispelling": "dispel, spell dispel",
        "commands.sites": "site, enter, depart, sites",
        "commands.ingredients": "ingredient, supply, prepare, buy, odds buy, seek, relic",
    },
    spell_kinds={"faith": SpellKind("invoke", name_is_argument=True)},
    concerns=lambda character: character.devotion != _NONE or any(cliche.faith for cliche in character.cliches),
    is_in_play=lambda settings, fight: settings.faith,
)
