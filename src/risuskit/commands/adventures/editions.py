"""Which adventure a file is: the campaign's own download, another edition of one that it has loaded, or a new one."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.campaign.entities import Loaded, LoadedPiece, Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import checksum, fields_of, name_of, signature_of
from risuskit.commands.adventures.gathering import prepared_people
from risuskit.commands.adventures.ledger import Address, address_in, address_of, could_be, read_token, things_of
from risuskit.commands.adventures.pieces import TYPES, Piece
from risuskit.commands.adventures.plan import Plan
from risuskit.readers.names import fold, shortened

_ONLY_A_NUMBER = r"(?i)(?:scene|encounter|act|part|chapter) \w{1,5}"
"""Any two adventures may share such a scene's title."""


def ledger_for(campaign: Campaign, title: str, pieces: Sequence[Piece], plan: Plan) -> Loaded | None:
    """Returns the record of this adventure's last load, with no id if it is new, or None while in question."""
    ledgers, heading = list(campaign.all(Loaded).values()), pieces[0].token
    if known := next((one for one in ledgers if heading and one.download == heading), None):
        return known
    if _is_own_download(campaign, pieces):
        id = next((one.id for one in ledgers if one.is_own), 0)
        return Loaded(id, title, _left_out_of_download(campaign, pieces), heading, is_own=True)
    ledgers = [replace(one, download=heading) for one in ledgers if not one.is_own]
    namesakes = [one for one in ledgers if fold(one.title) == fold(title) and (title or _shares_names(one, pieces))]
    scenes = [one.model for one in pieces if isinstance(one.model, Scene)]
    is_nameless = not title and scenes and all(re.fullmatch(_ONLY_A_NUMBER, one.title) for one in scenes)
    for one in namesakes:
        if not is_nameless or _shares_contents(campaign, one, pieces):
            return one
    for one in [one for one in ledgers if one in namesakes or _shares_contents(campaign, one, pieces)]:
        loaded = [thing for mark in one.marks.values() for thing in things_of(campaign, "scene", mark)]
        in_file, in_campaign = title or _opening_of(scenes), one.title or _opening_of(loaded)
        is_same = plan.decide("same", "adventure", title, in_file=in_file, in_campaign=in_campaign)
        if is_same is not False:
            return one if is_same else None
    return Loaded(0, title, {}, heading)


def _opening_of(things: Sequence[object]) -> str:
    """How the first scene begins, by which the GM can know an adventure that has no title."""
    return next((shortened(f"{one.title}: {one.text}") for one in things if isinstance(one, Scene)), "")


def _is_own_download(campaign: Campaign, pieces: Sequence[Piece]) -> bool:
    """Whether the file came from this campaign: the ids are ours, and most that remain are still recognisable."""
    if any(campaign.rank(id) > campaign.serial.last for id in read_token(pieces[0].token).ids):
        return False
    agreeing = []
    for piece in pieces[1:]:
        token = read_token(piece.token)
        for thing in things_of(campaign, piece.kind, LoadedPiece(token.ids))[:1]:
            agreeing.append(any(token.had(field, value) for field, value in fields_of(campaign, thing).items()))
    return 2 * sum(agreeing) > len(agreeing)


def _left_out_of_download(campaign: Campaign, pieces: Sequence[Piece]) -> dict[str, LoadedPiece]:
    """Marks for whatever was downloaded and has no id comment now. It has been dropped, or has lost its comment."""
    newest = max(map(campaign.rank, read_token(pieces[0].token).ids), default=0)
    claims = [(piece.kind, read_token(piece.token).ids) for piece in pieces[1:]]
    named = {id for kind, ids in claims if could_be(campaign, kind, ids) for id in ids}
    marks: dict[str, LoadedPiece] = {}
    for kind in list(TYPES)[1:]:
        things = prepared_people(campaign) if kind == "cast" else campaign.all(TYPES[kind]).values()
        for thing in things:
            if (id := getattr(thing, "id", 0)) not in named and campaign.rank(id) <= newest:
                key = address_of(kind, thing, name_of(thing)).key
                key += f"\t{id}" if key in marks and kind != "cast" else ""
                marks[key] = LoadedPiece((*marks.get(key, LoadedPiece()).ids, id), {"name": checksum(name_of(thing))})
    return marks


def _addresses(pieces: Sequence[Piece]) -> dict[Address, Piece]:
    def address(piece: Piece) -> Address:
        return address_of(piece.kind, piece.model, piece.name, address(piece.scenes[0]).key if piece.scenes else "")

    return {address(piece): piece for piece in pieces}


def _story(addresses: Sequence[Address]) -> set[Address]:
    """Returns the scenes and their contents, or else all but the rules. Heroes and bestiaries pass between files."""
    in_scenes = {one for one in addresses if one.kind == "scene" or one.home.startswith("scene ")}
    return in_scenes or {one for one in addresses if one.kind != "rules"}


def _shares_names(ledger: Loaded, pieces: Sequence[Piece]) -> bool:
    old, new = _story(list(map(address_in, ledger.marks))), _story(list(_addresses(pieces)))
    old, new = ({one for one in each if one.kind == "scene"} or each for each in (old, new))
    return old == new or 2 * len(old & new) > min(len(old), len(new))


def _shares_contents(campaign: Campaign, ledger: Loaded, pieces: Sequence[Piece]) -> bool:
    marks, written = {address_in(key): mark for key, mark in ledger.marks.items()}, _addresses(pieces)
    old, new = _story(list(marks)), _story(list(written))
    same = [one for one in old & new if signature_of(marks[one].parts) == written[one].signature(campaign)]
    return 2 * len(same) > max(len(old), len(new))
