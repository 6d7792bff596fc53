"""Putting a piece of an adventure in the campaign, renaming it there, and taking it out."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign import roster, scenes
from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved, id_of
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import Thing, name_of, with_field
from risuskit.commands.adventures.ledger import address_of
from risuskit.commands.adventures.pieces import TYPES, Kind, Piece
from risuskit.commands.adventures.shelf import sheet_from
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.characters.stat_blocks import characters_from, joined
from risuskit.commands.evening.notes import new_note
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import LOAD_BRINGS
from risuskit.parts.counter import Counter
from risuskit.readers.characters import one_line
from risuskit.readers.names import fold, numbered
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

_LIMITS: dict[Kind, tuple[int, str]] = {
    "shelf": (limits.SHELF, "stat blocks on the shelf"),
    "table": (limits.TABLES, "tables in a campaign"),
    "scene": (limits.SCENES, "scenes in a campaign"),
    "counter": (limits.CLICHES, "counters on a campaign"),
}


class PieceMaker:
    """Puts an adventure's pieces in the campaign. A name that is in use takes the next number."""

    def __init__(self, campaign: Campaign, ask: Dealer) -> None:
        self._campaign, self._ask = campaign, ask
        self._names = FreeNames(campaign)
        self._taken = {
            kind: {address_of(kind, one, name_of(one)).name for one in campaign.all(TYPES[kind]).values()}
            for kind in _LIMITS
        }

    def make(self, piece: Piece) -> Thing:
        """Puts any piece but a character in the campaign, and returns it."""
        campaign, model = self._campaign, piece.model
        if isinstance(model, Note):
            blank = new_note(campaign)
            campaign.put(note := replace(model, id=blank.id, number=blank.number))
            return note
        limits.check(len(campaign.all(type(model))) + 1, *_LIMITS[piece.kind])
        campaign.put(thing := self._named(piece, replace(model, **{"id": campaign.new_id()})))
        if isinstance(thing, Counter) and piece.scenes:
            campaign.put(*with_field(campaign, thing, model, "secret", piece.as_written["secret"]))
        if isinstance(thing, Scene):
            campaign.put(*with_field(campaign, thing, model, "site", piece.as_written["site"]))
        return thing

    def make_characters(self, piece: Piece, count: int | None, beside: Sequence[Character] = ()) -> list[Character]:
        """Makes copies of a character, hidden or sent elsewhere if all of those `beside` them have been."""
        campaign, model = self._campaign, piece.model
        assert isinstance(model, Character)
        if piece.sheet is None:
            raise Refusal(f"{piece.name} is no longer on the shelf. Put them back, or write their stat block here.")
        for field, hiding in (("secret", True), ("shown", False), ("scenes", beside and beside[0].scenes)):
            if beside and all(getattr(one, field) == hiding for one in beside):
                model = replace(model, **{field: hiding})
        if len({(one.allegiance, one.seems) for one in beside}) == 1:
            model = replace(model, allegiance=beside[0].allegiance, seems=beside[0].seems)
        sheet, made = replace(piece.sheet, count=count), []
        # Each sidekick is a piece of their own.
        cast = characters_from([sheet], self._names, campaign.new_id, replace(campaign.settings, sidekicks=False))
        campaign.check_room(len(cast))
        for _, character in cast:
            counters = tuple(replace(one, id=campaign.new_id()) if one.secret else one for one in model.counters)
            character = character.as_hero() if model.hero else replace(character, npc=True, scenes=model.scenes)
            character = replace(
                character, secret=model.secret, shown=model.shown, picture=model.picture, counters=counters
            )
            character = replace(character, allegiance=model.allegiance, seems=model.seems)
            with self._ask.aside():
                campaign.put(character := joined(campaign, self._ask, sheet, character, as_written=True))
            if not campaign.is_hidden(character):
                self._ask.tell(LOAD_BRINGS, character.who, sheet=one_line(character) or None)
            made.append(character)
        return made

    def rename(self, piece: Piece, things: Sequence[Thing]) -> None:
        names = FreeNames(self._campaign, besides=[id_of(one) for one in things]) if piece.kind == "cast" else None
        for thing in things:
            if names and isinstance(thing, Character):
                name, group = names.take(piece.name, grouped=bool(thing.group))
                self._campaign.put(replace(thing, name=name, group=group))
                continue
            self._taken.get(piece.kind, set()).discard(address_of(piece.kind, thing, name_of(thing)).name)
            self._campaign.put(self._named(piece, thing))
        self._names = names or self._names

    def _named(self, piece: Piece, thing: Thing) -> Thing:
        taken = self._taken.get(piece.kind, set())
        name = next(name for name in numbered(piece.name) if address_of(piece.kind, thing, name).name not in taken)
        taken.add(address_of(piece.kind, thing, name).name)
        match thing:
            case Scene() | Note():
                return replace(thing, title=name)
            case OwnTable():
                return replace(thing, table=replace(thing.table, name=name))
            case Shelved() if name != thing.name:
                return replace(thing, name=name, text=write_sheet(replace(sheet_from(thing), name=name)))
            case Counter():
                return replace(thing, name=name)
        return thing

    def remove(self, thing: Thing) -> None:
        if isinstance(thing, Scene):
            if thing.id == self._campaign.staged:
                raise Refusal(f"{thing.title} is staged. End it first.")
            scenes.remove_scene(self._campaign, thing)
        elif isinstance(thing, Character):
            roster.remove(self._campaign, thing)
        else:
            self._campaign.drop(thing)

    def link_sidekicks(self) -> None:
        """Makes each newcomer the sidekick of whoever in the same scenes has them on their sheet."""
        campaign, owners = self._campaign, dict[object, list[int]]()
        for one in campaign.characters.values() if campaign.settings.sidekicks else ():
            for sidekick in one.sidekicks:
                owners.setdefault((fold(sidekick.name), one.scenes), []).append(one.id)
        made = {id_of(change.after) for change in campaign.changes() if change.after and not change.before}
        for one in list(campaign.characters.values()) if owners else ():
            if waiting := owners.get((fold(name_of(one)), one.scenes)):
                owner = waiting.pop(0)
                campaign.put(replace(one, sidekick_of=owner) if one.id in made else one)

    def regroup(self) -> None:
        """Makes a group of the likes of Guard 1 and Guard 2, though they were written out one by one."""
        made = [change.after for change in self._campaign.changes() if not change.before]
        groups: dict[str, list[Character]] = {}
        for one in made:
            if isinstance(one, Character) and not one.group and (found := re.fullmatch(r"(.+) \d+", one.name)):
                groups.setdefault(found[1], []).append(one)
        for group, members in groups.items():
            if members[1:] and self._names.is_free(group):
                self._campaign.put(*[replace(one, group=group) for one in members])
