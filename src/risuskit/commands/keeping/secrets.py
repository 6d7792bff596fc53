"""What the GM keeps from the players, and what the players may take."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.entities import EntryVisibility, Note, Scene, Visibility
from risuskit.campaign.scenes import move
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.notes import note_numbered, show_note
from risuskit.commands.parsing.declare import Action, Group, Opt, arg
from risuskit.commands.parsing.names import all_named, bearers_named, effect_named
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import (
    EFFECT_HIDDEN,
    EFFECT_REVEALED,
    ENTRY_HIDDEN,
    ENTRY_REVEALED,
    ENTRY_REVEALED_IN_FULL,
    HIDDEN,
    MADE_HERO,
    NO_HERO,
    NO_HERO_BUT_OPEN,
    NOTE_HIDDEN,
    NUMBERS_HIDDEN,
    NUMBERS_READIED,
    NUMBERS_REVEALED,
    OFFERED,
    REVEALED,
    STILL_HIDDEN,
    WITHDRAWN,
)
from risuskit.parts.character import BeforeLending
from risuskit.parts.sites import Site
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, changed
from risuskit.secrecy.sight import Sight


class Subject(Struct, frozen=True):
    who: Annotated[tuple[str, ...], arg("Characters, groups or sites.", "bearer")] = ()
    numbers: Annotated[bool, Opt("Their numbers, not their presence.")] = False
    effect: Annotated[str, Opt("An effect: on those named, or wherever it is.", "effect")] = ""
    note: Annotated[int | None, Opt("The note with this number.")] = None
    entry: Annotated[int | None, Opt("The roll, or any other entry in the log, with this number.", low=1)] = None

    def set_visibility(self, campaign: Campaign, ask: Dealer, visibility: Visibility, to: Sequence[str] = ()) -> None:
        secret = visibility == "shut"
        if not (self.who or self.effect or self.note is not None or self.entry):
            raise Refusal("Name a character or site, or give --effect, --note or --entry.")
        if self.numbers and (self.effect or not self.who):
            raise Refusal("--numbers goes with the name of a character.")
        if self.effect:
            for bearer, effect in effect_named(campaign, self.effect, self.who):
                campaign.put(changed(bearer, effect, secret=secret))
                ask.tell(EFFECT_HIDDEN if secret else EFFECT_REVEALED, bearer.who, effect=effect.name, about=effect.id)
                if bearer.secret and not secret:
                    ask.tell(STILL_HIDDEN, bearer.who)
        for bearer in () if self.effect else bearers_named(campaign, self.who):
            if self.numbers:
                _screen_numbers(campaign, ask, bearer, secret=secret)
            else:
                bearer = replace(bearer, awaited=False) if isinstance(bearer, Site) else bearer
                campaign.put(replace(bearer, secret=secret))
                ask.tell(HIDDEN if secret else REVEALED, bearer.who)
        if self.note is not None:
            note = note_numbered(campaign, self.note)
            if secret:
                campaign.put(replace(note, public=False, shown_to=()))
                ask.tell(NOTE_HIDDEN, number=self.note)
            else:
                show_note(campaign, ask, note, to)
                if note_numbered(campaign, self.note) == note:
                    raise Refusal(f"{'They have' if to else 'The players have'} that already.")
        if self.entry:
            _set_entry_visibility(campaign, ask, self.entry, visibility)


def _screen_numbers(campaign: Campaign, ask: Dealer, bearer: Bearer, *, secret: bool) -> None:
    if not isinstance(bearer, Character):
        raise Refusal(f"{bearer.name} is a site, and has no numbers apart from itself. Leave out --numbers.")
    campaign.put(replace(bearer, shown=not secret))
    ask.tell(NUMBERS_HIDDEN if secret else NUMBERS_READIED if bearer.secret else NUMBERS_REVEALED, bearer.who)


def _set_entry_visibility(campaign: Campaign, ask: Dealer, number: int, visibility: Visibility) -> None:
    entry = campaign.recall(number)
    if entry is None:
        raise Refusal(f"The log has no entry {number}.")
    campaign.put(EntryVisibility(number, visibility))
    notes = [campaign.all(Note).get(id) for event in entry.events for id in event.about]
    campaign.put(*[replace(note, public=visibility != "shut", shown_to=()) for note in notes if note])
    sight = Sight(PUBLIC, campaign)
    if visibility != "shut" and not sight.events(entry):
        if sight.to_reveal(entry):
            raise Refusal(f"Everything in entry {number} is hidden for other reasons. --in-full shows it all the same.")
        raise Refusal(f"Entry {number} is only the GM's bookkeeping, and has nothing to show the players.")
    told = {"shut": ENTRY_HIDDEN, "open": ENTRY_REVEALED, "wide open": ENTRY_REVEALED_IN_FULL}
    ask.tell(told[visibility], number=number)


class Hide(Action, tag="hide"):
    """Keep a character, their numbers, a site, an effect, a note or a roll from the players.

    risus hide Assassin
    risus hide Mayor --numbers
    risus hide --effect "Marked for Death"
    """

    subject: Annotated[Subject, Group()] = Subject()

    def is_secret(self) -> bool:
        return True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.subject.set_visibility(campaign, ask, "shut")


class Reveal(Action, tag="reveal"):
    """Let the players see it. The numbers of anyone but a hero stay hidden until you reveal those too.

    risus reveal Assassin
    risus reveal Troll --numbers
    risus reveal --entry 41
    risus reveal --note 3 --to Ann
    """

    subject: Annotated[Subject, Group()] = Subject()
    in_full: Annotated[bool, Opt("The entry shows even the names and numbers that are hidden elsewhere.")] = False
    to: Annotated[
        tuple[str, ...], Opt("The note goes only to this character's player.", "character", repeatable=True)
    ] = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.in_full and not self.subject.entry:
            raise Refusal("--in-full goes with --entry.")
        if self.to and self.subject != Subject(note=self.subject.note or 0):
            raise Refusal("--to goes with --note, and nothing else.")
        self.subject.set_visibility(campaign, ask, "wide open" if self.in_full else "open", self.to)


class Offer(Action, tag="offer"):
    """Offer characters for players to take. That makes them heroes.

    risus offer Ann Bo
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]
    withdraw: Annotated[bool, Opt("Stop offering them.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            if self.withdraw:
                campaign.put(replace(character, offered=False))
            else:
                campaign.put(replace(character.as_hero(), secret=False, lent=None))
                if character.secret:
                    ask.tell(REVEALED, character.who)
            ask.tell(WITHDRAWN if self.withdraw else OFFERED, character.who)


def is_the_gms(character: Character) -> bool:
    """Whether they are plainly not meant for a player. Someone who was added with no word of that may well be."""
    is_kept_back = character.npc or character.secret or character.shown is False or character.scenes is not None
    return not character.hero and (is_kept_back or bool(character.group))


def _made_hero(character: Character, *, lent: bool) -> Character:
    if character.hero:
        return character if lent else replace(character.as_hero(), lent=None)
    hero = replace(character.as_hero(), shown=None)
    was = BeforeLending(character.shown, character.scenes, character.walk_on)
    return replace(hero, lent=was, offered=not is_the_gms(character)) if lent else hero


def _unmake_hero(campaign: Campaign, ask: Dealer, character: Character) -> None:
    """Makes a hero an NPC. One who was only lent gets back their scenes, and the secrecy of their numbers."""
    was = character.lent
    campaign.put(replace(character, hero=False, offered=False, shown=was.shown if was else False, lent=None))
    ask.tell(NO_HERO_BUT_OPEN if was and was.shown else NO_HERO, character.who)
    if was:
        scenes = was.scenes and tuple(id for id in was.scenes if id in campaign.all(Scene))
        move(campaign, ask, {character.id: scenes})
        moved = campaign.characters[character.id]
        campaign.put(replace(moved, walk_on=was.walk_on and campaign.is_present(moved)))


class Hero(Action, tag="hero"):
    """Make characters heroes: players see their whole sheets and their past rolls, and may take them.

    risus hero Ann Bo
    risus hero Bo --off
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]
    off: Annotated[bool, Opt("They are heroes no longer, and their numbers are hidden.")] = False
    lent: Annotated[bool, Opt("Only for now: taking them back from a seat, or --off, leaves them as they were.")] = (
        False
    )

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            if self.off:
                _unmake_hero(campaign, ask, character)
            else:
                campaign.put(_made_hero(character, lent=self.lent))
                ask.tell(MADE_HERO, character.who)
