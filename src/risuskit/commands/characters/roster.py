"""Adding, renaming, copying and removing characters."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.building import warnings_of
from risuskit.campaign.expansion import check_expansion, letters_in
from risuskit.campaign.roster import remove
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.characters.particulars import Particulars
from risuskit.commands.characters.stat_blocks import characters_from, check_nothing_rolled, joined
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Action, Group, Opt, arg
from risuskit.commands.parsing.names import all_named, meant, one_character
from risuskit.commands.scenes.staging import scene_or_new, tell_places
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import NONE_PHYSICAL
from risuskit.events.keeping import ADDED, REMOVED, RENAMED, UNRATED
from risuskit.parts.body import HARDY_RATING
from risuskit.parts.character import Allegiance, AskedName
from risuskit.parts.stance import Stance
from risuskit.readers.characters import one_line
from risuskit.readers.names import either, fold, tidy_name
from risuskit.readers.statblock.read import read_sheets, read_unrated_group
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character


class Add(Action, tag="add"):
    """Add characters from stat blocks. Breaking the creation budget gets a warning, not a refusal.

    A player's hero who breaks it waits until it is mended, or until the GM allows it.

    risus add "Rudy: Ninja (3), Cajun Chef (3)"
    risus add "Dragoon x3: Soldier (3)" --npc
    risus add "Thug x3: Brute (2)" --scene Docks
    risus add "Porter x2d6" --scene Docks
    risus add "Widow Grice: keeps the inn" --side bystander
    risus add --file party.txt
    """

    text: Annotated[str, arg("One or more stat blocks, or the name of one on the shelf.")] = ""
    source: Annotated[Source, Group()] = Source()
    npc: Annotated[
        bool, Opt("They are the GM's: they have no budget, and do not advance with the heroes.", gm=True)
    ] = False
    hero: Annotated[bool, Opt("They are players' characters: their sheets are open, and players may take them.")] = (
        False
    )
    side: Annotated[Allegiance | None, Opt("Whose side they are on. With this, a name needs no cliché.", gm=True)] = (
        None
    )
    particulars: Annotated[Particulars, Group()] = Particulars()
    secret: Annotated[bool, Opt("Players do not know of them until you reveal them.", gm=True)] = False
    offer: Annotated[bool, Opt("The same as --hero.", gm=True)] = False
    scene: Annotated[
        tuple[str, ...],
        Opt("A scene for them to be in, and no other. It is made if it is new.", "scene", gm=True, repeatable=True),
    ] = ()
    walk_on: Annotated[bool, Opt("They are in the staged scene, and gone when it ends.", gm=True)] = False
    physical: Annotated[
        tuple[str, ...], Opt("a strongly physical Calling, for Life Points.", preset="ironsides", repeatable=True)
    ] = ()
    debilitated: Annotated[bool, Opt("a Hook or Calling costs 1d6 Life Points.", preset="ironsides")] = False
    as_written: Annotated[bool, Opt("make no Age checks for the years already lived.", gm=True, preset="ironsides")] = (
        False
    )

    player = ""
    builds = True
    edits_sheet = True

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        for sheet in self._sheets(seen.copy(), Dealer(lambda sides: 1))[0]:
            for one in (sheet, *sheet.sidekicks):
                check_nothing_rolled(one)

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.source.check_read()
        if self._is_hero and self.side not in (None, "hero"):
            raise Refusal(f"They cannot be both hero and {self.side}. Give --hero or --side.")
        if sum([bool(self.scene), self.walk_on, self._is_hero]) > 1:
            raise Refusal(
                "Heroes are in every scene, and a walk-on in this one. Give one of --hero, --scene and --walk-on."
            )
        scenes = tuple(dict.fromkeys(scene_or_new(campaign, ask, title).id for title in self.scene)) or None
        scenes = (campaign.staged,) if self.walk_on and campaign.staged else scenes
        self.bring_in(campaign, ask, scenes, *self._sheets(campaign, ask))

    @property
    def _is_hero(self) -> bool:
        return self.hero or self.offer or self.side == "hero"

    def bring_in(
        self, campaign: Campaign, ask: Dealer, scenes: tuple[int, ...] | None, sheets: list[Sheet], picture: str = ""
    ) -> list[int]:
        """Makes the characters of some sheets, in these scenes or with None in all, and returns their ids."""
        is_hero, side = self._is_hero, None if self.side == "hero" else self.side
        npc = self.npc or self.walk_on or scenes is not None or side is not None
        names = FreeNames(campaign, in_view=not self.secret and (scenes is None or campaign.staged in scenes))
        sheets = [self.particulars.written_on(sheet) for sheet in sheets]
        cast = characters_from(sheets, names, campaign.new_id, campaign.settings)
        campaign.check_room(len(cast))
        everyone = [one for _, one in cast]
        physical = [pair for name in self.physical for pair in meant(name, everyone, people=False)]
        for sheet, character in cast:
            character = self.particulars.with_faiths(campaign, character, everyone)
            character = character.as_hero() if is_hero else character
            character = character if character.sidekick_of else replace(character, allegiance=side)
            character = replace(
                character, secret=self.secret, picture=picture, npc=npc, scenes=scenes, walk_on=self.walk_on
            )
            if character.body or physical or self.debilitated:
                marked = tuple({cliche: None for id, cliche in physical if id == character.id and cliche})
                character = character.with_body(physical=marked)
            character = joined(
                campaign, ask, sheet, character, debilitated=self.debilitated, as_written=self.as_written
            )
            campaign.put(character)
            ask.tell(ADDED, character.who, sheet=one_line(character) or None)
            if self.side and not (character.cliches or sheet.numbers):
                ask.tell(UNRATED, character.who)
            squad = sheet.name is None and len(sheet.cliches) == 1
            if not (npc or squad or character.group):
                ask.events += warnings_of(character, campaign.settings)
        for sheet, character in {id(sheet): (sheet, one) for sheet, one in cast}.values():  # once for a group
            _warn_if_unrolled(ask, campaign.characters[character.id], sheet)
        self.particulars.teach(campaign, [one for one in everyone if not one.sidekick_of])
        if self.scene:
            tell_places(campaign, ask, [campaign.characters[one.id] for _, one in cast], by_name=False)
        return [one.id for one in everyone]

    def _sheets(self, campaign: Campaign, ask: Dealer) -> tuple[list[Sheet], str]:
        """Returns the sheets to add, and the picture of one that comes from the shelf."""
        from risuskit.commands.adventures.shelf import from_the_shelf, rolled_count  # rolls never need it

        if taken := from_the_shelf(campaign, ask, self.text):
            return [taken[0]], taken[1]
        try:
            return read_sheets(self.text), ""
        except Refusal:
            if not (self.side and (found := read_unrated_group(self.text))):
                raise
        sheet, dice = found
        return [replace(sheet, count=rolled_count(ask, sheet.name or "", dice)) if dice else sheet], ""


def _warn_if_unrolled(ask: Dealer, character: Character, sheet: Sheet) -> None:
    hardy = [cliche.name for cliche in character.cliches if cliche.dice >= HARDY_RATING and not cliche.faith]
    if hardy and character.has_life and "life" not in sheet.numbers and not character.need_body().physical:
        ask.tell(NONE_PHYSICAL, character.who, name=character.group or character.name, callings=either(hardy))


class Rename(Action, tag="rename"):
    """Give a character a new name.

    risus rename Monster "Bog Horror"
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    name: Annotated[str, arg("The new name.")]

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character, name = one_character(campaign, self.who), tidy_name(self.name)
        if not FreeNames(campaign, besides=[character.id]).is_free(name):
            raise Refusal(f"The name {name} is taken.")
        group = character.group if fold(name).startswith(fold(character.group)) else ""
        renamed = replace(character, name=name, group=group)
        campaign.asked_names[name] = AskedName(name)
        campaign.put(renamed)
        ask.tell(RENAMED, renamed.who, old=character.name)


class Copy(Action, tag="copy"):
    """Copy a character as they stand, but out of the fight. A copy is no hero, and has rolled nothing.

    risus copy Monster --count 2
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    name: Annotated[str, arg("The copy's name.", blank="the next number", lead=" it takes")] = ""
    count: Annotated[int, Opt("How many copies.", low=1)] = 1

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        original = one_character(campaign, self.who)
        names = FreeNames(campaign, in_view=not campaign.is_hidden(original))
        campaign.check_room(self.count)
        check_expansion([self.count * letters_in(original)])
        asked = AskedName(tidy_name(self.name), grouped=self.count > 1) if self.name else original.name_for_copies
        for _ in range(self.count):
            name, group = names.take(asked.name, grouped=asked.grouped)
            copy = replace(
                original, id=campaign.new_id(), name=name, group=group, stance=Stance(), hero=False, offered=False
            )
            copy = replace(
                copy,
                awaits_gm=False,
                cliches=tuple(replace(cliche, used=False, advance=None) for cliche in copy.cliches),
            )
            copy = copy.with_devotion(works=(), homunculus_of=None)
            campaign.put(copy)
            ask.tell(ADDED, copy.who, sheet=one_line(copy) or None)


class Remove(Action, tag="remove"):
    """Take characters out of the campaign.

    risus remove Monster
    """

    tip = "`undo` brings them back."
    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            remove(campaign, character)
            ask.tell(REMOVED, character.who)
