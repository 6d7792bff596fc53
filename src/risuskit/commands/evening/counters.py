"""Counters: money, sanity, experience, ammunition and countdowns."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.lines import amount, read_number
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events import Seen
from risuskit.events.evening import (
    CLOCK_FULL,
    COUNTER_IS,
    COUNTER_REMOVED,
    COUNTER_WAS,
    PAYS,
    PAYS_IN_SECRET,
    SECRET_CLOCK_FULL,
)
from risuskit.parts.counter import Counter
from risuskit.readers.names import TAG, either, tidy_name
from risuskit.readers.statblock.words import fold
from risuskit.refusal import Refusal, Remedy, Unknown
from risuskit.rules.character import Character
from risuskit.rules.counters import PURSE, counters_of, is_purse, with_counter, without_counter
from risuskit.viewer import Viewer


def known_counters(campaign: Campaign, character: Character) -> list[Counter]:
    """Returns the character's counters that whoever is acting knows of. An empty purse is one."""
    counters = [one for one in counters_of(character) if one.id not in campaign.unseen]
    return (
        [*counters, Counter(0, PURSE, 0)]
        if is_purse(character, PURSE) and not character.devotion.shillings
        else counters
    )


def _called(counters: Iterable[Counter], name: str) -> Counter | None:
    return next((one for one in counters if fold(one.name) == fold(name)), None)


def _own(campaign: Campaign, character: Character, name: str) -> Counter | None:
    return _called(known_counters(campaign, character), PURSE if is_purse(character, name) else name)


def counted(counter: Counter, word: str, *, may_owe: bool = False) -> Counter:
    """Returns the counter set by `word`, which is a number or, with a sign, a change."""
    most = limits.NUMBER if counter.most is None else counter.most
    return replace(counter, value=amount(counter.name, word, counter.value, most, -limits.NUMBER if may_owe else 0))


def _given(character: Character, counter: Counter, old: Counter | None) -> Character:
    """Gives them the counter. A secret one of the same name is renamed, since refusing a player would tell."""
    if secret := _called([one for one in character.counters if one != old], counter.name):
        names = (f"Other {secret.name}{f' {number}' if number > 1 else ''}" for number in count(1))
        name = next(name for name in names if not _called(character.counters, name))
        character = with_counter(character, replace(secret, name=name), secret)
    return with_counter(character, counter, old)


class SetCounter(Action, tag="counter"):
    """Make, change or remove a counter, on a character or on the campaign. A number with a sign is a change.

    risus counter Gold 30 --on Ann
    risus counter Alarm 0 --max 4 --secret
    risus counter Alarm +1
    risus counter Alarm --rename Suspicion --to Ann
    """

    name: Annotated[str, arg("Its whole name.", hint="")]
    value: Annotated[str, arg("Its number, or a change such as -5. A new one starts at 0.")] = ""
    on: Annotated[str, Opt("The character or group that has it.", "side", blank="the campaign's", lead=" it is")] = ""
    max: Annotated[int | None, Opt("The most that it can be, or 0 for no limit.")] = None
    secret: Annotated[bool, Opt("Players do not see it.", gm=True)] = False
    show: Annotated[bool, Opt("It is secret no longer.", gm=True)] = False
    remove: Annotated[bool, Opt("Take it away.")] = False
    rename: Annotated[str, Opt("Its new name.")] = ""
    to: Annotated[str, Opt("The character who has it from now on, or - for the campaign.", "character", gm=True)] = ""

    player = "on"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.secret and self.show:
            raise Refusal("A counter is either --secret or shown, not both.")
        for id in [one.id for one in some_characters(campaign, self.on)] if self.on else [None]:
            owner = None if id is None else campaign.characters[id]
            old = self._found(campaign, owner)
            if old is None and (self.remove or self.rename or self.to):
                whose = f"{owner.name} has" if owner else "There is"
                raise Unknown(f'{whose} no counter called "{self.name[: limits.NAME]}".')
            if old and self.remove:
                _take_away(campaign, owner, old)
                ask.tell(COUNTER_REMOVED[_seen(owner, old)], owner.who if owner else None, counter=old.name)
            else:
                self._change(campaign, ask, owner, old)

    def _found(self, campaign: Campaign, owner: Character | None) -> Counter | None:
        counters = _held_by(campaign, owner)
        if owner is None and TAG.search(self.name):
            return pick(self.name, [(one.name, one.id, one) for one in counters], "counter")
        return _own(campaign, owner, self.name) if owner else _called(counters, self.name)

    def _change(self, campaign: Campaign, ask: Dealer, owner: Character | None, old: Counter | None) -> None:
        heir = owner if not self.to else None if self.to == "-" else one_character(campaign, self.to)
        may_owe = owner is not None and is_purse(owner, self.name)
        new = self._changed(old or self._new(_held_by(campaign, owner)), may_owe=may_owe)
        if old and (heir != owner or new.name != old.name):
            _check_free(campaign, owner, old, heir, new)
        if old and heir != owner:
            # Players who could not see it where it was must not come to see it by accident.
            is_covered = _is_covered(campaign, owner) and not _is_covered(campaign, heir)
            new = replace(new, secret=new.secret or (is_covered and not self.show))
            _take_away(campaign, owner, old)
        if not new.id and (new.secret or heir is None):
            new = replace(new, id=campaign.new_id())
        if heir:
            campaign.put(_given(heir, new, old if heir == owner else None))
        else:
            campaign.put(new)
            limits.check(len(campaign.all(Counter)), limits.CLICHES, "counters on a campaign")
        ask.tell(COUNTER_IS[_seen(heir, new)], heir.who if heir else None, counter=new.name, amount=new.amount)
        if old and (heir != owner or new.name != old.name):
            ask.tell(COUNTER_WAS, owner.who if owner else None, counter=old.name)
        if heir is None and new.value == new.most and old and old.value < new.value:
            ask.tell(SECRET_CLOCK_FULL if new.secret else CLOCK_FULL, counter=new.name)

    def _new(self, others: Iterable[Counter]) -> Counter:
        """Makes a counter. Changing one that is not there is refused: it is a slip, and might tell a secret's name."""
        if self.value.strip().startswith(("+", "-")):
            names = either([one.name for one in others] or ["a new one"])
            raise Unknown(
                f'There is no counter "{self.name[: limits.NAME]}" to change here. Did you mean {names}? '
                "A new one takes a number with no sign."
            )
        return Counter(0, tidy_name(self.name), 0)

    def _changed(self, old: Counter, *, may_owe: bool = False) -> Counter:
        value, _, most = self.value.partition("/")
        wanted = read_number(most, "Its maximum", 0, limits.NUMBER, int) if most else self.max
        new = replace(
            old,
            name=tidy_name(self.rename) if self.rename else old.name,
            most=old.most if wanted is None else wanted or None,
            secret=self.secret or (old.secret and not self.show),
        )
        return counted(new, value.strip() or f"={old.value}", may_owe=may_owe)


def _held_by(campaign: Campaign, owner: Character | None) -> list[Counter]:
    """Returns an owner's counters or, with no owner, the campaign's own."""
    return known_counters(campaign, owner) if owner else list(campaign.all(Counter).values())


def _take_away(campaign: Campaign, owner: Character | None, counter: Counter) -> None:
    if owner:
        campaign.put(without_counter(owner, counter))
    else:
        campaign.drop(counter)


def _check_free(
    campaign: Campaign, owner: Character | None, old: Counter, heir: Character | None, new: Counter
) -> None:
    if (owner and is_purse(owner, old.name)) or (heir and is_purse(heir, new.name)):
        raise Refusal("The purse keeps its name and its owner.", Remedy("{} moves money.", "pay"))
    if other := _called([one for one in _held_by(campaign, heir) if heir != owner or one != old], new.name):
        raise Refusal(f"{f'{heir.name} has' if heir else 'There is'} a counter called {other.name} already.")


def _is_covered(campaign: Campaign, owner: Character | None) -> bool:
    """Whether players cannot see this owner's counters, secret or not."""
    return owner is not None and (campaign.is_hidden(owner) or not owner.shows_numbers_to(Viewer()))


def _seen(owner: Character | None, counter: Counter) -> Seen:
    return "gm" if counter.secret else "sheet" if owner else "table"


class Pay(Action, tag="pay"):
    """Move some of a counter from one character to another, who gets the counter if they lack it.

    risus pay Ann Bo 10 Gold
    """

    giver: Annotated[str, arg("Who pays.", "character", hint="")]
    taker: Annotated[str, arg("Who is paid.", "character", hint="")]
    amount: Annotated[int, arg("How much.", low=1, hint="")]
    counter: Annotated[str, arg("Of what. It need not be said if they have only one counter.")] = ""

    player = "giver"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        giver, taker = one_character(campaign, self.giver), one_character(campaign, self.taker)
        if giver.id == taker.id:
            raise Refusal(f"{giver.name} has it already.")
        source = self._source(campaign, giver)
        if source.value < self.amount:
            raise Refusal(f"{giver.name} has only {source.value} {source.name}, and cannot pay {self.amount}.")
        old = _own(campaign, taker, source.name)
        sink = old or Counter(campaign.new_id() if source.secret else 0, source.name, 0, secret=source.secret)
        if sink.value + self.amount > (limits.NUMBER if sink.most is None else sink.most):
            raise Refusal(f"{taker.name} has {sink.name} {sink.amount}, and no room for {self.amount} more.")
        campaign.put(with_counter(giver, replace(source, value=source.value - self.amount), source))
        campaign.put(_given(taker, replace(sink, value=sink.value + self.amount), old))
        told = PAYS_IN_SECRET if source.secret or sink.secret else PAYS
        ask.tell(told, giver.who, taker.who, amount=self.amount, counter=source.name)

    def _source(self, campaign: Campaign, giver: Character) -> Counter:
        counters = known_counters(campaign, giver)
        if self.counter:
            named = [(one.name, one.name, one) for one in counters]
            return _own(campaign, giver, self.counter) or pick(self.counter, named, "counter", giver.who)
        if len(counters) != 1:
            names = either([one.name for one in counters]) if counters else ""
            raise Refusal(f"Say what is paid: {names}." if counters else f"{giver.name} has no counter to pay from.")
        return counters[0]
