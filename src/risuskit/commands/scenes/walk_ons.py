"""Opponents who are typed in on the spot, where a name would go."""

import re
from contextlib import suppress

from msgspec.structs import replace

from risuskit.campaign.scenes import come_on
from risuskit.campaign.sites import arrive
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.characters.stat_blocks import joined, read_stat_blocks
from risuskit.commands.parsing.declare import Action, Command, Query, actors_of, parties_of
from risuskit.commands.parsing.meanings import is_settled, remembering, settle, settled
from risuskit.commands.parsing.names import all_named, bearers_named, one_character, some_characters
from risuskit.dice.ask import Ask
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.pool import Pool, read_pool
from risuskit.events.scenes import WALKS_ON
from risuskit.readers.characters import one_line
from risuskit.readers.names import TAG, fold, matches
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.wording.report import Report, T_co

_RATED = re.compile(r"[(\[]\s*[0-9]|:[^:0-9]*[0-9]")
"""As in `Drunk (2)` and `Imp: Energy 2`."""


def is_written_out(campaign: Campaign, typed: str) -> bool:
    """Whether what is typed is a stat block, and nobody's name."""
    return bool(_RATED.search(typed)) and not _is_a_name(campaign, typed)


def _is_a_name(campaign: Campaign, typed: str) -> bool:
    known = [(one.name, None) for one in campaign.bearers() if one.id not in campaign.unseen]
    return bool(TAG.search(typed) or matches(typed, known))


def check_nobody_new(seen: Campaign, *names: str) -> None:
    """Refuses a player's command that writes out someone new."""
    for typed in (part for name in names for part in name.split(" + ")):
        if is_written_out(seen, typed) or _dice_in(seen, typed):
            raise Refusal("Only the GM can make up an opponent. Name someone who is here.")


def set_the_stage(campaign: Campaign, ask: Ask, action: Action) -> None:
    """Before an action, bring on whoever it needs: its walk-ons, and a summoned being that acts on someone here."""
    if not action.cardless:
        _bring_on(campaign, ask, action, hidden=action.is_secret())
    if any(campaign.characters[id].summoned for id in campaign.off_stage()):
        come_on(campaign, ask, _pursuers(campaign, action))


def answer_with_walk_ons(query: Query[T_co], campaign: Campaign) -> Report[T_co]:
    """Answers a query as if whoever would walk on in play had done so. The campaign must be a copy."""
    if query.cardless or not parties_of(query):
        return query.answer(campaign)
    with remembering():
        _bring_on(campaign, DefaultsAsk(), query)
        return query.answer(campaign)


def _bring_on(campaign: Campaign, ask: Ask, command: Command, *, hidden: bool = False) -> None:
    """Make anyone whom it writes out, unless the same walk-on is here already."""
    for typed in (part for _, side in parties_of(command) for part in side.split(" + ")):
        if is_written_out(campaign, typed) and not any(id in campaign.characters for id in settled("character", typed)):
            cast = _here(campaign, typed, hidden=hidden) or walk_on(campaign, ask, typed, hidden=hidden)
            for what in ("character", "character or site"):
                settle(what, typed, [one.id for one in cast])


def _pursuers(campaign: Campaign, action: Action) -> list[Character]:
    """The summoned beings that it has act on someone who is present."""
    actors: list[Character] = []
    is_aimed_here = False
    with suppress(Refusal):  # the action words that itself
        actors = all_named(campaign, actors_of(action))
        for param, typed in parties_of(action):
            if param.name != action.player:
                named = bearers_named(campaign, [typed]) if param.opt.completes == "bearer" else None
                targets = named or some_characters(campaign, typed)
                is_aimed_here |= any(isinstance(one, Character) and campaign.is_present(one) for one in targets)
    return [one for one in actors if is_aimed_here and one.summoned and not campaign.is_present(one)]


def _here(campaign: Campaign, typed: str, *, hidden: bool) -> list[Character]:
    """Returns the walk-ons already here who match and still stand, so that a repeated command fights on."""
    _, model = read_stat_blocks(typed, FreeNames(), lambda: 0, campaign.settings)[0]

    def likeness(character: Character) -> object:
        return fold(character.name).rstrip("0123456789 "), [(one.name, one.rating) for one in character.cliches]

    in_view = [one for one in campaign.present() if hidden or not one.secret]
    alike = [one for one in in_view if one.npc and likeness(one) == likeness(model)]
    standing = [one for one in alike if not one.out]
    return standing if model.group else standing[:1]


def walk_on(campaign: Campaign, ask: Ask, typed: str, *, hidden: bool = False) -> list[Character]:
    cast = read_stat_blocks(typed, FreeNames(campaign, in_view=not hidden), campaign.new_id, campaign.settings)
    campaign.check_room(len(cast))
    scenes = None if campaign.staged is None else (campaign.staged,)
    for sheet, character in cast:
        character = joined(campaign, ask, sheet, character, as_written=True)
        campaign.put(replace(character, npc=True, scenes=scenes, walk_on=True, secret=hidden))
        ask.tell(WALKS_ON, character.who, sheet=one_line(character) or None)
        arrive(campaign, ask, character.id)
    return [campaign.characters[character.id] for _, character in cast]


def _dice_in(campaign: Campaign, typed: str) -> Pool | None:
    """Reads bare dice, or returns None. A number is dice unless it is part of a name on stage, such as Thug 2."""
    if not typed.removeprefix("(")[:1].isdigit():
        return None
    known = [(one.name, None) for one in campaign.present() if one.id not in campaign.unseen]
    return None if matches(typed, known) else read_pool(typed)


def spelt_out(campaign: Campaign, typed: str) -> str:
    """Bare dice as a stat block, and anything else as it is."""
    pool = _dice_in(campaign, typed)
    return f"The opposition ({pool})" if pool else typed


def contender(campaign: Campaign, typed: str) -> Character:
    """For one roll: a character, or else a stat block or bare dice, which are not put in the campaign."""
    typed = spelt_out(campaign, typed)
    if is_settled("character", typed) or not is_written_out(campaign, typed):
        return one_character(campaign, typed)
    cast = read_stat_blocks(typed, FreeNames(), campaign.new_id, campaign.settings)
    if len(cast) > 1:
        raise Refusal(f'This takes one character, and "{typed[:60]}" is {len(cast)}.')
    return cast[0][1]
