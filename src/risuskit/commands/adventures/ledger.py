"""What has come of an adventure so far, so that loading it again changes only what its author has."""

from collections.abc import Iterable, Mapping
from itertools import chain
from zlib import crc32

from msgspec import json

from risuskit.campaign.entities import Loaded, Mark
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.revising import cliche_parts, parts_of
from risuskit.dice.ask import Ask
from risuskit.events.prep import LOAD_ADDS, LOAD_LEAVES_OUT, LOAD_UPDATES, LOADED, NOTHING_NEW
from risuskit.text.adventure.adventure import Adventure, Chapter, Member
from risuskit.text.names import fold, shortened
from risuskit.text.phrases.phrase import counted


def checksum(part: object) -> int:
    return crc32(json.encode(part, order="deterministic"))


def scene_key(title: str) -> str:
    return f"scene {fold(title).removeprefix('the ')}"


def member_key(where: str, member: Member) -> str:
    """`where` is the key of their scene, "heroes" or "opening". No folded name has a tab in it."""
    return f"{where}\tcast\t{fold(member.name)}"


class Ledger:
    def __init__(self, campaign: Campaign, adventure: Adventure) -> None:
        self._campaign, self.title = campaign, adventure.opening.title
        self._old = _earlier(campaign.all(Loaded).values(), adventure)
        self._marks = dict(self._old.marks) if self._old else {}
        self._new: dict[str, int] = {}
        self._updated: dict[str, None] = {}
        self._left_out: list[str] = []
        others = [one for one in campaign.all(Loaded).values() if one is not self._old]
        self.foreign = {id for one in others for mark in one.marks.values() for id in mark.ids}
        """What other adventures have made."""
        self.moved: dict[str, tuple[int, ...]] = {}
        """For each character who is now written in another scene, the one that they have left."""
        self._follow_scenes(adventure)
        self._follow_members(adventure)

    def _follow_scenes(self, adventure: Adventure) -> None:
        """A scene with a new title may be one that has gone."""
        written = {scene_key(scene.title): scene for scene in adventure.scenes}
        gone = [key for key in self._marks if key.startswith("scene ") and "\t" not in key and key not in written]
        for key in [key for key in written if key not in self._marks]:
            if old := next((old for old in gone if _is_like(self._marks, old, written[key])), None):
                gone.remove(old)
                for own in [own for own in self._marks if own.partition("\t")[0] == old]:
                    self._marks[key + own.removeprefix(old)] = self._marks.pop(own)

    def _follow_members(self, adventure: Adventure) -> None:
        """Someone new is one who has gone, if they have that one's name, or their place and their clichés."""
        casts = {"heroes": adventure.heroes, "opening": adventure.opening.cast}
        casts |= {scene_key(scene.title): scene.cast for scene in adventure.scenes}
        written = {member_key(where, member): member for where, cast in casts.items() for member in cast}
        gone = {key: key.split("\t") for key in self._marks if key not in written}
        places = {key: (parts[0], parts[2]) for key, parts in gone.items() if parts[1:-1] == ["cast"]}
        by_name = {name: key for key, (where, name) in places.items() if where.startswith("scene ")}
        by_cliches = {(where, cliche_parts(self._marks[key].parts)): key for key, (where, _) in places.items()}
        for key in [key for key in written if key not in self._marks]:
            (where, _, name), sheet = key.split("\t"), written[key].sheet
            old = by_name.get(name) if where.startswith("scene ") else None
            if sheet and sheet.cliches and not old:
                old = by_cliches.get((where, cliche_parts(parts_of(sheet))))
            if old and old in self._marks and self._marks[old].parts:
                self._marks[key] = self._marks.pop(old)
                self.moved[key] = () if places[old][0] == where else self.ids(places[old][0])

    def mark(self, key: str) -> Mark | None:
        return self._marks.get(key)

    def ids(self, key: str) -> tuple[int, ...]:
        return self._marks[key].ids if key in self._marks else ()

    def changed(self, key: str, parts: Mapping[str, object]) -> set[str]:
        """Those that are not as they were last written. For something that was never loaded, that is all of them."""
        old = self._marks[key].parts if key in self._marks else {}
        return {name for name, part in parts.items() if old.get(name) != checksum(part)}

    def was_written(self, key: str, part: str, value: object) -> bool:
        return key in self._marks and self._marks[key].parts.get(part) == checksum(value)

    def keep(self, key: str, ids: Iterable[int], parts: Mapping[str, object]) -> None:
        self._marks[key] = Mark(tuple(ids), {name: checksum(part) for name, part in parts.items()})

    def add(self, noun: str, count: int = 1) -> None:
        self._new[noun] = self._new.get(noun, 0) + count

    def update(self, name: str) -> None:
        self._updated[name] = None

    def leave_out(self, name: str) -> None:
        self._left_out.append(name)

    @property
    def has_news(self) -> bool:
        return bool(any(self._new.values()) or self._updated)

    def close(self, ask: Ask) -> None:
        self._campaign.put(Loaded(self._old.id if self._old else self._campaign.new_id(), self.title, self._marks))
        ask.tell(LOADED, title=self.title or "The adventure")
        new = [counted(count, noun).replace("heros", "heroes") for noun, count in self._new.items() if count]
        for told, things in ((LOAD_ADDS, new), (LOAD_UPDATES, self._updated), (LOAD_LEAVES_OUT, self._left_out)):
            if things:
                ask.tell(told, things=", ".join(things) if things is new else shortened(", ".join(things)))
        if not self.has_news:
            ask.tell(NOTHING_NEW)


def _is_like(marks: Mapping[str, Mark], key: str, scene: Chapter) -> bool:
    """Whether a scene that was loaded had this one's text, or any of its cast."""
    has_text = bool(scene.text) and key in marks and marks[key].parts.get("text") == checksum(scene.text)
    return has_text or any(member_key(key, one) in marks for one in scene.cast)


def _earlier(loaded: Iterable[Loaded], adventure: Adventure) -> Loaded | None:
    """The same adventure has the same title or, if that has changed, most of the same scenes."""
    scenes, title = {scene_key(scene.title): scene for scene in adventure.scenes}, fold(adventure.opening.title)

    def has_its_title(one: Loaded) -> bool:
        shared = scenes.keys() & one.marks.keys()
        return fold(one.title) == title and bool(title or not scenes or len(shared) > len(scenes) / 2)

    def has_its_scenes(one: Loaded) -> bool:
        return sum(_is_like(one.marks, key, scene) for key, scene in scenes.items()) > len(scenes) / 2

    loaded = list(loaded)
    return next(chain(filter(has_its_title, loaded), filter(has_its_scenes, loaded)), None)
