"""Casting Call, explained."""

from risuskit.wording.explanations.explanation import Section

SECTION = Section(
    "Casting Call",
    "by Paul Stefko, after Jason Puckett and Rene Vernon",
    {
        "spells": (
            "Casting a spell",
            "A caster rolls a cliché against the sum of five factors: reach, scope, duration, nature and impact. "
            "Reaching it casts the spell, and a miss fizzles. Transmutation, shapeshifting, control and divination "
            "work some of them out for you. A spell cast by Affront is rolled in the same way, against the sum of its "
            "aspects.",
            "weave, transmute, shapeshift, body, mind, divine",
        ),
        "shapeshifting": (
            "Shapeshifting",
            "The spell turns one of the target's clichés into another. The stranger the new shape, the harder the "
            "spell and the more dice the cliché loses, to 0 if need be. The true name and rating lie beneath, and Age "
            "and advancement read those.",
            "shapeshift",
        ),
        "control": (
            "Body and Mind Control",
            "Body Control raises or lowers one cliché by up to six dice for physical tasks, and Mind Control does the "
            "same for mental ones. Each die makes the spell harder, and lowering is harder than raising. A healing "
            "spell gives back dice lost in that kind of contest instead.",
            "body, mind",
        ),
        "backlash": (
            "Backlash",
            "A missed spell normally just fizzles, but the GM may make it hurt. That costs the casting cliché a die, "
            "or as many as the GM says. It can also leave the cliché without its tools, or turn the spell on its "
            "caster. A boon that is turned lands as a penalty of the same size.",
            "weave --backlash dice",
        ),
    },
)
