"""Bringing one piece up to date, field by field, from the file as it was, the file as it is, and the campaign."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from risuskit.campaign.entities import LoadedPiece, Scene, id_of
from risuskit.campaign.maps import part_with_map
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import (
    Affected,
    Thing,
    checksum,
    checksums,
    fields_of,
    name_of,
    shows_more,
    with_field,
)
from risuskit.commands.adventures.labels import label_of, noun_for, title_of, value_of
from risuskit.commands.adventures.ledger import Baseline, things_of
from risuskit.commands.adventures.making import PieceMaker
from risuskit.commands.adventures.matching import is_similar
from risuskit.commands.adventures.pieces import Piece
from risuskit.commands.adventures.plan import Plan, Step
from risuskit.commands.adventures.sheets import LISTS, has_played, with_item_renamed
from risuskit.commands.adventures.shelf import rolled_count
from risuskit.dice.dealer import Dealer
from risuskit.readers.names import fold
from risuskit.rules.character import Character

_ORDER = {"secret": 0, "shown": 1, "hero": 2, "everywhere": 3, "cliche": 4, "most": 4, "first": 6}
"""Whatever hides a thing comes before what is written in it, and clichés before what refers to them."""


class Merge:
    def __init__(
        self, campaign: Campaign, ask: Dealer, plan: Plan, maker: PieceMaker, piece: Piece, baseline: Baseline
    ) -> None:
        self._campaign, self._ask, self._plan, self._maker = campaign, ask, plan, maker
        self.piece, self._baseline = piece, baseline
        self.ids = list(piece.mark.ids if piece.mark else ())
        self.made = 0
        """How many things it has added to the campaign."""
        self._written, self._noun = piece.fields(campaign), noun_for(piece.model)
        self._settled: dict[str, int] = {}
        """The fields in which the campaign now follows the file, each with the id of a thing that does."""

    def run(self, scenes: Collection[int], others: Sequence[Character]) -> None:
        """Merges the piece. `scenes` are the file's, by id, and `others` are the GM's own, who may be copies of it."""
        if not self._things():
            self._add()
            return
        if self.piece.is_renamed:
            self._apply("name", [one for one in self._things() if self._has_old_name(one)] or self._things())
        changed = [field for field in self._written | self._baseline.in_file if self._is_news(field, scenes)]
        held = self._follow_renames(changed)
        for field in sorted(changed, key=lambda field: _ORDER.get(field.partition(" ")[0], 5)):
            if field not in (*held, "count") and self._is_news(field, scenes):
                self._merge(field)
        if "count" in changed:
            self._recount(others)

    def mark(self) -> LoadedPiece:
        """Returns the record of the piece. Call it after the whole load, since later steps can change a name."""
        things = {id_of(one): fields_of(self._campaign, one) for one in self._things()}
        for field, id in self._settled.items():
            value = self._count(len(things)) if field == "count" else things.get(id, {}).get(field)
            self._baseline.in_campaign[field] = checksum(value)
        return self._baseline.mark(self.ids, self.piece.token)

    def _things(self) -> list[Thing]:
        return things_of(self._campaign, self.piece.kind, LoadedPiece(tuple(self.ids)))

    def _has_old_name(self, thing: Thing) -> bool:
        return not self._baseline.campaign_changed("name", name_of(thing))

    def _is_news(self, field: str, scenes: Collection[int]) -> bool:
        """Whether the file has changed a field. It says nothing of scenes that it does not have."""
        kind, _, name = field.partition(" ")
        if not self.piece.speaks_of(field) or (kind == "in" and int(name) not in scenes):
            return False
        if field == "date" and self._campaign.clock.now:
            return False
        return self._baseline.file_changed(field, self._written.get(field))

    def _settle(self, field: str, thing: Thing | None) -> None:
        """Records that the file's value has been dealt with. With no `thing`, the campaign keeps its own."""
        self._baseline.in_file[field] = checksum(self._written.get(field))
        if thing:
            self._settled[field] = id_of(thing)

    def _add(self) -> None:
        piece = self.piece
        is_changed = any(
            self._baseline.file_changed(*field) for field in self._written.items() if field[0] != "shelved"
        )
        step: Step = "add" if not piece.mark else "restore" if is_changed else "removed"
        accepted = self._plan.decide(step, self._noun, title_of(piece.model), in_file=self._written.get("count", ""))
        if accepted is not None:
            self._baseline.in_file = checksums(self._written)
        if not accepted:
            return
        if piece.kind == "cast":
            self.ids = [one.id for one in self._maker.make_characters(piece, self._number_wanted())]
        else:
            self.ids = [id_of(self._maker.make(piece))]
        self.made, self._baseline.in_campaign = len(self.ids), {}
        self._settled = dict.fromkeys([*self._written, *fields_of(self._campaign, self._things()[0])], self.ids[0])

    def _merge(self, field: str) -> None:
        steps: dict[Step, list[Thing]] = {}
        for thing in (things := self._things()):
            if field.partition(" ")[0] in ("in", "everywhere") and self._differs(thing, "hero"):
                return  # where they belong waits on whether they are a hero
            if step := self._step_for(thing, field):
                steps.setdefault(step, []).append(thing)
        answers = {step: self._decide(step, some[0], field) for step, some in steps.items()}
        taken = [thing for step, some in steps.items() if answers[step] for thing in some]
        self._apply(field, taken)
        if None not in answers.values():
            self._settle(field, next(iter(taken if steps else things), None))

    def _differs(self, thing: Thing, field: str) -> bool:
        return bool(fields_of(self._campaign, thing).get(field) != self._written.get(field))

    def _step_for(self, thing: Thing, field: str) -> Step | None:
        """Returns the step that takes the file's value of a field, or None if that would change nothing."""
        campaign, written = self._campaign, self._written
        if field == "shelved" or not self._differs(thing, field):
            return None
        after: list[Affected]
        if field == "name":
            after = [replace(thing, **{"title": self.piece.name}) if hasattr(thing, "title") else thing]
        else:
            after = with_field(campaign.copy(), thing, self.piece.model, field, written.get(field))
            if all(campaign.all(type(one)).get(id_of(one)) == one for one in after):
                return None
        if self._baseline.campaign_changed(field, fields_of(campaign, thing).get(field)):
            return "conflict"
        if shows_more(campaign, thing, after[0], written.get("shown")):
            return "show"
        return "drop" if field == "hero" else "change"

    def _decide(self, step: Step, thing: Thing, field: str) -> bool | None:
        campaign, own = self._campaign, fields_of(self._campaign, thing).get(field)
        in_file = value_of(campaign, self.piece.model, field, self._written.get(field))
        label, in_campaign = label_of(campaign, thing, field), value_of(campaign, thing, field, own)
        return self._plan.decide(step, noun_for(thing), title_of(thing), label, in_file, in_campaign)

    def _apply(self, field: str, things: Sequence[Thing]) -> None:
        if field == "name" and things:
            self._maker.rename(self.piece, [one for one in things if name_of(one) != self.piece.name])
            if self.piece.is_renamed:
                self._settle(field, things[0])
            return
        for thing in things:
            if isinstance(thing, Scene) and field == "picture":
                part_with_map(self._campaign, thing)
            self._campaign.put(*with_field(self._campaign, thing, self.piece.model, field, self._written.get(field)))

    def _follow_renames(self, changed: Sequence[str]) -> set[str]:
        """Treats a cliché that goes as another comes as perhaps respelt, and returns the fields that wait on that."""
        held, written = set[str](), self._written
        for old in [field for field in changed if field.partition(" ")[0] in LISTS and field not in written]:
            kind, _, name = old.partition(" ")
            owners = [one for one in self._things() if old in fields_of(self._campaign, one)]
            # Gear and the like hold nothing that their fields do not, so replacing them loses only what play changed.
            if not any(kind == "cliche" or self._is_own(one, old) for one in owners):
                continue
            fresh = [
                field
                for field in changed
                if field.startswith(f"{kind} ") and field in written and field not in held
                if not self._baseline.in_file.get(field, 0) > 0 and field not in fields_of(self._campaign, owners[0])
            ]
            alike = [field for field in fresh if is_similar(name, field.partition(" ")[2])]
            alike += [field for field in fresh if checksum(written[field]) == self._baseline.in_file[old]]
            if new := next(iter(alike or fresh), None):
                held |= set() if self._rename_item(owners, old, new) is not None else {old, new}
        return held | ({"first"} if held else set())

    def _is_own(self, thing: Thing, field: str) -> bool:
        return self._baseline.campaign_changed(field, fields_of(self._campaign, thing).get(field))

    def _rename_item(self, owners: Sequence[Thing], old: str, new: str) -> bool | None:
        campaign, model, first = self._campaign, self.piece.model, owners[0]
        values = value_of(campaign, model, new, None), value_of(campaign, first, old, None)
        accepted = self._plan.decide("same", self._noun, title_of(first), label_of(campaign, first, old), *values)
        if accepted:
            self._baseline.rename(old, new)
            for one in owners:
                assert isinstance(one, Character) and isinstance(model, Character)
                campaign.put(with_item_renamed(one, model, old, new))
        return accepted

    def _number_wanted(self) -> int | None:
        """Returns the file's count of copies, or None if it has none. Sidekicks are as many as their owners came to."""
        piece, written = self.piece, self.piece.as_written["count"]
        if written and piece.owner and piece.owner.mark and piece.owner.mark.ids:
            return len(piece.owner.mark.ids)
        return rolled_count(self._ask, piece.name, written)

    def _count(self, number: int) -> str:
        """Words a count as a file would write it."""
        return str(number) if number > 1 or any(getattr(one, "group", "") for one in self._things()) else ""

    def _recount(self, others: Sequence[Character]) -> None:
        piece, written = self.piece, self.piece.as_written["count"]
        here = [one for one in self._things() if isinstance(one, Character)]
        here += [one for one in others if fold(name_of(one)) == fold(piece.name) and one.scenes == here[0].scenes]
        stated = int(written[:9] or 1) if (written or "1").isdecimal() else None
        if stated != len(here):
            is_own = self._baseline.campaign_changed("count", self._count(len(here)))
            would_lose = any(has_played(one) or self._is_edited(one) for one in here[stated or 1 :])
            step: Step = "conflict" if is_own or would_lose else "change"
            accepted = self._plan.decide(step, self._noun, piece.name, "count", written or "1", str(len(here)))
            if accepted is False:
                self._settle("count", None)
            if not accepted:
                return
            wanted = self._number_wanted() or 1
            for one in here[wanted:]:
                self._maker.remove(one)
            more = self._maker.make_characters(piece, wanted - len(here), here) if wanted > len(here) else []
            here, self.made = [*here[:wanted], *more], len(more)
        self.ids = [one.id for one in here]
        self._settle("count", here[0])

    def _is_edited(self, character: Character) -> bool:
        own = fields_of(self._campaign, character)
        fields = (own.keys() | self._baseline.in_campaign.keys()) - {"count", "shelved", *self._settled}
        return any(self._baseline.campaign_changed(field, own.get(field)) for field in fields)
