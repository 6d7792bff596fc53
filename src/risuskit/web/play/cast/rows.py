"""The cast of the play page: who goes in which row, and what each card offers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView, TeamView
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.forms.declared import CardOffer, forms_in_play
from risuskit.web.server.rendering import render

Row = Literal["heroes", "foes", "wings"]
_CARDS_KEPT = 1024


class CardData(NamedTuple):
    """All that a card is drawn from. Seats that see the same face can share one drawing, and leak nothing by it."""

    who: CharacterView
    row: Row
    team: TeamView | None
    holder: str
    mine: bool
    role: str
    acted: bool
    scenes: str
    """Where to find them, if they are off stage."""
    offers: list[CardOffer]
    casting: list[str]
    """Their spells that will come off at the end of the round."""


class RenderedCard(NamedTuple):
    row: Row
    html: str


@dataclass(frozen=True)
class _Keyed:
    """A view as a cache key. Views hold lists, so they are hashed by their encoding."""

    key: bytes
    face: CardData = field(compare=False)


@lru_cache(_CARDS_KEPT)
def _card(keyed: _Keyed) -> str:
    return render("play/cast/card", **keyed.face._asdict())


@lru_cache(_CARDS_KEPT)
def _group(members: tuple[_Keyed, ...]) -> str:
    return render("play/cast/group", faces=[one.face for one in members], cards=[_card(one) for one in members])


def draw_cast(snapshot: SeatSnapshot) -> dict[str, RenderedCard]:
    """Each lone card and each group, by element id. The seat's own come first, and then those in the fight."""
    fighters = set(snapshot.view.fight.fighters if snapshot.view.fight else ())
    together: dict[object, list[_Keyed]] = {}
    for face in _faces(snapshot, fighters):
        who = face.who
        group = (
            (who.group, face.row, face.scenes, who.side, who.shown_side)
            if who.group and face.row != "heroes"
            else who.id
        )
        together.setdefault(group, []).append(_Keyed(msgspec.json.encode(face), face))

    def place(members: list[_Keyed]) -> tuple[bool, bool]:
        return not members[0].face.mine, fighters.isdisjoint(one.face.who.id for one in members)

    return {
        f"{'group' if others else 'card'}-{first.face.who.id}": RenderedCard(
            first.face.row, _group((first, *others)) if others else _card(first)
        )
        for first, *others in sorted(together.values(), key=place)
    }


def is_with_the_heroes(snapshot: SeatSnapshot, who: CharacterView) -> bool:
    return who.hero or who.id in snapshot.holders


def _faces(snapshot: SeatSnapshot, fighters: set[int]) -> Iterator[CardData]:
    view, role = snapshot.view, snapshot.seat.role
    teams = {name: team for team in view.teams for name in team.members}
    titles = {scene.id: scene.title for scene in view.scenes}
    acted = set(view.fight.acted if view.fight else ())
    suggesting = [forms.card_offers for forms in forms_in_play(view)]
    declared = list(zip(view.fight.casters, view.fight.spells, strict=True)) if view.fight else []
    for who in view.characters:
        mine, holder = who.id in snapshot.mine, snapshot.holders.get(who.id, "")
        is_waiting = who.off_stage and who.id not in fighters
        offers = (
            [offer for offers_to in suggesting for offer in offers_to(view, who) if role == "gm" or not offer.gm]
            if mine or role == "gm"
            else []
        )
        yield CardData(
            who=who,
            row="heroes" if is_with_the_heroes(snapshot, who) else "wings" if is_waiting else "foes",
            team=teams.get(who.name),
            holder=holder,
            mine=mine,
            role=role,
            acted=who.id in acted,
            scenes=", ".join(titles[id] for id in who.scenes or ()) if who.off_stage else "",
            offers=offers + (_gm_offers(view, who) if role == "gm" else []),
            casting=[spell for caster, spell in declared if caster == who.id],
        )


def _gm_offers(view: CampaignView, who: CharacterView) -> list[CardOffer]:
    is_resting = who.hero and not view.fight and "dead" not in who.conditions
    is_hurt = any(one.current < one.usable for one in who.cliches) or (who.life or 0) < (who.full_life or 0)
    fitting = {
        CardOffer("move", "Bring on"): who.off_stage and view.scene,
        CardOffer("keep", "Keep"): who.walk_on,
        CardOffer("heal", "Heal"): is_resting and is_hurt,
        CardOffer("advance", "Advance"): is_resting and who.may_advance and not (view.scene or who.helpless),
    }
    return [offer for offer, fits in fitting.items() if fits]
