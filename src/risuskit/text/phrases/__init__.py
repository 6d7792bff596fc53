"""The wording of every event, one file to a rule set."""

from risuskit.text.phrases import core, faith, ironsides, keeping, spells, wizardry

PHRASES = keeping.PHRASES | core.PHRASES | ironsides.PHRASES | faith.PHRASES | spells.PHRASES | wizardry.PHRASES
