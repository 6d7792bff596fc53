"""Whether a change bears on a waiting command, found by playing it out both with and without the change.

The rules themselves decide, so there is no list of fields that matter. A change that tells in none of the trials does
no harm either, since the command is played afresh on the campaign as it is when its answers come.
"""

from collections.abc import Collection
from random import Random

from risuskit.campaign.differences import differences
from risuskit.campaign.entities import SlowContest
from risuskit.campaign.seats import Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.meanings import remembering
from risuskit.dice.ask import Choice, Pick, Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.questions import AskPolicy
from risuskit.dice.readings import Result
from risuskit.events import Event, Happened, Rolled, named_in
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.table.prompts import asking
from risuskit.table.referee import Move, play_out
from risuskit.table.session import Session
from risuskit.table.waiting import resumed


def bears_on(session: Session, waiting: Waiting, before: Campaign, after: Campaign) -> bool:
    """Whether the command would go differently for what has changed between the two."""
    if waiting.amends or before.staged != after.staged or has_anyone_left(waiting, before, after):
        return True
    before = before.copy()
    before.put(after.serial)  # so that whatever it makes has the same ids in both
    try:
        move = resumed(session, waiting, campaign=after)
    except Refusal:
        return True
    typed = asking(session, move).typed
    actors = {one.id for one in waiting.occasion.actors}
    others = {one.id for one in waiting.read} - actors

    def trial(campaign: Campaign, lucky: Collection[int]) -> list[object]:
        return _transcript(move, campaign.copy(), _LoadedDealer(move, AskPolicy(typed=typed), waiting, lucky))

    return any(trial(before, lucky) != trial(after, lucky) for lucky in (actors, others, ()))


def has_anyone_left(waiting: Waiting, before: Campaign, after: Campaign) -> bool:
    """Whether someone in the command has left the campaign, the stage or the fight."""

    def has_left(old: Character, new: Character | None) -> bool:
        if new is None or (old.is_in(waiting.scene) and not new.is_in(waiting.scene)):
            return True
        return old.stance.using is not None and new.stance.using is None

    olds = [before.characters.get(one.id) for one in waiting.read]
    return any(has_left(old, after.characters.get(old.id)) for old in olds if old)


def has_slow_contest_ended(waiting: Waiting, before: Campaign, after: Campaign) -> bool:
    """Whether a slow contest between those in the command has ended, so that it would land as a brawl."""
    ids = {one.id for one in waiting.read}
    ended = [slow for slow in before.all(SlowContest).values() if slow.id not in after.all(SlowContest)]
    return any(len(slow.members & ids) > 1 for slow in ended)


class _LoadedDealer(Dealer):
    """Rolls high for the lucky and low for the rest or, with none, fairly. It notes each choice that comes up."""

    def __init__(self, move: Move, asking: AskPolicy, waiting: Waiting, lucky: Collection[int]) -> None:
        super().__init__(self._loaded_die, move.action.dice, move.answers, asking)
        self._lucky, self._is_high, self._source = lucky, False, Random(0)
        self._asked = {question.key[:2] for question in waiting.questions}
        self.choices: list[object] = []

    def _loaded_die(self, sides: int) -> int:
        if not self._lucky:
            return self._source.randint(1, sides)
        spread = self._source.randrange(min(2, sides))  # or a tie, or dice that explode, could go on for ever
        return sides - spread if self._is_high else 1 + spread

    def _roll(self, roll: Roll) -> tuple[Result, tuple[int, ...]]:
        self._is_high = bool(roll.who and roll.who.id in self._lucky)
        return super()._roll(roll)

    def choose(self, choice: Choice) -> int:
        self.choices.append(choice.named or choice.options)
        return super().choose(choice)

    def pick(self, choice: Choice, *, may_ask: bool) -> Pick | None:
        if choice.who and (choice.who.id, choice.purpose) in self._asked:
            self.choices.append(choice.options)
        return super().pick(choice, may_ask=may_ask)


def _transcript(move: Move, campaign: Campaign, dealer: _LoadedDealer) -> list[object]:
    """Plays the move, and returns all that is asked and all that happens, for comparing."""
    try:
        with remembering(move.meanings):
            play_out(move, campaign, dealer)
    except Refusal:
        return ["refused", *map(_without_names, dealer.events)]
    return [dealer.choices, *map(_without_names, [*dealer.events, *differences(campaign.changes(), campaign.fight)])]


def _without_names(event: Event) -> object:
    ids = [one.id for one in named_in(event)]
    if isinstance(event, Rolled):
        return ids, event.count, event.sides, event.value, event.plus, event.mishap
    what, facts = (
        (event.what, event.facts.values()) if isinstance(event, Happened) else ("", (event.before, event.after))
    )
    return ids, what, [fact for fact in facts if isinstance(fact, int)]
