"""The forms of Ironsides, and its pane of the time page."""

from risuskit.campaign.views import CampaignView, CharacterView
from risuskit.refusal import Refusal
from risuskit.supplements.ironsides.commands.outlook import When
from risuskit.text.report import Line
from risuskit.web.forms.declared import CardOffer, Forms, TimePane, Twin
from risuskit.web.forms.layout import Layout
from risuskit.web.tags import tag
from risuskit.web.visit import Visit


def _other_hurts(view: CampaignView) -> list[str]:
    return ["life", "armour"]


def _patients(visit: Visit) -> dict[str, object]:
    """Those who have something to heal come first."""
    living = [one for one in visit.glance.view.characters if one.activity and "dead" not in one.conditions]
    patients = [(one, _outlook(visit, one)) for one in living if not one.veiled]
    return {"patients": sorted(patients, key=lambda patient: not patient[1])}


def _outlook(visit: Visit, character: CharacterView) -> list[Line]:
    """Nothing, for someone who is whole."""
    try:
        report = visit.report(When(tag(character)))
    except Refusal:
        return []
    return list(report.lines) if report.data.hurts else []


_LAYOUTS = {
    "shoot": Layout(
        "Shoot",
        groups={"": "shooter using with target range", "The shot": "aimed braced engaged larger smaller"},
        starts={"range": "20"},
        suits=lambda character: any(item.weapon in ("missile", "any") for item in character.gear),
    ),
    "age": Layout("Set an age", groups={"": "who years by"}, labels={"by": "Years to add"}),
    "nurse": Layout("Nurse someone", by_name="hurt", also={"hurt": _other_hurts}),
    "pace": Layout("Pace of healing", by_name="hurt", also={"hurt": _other_hurts}),
}

_HEALING = TimePane(
    "ironsides", ("nurse", "activity", "pace", "age"), "ironsides/healing", _patients, rest_matters=True
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "edge": "Give an edge",
        "physical": "Mark physical Callings",
        "activity": "Set an activity",
        "when": "When whole?",
        "odds shoot": "Odds of a shot",
        "odds mishap": "Odds of a Mishap",
    },
    twins={"shoot": Twin("odds shoot")},
    card_offers=lambda character: [CardOffer("bandage", "Bandage")] if "bleeding" in character.conditions else [],
    time_panes=[_HEALING],
)
