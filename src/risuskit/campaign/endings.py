"""The end of a round, a fight and a scene, and of all that lasts so long. Each ends the one within it first."""

from collections.abc import Iterable

from msgspec.structs import replace

from risuskit.campaign.entities import Fight, Stage
from risuskit.campaign.hooks import change_everyone, hooks_in
from risuskit.campaign.maps import outlast_scene
from risuskit.campaign.roster import remove
from risuskit.campaign.slow_contests import end_slow_rounds
from risuskit.campaign.standing import fall_out, fighters, involved_in
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import part_unnamed_teams, tidy_teams
from risuskit.dice.ask import Ask
from risuskit.events.fights import FIGHT_ENDS, NAMED_FIGHT_ENDS, ROUND_BEGINS
from risuskit.parts.effects import Ending
from risuskit.parts.stance import Stance
from risuskit.parts.time import HOUR
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.effects import Bearer, lift_ending

LONGEST_SCENE = HOUR
"""A wait of so long ends whatever lasts for a scene, though the stage stays as it is."""


def end_round(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    campaign.put(*[one.with_stance(drained=False) for one in campaign.characters.values() if one.stance.drained])
    if fight.unit:  # nothing waits on a slow round, and the clock brings all else
        campaign.put(fight.in_next_round())
        return
    _close_round(campaign, ask, fight)
    change_everyone(
        campaign, lambda hooks, character: hooks.round_ends(ask, character, fight), _reached_by(campaign, fight)
    )
    fall_out(campaign)
    tidy_teams(campaign, ask)
    fight = campaign.fight or fight
    unjoined = tuple(one.id for one in involved_in(campaign, fight) if one.stance.using is None)
    campaign.put(replace(fight.in_next_round(), involved=unjoined))
    ask.tell(ROUND_BEGINS, round=fight.round + 1)


def end_fight(campaign: Campaign, ask: Ask, result: str = "") -> None:
    """Ends the fight. Lost dice stay lost, but nobody is out any longer, and unnamed teams part for free."""
    if fight := campaign.fight:
        _close_round(campaign, ask, fight)
        if fight.name:
            ask.tell(NAMED_FIGHT_ENDS, name=fight.name, rounds=fight.round)
        else:
            ask.tell(FIGHT_ENDS, rounds=fight.round)
        _lapse(campaign, ask, "fight", involved_in(campaign, fight))
        part_unnamed_teams(campaign, ask, {character.id for character in fighters(campaign)})
        campaign.put(*[replace(team, vengeance=False) for team in campaign.all(Team).values()])
        campaign.drop(fight)
    _tend_the_fallen(campaign, ask, _reached_by(campaign, fight), result)
    calm = Stance()
    campaign.put(*[replace(old, stance=calm) for old in campaign.characters.values() if old.stance != calm])


def leave_fight(campaign: Campaign, ask: Ask, id: int) -> None:
    """Takes someone who leaves the stage out of the fight, so that spells still to come off miss them."""
    if fight := campaign.fight:
        if any(one.id == id for one in involved_in(campaign, fight)):
            _lapse(campaign, ask, "fight", [campaign.characters[id]])
            _tend_the_fallen(campaign, ask, [campaign.characters[id]])
        campaign.put(fight.without(id))
    campaign.put(replace(campaign.characters[id], stance=Stance()))


def end_scene(campaign: Campaign, ask: Ask) -> None:
    """Ends the scene, and leaves the stage to the heroes and to those who are in no scene."""
    end_fight(campaign, ask)
    _close_scene(campaign, ask)
    for walk_on in [one for one in campaign.characters.values() if one.walk_on]:
        remove(campaign, walk_on)
    outlast_scene(campaign)
    campaign.drop(*campaign.all(Stage).values())


def end_for_a_wait(campaign: Campaign, ask: Ask, seconds: int) -> None:
    """Ends whatever cannot last across a wait. Only slow contests go on."""
    end_fight(campaign, ask)
    end_slow_rounds(campaign)
    _tend_the_fallen(campaign, ask, [one for one in campaign.characters.values() if not campaign.is_present(one)])
    if seconds >= LONGEST_SCENE:
        _close_scene(campaign, ask)


def _close_round(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    """Sets off whatever waits for the end of the round, however the round has ended."""
    for hooks in hooks_in(campaign):
        hooks.before_round_ends(campaign, ask, fight)


def _close_scene(campaign: Campaign, ask: Ask) -> None:
    _lapse(campaign, ask, "scene", campaign.bearers())
    change_everyone(campaign, lambda hooks, character: hooks.scene_ends(ask, character))


def _reached_by(campaign: Campaign, fight: Fight | None) -> list[Character]:
    """Those on stage, and anyone off it whom the GM has named in the fight."""
    named = {one.id for one in involved_in(campaign, fight)} if fight else set()
    return [one for one in campaign.characters.values() if campaign.is_present(one) or one.id in named]


def _tend_the_fallen(campaign: Campaign, ask: Ask, among: Iterable[Character], result: str = "") -> None:
    change_everyone(campaign, lambda hooks, one: hooks.fight_ends(ask, campaign.settings, one, result), among)


def _lapse(campaign: Campaign, ask: Ask, ending: Ending, bearers: Iterable[Bearer]) -> None:
    campaign.put(*[lift_ending(ask, bearer, ending) for bearer in bearers if bearer.effects])
