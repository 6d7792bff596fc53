"""Finding what each piece of a file already is in the campaign."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import count

from msgspec.structs import replace

from risuskit.campaign.entities import Loaded, LoadedPiece, Note, Scene, id_of
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import Thing, checksums, fields_of, name_of, signature_of
from risuskit.commands.adventures.labels import noun_for, title_of
from risuskit.commands.adventures.ledger import Address, address_in, address_of, could_be, read_token, things_of
from risuskit.commands.adventures.pieces import TYPES, Kind, Piece
from risuskit.commands.adventures.plan import Plan
from risuskit.parts.character import TEXTS
from risuskit.readers.names import fold
from risuskit.rules.character import Character

_BLANKS = dict.fromkeys(("text", "picture", "caption", "due", *TEXTS), 0)
"""A file may fill these in on something that the GM has made, if they are empty."""
_MOST_COMPARED = 10_000
"""Pairs of names. Past that, only what is in a piece can suggest that it has been renamed."""


def is_similar(one: str, other: str) -> bool:
    return bool(one and other) and SequenceMatcher(None, one, other).ratio() >= 0.8


def _says_much_the_same(one: Thing, other: Thing) -> bool:
    """Whether two pieces share half of their clichés, or of the words in their text."""
    mine, theirs = (
        {fold(cliche.name) for cliche in thing.cliches}
        if isinstance(thing, Character)
        else set(getattr(thing, "text", "").split())
        for thing in (one, other)
    )
    return bool(mine) and 2 * len(mine & theirs) >= max(len(mine), len(theirs))


def _are_much_the_same(cast: set[str], other: set[str]) -> bool:
    """Whether two casts share most of their names, and more than one."""
    return len(cast & other) > 1 and 2 * len(cast & other) > max(len(cast), len(other))


class Matcher:
    """Gives each piece its `key` and `mark`. Whatever only looks like the same thing is put to the plan."""

    def __init__(self, campaign: Campaign, ledger: Loaded, pieces: Sequence[Piece], plan: Plan) -> None:
        self._campaign, self._ledger, self._pieces, self._plan = campaign, ledger, pieces, plan
        # Format 3 kept an empty mark for each further scene of a character.
        self.loose = {key: mark for key, mark in ledger.marks.items() if mark != LoadedPiece(mark.ids)}
        """The marks that no piece has, by key."""
        self._old_keys: dict[Piece, str] = {}
        self._keys: set[str] = set()
        self.claimed = {id for mark in ledger.marks.values() for id in mark.ids}
        """The ids of everything that the adventure has made or taken for its own."""
        others = [one for one in campaign.all(Loaded).values() if one.id != ledger.id and not one.is_own]
        self.foreign = {id for one in others for mark in one.marks.values() for id in mark.ids}
        """Likewise, for other adventures."""

    def run(self) -> None:
        for kind in TYPES:
            pieces = [piece for piece in self._pieces if piece.kind == kind]
            self._by_token(kind, pieces)
            self._pair(kind, pieces, lambda address: address)
            self._pair(kind, pieces, lambda address: address.name or None)
            self._ask_of_renames(kind, pieces)
            self._adopt_namesakes(kind, pieces)
            for piece in pieces:
                piece.key = self._old_keys[piece] if piece.is_held else self._free_key(piece)
                self._keys.add(piece.key)

    def _address(self, piece: Piece, key_of: Callable[[Piece], str]) -> Address:
        return address_of(piece.kind, piece.model, piece.name, key_of(piece.scenes[0]) if piece.scenes else "")

    def _old_address(self, piece: Piece) -> Address:
        """Returns a piece's address under the key that its scene had, in case that has been renamed."""
        return self._address(piece, lambda scene: self._old_keys.get(scene, scene.key))

    def _free_key(self, piece: Piece) -> str:
        key = self._address(piece, lambda scene: scene.key).key
        keys = (key if number == 1 else f"{key}\t{number}" for number in count(1))
        return next(key for key in keys if key not in self._keys and key not in self.loose)

    def _loose_of(self, kind: Kind) -> dict[str, Address]:
        return {key: address for key in self.loose if (address := address_in(key)).kind == kind}

    def _give(self, piece: Piece, key: str) -> None:
        piece.mark, self._old_keys[piece] = self.loose.pop(key), key

    def _by_token(self, kind: Kind, pieces: Sequence[Piece]) -> None:
        """Matches pieces by id comment. One that was copied stays with whichever piece still has the name."""
        keys = {read_token(self.loose[key].token).ids: key for key in self._loose_of(kind)}
        tokens = {piece: token for piece in pieces if (token := read_token(piece.token)).ids}
        for piece in sorted(tokens, key=lambda piece: not tokens[piece].had("name", piece.name)):
            ids = tokens[piece].ids
            if key := keys.pop(ids, None):
                self._give(piece, key)
                self.claimed.update(ids)
            elif self._ledger.is_own and kind == "rules":
                piece.mark = LoadedPiece((0,), token=piece.token)
            elif self._ledger.is_own and self._is_believed(kind, ids):
                piece.mark = LoadedPiece(ids, token=piece.token)
                self.claimed.update(ids)
            elif self._ledger.is_own:
                piece.token = ""

    def _is_believed(self, kind: Kind, ids: tuple[int, ...]) -> bool:
        """Whether to trust a comment's ids. Unknown ones mean a removal, unless an earlier load distrusted them."""
        stored = self._campaign.all(Loaded).get(self._ledger.id)
        if (
            stored
            and stored.download == self._ledger.download
            and not things_of(self._campaign, kind, LoadedPiece(ids))
        ):
            return False
        return self.claimed.isdisjoint(ids) and could_be(self._campaign, kind, ids)

    def _pair(self, kind: Kind, pieces: Sequence[Piece], by: Callable[[Address], Hashable]) -> None:
        """Pairs pieces with their records. Among several of one name, the unchanged find each other first."""
        groups = defaultdict[Hashable, list[str]](list)
        for key, address in self._loose_of(kind).items():
            groups[by(address)].append(key)
        groups.pop(None, None)
        for is_strict in (True, False) if groups else ():
            for piece in [piece for piece in pieces if not piece.mark]:
                keys = [key for key in groups[by(self._old_address(piece))] if key in self.loose]
                if is_strict and keys:
                    signature = piece.signature(self._campaign)
                    keys = [key for key in keys if signature_of(self.loose[key].parts) == signature]
                if keys:
                    self._give(piece, keys[0])

    def _ask_of_renames(self, kind: Kind, pieces: Sequence[Piece]) -> None:
        gone = self._loose_of(kind)
        new = [one for one in pieces if not one.mark and not any(scene.is_held for scene in one.scenes[:1])]
        if not (gone and new):
            return
        by_signature = defaultdict[object, list[str]](list)
        for key in gone:
            now = map(self._signature, things_of(self._campaign, kind, self.loose[key])[:1])
            for signature in filter(None, {signature_of(self.loose[key].parts), *now}):
                by_signature[signature].append(key)
        casts = defaultdict[str | Piece, set[str]](set)  # as they were, by key, and as they are, by piece
        for member in self._loose_of("cast").values():
            casts[member.home].add(member.name)
        for one in [one for one in self._pieces if one.kind == "cast"]:
            for scene in one.scenes:
                casts[scene].add(fold(one.name))
        is_few = len(gone) * len(new) <= _MOST_COMPARED
        for piece in new:
            address = self._old_address(piece)
            keys = sorted(by_signature[piece.signature(self._campaign)], key=lambda key: gone[key].home != address.home)
            keys += [
                key
                for key in (gone if is_few else ())
                if self._looks_like(piece, address, key, gone[key]) or _are_much_the_same(casts[key], casts[piece])
            ]
            if kind not in ("scene", "cast") and len(gone) == len(new) == 1:
                keys += [key for key in gone if gone[key].home == address.home]
            if likeliest := next((key for key in keys if key in self.loose), None):
                self._ask_of_rename(piece, likeliest)

    def _looks_like(self, piece: Piece, new: Address, key: str, old: Address) -> bool:
        return is_similar(new.name, old.name) or any(
            fold(name_of(one)) == fold(piece.name) or _says_much_the_same(one, piece.model)
            for one in things_of(self._campaign, piece.kind, self.loose.get(key))
        )

    def _ask_of_rename(self, piece: Piece, key: str) -> None:
        things = things_of(self._campaign, piece.kind, self.loose[key])
        old, new = title_of(things[0]) if things else address_in(key).name, title_of(piece.model)
        is_same = old == new or self._plan.decide("same", noun_for(piece.model), new, in_file=new, in_campaign=old)
        if is_same is not False:
            self._give(piece, key)
            piece.is_held, piece.is_renamed = is_same is None, is_same is True

    def _adopt_namesakes(self, kind: Kind, pieces: Sequence[Piece]) -> None:
        """Matches by name what the GM typed in, or another adventure brought under a name that must be unique."""
        # Format 3 kept no ids for the rules, tables and counters.
        seeking = [one for one in pieces if not one.mark or (one.mark.kept is None and not one.mark.ids)]
        named = defaultdict[str, list[Thing]](list)
        for thing in self._campaign.all(TYPES[kind]).values() if seeking else ():
            for name in {name_of(thing), getattr(thing, "name", name_of(thing))}:
                named[address_of(kind, thing, name).name].append(thing)
        for piece in seeking:
            found = [
                id_of(one)
                for one in named[self._old_address(piece).name]
                if (kind == "rules" or id_of(one) not in self.claimed) and self._may_adopt(piece, one)
            ]
            number = piece.as_written.get("count") or "1"
            if ids := tuple(found[: int(number[:9])] if number.isdecimal() else found):
                new = LoadedPiece(kept={}) if kind == "rules" else LoadedPiece(parts=_BLANKS)
                piece.mark = replace(piece.mark or new, ids=ids)
                self.claimed.update(ids)

    def _may_adopt(self, piece: Piece, thing: Thing) -> bool:
        model, scenes = piece.model, set(self.scene_ids(piece.scenes))
        match thing, model:
            case Scene(), Scene():
                return thing.id not in self.foreign or thing.text == model.text != ""
            case Note(), Note():
                is_there = thing.scene in scenes if piece.scenes else thing.scene is None
                is_free = thing.text == model.text or (bool(model.title) and thing.id not in self.foreign)
                return is_there and is_free and thing.kind == model.kind
            case Character(), Character():
                is_there = not scenes.isdisjoint(thing.scenes or ()) if piece.scenes else not thing.scenes
                is_typed_in = thing.id not in self.foreign and not (thing.group or piece.as_written["count"])
                is_alike = self._signature(thing) == piece.signature(self._campaign)
                return not thing.walk_on and ((is_there and thing.hero == model.hero) or (is_typed_in and is_alike))
        return True

    def scene_ids(self, scenes: Iterable[Piece]) -> list[int]:
        """Returns the ids of those of the file's scenes that the campaign has."""
        marks = [scene.mark for scene in scenes if not scene.is_held]
        return [id_of(one) for mark in marks for one in things_of(self._campaign, "scene", mark)]

    def _signature(self, thing: Thing) -> object:
        return signature_of(checksums(fields_of(self._campaign, thing)))
