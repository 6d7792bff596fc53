"""Going back over the journal: undo, redo, amend and again."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from risuskit.campaign.differences import differences
from risuskit.campaign.entities import Change, OwnTable, Scene, Shelved, id_of
from risuskit.campaign.invariants import faults
from risuskit.campaign.journal import Entry, ResolvedName
from risuskit.campaign.patches import PatchConflict
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.time_passing import is_overdue
from risuskit.commands.parsing.access import without_gm_options
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.declare import name_of
from risuskit.commands.parsing.lines import gist, split, without_options
from risuskit.commands.parsing.meanings import MEASURE
from risuskit.commands.parsing.parser import overlaid
from risuskit.events import Happened, concerned, for_the_gm
from risuskit.events.fights import TEAM_FORMS
from risuskit.parts.counter import Counter
from risuskit.parts.spell import Spell
from risuskit.readers.names import fold, shortened
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight
from risuskit.store.records import Record
from risuskit.table import precedence
from risuskit.table.referee import Move
from risuskit.table.reply import Reply
from risuskit.table.seats import take_back_lent
from risuskit.table.session import Session
from risuskit.wording.events import word
from risuskit.wording.phrases import counted
from risuskit.wording.report import Line


def undo(session: Session, seat: Seat, steps: int, brief: bool) -> Reply:
    campaign, undone = session.campaign.copy(), list[Record]()
    for record in islice(session.file.stack("stands", "amended"), steps):
        try:
            campaign.patch(patch.reversed() for patch in record.trace.patches)
        except PatchConflict:
            raise Refusal(
                f"Entry {record.entry.number} does not lead to the campaign as it is, so it cannot be undone."
            ) from None
        undone.append(record)
    _check_enough(len(undone), steps, "undo")
    return _travel(session, seat, campaign, [record.entry for record in undone], back=True, brief=brief)


def redo(session: Session, seat: Seat, steps: int, brief: bool) -> Reply:
    """Redoes undone entries. One that no longer can be is passed over, for later ones that do not rest on it."""
    campaign, redone, passed = session.campaign.copy(), list[Entry](), list[tuple[Record, str]]()
    for record in session.file.stack("undone"):
        if len(redone) == steps or (passed and record.entry.number < passed[0][0].entry.number):
            break
        if any(_touches(lost, record) or _is_in_its_night(lost, record) for lost, _ in passed):
            passed.append((record, "it rests on an earlier command that cannot be"))
        elif reason := _obstacle(session, campaign, record):
            passed.append((record, reason))
        else:
            campaign.patch(record.trace.patches)
            redone.append(record.entry)
    lost = [f"{gist(record.entry.line)} can no longer be redone: {reason}." for record, reason in passed]
    if lost and len(redone) < steps:
        fewer = f" {counted(len(redone), 'other')} can be." if redone else ""
        raise Refusal(f"{lost[0]}{fewer} It is still in the log, among what was undone.")
    _check_enough(len(redone), steps, "redo")
    reply = _travel(session, seat, campaign, redone, back=False, brief=brief)
    reply.lines += [Line("warning", text) for text in lost]
    return reply


def _check_enough(found: int, steps: int, verb: str) -> None:
    if found < steps:
        amount = f"only {counted(found, 'command')}" if found else "nothing"
        raise Refusal(f"There {'are' if found > 1 else 'is'} {amount} to {verb}.")


def _touches(other: Record, record: Record) -> bool:
    """Whether the other changed anything that this one changed or was about."""
    changed, named = {(patch.kind, patch.id) for patch in record.trace.patches}, concerned(record.entry.events)
    if record.entry.amends and record.entry.amends in (other.entry.amends, other.entry.number):
        return True
    return any(
        (one.kind, one.id) in changed or (one.kind not in ("curtain", "night") and one.id in named)
        for one in other.trace.patches
    )


def _is_in_its_night(earlier: Record, record: Record) -> bool:
    """Whether the earlier one began a game night, whose number this one may have stored."""
    return earlier.entry.begins_night and any(one.kind in ("night", "acquaintance") for one in record.trace.patches)


def _obstacle(session: Session, campaign: Campaign, record: Record) -> str:
    """Why an entry cannot be put back in the campaign, if it cannot."""
    for later in session.file.played_after(record.entry.number):
        if _touches(later, record):
            return f"{gist(later.entry.line)} has touched the same things since"
    campaign = campaign.copy()
    try:
        campaign.patch(record.trace.patches)
    except PatchConflict:
        return "the campaign has changed since"
    if is_overdue(campaign):
        return "it no longer fits the clock"
    return _name_taken(campaign, campaign.changes()) or next(faults(campaign), "")


def _name_taken(campaign: Campaign, changes: Sequence[Change]) -> str:
    changed, spells = {id_of(change.latest) for change in changes}, campaign.all(Spell).values()
    shelves = [
        {one.id: one.name for one in campaign.bearers()},
        *[{one.id: one.name for one in spells if one.owner == owner} for owner in {one.owner for one in spells}],
        {one.id: one.name for one in campaign.all(Counter).values()},
        {one.id: one.table.name for one in campaign.all(OwnTable).values()},
        {one.id: one.title for one in campaign.all(Scene).values()},
        {one.id: one.name for one in campaign.all(Shelved).values()},
    ]
    for things in shelves:
        names = {fold(name): id for id, name in things.items() if id in changed}
        for id, name in things.items():
            if names.get(fold(name), id) != id:
                return f"the name {name} has been taken since"
    return ""


def _travel(
    session: Session, seat: Seat, campaign: Campaign, entries: list[Entry], *, back: bool, brief: bool
) -> Reply:
    changes, done = campaign.changes(), "Undone" if back else "Redone"
    precedence.check_clear(session, seat, campaign)
    for place, entry in enumerate(entries, session.position.revision + 1):
        time = session.take_time()
        session.file.mark(entry.number, "undone" if back else "stands", time, place)
        if entry.amends:
            session.file.mark(entry.amends, "stands" if back else "amended", time)
    originals = [record.entry for entry in entries if entry.amends and (record := session.file.recall(entry.amends))]
    session.adopt(campaign, entries + originals)
    last, commands = session.file.last(), [entry.line for entry in entries]
    quote = _outcome_of if brief else lambda entry: entry.line
    lines = [Line("headline", f"{done}: {shortened(quote(entry))}") for entry in entries]
    if back and last and entries[-1].amends:
        lines.append(Line("working", f"The original stands again: {shortened(quote(originals[-1]))}"))
    lines += word(for_the_gm(differences(changes, campaign.fight)))
    lines += take_back_lent(session, changes)
    return Reply(lines, lambda: {done.lower(): commands, "entry": last.entry.number if last else 0})


def _outcome_of(entry: Entry) -> str:
    """What an entry came to, for someone who tapped a button and never saw its command."""
    lines = word(for_the_gm(entry.events))
    # An attack may begin by forming a team.
    deeds = [one for one in entry.events if not (isinstance(one, Happened) and one.what == TEAM_FORMS.key)]
    told = [line for line in word(for_the_gm(deeds)) if line.kind in ("heading", "headline")] or lines
    return told[0].text if told else without_options(entry.line)


def amendment(session: Session, seat: Seat, changes: Sequence[str]) -> Move:
    last = session.file.last()
    if last is None:
        raise Refusal("There is nothing to amend.")
    if not changes:
        raise Refusal("Say what to change, as in: amend --pump 1")
    original, meanings = read_action(split(last.entry.line), session.campaign), last.trace.meanings
    if changes[0].startswith("--"):
        action, meanings = overlaid(replace(original, dice=""), changes), _not_retyped(meanings, changes)
    else:
        action = read_action(changes, session.campaign)
    if type(action) is not type(original):
        was, now = name_of(type(original)), name_of(type(action))
        raise Refusal(
            f"The last entry is `{was}`, and an amendment cannot make it `{now}`. Undo it, then give the new command."
        )
    kept = [replace(one, chosen=None) if one.dice else one for one in last.trace.answers]  # new faces must prevail
    answers = session.campaign.renumbered(kept, last.trace.serial)
    return Move(action, seat, meanings, answers, last)


def repetition(session: Session, seat: Seat, changes: Sequence[str]) -> Move:
    """The move for `again`: this seat's own last roll, on whoever it was made on."""
    last = session.file.last_repeatable(seat.id)
    if last is None or (last.entry.amends and _is_kept_from(session.sight(seat), last)):
        raise Refusal("There is no roll or attack to repeat.")
    action = replace(read_action(split(last.entry.line), session.campaign).repeated(), dice="")
    action = overlaid(action if seat.is_gm else without_gm_options(action), changes)
    return Move(action, seat, [one for one in _not_retyped(last.trace.meanings, changes) if one.what != MEASURE])


def _is_kept_from(sight: Sight, amendment: Record) -> bool:
    named = {key for one in amendment.trace.meanings if not one.owner for key in one.keys}
    return not (sight.events(amendment.entry) and sight.hidden.unseen.isdisjoint(named))


def _not_retyped(meanings: Sequence[ResolvedName], words: Sequence[str]) -> list[ResolvedName]:
    typed = {name for word in words for name in (word, word.partition("=")[2], *word.split(" + "))}
    return [one for one in meanings if one.typed not in typed]
