"""The forms of Ironsides, and its pane of the time page."""

from contextlib import suppress

from msgspec.structs import asdict

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.commands.parsing.declare import Action
from risuskit.refusal import Refusal
from risuskit.supplements.ironsides.builder import STEP
from risuskit.supplements.ironsides.commands.odds import OddsOfShot
from risuskit.supplements.ironsides.commands.outlook import Hurts
from risuskit.supplements.ironsides.commands.recovery import Paces
from risuskit.supplements.ironsides.commands.shooting import Aiming, Shoot
from risuskit.supplements.ironsides.sheet_part import PART
from risuskit.web.forms.declared import Forms, PadShot, PricingCommand, SheetOffer, Shooting, ShotOptions, TimePane
from risuskit.web.forms.edits import Present, of_someone
from risuskit.web.forms.layout import Edits, Layout
from risuskit.web.forms.reading import Values, last
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import tag


def _other_hurts(view: CampaignView) -> list[str]:
    return ["life", "armour"]


def _patients(request: SeatRequest) -> dict[str, object]:
    """Returns the living, each with what they have to heal."""
    living = [one for one in request.snapshot.view.characters if one.activity and not (one.dead or one.veiled)]
    return {"patients": [(one, request.ask(Hurts(tag(one)))) for one in living]}


def _pace(request: SeatRequest, values: Values) -> Present:
    """Returns the present pace for the form: that of the first character, where it is to set several."""
    with suppress(Refusal):
        for one in request.ask(Paces(last(values, "who"), last(values, "hurt"))) if "who" in values else ():
            return {"times": one.pace / 100, "swap": one.swapped}
    return {}


def _on_the_sheet(view: CampaignView, character: CharacterView) -> list[SheetOffer]:
    return [SheetOffer("edge", "Give Bonus Dice", "who", in_menu=True, gm=True)]


def _shoot(aim: PadShot) -> tuple[Shoot, OddsOfShot]:
    aiming = Aiming(aim.shooter, aim.target, **asdict(aim.shot), how=aim.how)
    return Shoot(aiming), OddsOfShot(aiming)


def _read_shot(action: Action) -> PadShot | None:
    if not isinstance(action, Shoot):
        return None
    was = action.aiming
    options = ShotOptions(*[getattr(was, name) for name in ShotOptions.__struct_fields__])
    return PadShot(was.shooter, was.target, options, was.how)


_LAYOUTS = {
    "physical": Layout("Mark physical Callings", "Mark and roll", {"": "who callings debilitated"}),
    "armoury": Layout("Armoury", about="List the weapons and armour that can be given by name."),
    "shoot": Layout(
        "Shoot",
        groups={"": "shooter using with target range", "The shot": "aimed braced engaged larger smaller"},
        starts={"range": "20"},
        measured="range",
        suits=lambda character: any(item.shoots for item in character.gear),
        gear=lambda item: item.shoots,
    ),
    "age": Layout(
        "Set an age",
        groups={"": "who years by"},
        labels={"by": "Years to add"},
        edits=of_someone("who", lambda who, values: {"years": who.age}),
    ),
    "complication": Layout(
        "What goes wrong?",
        "Tell it",
        about="Say what the Mishap did, for the story.",
        groups={"": "who text"},
        labels={"text": "What happens"},
    ),
    "reward": Layout(
        "What does the blow earn?",
        "Tell it",
        about="Say what the aimed blow did, for the story.",
        groups={"": "who foe text"},
        labels={"who": "Who struck", "foe": "Who was hit", "text": "What happens"},
    ),
    "edge": Layout("Give Bonus Dice", edits=of_someone("who", lambda who, values: {"bonus": who.edge})),
    "activity": Layout("Set an activity", edits=of_someone("who", lambda who, values: {"activity": who.activity})),
    "nurse": Layout("Nurse someone", by_name="hurt", also={"hurt": _other_hurts}),
    "pace": Layout(
        "Pace of healing",
        "Save",
        labels={"times": "Times as fast", "each": "Heals by the", "swap": "Rest and exertion swapped"},
        by_name="hurt",
        also={"hurt": _other_hurts},
        edits=Edits("who hurt", _pace),
    ),
}

_HEALING = TimePane(
    "ironsides", ("nurse", "activity", "pace", "age"), "ironsides/healing", _patients, rest_matters=True
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "when": "When whole?",
        "odds shoot": "Odds of a shot",
        "odds mishap": "Odds of a Mishap",
    },
    priced_by={"shoot": PricingCommand("odds shoot")},
    pad_shot=lambda view: Shooting(_shoot, _read_shot) if view.rules == "ironsides" else None,
    sheet_offers=_on_the_sheet,
    sheet_part=PART,
    builder=[STEP],
    time_panes=[_HEALING],
)
