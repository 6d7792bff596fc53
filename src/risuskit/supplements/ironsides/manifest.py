"""What the core is told of Ironsides."""

from risuskit.supplements.manifest import Manifest

IRONSIDES = Manifest(
    title="Ironsides",
    package="risuskit.supplements.ironsides",
    commands={
        "commands.shooting": "shoot",
        "commands.wounds": "edge, hurt, bleed, bandage, physical, armoury",
        "commands.outcomes": "complication, reward",
        "commands.recovery": "activity, nurse, pace",
        "commands.outlook": "when",
        "commands.ageing": "age",
    },
    preset="ironsides",
    odds_commands={"commands.odds": "odds shoot, odds mishap"},
    has_people=True,
    concerns=lambda character: character.body is not None,
    is_in_play=lambda settings, fight: settings.ironsides,
)
