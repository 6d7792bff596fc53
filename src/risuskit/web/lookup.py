"""Our own explanation of each rule. The log links to them by key."""

from risuskit.text.explanations import explanations
from risuskit.text.explanations.explanation import Explanation
from risuskit.web.forms.reading import usable
from risuskit.web.visit import Handlers, Visit


def page(visit: Visit) -> str:
    sections: dict[str, list[Explanation]] = {}
    for rule in explanations().values():
        sections.setdefault(rule.section, []).append(rule)
    named = {
        part.partition(" ")[0] for rules in sections.values() for rule in rules for part in rule.text.split("`")[1::2]
    }
    return visit.render("lookup/rules", sections=sections, forms={name for name in named if usable(visit, name)})


PAGES: Handlers = {"rules": page}
QUESTIONS: Handlers = {}
ACTIONS: Handlers = {}
