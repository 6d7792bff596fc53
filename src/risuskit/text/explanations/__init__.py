"""What each rule that a result cites means, one file to a rule set."""

from risuskit.text.explanations.explanation import Section

SECTIONS: tuple[Section, ...] = ()
EXPLANATIONS = {rule.key: rule for section in SECTIONS for rule in section.explanations()}
