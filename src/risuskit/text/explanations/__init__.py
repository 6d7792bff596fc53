"""What each rule that a result cites means, one file to a rule set."""

from risuskit.text.explanations import core, faith, ironsides, keeping, spells, wizardry

SECTIONS = (
    core.CORE,
    ironsides.IRONSIDES,
    faith.FAITH,
    spells.AFFRONT,
    spells.CASTING_CALL,
    wizardry.WIZARDRY,
    keeping.KEEPING,
)
EXPLANATIONS = {rule.key: rule for section in SECTIONS for rule in section.explanations()}
