"""How a campaign looks from outside: the shapes that `--json`, the page and the library all see."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from risuskit.campaign.advancing_views import AdvancingView, view_advancing
from risuskit.campaign.books import BookPlace, BookView, places_of_scenes, view_books
from risuskit.campaign.character_views import CharacterView, view_cast
from risuskit.campaign.contests import contests_in
from risuskit.campaign.entities import Fight, Note, OwnTable, PlayedScene, Scene, SlowContest
from risuskit.campaign.maps import MapView, pictures_in_view, view_map, view_maps
from risuskit.campaign.nights import night_numbered
from risuskit.campaign.opposition import victory_in
from risuskit.campaign.part_views import EffectView, view_effect
from risuskit.campaign.prep import in_order
from risuskit.campaign.standing import heroes_to_act, involved_in
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import GameNight
from risuskit.campaign.teams import side_of
from risuskit.events import Who
from risuskit.parts.cliche import Contest, Faith
from risuskit.parts.counter import Counter
from risuskit.parts.sites import Site, Trapping
from risuskit.rules.core.teams import Team
from risuskit.rules.settings import Flavour, Preset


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


def listed(names: list[str], most: int | None = 5, rest: str = "more") -> str:
    """Joins names, as in "Ann, Bo and Cy". A list of more than `most` ends with a count."""
    if most is not None and len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} {rest}"]
    *first, last = names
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
    passed: list[int]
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
    played: bool
    """It is staged or has been, or the GM has marked it so."""
    cast: list[str]
    """Besides the heroes, and the others who are in every scene. Players are told none."""
    text: str
    picture: str
    caption: str
    shown: bool
    """Its picture goes up when it is staged."""
    site: str
    """The name of the one that it is played at, if any."""
    counters: list[int]
    """The ids of the campaign's counters that are secret until it is staged. Players are told none."""
    place: BookPlace | None
    """Where its heading is, if it was taken from a book. Players are not told."""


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


class SiteView(Struct, frozen=True):
    id: int
    name: str
    faith: Faith | None
    trappings: list[Trapping]
    people: int
    present: list[str]
    effects: list[EffectView]
    secret: bool


class PresentNightView(Struct, frozen=True):
    number: int
    title: str
    phase: Literal["opening", "playing", "ended"]
    recap: str
    """Its own once it has ended, and the last one's while it is opening. Players are given it once it is shared."""
    shared: bool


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
    by_post: bool
    """It is played on a forum."""
    slow_contests: list[SlowContestView]
    advancing: list[AdvancingView]
    """Those who have been allowed to advance, and have yet to finish."""
    books: list[BookView]
    """Players know of none."""
    night: PresentNightView
    names: Flavour
    """That of passers-by."""
    maps: list[MapView]
    """Those that players have been shown."""
    map: MapView | None
    """The one that is up."""
    staged_map: MapView | None
    """For the GM, the staged scene's own, unless that is up."""

    @property
    def scene(self) -> SceneView | None:
        return next((scene for scene in self.scenes if scene.staged), None)

    @property
    def next_scene(self) -> SceneView | None:
        """The first unplayed scene after the staged one or, failing that, from the top."""
        at = next((at for at, scene in enumerate(self.scenes) if scene.staged), 0)
        return next((scene for scene in (*self.scenes[at:], *self.scenes[:at]) if not scene.played), None)

    def team_of(self, who: CharacterView) -> TeamView | None:
        return next((team for team in self.teams if who.name in team.members), None)

    def are_teammates(self, one: CharacterView, other: CharacterView) -> bool:
        return any(one.name in team.members and other.name in team.members for team in self.teams)

    def are_friends(self, one: CharacterView, other: CharacterView) -> bool:
        """Whether two are in one team, or are on one side and have not come to blows."""
        # Where there are no heroes everyone counts as a foe, which then says nothing about whose side they are on.
        are_foes = one.side == other.side == "foe" and any(who.is_with_heroes for who in self.characters)
        share_a_side = are_foes or (one.is_with_heroes and other.is_with_heroes)
        return self.are_teammates(one, other) or (share_a_side and other.id not in one.foes)


def view_campaign(campaign: Campaign, *, shared: bool = False) -> CampaignView:
    in_view = {one.shown: one for one in [view_map(campaign, picture) for picture in pictures_in_view(campaign)]}
    return CampaignView(
        campaign.settings.preset,
        view_cast(campaign, shared=shared),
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
        campaign.settings.by_post,
        [_view_slow_contest(campaign, slow) for slow in campaign.all(SlowContest).values()],
        view_advancing(campaign),
        view_books(campaign),
        _view_night(campaign),
        campaign.settings.names,
        view_maps(campaign),
        in_view.get(True),
        in_view.get(False),
    )


def _view_night(campaign: Campaign) -> PresentNightView:
    night = night_numbered(campaign)
    if night.opening:
        last = campaign.all(GameNight).get(night.id - 1) or GameNight(0)
        return PresentNightView(night.id, night.title, "opening", last.recap, last.shared)
    if night.ended:
        return PresentNightView(night.id, night.title, "ended", night.recap, night.shared)
    return PresentNightView(night.id, night.title, "playing", "", False)


def view_scenes(campaign: Campaign) -> list[SceneView]:
    places = places_of_scenes(campaign)
    views = {
        one.id: SceneView(
            one.id,
            one.title,
            one.id == campaign.staged,
            one.id == campaign.staged or one.id in campaign.all(PlayedScene),
            [],
            one.text,
            one.picture,
            one.caption,
            one.shown,
            campaign.all(Site)[one.site].name if one.site else "",
            list(one.counters),
            places.get(one.id),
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
        list(fight.passed),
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
