"""What has come of an adventure so far, so that loading it again changes only what its author has."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from msgspec import json

from risuskit.campaign.entities import Loaded, Mark
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events.prep import LOAD_ADDS, LOAD_LEAVES_OUT, LOAD_UPDATES, LOADED, NOTHING_NEW
from risuskit.text.adventure.adventure import Adventure
from risuskit.text.names import fold, shortened
from risuskit.text.phrases.phrase import counted


def checksum(part: object) -> int:
    return crc32(json.encode(part, order="deterministic"))


def scene_key(title: str) -> str:
    return f"scene {fold(title).removeprefix('the ')}"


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

    def mark(self, key: str) -> Mark | None:
        return self._marks.get(key)

    def ids(self, key: str) -> tuple[int, ...]:
        return self._marks[key].ids if key in self._marks else ()

    def changed(self, key: str, parts: Mapping[str, object]) -> set[str]:
        """Those that are not as they were last written. For something that was never loaded, that is all of them."""
        old = self._marks[key].parts if key in self._marks else {}
        return {name for name, part in parts.items() if old.get(name) != checksum(part)}

    def keep(self, key: str, ids: Iterable[int], parts: Mapping[str, object]) -> None:
        self._marks[key] = Mark(tuple(ids), {name: checksum(part) for name, part in parts.items()})

    def add(self, noun: str, count: int = 1) -> None:
        self._new[noun] = self._new.get(noun, 0) + count

    def update(self, name: str) -> None:
        self._updated[name] = None

    def leave_out(self, name: str) -> None:
        self._left_out.append(name)

    def close(self, ask: Ask) -> None:
        self._campaign.put(Loaded(self._old.id if self._old else self._campaign.new_id(), self.title, self._marks))
        ask.tell(LOADED, title=self.title or "The adventure")
        new = [counted(count, noun).replace("heros", "heroes") for noun, count in self._new.items() if count]
        for told, things in ((LOAD_ADDS, new), (LOAD_UPDATES, self._updated), (LOAD_LEAVES_OUT, self._left_out)):
            if things:
                ask.tell(told, things=", ".join(things) if things is new else shortened(", ".join(things)))
        if not (new or self._updated):
            ask.tell(NOTHING_NEW)


def _earlier(loaded: Iterable[Loaded], adventure: Adventure) -> Loaded | None:
    """The same adventure has the same title or, if that has changed, most of the same scenes."""
    keys, loaded = {scene_key(scene.title) for scene in adventure.scenes}, list(loaded)
    by_title = [one for one in loaded if fold(one.title) == fold(adventure.opening.title)]
    by_scenes = [one for one in loaded if len(keys & one.marks.keys()) > max(1, len(keys) / 2)]
    return next(iter(by_title or by_scenes), None)
