"""What each rule that a result cites means."""

from risuskit import supplements
from risuskit.wording.explanations import core, house, keeping
from risuskit.wording.explanations.explanation import Explanation, Section


def sections() -> list[Section]:
    return [
        core.CORE,
        house.HOUSE,
        *[one.load("explanations").SECTION for one in supplements.installed()],
        keeping.KEEPING,
    ]


def explanations() -> dict[str, Explanation]:
    return {rule.key: rule for section in sections() for rule in section.explanations()}
