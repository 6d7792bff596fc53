"""What the core is told of Faith."""

from operator import attrgetter

from risuskit.parts.devotion import Devotion
from risuskit.supplements.manifest import Manifest, SpellKind

_FAITH = attrgetter("faith")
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
        "commands.stores": "ingredient, supply, discard",
        "commands.ingredients": "prepare, buy, odds buy, seek, relic",
    },
    spell_kinds={"faith": SpellKind("invoke", name_is_argument=True, adjustable=("spend",))},
    stock_spells={
        "Pious Resolve": "faith --spend 1",
        "Marked for Death": "faith --spend 3 --harmful",
        "Cherub": 'faith --agent --spend 6 --trapping words --duration "6 months"',
    },
    about_spells={
        "Pious Resolve": "A priest's blessing: one die of steadfastness, to roll when courage or virtue is tried.",
        "Marked for Death": "A sorcerer's curse of three dice, which sets unseen ghouls on its victim's trail.",
        "Cherub": "A priest calls down a small angel of two dice, to look after a household for six months.",
    },
    credit="Risus: Ironsides, by Dylan Craig",
    concerns=lambda character: character.devotion != _NONE or any(map(_FAITH, character.cliches)),
    is_in_play=lambda settings, fight: settings.faith,
)
