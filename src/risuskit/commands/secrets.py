"""What the GM keeps from the players, and what the players may take."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.entities import Curtain, Note
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Group, Opt, arg
from risuskit.commands.naming import all_named, bearers_named, effect_named
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.procedures.effects import changed


class Subject(Struct, frozen=True):
    who: Annotated[tuple[str, ...], arg("Characters, groups or sites.", "bearer")] = ()
    numbers: Annotated[bool, Opt("Their numbers, not their presence.")] = False
    effect: Annotated[str, Opt("An effect: on those named, or wherever it is.", "effect")] = ""
    note: Annotated[int | None, Opt("The note with this number.")] = None
    entry: Annotated[int | None, Opt("The roll, or any other entry in the log, with this number.", low=1)] = None

    def make(self, campaign: Campaign, ask: Dealer, *, secret: bool) -> None:
        what = "hidden" if secret else "revealed"
        if not (self.who or self.effect or self.note is not None or self.entry):
            raise Refusal("Name a character or site, or give --effect, --note or --entry.")
        if self.effect:
            for bearer, effect in effect_named(campaign, self.effect, self.who):
                campaign.put(changed(bearer, effect, secret=secret))
                ask.tell(f"effect-{what}", bearer.who, effect=effect.name, id=effect.id)
        for bearer in () if self.effect else bearers_named(campaign, self.who):
            if self.numbers and isinstance(bearer, Character):
                campaign.put(replace(bearer, shown=not secret, secret=bearer.secret and secret))
                ask.tell(f"numbers-{what}", bearer.who)
            else:
                campaign.put(replace(bearer, secret=secret))
                ask.tell(what, bearer.who)
        if self.note is not None:
            if self.note not in campaign.all(Note):
                raise Refusal(f"There is no note {self.note}.")
            note = replace(campaign.all(Note)[self.note], public=not secret)
            campaign.put(note)
            ask.tell("note-hidden" if secret else "note", number=note.id, text=None if secret else note.text)
        if self.entry:
            if self.entry > campaign.entries:
                raise Refusal(f"The log has no entry {self.entry}.")
            old, entry = campaign.only(Curtain) or Curtain(), {self.entry}
            campaign.put(
                Curtain(old.hidden | entry, old.revealed - entry)
                if secret
                else Curtain(old.hidden - entry, old.revealed | entry)
            )
            ask.tell(f"entry-{what}", number=self.entry)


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
        self.subject.make(campaign, ask, secret=True)


class Reveal(Action, tag="reveal"):
    """Let the players see it. The numbers of anyone who is not theirs stay hidden until you reveal those too.

    risus reveal Assassin
    risus reveal Troll --numbers
    risus reveal --entry 41
    """

    subject: Annotated[Subject, Group()] = Subject()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.subject.make(campaign, ask, secret=False)


class Offer(Action, tag="offer"):
    """Offer characters for players to take.

    risus offer Ann Bo
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]
    withdraw: Annotated[bool, Opt("Stop offering them.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            campaign.put(replace(character, offered=not self.withdraw, secret=character.secret and self.withdraw))
            ask.tell("withdrawn" if self.withdraw else "offered", character.who)
