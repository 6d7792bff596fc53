"""The wording of every event, one file to a rule set."""

from risuskit.text.phrases import core, faith, ironsides, keeping

PHRASES = keeping.PHRASES | core.PHRASES | ironsides.PHRASES | faith.PHRASES
