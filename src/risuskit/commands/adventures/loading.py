"""Putting an adventure in a campaign, as far as its plan has answers."""

from collections import Counter as Tally
from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.campaign.entities import Loaded, LoadedPiece, Note, OwnTable, Scene, id_of
from risuskit.campaign.prep import in_order, put_in_order
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.editions import ledger_for
from risuskit.commands.adventures.labels import noun_for, title_of
from risuskit.commands.adventures.ledger import Baseline, address_in, things_of
from risuskit.commands.adventures.making import PieceMaker
from risuskit.commands.adventures.matching import Matcher
from risuskit.commands.adventures.merging import Merge
from risuskit.commands.adventures.pieces import Piece, at_line, pieces_of, preset_in
from risuskit.commands.adventures.plan import Plan, Step
from risuskit.commands.evening.random_tables import check_references
from risuskit.commands.keeping.settings import switches
from risuskit.commands.parsing.names import all_named
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import RULES_KEPT
from risuskit.parts.counter import Counter
from risuskit.readers.adventure.adventure import Adventure
from risuskit.readers.names import fold
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Settings


class Loader:
    def __init__(self, campaign: Campaign, ask: Dealer, plan: Plan) -> None:
        self._campaign, self._ask, self._plan = campaign, ask, plan
        self.made = Tally[str]()
        """How many of each noun it has added."""
        self.is_first = False
        """The campaign had not loaded this adventure before."""

    def run(self, adventure: Adventure, pictures: dict[str, str]) -> None:
        """Loads the adventure. `pictures` has each picture's name in the campaign, by its path in the file."""
        campaign, title = self._campaign, adventure.opening.title
        self._set_preset(adventure)
        pieces = pieces_of(campaign, adventure, pictures)
        if not (ledger := ledger_for(campaign, title, pieces, self._plan)):
            return
        self.is_first = not (ledger.id or ledger.is_own)
        matching, maker = Matcher(campaign, ledger, pieces, self._plan), PieceMaker(campaign, self._ask)
        matching.run()
        merges = self._merge_all(pieces, matching, maker, ledger)
        order = self._order_scenes(matching.scene_ids(one for one in pieces if one.kind == "scene"), merges, ledger)
        held = {piece.key for piece in pieces if piece.is_held}
        marks = {key: mark for key, mark in matching.loose.items() if self._stays(key, mark, maker, held)}
        maker.regroup()
        maker.link_sidekicks()
        marks |= {piece.key: piece.mark for piece in pieces if piece.mark}
        marks |= {merge.piece.key: merge.mark() for merge in merges}
        campaign.put(replace(ledger, id=ledger.id or campaign.new_id(), title=title, marks=marks, order=order))
        self._check_changes()

    def _set_preset(self, adventure: Adventure) -> None:
        """Sets the adventure's preset, and keeps the switches that the GM has set."""
        campaign, settings, wanted = self._campaign, self._campaign.settings, preset_in(adventure)
        if wanted is None or wanted.preset == settings.preset:
            return
        if campaign.characters:
            self._ask.tell(RULES_KEPT, wanted=wanted.preset, preset=settings.preset)
        elif self._plan.decide("change", "rules", "", "preset", wanted.preset, settings.preset):
            values = {one.field: getattr(settings, one.field) for one in switches()}
            own = {name: value for name, value in values.items() if value != getattr(PRESETS[settings.preset], name)}
            campaign.put(replace(wanted, tables=settings.tables, **own))

    def _merge_all(self, pieces: Sequence[Piece], matching: Matcher, maker: PieceMaker, ledger: Loaded) -> list[Merge]:
        campaign, merges, scenes = self._campaign, [], set[int]()
        spoken_for = matching.claimed | matching.foreign
        others = [one for one in campaign.characters.values() if one.id not in spoken_for and not one.walk_on]
        for piece in pieces:
            homes = matching.scene_ids(piece.scenes)
            stays_on_sheet = piece.owner and not (piece.mark or campaign.settings.sidekicks)
            if piece.is_held or (piece.scenes and not homes) or stays_on_sheet:
                continue
            with at_line(piece.line):
                self._link(piece, homes, pieces)
                baseline = Baseline.of(campaign, piece, is_own_download=ledger.is_own)
                merges.append(merge := Merge(campaign, self._ask, self._plan, maker, piece, baseline))
                merge.run(scenes, others)
            piece.mark = LoadedPiece(tuple(merge.ids))
            scenes.update(matching.scene_ids([piece]) if piece.kind == "scene" else ())
            self.made[noun_for(piece.model)] += merge.made
        return merges

    def _link(self, piece: Piece, scenes: Sequence[int], pieces: Sequence[Piece]) -> None:
        """Give its model the ids of its scenes and readers, now that those are in the campaign."""
        if isinstance(piece.model, Character) and scenes and not piece.model.hero:
            piece.model = replace(piece.model, scenes=tuple(scenes))
        elif isinstance(piece.model, Counter) and scenes:
            piece.as_written["secret"] = scenes[0]
        elif isinstance(piece.model, Note):
            readers = [id for name in piece.readers for id in self._ids_named(name, pieces)]
            piece.model = replace(piece.model, scene=next(iter(scenes), None), shown_to=tuple(dict.fromkeys(readers)))

    def _ids_named(self, name: str, pieces: Sequence[Piece]) -> list[int]:
        """Returns the ids of whoever the file calls by a name, whatever has become of them since."""
        if piece := next((one for one in pieces if one.kind == "cast" and fold(one.name) == fold(name)), None):
            return [id_of(one) for one in things_of(self._campaign, "cast", piece.mark)]
        return [one.id for one in all_named(self._campaign, [name])]

    def _order_scenes(self, written: list[int], merges: Sequence[Merge], ledger: Loaded) -> tuple[int, ...]:
        """Puts the scenes in order, and returns the order to remember."""
        campaign, scenes = self._campaign, self._campaign.all(Scene)
        new = {id for merge in merges if merge.made and merge.piece.kind == "scene" for id in merge.ids}
        present = [one.id for one in in_order(campaign, Scene)]
        known = set(written) & set(ledger.order or present) - new
        was, now, own = ([id for id in order if id in known] for order in (ledger.order or present, written, present))
        accepted: bool | None = False
        if now not in (was, own):
            titles = ["\n".join(scenes[id].title for id in order) for order in (now, own)]
            step: Step = "change" if own == was and ledger.order else "conflict"
            accepted = self._plan.decide(step, "scenes", "", "order", *titles)
        following = iter(now)
        order = [next(following) if accepted and id in known else id for id in present if id not in new]
        for at, id in enumerate(written):
            if id in new:
                later = next((order.index(one) for one in written if one in order), len(order))
                order.insert(order.index(written[at - 1]) + 1 if at else later, id)
        put_in_order(campaign, [scenes[id] for id in order])
        return ledger.order if accepted is None else tuple(written)

    def _stays(self, key: str, mark: LoadedPiece, maker: PieceMaker, held: set[str]) -> bool:
        """Ask about something that the file no longer has, and return whether the ledger is to go on knowing it."""
        address = address_in(key)
        things = things_of(self._campaign, address.kind, mark)
        if not things or address.home in held:
            return bool(things) or address.home in held
        accepted = self._plan.decide("drop", noun_for(things[0]), title_of(things[0]))
        for thing in things if accepted else ():
            maker.remove(thing)
        return accepted is None

    def _check_changes(self) -> None:
        campaign = self._campaign
        campaign.settings.check()
        for change in campaign.changes():
            if isinstance(change.after, OwnTable):
                check_references(campaign, self._ask, change.after.table)
            elif isinstance(change.after, Settings):
                for table in change.after.tables:
                    check_references(campaign, self._ask, table)
