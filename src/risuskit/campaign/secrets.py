"""What a seat may know. `view_for` is the one place that decides it.

Everything that a player receives is made from a `Sight`: questions are answered from its campaign, in which the
hidden things do not exist, and events pass through it before they are worded.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from risuskit.campaign.entities import Curtain, Entity, Fight, Note
from risuskit.campaign.journal import Entry
from risuskit.campaign.seats import Seat
from risuskit.campaign.secret_events import Hidden, filtered
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView, conditions, view_campaign
from risuskit.events import Event, Happened, for_the_gm
from risuskit.rules.character import Character
from risuskit.rules.cliche import Cliche
from risuskit.rules.core.stance import Stance
from risuskit.rules.core.teams import Team
from risuskit.rules.effects import Effect
from risuskit.rules.faith.sites import Site
from risuskit.rules.ironsides.body import Body
from risuskit.rules.procedures.effects import without_secret_effects
from risuskit.rules.wizardry.wizard import Spirit, Wizardry


def view_for(seat: Seat, campaign: Campaign, seats: Iterable[Seat]) -> "Sight":
    return Sight(seat, campaign, frozenset(id for other in seats for id in other.characters))


class Sight:
    def __init__(self, seat: Seat, campaign: Campaign, held: frozenset[int]) -> None:
        self.seat, self._whole, self._held = seat, campaign, held

    def sees(self, thing: Character | Site) -> bool:
        return self.seat.is_gm or not thing.secret or thing.id in self.seat.characters

    def sees_numbers(self, character: Character) -> bool:
        """Unless the GM has said, a character's numbers are open if they are, or could be, a player's."""
        if self.seat.is_gm or character.id in self.seat.characters:
            return True
        return not character.secret and (self._is_players(character) if character.shown is None else character.shown)

    def _is_players(self, character: Character) -> bool:
        return character.offered or character.id in self._held

    def hidden_among(self, things: Iterable[Character | Site], earlier: Iterable[Character | Site] = ()) -> Hidden:
        """`earlier` is how some of them were a moment ago, when they may have borne effects that have now ended."""
        if self.seat.is_gm:
            return Hidden()
        things = list(things)
        effects = {effect.id: effect for thing in (*earlier, *things) for effect in _effects_of(thing)}
        secret = [effect for effect in effects.values() if effect.secret]
        seen = [thing for thing in things if self.sees(thing)]
        return Hidden(
            frozenset([*[thing.id for thing in things if not self.sees(thing)], *[effect.id for effect in secret]]),
            frozenset([thing.id for thing in seen if isinstance(thing, Character) and not self.sees_numbers(thing)]),
            frozenset([effect.name for effect in secret]),
        )

    @cached_property
    def hidden(self) -> Hidden:
        return self.hidden_among(self._whole.bearers())

    @cached_property
    def campaign(self) -> Campaign:
        """Copy it before changing it."""
        if self.seat.is_gm:
            return self._whole
        return Campaign(seen for entity in self._whole.entities() if (seen := self.entity(entity)))

    @cached_property
    def view(self) -> CampaignView:
        return view_campaign(self.campaign)

    def rehearsal(self) -> Campaign:
        """A copy with made-up numbers for the hidden ones, on which a player's command can be tried in safety."""
        campaign = self.campaign.copy()
        for id in self.hidden.veiled:
            real = self._whole.characters[id]
            wizardry = Wizardry(min(1, real.wizardry.rank), spirit=real.wizardry.spirit and Spirit(1))
            dummy = replace(campaign.characters[id], cliches=(Cliche(1, "a cliché", 1),), wizardry=wizardry)
            campaign.put(replace(dummy, body=real.body and Body()))
        return campaign

    def is_secret(self, entry: Entry) -> bool:
        curtain = self._whole.only(Curtain) or Curtain()
        return entry.number in curtain.hidden or (entry.secret and entry.number not in curtain.revealed)

    def events(self, entry: Entry) -> Sequence[Event]:
        """What was hidden when it happened stays hidden, and so does whatever is hidden now."""
        if self.seat.is_gm:
            return for_the_gm(entry.events)
        if self.is_secret(entry) and entry.seat != self.seat.id:
            return []
        notes = self._whole.all(Note)
        events = [event for event in entry.events if not _tells_private_note(event, notes)]
        return filtered(events, self.hidden.joined(entry.hidden, but=self.seat.characters))

    def entity(self, entity: Entity) -> Entity | None:
        """The entity as this seat may see it, if at all."""
        if self.seat.is_gm:
            return entity
        unseen = self.hidden.unseen
        match entity:
            case Character() if self.sees(entity):
                return self._open(entity) if self.sees_numbers(entity) else self._veiled(entity)
            case Site() if self.sees(entity):
                return replace(entity, effects=_open_effects(entity.effects))
            case Team() if entity.members[0] not in unseen:
                members = tuple(id for id in entity.members if id not in unseen)
                return replace(entity, members=members) if len(members) > 1 else None
            case Fight():
                spells = [one for one in entity.spells if not unseen & {one.caster, *one.targets}]
                return replace(entity, spells=tuple(spells))
            case Note():
                return entity if entity.public else None
            case Character() | Site() | Team() | Curtain():
                return None
        return entity

    def _open(self, character: Character) -> Character:
        unseen, devotion = self.hidden.unseen, character.devotion
        character = without_secret_effects(character).with_devotion(
            footing=None if devotion.footing and devotion.footing.site in unseen else devotion.footing,
            potions=tuple(potion for potion in devotion.potions if not potion.effect.secret),
            works=tuple(
                replace(one, worker=None) if one.worker and one.worker.id in unseen else one for one in devotion.works
            ),
        )
        if character.body and character.body.age:
            character = character.with_body(age=replace(character.body.age, next_level=None))
        if not self._is_players(character):  # the prose of an adventure is the GM's, even when the numbers are shown
            character = replace(character, description="", hooks=(), tale="", notes="")
        return character

    def _veiled(self, character: Character) -> Character:
        """A name, and whatever anyone could see from across the room."""
        effects = [
            Effect(one.id, one.name, harmful=one.harmful, scene=one.scene, ends=one.ends, embodied=one.embodied)
            for one in _open_effects(character.effects)
        ]
        return Character(
            character.id,
            character.name,
            group=character.group,
            stance=Stance(out=character.out),
            dead=character.dead,
            effects=tuple(effect for effect in effects if not effect.embodied),
            veil=tuple(conditions(character)),
        )


def _effects_of(thing: Character | Site) -> tuple[Effect, ...]:
    return thing.effects + (
        tuple([potion.effect for potion in thing.devotion.potions]) if isinstance(thing, Character) else ()
    )


def _open_effects(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return tuple([effect for effect in effects if not effect.secret])


def _tells_private_note(event: Event, notes: Mapping[int, Note]) -> bool:
    """One that was public, and has been hidden or removed since."""
    if not (isinstance(event, Happened) and event.what == "note"):
        return False
    note = notes.get(int(event.facts["number"]))
    return not (note and note.public)
