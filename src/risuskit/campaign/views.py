"""How characters look from outside: the shapes that `--json`, the page and the library all see."""

from datetime import datetime
from typing import get_args

from msgspec import Struct

from risuskit.campaign.contests import contests_in
from risuskit.campaign.entities import Fight, Note, OwnTable, Scene, SlowContest
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.opposition import victory_in
from risuskit.campaign.part_views import (
    EffectView,
    SiteView,
    StoresView,
    WizardView,
    view_effect,
    view_stores,
    view_wizardry,
)
from risuskit.campaign.prep import in_order
from risuskit.campaign.standing import heroes_to_act, involved_in
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import side_of
from risuskit.events import Who
from risuskit.parts.allegiance import Allegiance
from risuskit.parts.body import Activity
from risuskit.parts.cliche import Cliche, Contest, Faith, Tools
from risuskit.parts.counter import Counter
from risuskit.parts.gear import Item
from risuskit.parts.sites import Site
from risuskit.rules.character import PLAIN_TEXTS, TEXTS, Character, Helpless, Quest, texts_of
from risuskit.rules.combat.single import usual_cliche
from risuskit.rules.core.teams import Team
from risuskit.rules.counters import counters_of
from risuskit.rules.settings import Preset
from risuskit.viewer import Viewer


class ClicheView(Struct, frozen=True):
    id: int
    name: str
    dice: int
    """The rating."""
    current: int
    usable: int
    """What `current` is when no dice are lost."""
    sides: int
    double_pump: bool
    tools: Tools
    inappropriate: bool
    active: bool
    """It is what they fight with when no cliché is named."""
    note: str
    faith: Faith | None
    usual: bool = False
    """It is what they roll against a target number when no cliché is named."""


class CharacterView(Struct, frozen=True, omit_defaults=True):
    """A character as front ends see them. JSON omits defaults, and a supplement that is not in play has None."""

    id: int
    name: str
    group: str
    cliches: list[ClicheView]
    description: str
    hooks: list[str]
    tale: str
    tools: str
    notes: str
    gear: list[Item]
    lucky_shots: int
    full_lucky_shots: int
    quests: list[Quest]
    sidekicks: list[str]
    counters: dict[str, int]
    tracks: list[Counter]
    """The same counters in full."""
    spare_dice: int
    """Lent and situational dice, for this fight."""
    out: bool
    conditions: list[str]
    effects: list[EffectView]
    hero: bool
    secret: bool
    offered: bool
    numbers_open: bool
    """Any player who can see them can see their numbers."""
    veiled: bool
    """Their numbers are hidden from whoever is looking, and what would hold them is empty."""
    dice_lost: int = 0
    """If they are `veiled`: those that players have seen them lose, and that they have not got back."""
    wounded: bool = False
    """If they are `veiled`: players have seen them wounded, and they are not yet whole."""
    side: Allegiance | None = None
    """For the GM, the true one. For a player, the one that they are shown, if any."""
    shown_side: Allegiance | None = None
    """The one that players are shown, if any."""
    other_callings: list[ClicheView] = []
    """What else they can roll: Age, an effect that stands alone, Borrowed Faith."""
    foes: list[int] = []
    """The ids of those whom they have exchanged with in this fight."""
    edge: int = 0
    """Those of the `spare_dice` that are for a situation."""
    picture: str = ""
    sidekick_cliches: list[str] = []
    """Of each sidekick, as they are written."""
    off_stage: bool = False
    scenes: list[int] | None = None
    """For the GM: the ids of those that they are in, unless that is all of them."""
    walk_on: bool = False
    may_advance: bool = False
    """For the GM: they have rolled since their last advancement."""
    life: int | None = None
    full_life: int | None = None
    armour: int | None = None
    initial_armour: int | None = None
    soft_armour: int | None = None
    activity: Activity | None = None
    age: int | None = None
    age_level: int | None = None
    stores: StoresView | None = None
    site: int | None = None
    title: str | None = None
    wizardry: WizardView | None = None

    def plain_texts(self, *, on_card: bool = False) -> dict[str, str]:
        """Those that are filled in, by label: all of them, or only those that a card shows."""
        names = [name for name in PLAIN_TEXTS if TEXTS[name].on_card or not on_card]
        return {name.title(): text for name in names if (text := getattr(self, name))}

    @property
    def helpless(self) -> str | None:
        return next((one for one in self.conditions if one in get_args(Helpless)), None)

    @property
    def seen_harm(self) -> list[str]:
        """The harm that players have seen done, in words, less what their conditions already say."""
        lost = [f"lost {self.dice_lost} dice" if self.dice_lost > 1 else "lost a die"] if self.dice_lost else []
        wounded = ["wounded"] if self.wounded and "seriously wounded" not in self.conditions else []
        return [] if self.out else [*wounded, *lost]


class TeamView(Struct, frozen=True):
    id: int
    name: str
    members: list[str]
    """The leader first."""
    vengeance: bool


class PairView(Struct, frozen=True):
    first: int
    second: int
    contest: Contest


class SlowContestView(Struct, frozen=True):
    id: int
    round: int
    contest: Contest
    unit: int
    """Seconds to a round."""
    members: list[Who]


class VictoryView(Struct, frozen=True):
    winners: list[int]
    """The ids of those of the winning side who stand."""
    names: list[str]
    """Of each of those."""
    beaten: list[int]

    @property
    def text(self) -> str:
        if not self.names:
            return "Nobody is left standing."
        return f"{listed(self.names)} {'have' if self.names[1:] else 'has'} won."


def listed(names: list[str], most: int = 5, rest: str = "more") -> str:
    """Joins names, as in "Ann, Bo and Cy". A list of more than `most` ends with a count."""
    *first, last = names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} {rest}"]
    return f"{', '.join(first)} and {last}" if first else last


class FightView(Struct, frozen=True):
    round: int
    contest: Contest
    """The kind that every pair has, but for the `pairs`."""
    lent: bool
    hail: int
    spells: list[str]
    """Those that will come off at the end of the round."""
    acted: list[int]
    """The ids of those who have had their action in this round."""
    to_act: list[int]
    """Those of the heroes who have yet to, and have not passed, whether or not their players are there."""
    sitting_out: list[int]
    fighters: list[int]
    """The ids of those who have taken part."""
    casters: list[int]
    """Of each of the `spells`."""
    name: str
    stakes: str
    pairs: list[PairView]
    """The opponents, by id, whose contest is of another kind."""
    contests: list[Contest]
    """Every kind that is being fought, or else its own."""
    victory: VictoryView | None
    """Once a side is beaten, as far as whoever is looking can tell."""


class SceneView(Struct, frozen=True):
    id: int
    title: str
    staged: bool
    cast: list[str]
    """Besides the heroes, and the others who are in every scene. Players are told none."""
    text: str
    picture: str
    caption: str
    shown: bool
    """Players see the picture."""
    site: str
    """The name of the one that it is played at, if any."""


class NoteView(Struct, frozen=True, omit_defaults=True):
    number: int | None
    text: str
    public: bool
    title: str = ""
    shown_to: list[str] = []
    picture: str = ""
    due: datetime | None = None
    scene: int | None = None
    kind: str = "note"


class CampaignView(Struct, frozen=True):
    rules: Preset
    characters: list[CharacterView]
    teams: list[TeamView]
    fight: FightView | None
    date: datetime
    sites: list[SiteView]
    scenes: list[SceneView]
    """Players know only of the one that is staged."""
    counters: dict[str, int]
    """The campaign's own."""
    tracks: list[Counter]
    pumps: bool
    notes: list[NoteView]
    tables: list[str]
    """The names of the campaign's own."""
    magic: list[str]
    """The kinds that are in play, by their switches."""
    slow_contests: list[SlowContestView]

    @property
    def scene(self) -> SceneView | None:
        return next((scene for scene in self.scenes if scene.staged), None)


def _view_cliche(character: Character, cliche: Cliche, active: int) -> ClicheView:
    return ClicheView(
        id=cliche.id,
        name=cliche.name,
        dice=cliche.dice,
        current=character.level(cliche),
        usable=character.usable(cliche),
        sides=cliche.sides,
        double_pump=cliche.double_pump,
        tools=cliche.tools,
        inappropriate=cliche.id in character.stance.inappropriate,
        active=cliche.id == active,
        note=cliche.note,
        faith=cliche.faith,
        usual=cliche.id == usual_cliche(character).id,
    )


def view_character(character: Character, campaign: Campaign) -> CharacterView:
    active, own, body = character.active.id, character.own_callings, character.body
    clock, counters = campaign.clock, counters_of(character)
    texts = texts_of(character)
    texts["hooks"] = list(character.hooks)
    return CharacterView(
        id=character.id,
        name=character.name,
        group=character.group,
        cliches=[_view_cliche(character, cliche, active) for cliche in own],
        other_callings=[
            _view_cliche(character, one, active) for one in character.callings if one.id < 0 and one not in own
        ],
        foes=list(character.stance.foes),
        **texts,
        gear=list(character.gear),
        lucky_shots=character.lucky_shots,
        full_lucky_shots=character.full_lucky_shots,
        quests=list(character.quests),
        sidekicks=[sidekick.name for sidekick in character.sidekicks],
        sidekick_cliches=[", ".join(f"{c.name} {c.rating}" for c in one.cliches) for one in character.sidekicks],
        picture=character.picture,
        counters={counter.name: counter.value for counter in counters},
        tracks=list(counters),
        spare_dice=character.stance.spare,
        edge=character.stance.edge,
        out=character.out,
        conditions=character.conditions,
        effects=[view_effect(character, effect, clock) for effect in character.effects],
        hero=character.hero,
        side=None if character.seems == "unknown" else campaign.side_of(character),
        shown_side=campaign.shown_side_of(character),
        off_stage=not campaign.is_present(character),
        scenes=None if character.scenes is None else list(character.scenes),
        walk_on=character.walk_on,
        may_advance=any(cliche.used for cliche in character.cliches),
        secret=character.secret,
        offered=character.offered,
        numbers_open=character.veil is None and character.shows_numbers_to(Viewer()),
        veiled=character.veil is not None,
        dice_lost=character.seen_harm.dice if character.veil is not None else 0,
        wounded=character.veil is not None and character.seen_harm.wounded,
        stores=view_stores(character.devotion, clock),
        site=character.devotion.footing.site if character.devotion.footing else None,
        title=next((title for hooks in hooks_of(character) if (title := hooks.title(character))), None),
        wizardry=view_wizardry(character.wizardry),
        life=body.life if body and character.has_life else None,
        full_life=body.full_life if body and character.has_life else None,
        armour=body.armour if body else None,
        initial_armour=character.initial_armour if body else None,
        soft_armour=character.soft_armour if body else None,
        activity=body.activity if body else None,
        age=body.age.years if body and body.age else None,
        age_level=character.age_level if body else None,
    )


def view_campaign(campaign: Campaign) -> CampaignView:
    return CampaignView(
        campaign.settings.preset,
        [view_character(character, campaign) for character in campaign.characters.values()],
        [
            TeamView(team.id, team.name, [member.name for member in side_of(campaign, team).members], team.vengeance)
            for team in campaign.all(Team).values()
        ],
        _view_fight(campaign, campaign.fight) if campaign.fight else None,
        campaign.clock.date(campaign.clock.now),
        [view_site(campaign, site) for site in campaign.all(Site).values()],
        view_scenes(campaign),
        {counter.name: counter.value for counter in campaign.all(Counter).values()},
        list(campaign.all(Counter).values()),
        campaign.settings.pumps,
        view_notes(campaign),
        [one.table.name for one in campaign.all(OwnTable).values()],
        campaign.settings.magic,
        [_view_slow_contest(campaign, slow) for slow in campaign.all(SlowContest).values()],
    )


def view_scenes(campaign: Campaign) -> list[SceneView]:
    views = {
        one.id: SceneView(
            one.id,
            one.title,
            one.id == campaign.staged,
            [],
            one.text,
            one.picture,
            one.caption,
            one.shown,
            campaign.all(Site)[one.site].name if one.site else "",
        )
        for one in in_order(campaign, Scene)
    }
    for character in campaign.characters.values():
        for id in character.scenes or ():
            views[id].cast.append(character.name)
    return list(views.values())


def view_notes(campaign: Campaign) -> list[NoteView]:
    def names(ids: tuple[int, ...]) -> list[str]:
        return [campaign.characters[id].name for id in ids if id in campaign.characters]

    return [
        NoteView(
            one.number, one.text, one.public, one.title, names(one.shown_to), one.picture, one.due, one.scene, one.kind
        )
        for one in in_order(campaign, Note)
    ]


def view_site(campaign: Campaign, site: Site) -> SiteView:
    present = [one.name for one in campaign.characters.values() if one.devotion.footing == site.footing]
    effects = [view_effect(site, effect, campaign.clock) for effect in site.effects]
    return SiteView(site.id, site.name, site.faith, list(site.trappings), site.people, present, effects, site.secret)


def _view_fight(campaign: Campaign, fight: Fight) -> FightView:
    spells, contests = [spell.name for spell in fight.spells], contests_in(campaign) or [fight.contest]
    fighters = sorted(
        {id for one in involved_in(campaign, fight) for id in (one.id, *one.stance.foes)}, key=campaign.rank
    )
    return FightView(
        fight.round,
        fight.contest if contests[1:] else contests[0],
        fight.lent,
        fight.hail,
        spells,
        list(fight.attacked),
        [one.id for one in heroes_to_act(campaign)],
        list(fight.sitting_out),
        fighters,
        casters=[spell.caster for spell in fight.spells],
        name=fight.name,
        stakes=fight.stakes,
        pairs=_view_pairs(campaign) if contests[1:] else [],
        contests=contests,
        victory=view_victory(campaign),
    )


def view_victory(campaign: Campaign) -> VictoryView | None:
    if not (victory := victory_in(campaign)):
        return None
    winners, beaten = victory
    return VictoryView([one.id for one in winners], [one.name for one in winners], [one.id for one in beaten])


def _view_pairs(campaign: Campaign) -> list[PairView]:
    pairs: dict[frozenset[int], PairView] = {}
    for one in campaign.characters.values():
        for id, contest in one.stance.contests:
            if id in campaign.characters:
                pairs.setdefault(frozenset([one.id, id]), PairView(one.id, id, contest))
    return list(pairs.values())


def _view_slow_contest(campaign: Campaign, slow: SlowContest) -> SlowContestView:
    members = [one.who for id, _ in slow.stances if (one := campaign.characters.get(id))]
    return SlowContestView(slow.id, slow.fight.round, slow.contests[0], slow.fight.unit or 0, members)
