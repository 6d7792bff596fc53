"""The characters of an adventure: making those who are new, and finding those who are here already."""

import re
from collections import Counter as Tally
from collections.abc import Collection

from msgspec.structs import replace

from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.ledger import Ledger, member_key
from risuskit.commands.adventures.revising import TEXTS, cliche_parts, parts_of, revised
from risuskit.commands.free_names import FreeNames
from risuskit.commands.shelf import rolled_count, sheet_from, shelf_of
from risuskit.commands.stat_blocks import characters_from, joined, original_of
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import ADDED
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.text.adventure.adventure import Member
from risuskit.text.characters import one_line
from risuskit.text.names import fold
from risuskit.text.statblock.sheet import Sheet


class Casting:
    def __init__(self, campaign: Campaign, ask: Dealer, ledger: Ledger, pictures: dict[str, str]) -> None:
        self._campaign, self._ask, self._ledger, self._pictures = campaign, ask, ledger, pictures
        self._names, self._shelf = FreeNames(campaign), shelf_of(campaign)
        self._met: dict[str, tuple[Sheet, list[int]]] = {}
        """Who has been written out so far, by folded name."""
        self._keys = Tally[str]()
        self._unclaimed: dict[str, list[Character]] = {}
        """Those who were here before, by folded name and by group."""
        for one in campaign.characters.values():
            for name in {fold(one.name), fold(one.group)}:
                self._unclaimed.setdefault(name, []).append(one)

    def cast(self, member: Member, where: str, scene: Scene | None = None, *, is_new: bool = False) -> None:
        """`where` is the key of their scene, "heroes" or "opening". In a scene that `is_new`, nobody was removed."""
        try:
            self._cast(member, where, scene, is_new)
        except Refusal as refusal:
            refusal.args = (f"Line {member.line}: {refusal}",)
            raise

    def regroup(self) -> None:
        """Guard 1 and Guard 2 are a group, though they were written out one by one."""
        made = [change.after for change in self._campaign.changes() if not change.before]
        numbered: dict[str, list[Character]] = {}
        for one in made:
            if isinstance(one, Character) and not one.group and (found := re.fullmatch(r"(.+) \d+", one.name)):
                numbered.setdefault(found[1], []).append(one)
        for group, members in numbered.items():
            if members[1:] and self._names.is_free(group):
                self._campaign.put(*[replace(one, group=group) for one in members])

    def _cast(self, member: Member, where: str, scene: Scene | None, is_new: bool) -> None:
        name, shelved = fold(member.name), self._shelf.get(fold(member.name))
        key = member_key(where, member)
        self._keys[key] += 1
        key += f"\t{self._keys[key]}" if self._keys[key] > 1 else ""
        earlier, ids = self._met.get(name, (None, []))
        is_the_same = member.sheet == earlier if member.sheet else not shelved or earlier
        if is_the_same and earlier and not member.count and self._keys[key] == 1:
            if scene and (is_new or not self._ledger.mark(key)):
                self._send(ids, scene)
            self._ledger.keep(key, ids, {})
            return
        sheet = member.sheet or (sheet_from(shelved) if shelved else earlier)
        assert sheet
        picture = self._pictures.get(member.picture) or (shelved.picture if shelved and not member.sheet else "")
        parts = parts_of(sheet) | {"count": member.count, "name": member.name}
        parts |= {name: part for name, part in (("picture", picture), ("secret", member.secret)) if part}
        ids, changed = self._found(key, member, where, scene, parts)
        if is_new and scene:
            ids = [id for id in ids if id in self._campaign.characters]
            self._send(ids, scene)
        if scene and self._ledger.moved.get(key):
            self._send(ids, scene, leaving=self._ledger.moved[key])
        for one in filter(None, map(self._campaign.characters.get, ids)):
            self._revise(one, key, member, sheet, parts, changed)
        if ids and not self._campaign.characters.keys() & ids:
            self._ledger.leave_out(member.name)
        elif not ids or "count" in changed:
            ids += self._made(member, sheet, len(ids), where, scene, picture)
        self._ledger.keep(key, ids, parts)
        if member.sheet:
            self._met[name] = sheet, ids

    def _found(
        self, key: str, member: Member, where: str, scene: Scene | None, parts: dict[str, object]
    ) -> tuple[list[int], set[str]]:
        """Who was made from it before, and which of its parts to bring up to date."""
        if self._ledger.mark(key):
            return list(self._ledger.ids(key)), self._ledger.changed(key, parts)

        def is_here(one: Character) -> bool:
            return one.hero == (where == "heroes") and (scene.id in (one.scenes or ()) if scene else not one.scenes)

        # Someone whom the GM typed in, or whose prep this is, keeps their numbers.
        ids = [one.id for one in self._unclaimed.get(fold(member.name), ()) if is_here(one)]
        ids = ids[: int(member.count[:9])] if member.count.isdecimal() else ids
        self._unclaimed[fold(member.name)] = [
            one for one in self._unclaimed.get(fold(member.name), ()) if one.id not in ids
        ]
        return ids, parts.keys() & {*TEXTS, "picture", "secret", *(["count"] if member.count.isdecimal() else [])}

    def _send(self, ids: list[int], scene: Scene, leaving: Collection[int] = ()) -> None:
        for one in filter(None, map(self._campaign.characters.get, ids)):
            if one.scenes is not None and scene.id not in one.scenes:
                self._campaign.put(replace(one, scenes=(*[id for id in one.scenes if id not in leaving], scene.id)))
                if leaving:
                    self._ledger.update(one.group or one.name)

    def _revise(
        self, character: Character, key: str, member: Member, sheet: Sheet, parts: dict[str, object], changed: set[str]
    ) -> None:
        mark = self._ledger.mark(key)
        struck = cliche_parts(mark.parts if mark else ()) - parts.keys()
        if not (changed - {"count"} or struck):
            return
        own_notes = not self._ledger.was_written(key, "notes", character.notes)
        new = revised(character, original_of(sheet, self._campaign.settings), changed, struck, own_notes=own_notes)
        new = replace(new, **{name: parts[name] for name in changed & {"picture", "secret"}})
        if "name" in changed and fold(member.name) != fold(new.group or new.name):
            name, group = self._names.take(member.name, grouped=bool(new.group))
            new = replace(new, name=name, group=group)
        if new != character:
            self._campaign.put(new)
            self._ledger.update(new.group or new.name)

    def _made(
        self, member: Member, sheet: Sheet, here: int, where: str, scene: Scene | None, picture: str
    ) -> list[int]:
        campaign, count = self._campaign, rolled_count(self._ask, member.name, member.count)
        if (count or 1) <= here:
            return []
        sheet = replace(sheet, count=count and count - here)
        cast = characters_from([sheet], self._names, campaign.new_id, campaign.settings)
        campaign.check_room(len(cast))
        for own_sheet, character in cast:
            if where == "heroes":
                character = character.as_hero()
            else:
                character = replace(
                    character, npc=True, scenes=(scene.id,) if scene else () if member.off_stage else None
                )
            character = replace(character, secret=member.secret, picture=picture if own_sheet is sheet else "")
            with self._ask.aside():
                campaign.put(character := joined(campaign, self._ask, own_sheet, character, as_written=True))
            if not campaign.is_hidden(character):
                self._ask.tell(ADDED, character.who, sheet=one_line(character) or None)
        self._ledger.add("hero" if where == "heroes" else "character", len(cast))
        return [character.id for own_sheet, character in cast if own_sheet is sheet]
