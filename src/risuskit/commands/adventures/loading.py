"""Putting an adventure in a campaign."""

from collections import Counter as Tally
from itertools import count
from typing import Literal, TypeVar

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign import scenes
from risuskit.campaign.entities import Note, Scene, Shelved
from risuskit.campaign.prep import in_order, put_at
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.casting import Casting
from risuskit.commands.adventures.ledger import Ledger, scene_key
from risuskit.commands.drawing import tables_of
from risuskit.commands.lookups import SaveTable, check_references
from risuskit.commands.naming import all_named
from risuskit.commands.notes import date_due, new_note
from risuskit.commands.settings import with_switch
from risuskit.commands.shelf import shelf_of, shelve
from risuskit.dice.dealer import Dealer
from risuskit.dice.every import Silent
from risuskit.events.prep import DOUBTED, HANDOUT_WITHDRAWN, PICTURE_MISSING, RULES_KEPT, SET_ASIDE
from risuskit.parts.counter import Counter
from risuskit.refusal import Refusal
from risuskit.rules.settings import PRESETS
from risuskit.text.adventure.adventure import Adventure, Chapter, Jotting, Member, WrittenTable
from risuskit.text.adventure.members import doubts_in
from risuskit.text.names import fold, tidy_name
from risuskit.text.statblock.sheet import SheetCounter
from risuskit.text.times import read_date

Kept = TypeVar("Kept", Scene, Note, Shelved, Counter)
NoteKind = Literal["note", "handout", "introduction"]
_EVERYONE = ("everyone", "all", "players", "the players")


class Loading:
    def __init__(self, campaign: Campaign, ask: Dealer, adventure: Adventure, pictures: dict[str, str]) -> None:
        """`pictures` has the name in the campaign of each that the adventure writes the path of."""
        self._campaign, self._ask, self._adventure, self._pictures = campaign, ask, adventure, pictures
        self._ledger, self._keys = Ledger(campaign, adventure), Tally[str]()
        self._titled = {scene_key(one.title): one for one in campaign.all(Scene).values()}
        self._notes = {(one.scene, one.kind, fold(one.title) or one.text): one for one in campaign.all(Note).values()}

    def run(self) -> None:
        adventure, opening = self._adventure, self._adventure.opening
        self._set_rules()
        shelf = shelf_of(self._campaign)
        for member in adventure.shelf:
            self._shelve(member, shelf)
        saved = [table.name for table in adventure.tables if self._save_table(table)]
        casting = Casting(self._campaign, self._ask, self._ledger, self._pictures)
        for member in adventure.heroes:
            casting.cast(member, "heroes")
        if opening.text or opening.picture:
            first = Jotting(opening.title or "Introduction", opening.text, False, opening.picture, opening.shown_to)
            self._note(first, "introduction", None, "introduction")
        self._fill(opening, "opening", None, casting, is_new=False)
        last = None
        for chapter in adventure.scenes:
            last = self._scene(chapter, casting, last)
        casting.regroup()
        self._ledger.close(self._ask)
        tables = tables_of(self._campaign)
        for name in saved:
            check_references(self._campaign, self._ask, tables[fold(name)])
        for text in doubts_in(adventure) if self._ledger.has_news else ():
            self._ask.tell(DOUBTED, text=text)
        for path in [path for path in adventure.pictures() if path not in self._pictures]:
            self._ask.tell(PICTURE_MISSING, path=path[: limits.NAME])

    def _own_key(self, key: str) -> str:
        """The second thing with one name is another thing."""
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}\t{self._keys[key]}"

    def _loaded(self, kind: type[Kept], key: str) -> Kept | None:
        return next(filter(None, map(self._campaign.all(kind).get, self._ledger.ids(key))), None)

    def _set_rules(self) -> None:
        campaign, adventure = self._campaign, self._adventure
        parts = {"rules": adventure.rules, "date": adventure.date}
        changed, settings = self._ledger.changed("rules", parts), campaign.settings
        for rule in adventure.rules if "rules" in changed else ():
            name, _, value = rule.lower().replace("=", " ").rpartition(" ")
            if preset := next((one for key, one in PRESETS.items() if key == rule.lower().replace(" ", "-")), None):
                if campaign.characters and preset.preset != settings.preset:
                    self._ask.tell(RULES_KEPT, wanted=preset.preset, preset=settings.preset)
                elif preset.preset != settings.preset:
                    settings = replace(preset, tables=settings.tables)
            elif value in ("on", "off") or value.isdecimal():
                settings, _ = with_switch(settings, name, value)
            else:
                settings, _ = with_switch(settings, rule, "on")
        if settings != campaign.settings:
            self._ledger.update("the rules")
            campaign.put(settings)
        if adventure.date and "date" in changed and not campaign.clock.now:
            campaign.put(replace(campaign.clock, began=read_date(adventure.date)))
        self._ledger.keep("rules", (), parts)

    def _shelve(self, member: Member, shelf: dict[str, Shelved]) -> None:
        assert member.sheet
        key, picture = f"shelf {fold(member.name)}", self._pictures.get(member.picture, "")
        if self._own_key(key) != key:
            raise Refusal(f"Line {member.line}: {member.name} is on the shelf twice.")
        parts = {"sheet": member.sheet, "picture": picture}
        old = new = self._loaded(Shelved, key) or shelf.get(fold(member.name))
        if not (old and new) or self._ledger.changed(key, parts):
            taken = shelf.get(fold(member.name)) or old
            new = shelve(self._campaign, member.sheet, taken)
            self._campaign.put(new := replace(new, picture=picture or new.picture))
            self._count("stat block", member.name, old, new)
        self._ledger.keep(key, [new.id], parts)

    def _save_table(self, table: WrittenTable) -> bool:
        key, parts = f"table {fold(table.name)}", {"text": table.text, "public": table.public}
        if self._own_key(key) != key:
            raise Refusal(f"Line {table.line}: There are two tables called {table.name}.")
        old = tables_of(self._campaign).get(fold(table.name))
        if old and old.origin in ("own", "house") and not self._ledger.changed(key, parts):
            return False
        try:
            SaveTable(table.name, table.text, public=table.public).save(self._campaign, Silent())
        except Refusal as refusal:
            raise Refusal(f"Line {table.line}, in the table {table.name}: {refusal}") from None
        new = tables_of(self._campaign)[fold(table.name)]
        self._count("table", table.name, old if old and old.origin != "shipped" else None, new)
        self._ledger.keep(key, (), parts)
        return True

    def _count(self, noun: str, name: str, old: object, new: object) -> None:
        if old is None:
            self._ledger.add(noun)
        elif old != new:
            self._ledger.update(name)

    def _scene(self, chapter: Chapter, casting: Casting, after: Scene | None) -> Scene:
        campaign, key = self._campaign, self._own_key(scene_key(chapter.title))
        old, namesake = self._loaded(Scene, key), self._titled.get(key)
        if not old and namesake and self._may_take(namesake, chapter.text):
            old = namesake
        scene = old or self._new_scene(chapter.title, after)
        picture = self._pictures.get(chapter.picture, "")
        parts = {"title": chapter.title, "text": chapter.text}
        parts |= {"picture": picture, "caption": chapter.caption} if picture else {}
        changed = self._ledger.changed(key, parts) if old else set(parts)
        if not (chapter.text or self._ledger.mark(key)):
            changed.discard("text")
        if not self._ledger.mark(key) or self._titled.get(key, scene).id != scene.id:
            changed.discard("title")
        if "text" in changed:
            self._set_aside(key, scene, chapter.text, scene.id)
        new = replace(scene, **{name: parts[name] for name in changed})
        campaign.put(new := replace(new, shown=new.shown and new.picture == scene.picture))
        self._count("scene", new.title, old, new)
        self._ledger.keep(key, [new.id], parts)
        self._fill(chapter, key, new, casting, is_new=old is None)
        return new

    def _may_take(self, namesake: Scene | Note, text: str) -> bool:
        """What another adventure has made is not this one's, unless this is the campaign's own prep written out."""
        is_free = namesake == self._campaign.all(type(namesake)).get(namesake.id)  # else this load has rewritten it
        return is_free and (namesake.id not in self._ledger.foreign or namesake.text == text)

    def _set_aside(self, key: str, old: Scene | Note, text: str, scene: int | None) -> None:
        """Words of the GM's own that the file is about to replace are kept as a note."""
        if old.text not in text and not self._ledger.was_written(key, "text", old.text):
            title = f"{old.title[: limits.NAME - 20] or 'A note'}, as it was"
            self._campaign.put(replace(new_note(self._campaign), title=title, text=old.text, scene=scene))
            self._ask.tell(SET_ASIDE, title=title)

    def _new_scene(self, wanted: str, after: Scene | None) -> Scene:
        titles = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        title = tidy_name(next(title for title in titles if scene_key(title) not in self._titled))
        scene = self._titled[scene_key(title)] = scenes.new_scene(self._campaign, title)
        if after and after.id != (order := [one.id for one in in_order(self._campaign, Scene)])[-2]:
            put_at(self._campaign, scene, order.index(after.id) + 1)
        return self._campaign.all(Scene)[scene.id]

    def _fill(self, chapter: Chapter, key: str, scene: Scene | None, casting: Casting, *, is_new: bool) -> None:
        for member in chapter.cast:
            casting.cast(member, key, scene, is_new=is_new)
        for note in chapter.notes:
            kind: NoteKind = "handout" if note.is_handout else "note"
            self._note(note, self._own_key(f"{key}\t{kind}\t{fold(note.title)}"), scene, kind)
        for written in (*chapter.counters, *chapter.secret_counters):
            self._counter(written, scene, is_secret=written in chapter.secret_counters)

    def _counter(self, written: SheetCounter, scene: Scene | None, *, is_secret: bool) -> None:
        campaign, key = self._campaign, f"counter {fold(written.name)}"
        if self._own_key(key) != key:
            return
        counters, parts = campaign.all(Counter).values(), {"most": written.most, "secret": is_secret}
        old = next((one for one in counters if fold(one.name) == fold(written.name)), None)
        changed = self._ledger.changed(key, parts) if self._ledger.mark(key) else {"secret"}
        new = old or self._new_counter(written, None if is_secret else scene)
        if "most" in changed:
            new = replace(new, most=written.most, value=min(new.value, written.most or new.value))
        if "secret" in changed and is_secret:
            new = replace(new, secret=True)
            for one in [one for one in campaign.all(Scene).values() if new.id in one.counters]:
                campaign.put(replace(one, counters=tuple(id for id in one.counters if id != new.id)))
        campaign.put(new)
        self._count("counter", new.name, old, new)
        self._ledger.keep(key, (), parts)

    def _new_counter(self, written: SheetCounter, scene: Scene | None) -> Counter:
        """It is secret until its scene is staged."""
        campaign = self._campaign
        if written.value < 0:
            raise Refusal(f"The counter {written.name} cannot be negative.")
        limits.check(len(campaign.all(Counter)) + 1, limits.CLICHES, "counters on a campaign")
        counter = Counter(campaign.new_id(), written.name, written.value, written.most)
        if scene is None or scene.id == campaign.staged:
            return counter
        scene = campaign.all(Scene)[scene.id]
        campaign.put(replace(scene, counters=(*scene.counters, counter.id)))
        return replace(counter, secret=True)

    def _note(self, note: Jotting, key: str, scene: Scene | None, kind: NoteKind) -> None:
        campaign, scene_id, picture = self._campaign, scene.id if scene else None, self._pictures.get(note.picture, "")
        old, namesake = self._loaded(Note, key), self._notes.pop((scene_id, kind, fold(note.title) or note.text), None)
        if not old and namesake and self._may_take(namesake, note.text):
            old = namesake
        parts = {"title": note.title, "text": note.text, "due": note.due, "shown": note.shown_to}
        parts |= {"picture": picture} if picture else {}
        changed = self._ledger.changed(key, parts) if old else set(parts)
        was = old or replace(new_note(campaign), scene=scene_id, kind=kind)
        new = replace(was, **{name: parts[name] for name in changed - {"due", "shown"}})
        if new != was or "shown" in changed:
            new = self._shown(new, note.shown_to)  # new words reach players only if the file says so
        if "due" in changed:
            new = replace(new, due=date_due(campaign, note.due) if note.due else None)
        campaign.put(new)
        if "text" in changed:
            self._set_aside(key, was, note.text, scene_id)
        if (was.public or was.shown_to) and not (new.public or new.shown_to):
            self._ask.tell(HANDOUT_WITHDRAWN, title=new.title or "A handout")
        self._count("handout" if kind == "handout" else "note", note.title or "a note", old, new)
        self._ledger.keep(key, [new.id], parts)

    def _shown(self, note: Note, names: list[str]) -> Note:
        if any(fold(name) in _EVERYONE for name in names):
            return replace(note, public=True)
        return replace(note, public=False, shown_to=tuple(one.id for one in all_named(self._campaign, names)))
