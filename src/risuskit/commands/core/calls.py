"""The GM's call for several characters to roll, each cliché against its own target number."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.core.asking_players import CALL, check_pick, picked
from risuskit.commands.core.rolls import ContestKind
from risuskit.commands.parsing.declare import Opt, Purposeful, arg
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.parsing.meanings import is_settled
from risuskit.commands.parsing.names import all_named, cliche_named, has_cliche, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.scenes import CALLED, CANNOT_ROLL, SKIPPED
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.single import against_target, attempt_task
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.settings import Settings

CANNOT_TRY = "no"
Needs = Mapping[int, int | None]
"""One character's target numbers, by cliché. None is for a cliché that cannot try."""


class Call(Purposeful, tag="call"):
    """Call on several characters to roll at once. Each player who is there chooses a cliché, and one entry has it all.

    risus call Ann Bo --tn 11 --for "the jetty gives way"
    risus call --heroes --tn 15 --needs "Ann: Knight=5" --needs "Poet=no"
    risus call --heroes --tn 15 --secret
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side", hint="")] = ()
    heroes: Annotated[bool, Opt("Every hero.")] = False
    tn: Annotated[int | None, Opt("The target number: usually 5, 10, 15, 20 or 30.")] = None
    needs: Annotated[
        tuple[str, ...],
        Opt("A cliché's own target number, as Spy=5 or Ann: Spy=5. With Spy=no it cannot try.", repeatable=True),
    ] = ()
    using: Annotated[str, Opt("The cliché that those who have it roll, unless they choose another.", "cliche")] = ""
    contest: ContestKind = "physical"
    secret: Annotated[bool, Opt("The players are neither asked nor told.")] = False

    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        heroes = [one for one in campaign.characters.values() if self.heroes and one.hero and not one.dead]
        called = list({one.id: one for one in (*all_named(campaign, self.who), *heroes)}.values())
        if not called:
            raise Refusal("There are no heroes to call on." if self.heroes else "Say who is to roll.")
        limits.check(len(called), limits.FIGHTERS, "characters in one call")
        if self.using and not any(has_cliche(one, self.using) for one in called):
            cliche_named(called[0], self.using)  # for its refusal
        own = _read_needs(campaign, called, self.needs)
        # Players hear of the call only if they know of someone in it, and of no number that is not everyone's.
        is_shared = not any(needs for id, needs in own.items() if not campaign.is_hidden(campaign.characters[id]))
        ask.tell(CALLED, min(called, key=campaign.is_hidden).who, tn=self.tn if is_shared else None)
        results: list[dict[str, object]] = []
        ask.side_by_side(partial(self._roll, campaign, ask, one, own[one.id], results) for one in called)
        return {"tn": self.tn, "results": results}

    def _roll(
        self, campaign: Campaign, ask: Dealer, character: Character, own: Needs, results: list[dict[str, object]]
    ) -> None:
        needs = {**({} if self.tn is None else {one.id: self.tn for one in character.callings}), **own}
        suggested = cliche_named(character, self.using).id if self.using and has_cliche(character, self.using) else None
        usual = self._unasked(campaign.settings, character, suggested, needs if own else {})
        if usual is None:
            ask.tell(CANNOT_ROLL, character.who)
            return
        is_suggested = suggested is not None and usual.using == suggested
        tactic = picked(
            ask, character, CALL, self.contest, usual, may_ask=not self.dice, needs=needs, is_suggested=is_suggested
        )
        if tactic is None:
            ask.tell(SKIPPED, character.who)
            return
        if tactic != usual:
            check_pick(
                character, lambda one: attempt_task(one, tactic, self.contest).roll(campaign.settings, "the task")
            )
        attempt = attempt_task(character, tactic, self.contest)
        try:
            roll = attempt.roll(campaign.settings, "the task")
        except Refusal:
            ask.tell(CANNOT_ROLL, character.who)
            return
        tn = own.get(attempt.tactic.cliche_of(character).id, self.tn)
        total = against_target(ask, roll._replace(target=tn), tn).value
        campaign.put(attempt.paid(ask))
        results.append({"name": character.name, "total": total, "success": None if tn is None else succeeds(total, tn)})

    def _unasked(self, settings: Settings, character: Character, suggested: int | None, needs: Needs) -> Tactic | None:
        """Returns how someone rolls if nobody chooses, or None if they cannot. With `needs`, it is their best chance."""
        if character.helpless or not character.has_dice(self.contest):
            return None
        if not needs:
            has_dice = character.level(Tactic(suggested).cliche_of(character), self.contest)
            return Tactic(suggested if has_dice else character.first_without_faith(self.contest).id)
        ranks = {}
        for cliche in [one for one in character.callings if needs.get(one.id, 0) is not None]:
            if cliche.id != suggested and cliche not in character.own_callings:
                continue
            with suppress(Refusal):
                roll, tn = (
                    attempt_task(character, Tactic(cliche.id), self.contest).roll(settings, ""),
                    needs.get(cliche.id),
                )
                spread = {} if tn is None else roll.whole_reading.spread(roll.pool)
                chance = sum(share for result, share in spread.items() if succeeds(result.value, tn or 0))
                # Any use of a Faith restarts its recovery, so it comes last.
                ranks[cliche.id] = (cliche.id == suggested, not cliche.faith, tn is not None, round(chance, 9))
        return Tactic(max(ranks, key=ranks.__getitem__)) if ranks else None


def _read_needs(campaign: Campaign, called: Sequence[Character], typed: Sequence[str]) -> dict[int, Needs]:
    """Reads each `Spy=5` or `Ann: Spy=5`, and returns the numbers by character. One that names its owner prevails."""
    general: dict[int, dict[int, int | None]] = {one.id: {} for one in called}
    personal: dict[int, dict[int, int | None]] = {one.id: {} for one in called}
    for one in typed:
        subject, _, number = (part.strip() for part in one.rpartition("="))
        if not subject:
            raise Refusal(f'"{untagged(one)[: limits.NAME]}" needs a cliché and a number, as in Spy=5 or Ann: Spy=5.')
        tn = None if number.lower() == CANNOT_TRY else read_number(number, "A target number", 0, limits.NUMBER, int)
        owner, cliche = _owner_and_cliche(subject)
        if owner:
            holders = [who for who in some_characters(campaign, owner) if who.id in personal]
        else:
            holders = [who for who in called if has_cliche(who, cliche)]
        if not holders:
            raise Refusal(
                f"{untagged(owner)} is not called on." if owner else f'Nobody who is called on has "{cliche}".'
            )
        for who in holders:
            (personal if owner else general)[who.id][cliche_named(who, cliche).id] = tn
    return {id: general[id] | personal[id] for id in general}


def _owner_and_cliche(subject: str) -> tuple[str, str]:
    """Parts `Ann: Spy` at its first colon, or at a later one if the name is known to hold the first."""
    splits = [(subject[:at].strip(), subject[at + 1 :].strip()) for at, mark in enumerate(subject) if mark == ":"]
    return next((one for one in splits if is_settled("character", one[0])), splits[0] if splits else ("", subject))
