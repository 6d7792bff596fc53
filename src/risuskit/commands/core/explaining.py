"""The rules, explained in our own words."""

from textwrap import wrap
from typing import Annotated

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query, arg
from risuskit.readers.names import matches, only_match
from risuskit.refusal import Remedy, Unknown
from risuskit.wording.explanations import explanations, sections
from risuskit.wording.explanations.explanation import Explanation
from risuskit.wording.report import Line, Report


class Explain(Query[Explanation | list[Explanation]], tag="explain"):
    """Explain a rule in a few sentences, or list the rules that can be explained.

    risus explain
    risus explain pump
    risus explain life points
    """

    rule: Annotated[tuple[str, ...], arg("The rule.", suggests=tuple(explanations()), hint="")] = ()

    ignores_campaign = True

    def answer(self, campaign: Campaign) -> Report[Explanation | list[Explanation]]:
        typed = " ".join(self.rule).strip()
        if not typed:
            return Report(list(explanations().values()), _listing())
        rule = _rule_named(typed)
        [credit] = [Line("aside", f"{one.title}: {one.credit}") for one in sections() if one.title == rule.section]
        commands = (
            [Line("plain", "Commands: " + ", ".join(f"`{one}`" for one in rule.commands))] if rule.commands else []
        )
        return Report(rule, [Line("headline", rule.title), Line("plain", rule.text), *commands, credit])


def _rule_named(typed: str) -> Explanation:
    # A rule that is found by both its key and its title counts once.
    named = [(name, rule) for key, rule in explanations().items() for name in (key, rule.title)]
    found = list({rule.key: (rule.key, rule) for _, rule in matches(typed, named)}.values())
    if not found:
        raise Unknown(f'There is no rule called "{typed[: limits.NAME]}".', Remedy("{} lists them.", "explain"))
    return only_match(typed, found, found, "rule")


def _listing() -> list[Line]:
    lines = []
    for section in sections():
        lines.append(Line("headline", f"{section.title}: {section.credit}"))
        lines += [Line("working", row) for row in wrap(", ".join(section.rules), 76, break_on_hyphens=False)]
    return [*lines, Line("aside", "To read one: risus explain pump")]
