"""Casting Call, explained."""

from risuskit.text.explanations.explanation import Section

SECTION = Section(
    "Casting Call",
    "by Paul Stefko, after Jason Puckett and Rene Vernon",
    {
        "spells": (
            "Casting a spell",
            "A caster rolls a cliché against the sum of five factors: reach, scope, duration, nature and impact. "
            "Reaching it casts the spell, and a miss fizzles. `weave` takes all five, while `transmute`, "
            "`shapeshift`, `body`, `mind` and `divine` work some out for you. A spell cast with `affront` is rolled "
            "in the same way, against the sum of its aspects.",
        ),
        "shapeshifting": (
            "Shapeshifting",
            "`shapeshift` turns one of the target's clichés into another, named with `--into`. The stranger the new "
            "shape, the harder the spell and the more dice the cliché loses, to 0 if need be. The true name and "
            "rating lie beneath, and Age and advancement read those.",
        ),
        "control": (
            "Body and Mind Control",
            "`body` raises or lowers one cliché by up to six dice for physical tasks, and `mind` does the same for "
            "mental ones. Each die makes the spell harder, and lowering is harder than raising. With `--heal`, the "
            "spell gives back dice lost in that kind of contest instead.",
        ),
        "backlash": (
            "Backlash",
            "A missed spell normally just fizzles, but the GM may make it hurt, as with `weave --backlash dice`. That "
            "costs the casting cliché a die, or the number in `--backlash-dice`. It can also leave the cliché without "
            "its tools, or turn the spell on its caster. A boon that is turned lands as a penalty of the same size.",
        ),
    },
)
