"""Staging a scene, and moving characters between scenes."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.endings import end_scene, leave_fight
from risuskit.campaign.entities import Note, PlayedScene, Scene, Stage
from risuskit.campaign.maps import outlast_scene
from risuskit.campaign.sites import arrive
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import forget_member
from risuskit.dice.ask import Ask
from risuskit.events.scenes import COMES_ON, GOES_OFF, SCENE_BEGINS
from risuskit.parts.counter import Counter
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team


def new_scene(campaign: Campaign, title: str) -> Scene:
    limits.check(len(campaign.all(Scene)) + 1, limits.SCENES, "scenes in a campaign")
    scene = Scene(campaign.new_id(), title)
    campaign.put(scene)
    return scene


def cast_of(campaign: Campaign, scene: Scene) -> list[Character]:
    """Returns a scene's characters, without the heroes and the others who are in every scene."""
    return [one for one in campaign.characters.values() if scene.id in (one.scenes or ())]


def stage(campaign: Campaign, ask: Ask, scene: Scene | None) -> None:
    """End the last scene, and begin this one or none."""
    if campaign.staged:
        campaign.put(PlayedScene(campaign.staged))
    end_scene(campaign, ask)
    if scene:
        counters = [one for id in scene.counters if (one := campaign.all(Counter).get(id))]
        campaign.put(Stage(scene.id), replace(scene, counters=()), *[replace(one, secret=False) for one in counters])
        outlast_scene(campaign)
        ask.tell(SCENE_BEGINS, title=scene.title)
    _part_teams(campaign)


def move(campaign: Campaign, ask: Ask, places: Mapping[int, tuple[int, ...] | None]) -> None:
    """Gives characters new `scenes`, by id. Whoever leaves the stage leaves its fight, at no cost."""
    for id, scenes in places.items():
        character = campaign.characters[id]
        moved = replace(character, scenes=scenes, walk_on=False)
        was_on, is_on = (campaign.is_present(one) for one in (character, moved))
        campaign.put(moved)
        if was_on and not is_on:
            leave_fight(campaign, ask, id)
        if was_on != is_on:
            ask.tell(COMES_ON if is_on else GOES_OFF, character.who)
    _part_teams(campaign)


def come_on(campaign: Campaign, ask: Ask, characters: Sequence[Character]) -> None:
    """Brings characters on stage. They keep their other scenes, but between scenes they are taken out of every one."""
    for one in characters:
        move(campaign, ask, {one.id: (*(one.scenes or ()), campaign.staged) if campaign.staged else None})
        arrive(campaign, ask, one.id)


def remove_scene(campaign: Campaign, scene: Scene) -> None:
    """Removes a scene. Those who had no other stay off stage, or the players would suddenly see them."""
    for one in cast_of(campaign, scene):
        campaign.put(replace(one, scenes=tuple(id for id in one.scenes or () if id != scene.id)))
    campaign.put(*[replace(note, scene=None) for note in campaign.all(Note).values() if note.scene == scene.id])
    campaign.drop(scene, PlayedScene(scene.id))


def _part_teams(campaign: Campaign) -> None:
    """Drops off-stage members from teams on stage. A team that is wholly off stage waits for its scene."""
    off_stage = campaign.off_stage()
    for team in list(campaign.all(Team).values()):
        if not off_stage.issuperset(team.members):
            for id in [id for id in team.members if id in off_stage]:
                forget_member(campaign, campaign.characters[id])
