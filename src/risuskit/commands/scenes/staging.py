"""Scenes, and who is in them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign import scenes
from risuskit.campaign.entities import PlayedScene, Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.notes import note_numbered
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.meanings import settle, settled
from risuskit.commands.parsing.names import all_named, scene_named
from risuskit.commands.scenes.sites import awaited, site_or_new
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events import Who
from risuskit.events.keeping import NOTE_REMOVED
from risuskit.events.magic import SCENE_ENDS
from risuskit.events.prep import SCENE_SITED, SCENE_UNSITED, SCENE_WRITTEN
from risuskit.events.scenes import (
    KEPT,
    PLACED,
    SCENE_LIKE_ANOTHER,
    SCENE_MADE,
    SCENE_PLAYED,
    SCENE_REMOVED,
    SCENE_RENAMED,
    SCENE_UNPLAYED,
)
from risuskit.parts.sites import Site
from risuskit.readers.names import TAG, fold_title, matches, tidy_name, untagged
from risuskit.refusal import Refusal
from risuskit.rules.character import Character


def _titled(campaign: Campaign, title: str) -> Scene | None:
    return next((one for one in campaign.all(Scene).values() if fold_title(one.title) == fold_title(title)), None)


def scene_or_new(campaign: Campaign, ask: Ask, typed: str) -> Scene:
    """Returns the scene with that whole title, or a new one. A wrong guess from part would give away a cast."""
    if TAG.search(typed):
        return scene_named(campaign, typed)
    title, known = tidy_name(typed), campaign.all(Scene)
    scene = next((known[id] for id in known if id in settled("scene", typed)), None) or _titled(campaign, title)
    if scene is None:
        for other, _ in matches(title, [(one.title, None) for one in known.values()])[:1]:
            ask.tell(SCENE_LIKE_ANOTHER, title=title, other=other)
        scene = scenes.new_scene(campaign, title)
    settle("scene", typed, [scene.id])
    return scene


def tell_places(campaign: Campaign, ask: Ask, characters: Iterable[Character], *, by_name: bool = True) -> None:
    alike: dict[tuple[int, ...] | None, list[Who]] = {}
    for one in characters:
        alike.setdefault(one.scenes, []).append(one.who)
    for ids, together in alike.items():
        titles = ", ".join(campaign.all(Scene)[id].title for id in ids or ())
        ask.tell(
            PLACED,
            others=together if by_name else (),
            scenes=f"In {titles}" if ids else "In every scene" if ids is None else "In no scene",
        )


class StageScene(Action, tag="scene"):
    """End the scene and stage another, making it if it is new. With no title, only end the scene.

    Its fight ends, and every spell that was cast to last for it. Its walk-ons go, and its cast leave the stage.

    risus scene Docks
    risus scene
    """

    title: Annotated[str, arg("The whole title of the next scene.", "scene", hint="Blank only ends this one.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        scene = scene_or_new(campaign, ask, self.title) if self.title else None
        if scene is None:
            ask.tell(SCENE_ENDS)
        elif scene.id == campaign.staged:
            raise Refusal(f"{scene.title} is staged already.")
        scenes.stage(campaign, ask, scene)


class Prep(Action, tag="prep"):
    """Make a scene without staging it, write its text, give it a site, rename it or remove it. Players are told nothing.

    risus prep Tavern
    risus prep Tavern --text "> The fire has gone out."
    risus prep Nave --site Westminster
    risus prep Tavern --rename "The Drowned Rat"
    """

    scene: Annotated[str, arg("Its title.", "scene", hint="")]
    rename: Annotated[str, Opt("Its new title.")] = ""
    remove: Annotated[bool, Opt("Remove it. Its cast stay in the campaign, off stage.")] = False
    text: Annotated[str, Opt("Its text, as Markdown, or - for none. Quotations are for reading aloud.")] = ""
    site: Annotated[str, Opt("The whole name of the site where it is played, old or new, or - for none.", "site")] = ""
    new: Annotated[bool, Opt("Refuse if there is a scene with that title, and leave it as it is.")] = False
    from_note: Annotated[int | None, Opt("The number of a note that is to become this new scene.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.remove:
            scene = scene_named(campaign, self.scene)
            if scene.id == campaign.staged:
                raise Refusal(f"{scene.title} is staged. End it first.")
            scenes.remove_scene(campaign, scene)
            ask.tell(SCENE_REMOVED, title=scene.title)
            return
        if self.from_note is not None:
            scene = _from_note(campaign, ask, untagged(self.scene), self.from_note)
        elif self.rename:
            scene = scene_named(campaign, self.scene)
            ask.tell(SCENE_RENAMED, old=scene.title, title=tidy_name(self.rename))
            scene = replace(scene, title=_free_title(campaign, self.rename, besides=scene))
        elif (self.text or self.site) and not self.new:
            scene = scene_or_new(campaign, ask, self.scene)
        else:
            scene = scenes.new_scene(campaign, _free_title(campaign, untagged(self.scene)))
            ask.tell(SCENE_MADE, title=scene.title)
        if self.text:
            limits.check(len(self.text), limits.TEXT, "characters of text")
            scene = replace(scene, text="" if self.text == "-" else self.text.strip())
            ask.tell(SCENE_WRITTEN, title=scene.title)
        campaign.put(self._sited(campaign, ask, scene) if self.site else scene)

    def _sited(self, campaign: Campaign, ask: Dealer, scene: Scene) -> Scene:
        if self.site == "-":
            ask.tell(SCENE_UNSITED, title=scene.title)
            return replace(scene, site=None)
        site = site_or_new(campaign, self.site)
        if is_new := site.id not in campaign.all(Site):
            campaign.put(awaited(site))
        ask.tell(SCENE_SITED, title=scene.title, site=site.name, new="which is a new site" if is_new else None)
        return replace(scene, site=site.id)


def _from_note(campaign: Campaign, ask: Ask, title: str, number: int) -> Scene:
    """Makes a scene of a note's text and picture. The note goes, unless players have it or it is yet to fall due."""
    note, scene = note_numbered(campaign, number), scenes.new_scene(campaign, _free_title(campaign, title))
    ask.tell(SCENE_MADE, title=scene.title)
    if not (note.public or note.shown_to or note.due):
        campaign.drop(note)
        ask.tell(NOTE_REMOVED, number=number)
    return replace(scene, text=note.text, picture=note.picture)


def _free_title(campaign: Campaign, typed: str, besides: Scene | None = None) -> str:
    if (other := _titled(campaign, typed)) and other != besides:
        raise Refusal(f"There is a scene called {other.title} already.")
    return tidy_name(typed)


class MarkPlayed(Action, tag="played"):
    """Mark a scene as played, so that it is not offered next. One is marked anyway when it has been staged.

    risus played Docks
    risus played Docks --unmark
    """

    scene: Annotated[str, arg("Its title.", "scene", hint="")]
    unmark: Annotated[bool, Opt("It is yet to be played.")] = False

    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        scene = scene_named(campaign, self.scene)
        if self.unmark and scene.id == campaign.staged:
            raise Refusal(f"{scene.title} is being played. End it first.")
        (campaign.drop if self.unmark else campaign.put)(PlayedScene(scene.id))
        ask.tell(SCENE_UNPLAYED if self.unmark else SCENE_PLAYED, title=scene.title)


class MoveCharacters(Action, tag="move"):
    """Move characters to other scenes. With no options they are brought on stage, and stay in their scenes too.

    risus move Thug --to Tavern
    risus move Thug --to Tavern --also
    risus move Thug --off
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]
    to: Annotated[tuple[str, ...], Opt("The scene.", "scene", repeatable=True, hint="")] = ()
    also: Annotated[bool, Opt("They stay in the scenes that they are in.")] = False
    off: Annotated[bool, Opt("They leave the stage, and stay in their other scenes.")] = False
    out_of: Annotated[str, Opt("A scene that they leave. They stay in their others.", "scene")] = ""
    everywhere: Annotated[bool, Opt("They are on stage whatever the scene.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if sum([bool(self.to), self.off, bool(self.out_of), self.everywhere]) > 1:
            raise Refusal("Give only one of --to, --off, --out-of and --everywhere.")
        characters = all_named(campaign, self.who)
        if hero := next((one for one in characters if one.hero), None):
            raise Refusal(f"{hero.name} is a hero, and so is in every scene.")
        scenes.move(campaign, ask, {one.id: self._scenes_of(campaign, one) for one in characters})
        tell_places(campaign, ask, [campaign.characters[one.id] for one in characters])

    def _scenes_of(self, campaign: Campaign, character: Character) -> tuple[int, ...] | None:
        old, staged = character.scenes or (), campaign.staged
        if self.off:
            return tuple(id for id in old if id != staged)
        if self.out_of:
            if character.scenes is None:
                raise Refusal(f"{character.name} is in every scene. Move them to the ones that they should be in.")
            left = scene_named(campaign, self.out_of).id
            return tuple(id for id in old if id != left)
        if self.to:
            return tuple(
                dict.fromkeys([*(old if self.also else ()), *[scene_named(campaign, one).id for one in self.to]])
            )
        if self.everywhere or character.scenes is None:
            return None
        if staged is None:
            raise Refusal(f"No scene is staged for {character.name} to come into. Stage one first.")
        return tuple(dict.fromkeys([*old, staged]))


class Keep(Action, tag="keep"):
    """Keep a walk-on in the campaign when the scene ends.

    risus keep Drunk
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            if not character.walk_on:
                raise Refusal(f"{character.name} is no walk-on, and stays anyway.")
            campaign.put(replace(character, walk_on=False))
            ask.tell(KEPT, character.who)
