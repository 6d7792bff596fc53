"""Pictures on characters, scenes and notes, and the order of the GM's lists."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.books import called
from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.maps import map_of, outlast_scene, part_with_map, withdraw
from risuskit.campaign.prep import put_at
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.shelf import shelved_named
from risuskit.commands.evening.notes import note_numbered
from risuskit.commands.parsing.declare import Action, Group, Opt, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import scene_named, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import PICTURE_HIDDEN, PICTURE_SHOWN, PICTURED, REORDERED, UNPICTURED
from risuskit.events.scenes import MAP_IS_NEW
from risuskit.parts.maps import Figures
from risuskit.refusal import Refusal


class PrepTarget(Struct, frozen=True):
    scene: Annotated[str, Opt("A scene.", "scene")] = ""
    note: Annotated[int | None, Opt("The number of a note.")] = None
    shelved: Annotated[str, Opt("A stat block on the shelf.", "shelved")] = ""

    def found(self, campaign: Campaign) -> list[Scene | Note | Shelved]:
        return [
            *([scene_named(campaign, self.scene)] if self.scene else []),
            *([] if self.note is None else [note_numbered(campaign, self.note)]),
            *([shelved_named(campaign, self.shelved)] if self.shelved else []),
        ]


class SetPicture(Action, tag="picture"):
    """Give a picture to a character, a scene, a note or a stat block on the shelf. It is kept in the campaign.

    Players see it when they see the character or the note. They see a scene's only once you --show it.

    risus picture Odile --file odile.jpg
    risus picture --scene Quay --show
    """

    who: Annotated[str, arg("A character or group.", "side")] = ""
    of: Annotated[PrepTarget, Group(gm=True)] = PrepTarget()
    file: Annotated[str, Opt("A PNG, JPEG, HEIC, AVIF, WebP, GIF, TIFF or BMP file.", "file")] = ""
    kept: Annotated[str, Opt("Or one that the campaign has already, by the name that JSON gives it.")] = ""
    show: Annotated[bool, Opt("The scene's picture goes up as the map when it is staged.", gm=True)] = False
    hide: Annotated[bool, Opt("The players see it no longer, even among the maps of the past.", gm=True)] = False
    remove: Annotated[bool, Opt("Take the picture away.")] = False

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.file:
            raise Refusal("Only the command line can read a file. Drop the picture on the Prep page instead.")
        if self.kept and not campaign.has_picture(self.kept):
            raise Refusal("The campaign has no such picture.")
        things = [*(some_characters(campaign, self.who) if self.who else ()), *self.of.found(campaign)]
        if not things or self.remove == bool(self.kept or self.show or self.hide) or (self.show and self.hide):
            raise Refusal(
                "Name a character, --scene, --note or --shelved, and give --file, --show, --hide or --remove."
            )
        for thing in things:
            if isinstance(thing, Scene) and self.hide:
                withdraw(campaign, thing.picture)
            elif isinstance(thing, Scene) and (self.kept or self.remove):
                part_with_map(campaign, thing)
            if self.kept or self.remove:
                is_laid_out = isinstance(thing, Scene) and _is_laid_out(campaign, thing.picture)
                is_replaced = bool(self.kept) and self.kept != thing.picture
                thing = replace(thing, picture=self.kept)
                thing = replace(thing, caption="", shown=False) if isinstance(thing, Scene) else thing
                ask.tell(PICTURED if self.kept else UNPICTURED, name=called(thing))
                if is_laid_out and is_replaced and not _is_laid_out(campaign, self.kept):
                    ask.tell(MAP_IS_NEW)
            if self.show or self.hide:
                if not (isinstance(thing, Scene) and thing.picture):
                    raise Refusal("Only the picture of a scene is shown or hidden by itself.")
                thing = replace(thing, shown=self.show)
                ask.tell(PICTURE_SHOWN if self.show else PICTURE_HIDDEN, name=thing.title)
            campaign.put(thing)
        if self.show:
            outlast_scene(campaign)


def _is_laid_out(campaign: Campaign, picture: str) -> bool:
    """Whether a map has a scale, or anyone has a place on it."""
    stored, figures = map_of(campaign, picture), campaign.only(Figures) or Figures()
    return bool((stored and stored.scale) or figures.maps.get(picture))


class Reorder(Action, tag="reorder"):
    """Move a scene, a note, a stat block on the shelf or a table to another place in its list.

    risus reorder 1 --scene Quay
    """

    position: Annotated[int, arg("Its new place, from 1.", low=1, hint="")]
    of: Annotated[PrepTarget, Group()] = PrepTarget()
    table: Annotated[str, Opt("One of the campaign's own tables.", "table")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        tables = [(one.table.name, one.id, one) for one in campaign.all(OwnTable).values()]
        things = [*self.of.found(campaign), *([pick(self.table, tables, "table of your own")] if self.table else [])]
        if len(things) != 1:
            raise Refusal("Give one of --scene, --note, --shelved and --table.")
        position = min(self.position, len(campaign.all(type(things[0]))))
        put_at(campaign, things[0], position - 1)
        ask.tell(REORDERED, name=called(things[0]), position=position)
