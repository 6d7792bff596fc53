"""Playing one action: first on a copy of the campaign, and then for good."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.aftermath import aftermath
from risuskit.campaign.building import changed_characters, note_first_rolls, rebuild, review_waits
from risuskit.campaign.differences import differences
from risuskit.campaign.entities import Serial
from risuskit.campaign.journal import Entry, Hidden, ResolvedName, Trace
from risuskit.campaign.meetings import note_meetings
from risuskit.campaign.nights import carry_on, is_unsettled, moves_the_story
from risuskit.campaign.patches import Patch, PatchConflict
from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.campaign.slow_contests import put_away_old_fight
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.open_names import settle_names
from risuskit.commands.characters.rights import check_rights
from risuskit.commands.magic.spell_cliches import settle_cliches
from risuskit.commands.parsing.access import check_actor
from risuskit.commands.parsing.declare import Action, Purposeful
from risuskit.commands.parsing.meanings import remembering
from risuskit.commands.parsing.names import characters_meant
from risuskit.commands.parsing.parser import line_of
from risuskit.commands.scenes.walk_ons import set_the_stage
from risuskit.dice.dealer import Dealer
from risuskit.dice.questions import Answer, AskPolicy, Question, Undecided
from risuskit.events import Event, Happened, concerned, for_the_gm
from risuskit.events.scenes import PURPOSE
from risuskit.readers.names import folded, untagged
from risuskit.refusal import Ambiguous, Refusal, Remedy, Unknown, WrongAnswer
from risuskit.rules.character import Character
from risuskit.secrecy.harm import count_seen_harm
from risuskit.secrecy.sight import Sight, hidden_in
from risuskit.secrecy.words import in_a_players_words, keep_private_notes
from risuskit.store.records import Record
from risuskit.table.reply import Reply, reply_to
from risuskit.table.session import Session
from risuskit.table.turns import check_turn
from risuskit.wording.events import word
from risuskit.wording.report import Line

NOT_NOW = "That cannot be done just now, for a reason that is the GM's to tell."


class Move(NamedTuple):
    """An action, with all that is already settled about it."""

    action: Action
    seat: Seat
    meanings: Sequence[ResolvedName] = ()
    answers: Sequence[Answer] = ()
    amends: Record | None = None
    resumed: bool = False
    """It was allowed when it was given, whoever has been hidden since."""
    ends_round: bool = False
    """It was allowed to end this round when it was given, whoever has come to the table since."""

    @property
    def line(self) -> str:
        return untagged(line_of(self.action))

    @property
    def owner(self) -> str:
        """The seat whose entry it amends, unless the amendment is kept from that seat."""
        entry = self.amends.entry if self.amends else None
        return entry.seat if entry and (entry.confidant or not self.action.is_secret()) else ""


class Outcome(NamedTuple):
    """How a move went on a copy of the campaign or, if it is `undecided`, how far it got."""

    campaign: Campaign
    events: list[Event]
    answers: list[Answer]
    meanings: list[ResolvedName]
    hidden: Hidden
    deferred: list[Question]
    extra: Mapping[str, object]
    """What `--json` has beyond the events."""
    undecided: Undecided | None


def try_out(session: Session, move: Move, asking: AskPolicy, die: Callable[[int], int] | None = None) -> Outcome:
    """Plays a move on a copy of the campaign, and returns how it went. It changes nothing."""
    start = taken_back(session, move.amends) if move.amends else session.campaign
    campaign, ask = start.copy(), Dealer(die or session.die, move.action.dice, move.answers, asking)
    extra, undecided = None, None
    with remembering(move.meanings) as meanings:
        safe_refusal = None if move.seat.is_gm or move.resumed else rehearse(session, move)
        if not move.seat.is_gm:
            campaign.unseen = session.sight(move.seat).hidden.unseen
        if move.resumed:
            campaign.unseen -= {key for one in move.meanings if not one.owner for key in one.keys}
        try:
            extra = play_out(move, campaign, ask)
        except Undecided as open_question:
            undecided = open_question
        except Refusal as refusal:
            if move.seat.is_gm or isinstance(refusal, WrongAnswer):
                raise
            raise safe_refusal or Refusal(NOT_NOW) from None
    if not (move.seat.is_gm or move.ends_round):
        check_turn(session, move.seat, campaign)
    _make_heroes(session, move, campaign)
    changes, is_secret = campaign.changes(Character), move.action.is_secret()
    events = [*ask.events] if undecided else [*ask.events, *differences(changes, campaign.fight)]
    if isinstance(move.action, Purposeful) and (text := " ".join(move.action.for_.split())):
        limits.check(len(text), limits.NAME, "letters in what a roll is for")
        events.insert(0, _purpose(text, events, undecided, _unnamed(start, meanings.values())))
    hidden = hidden_in(events, campaign)
    if not (undecided or is_secret):
        count_seen_harm(campaign, events, hidden)
    if not (undecided or move.action.edits_sheet):
        note_first_rolls(campaign, events, hidden.unseen, secret=is_secret)
    if not undecided:
        played = () if is_secret or move.action.edits_sheet else events
        note_meetings(campaign, played, lambda: Sight(PUBLIC, campaign).story(played, hidden))
    if move.amends:
        start.apply(campaign.changes())
        campaign = start
    campaign.unseen, campaign.asked_names = frozenset(), {}
    return Outcome(campaign, events, ask.answers, list(meanings.values()), hidden, ask.deferred, extra or {}, undecided)


def play_out(move: Move, campaign: Campaign, ask: Dealer) -> Mapping[str, object] | None:
    """Runs the action and all that follows from it, changing the campaign that it is given."""

    def fill_in(dealer: Dealer, text: str) -> str:
        from risuskit.commands.evening.drawing import Drawing  # few commands read a table

        return Drawing(campaign, dealer).filled_in(text)

    ask.fill_in = fill_in
    put_away_old_fight(campaign)
    set_the_stage(campaign, ask, move.action)
    settle_cliches(campaign, ask, move.action)
    if move.seat.is_gm:
        extra = move.action.run(campaign, ask)
    else:
        extra = in_a_players_words(move.action).run(campaign, ask)
        check_rights(campaign, move.action, ask.events)
        keep_private_notes(campaign)
    if move.action.edits_sheet:
        rebuild(campaign, ask)
    review_waits(campaign, ask, by_a_player=move.action.edits_sheet and not move.seat.is_gm)
    with ask.aside():
        aftermath(campaign, ask)
    settle_names(campaign, ask)
    is_a_try = isinstance(move.action, Purposeful)
    if (
        is_unsettled(campaign)
        and not move.action.is_secret()
        and moves_the_story(campaign, ask.events, is_a_try=is_a_try)
    ):
        # A late answer, or a player's idle roll between games, does not take back the GM's word that it is over.
        carry_on(campaign, ask, may_reopen=move.seat.is_gm and not move.resumed)
    ask.finish()
    return extra


def _purpose(text: str, events: list[Event], undecided: Undecided | None, unnamed: set[int]) -> Happened:
    """What a command is `--for`. It may speak of anything in it, so it is told only to those who know of all that.

    The `unnamed` do not count, or its absence would tell that someone hidden had been caught up in it.
    """
    asked = [one.who.id for one in undecided.questions if one.who] if undecided else []
    about = concerned(events).union(asked, *[event.about for event in events])
    return replace(PURPOSE.event(text=text), about=tuple(sorted(about - unnamed)))


def _unnamed(campaign: Campaign, meanings: Iterable[ResolvedName]) -> set[int]:
    """The characters whom a command did not name. Of a group or a team, it names one who is in view if it can."""
    meant = [characters_meant(campaign, one.keys) for one in meanings if not one.owner]
    return campaign.characters.keys() - {min(some, key=campaign.is_hidden).id for some in meant if some}


def throwaway_die() -> Callable[[int], int]:
    source = Random(0)
    return lambda sides: source.randint(1, sides)


def rehearse(session: Session, move: Move) -> Refusal | None:
    """The refusal, if any, that the player's own view of the game gives. The real one may quote hidden numbers."""
    sight = session.alike(move.seat)
    check_actor(move.seat, move.action, sight.campaign)
    campaign, ask = sight.rehearsal().copy(), Dealer(throwaway_die())
    try:
        with remembering(move.meanings):
            settle_cliches(campaign, None, move.action)
            move.action.run(campaign, ask)
    except (Unknown, Ambiguous):
        raise
    except Refusal as refusal:
        return refusal
    check_rights(campaign, move.action, ask.events)  # before anyone is asked for dice
    return None


def taken_back(session: Session, record: Record | None) -> Campaign:
    """A copy of the campaign as it was before an entry, and before any that it amended."""
    campaign = session.campaign.copy()
    if record and record.entry.begins_night:
        campaign.night = max(1, campaign.night - 1)
    while record:
        try:
            campaign.patch(patch.reversed() for patch in record.trace.patches)
        except PatchConflict:
            raise Refusal(
                "Later play rests on that entry, so it can no longer be amended.",
                Remedy("Correct the numbers with {} instead.", "set"),
            ) from None
        record = session.file.recall(record.entry.amends) if record.entry.amends else None
    return campaign


def _builder(session: Session, move: Move) -> Seat | None:
    """The player whose characters the move makes."""
    seat = session.seats.get(move.amends.entry.seat) if move.amends else move.seat
    return seat if move.action.builds and seat and not seat.is_gm else None


def _newcomers(move: Move, campaign: Campaign) -> list[Character]:
    """The characters that a move has made, but for those whom the GM has made in secret."""
    made = [after for before, after in changed_characters(campaign) if not before]
    return [character for character in made if not (character.secret and move.action.is_secret())]


def _make_heroes(session: Session, move: Move, campaign: Campaign) -> None:
    if (builder := _builder(session, move)) and (newcomers := _newcomers(move, campaign)):
        held = [id for id in builder.characters if id in campaign.characters]
        limits.check(len(held) + len(newcomers), limits.HELD, "characters for one player")
        campaign.put(*[one.as_hero() for one in newcomers])


def record(session: Session, move: Move, outcome: Outcome, told: Seat) -> Reply:
    """Puts an outcome in the journal, and makes it the present. The reply is as the seat `told` may see it."""
    entry, serial = _entry(session, move, outcome), session.campaign.serial.last
    patches = [Patch.of(change) for change in outcome.campaign.changes() if not isinstance(change.latest, Serial)]
    trace, lines = Trace(patches, outcome.answers, outcome.meanings, serial), word(for_the_gm(entry.events))
    played = Record(entry, trace, "stands", session.position.revision + 1, move.action.repeatable)
    session.file.append(played, searchable(entry, lines))
    if move.amends:
        session.file.mark(move.amends.entry.number, "amended", entry.time)
    session.adopt(outcome.campaign, [entry, move.amends.entry] if move.amends else [entry])
    if newcomers := _newcomers(move, outcome.campaign):
        gone = [one.before for one in outcome.campaign.changes() if isinstance(one.before, Character) and not one.after]
        _seat_newcomers(session, move, newcomers, gone if move.amends else [])
    return reply_to(session.sight(session.seats[told.id]), played, outcome.extra, lines if told.is_gm else None)


def _entry(session: Session, move: Move, outcome: Outcome) -> Entry:
    seat, is_secret = move.seat, move.action.is_secret()
    entry = Entry(
        *session.next_entry(),
        line=move.line,
        events=outcome.events,
        seat=seat.id,
        by=seat.name,
        secret=is_secret,
        confidant=seat.id if is_secret and not seat.is_gm else "",
        hidden=outcome.hidden,
    )
    if original := move.amends and move.amends.entry:
        entry = replace(entry, seat=original.seat, by=original.by, confidant=original.confidant, amends=original.number)
    if confidant := session.seats.get(entry.confidant):
        involved = concerned(entry.events)
        entry = replace(entry, confidant_heroes=tuple(id for id in confidant.characters if id in involved))
    return entry


def searchable(entry: Entry, lines: Sequence[Line]) -> str:
    return folded(" ".join([entry.line, *[line.text for line in lines]]))


def _seat_newcomers(session: Session, move: Move, newcomers: list[Character], replaced: list[Character]) -> None:
    """Gives new characters to whoever built them or, in an amendment, held the hero whose place they take."""
    builder, is_one_for_one = _builder(session, move), len(newcomers) == len(replaced) == 1
    for seat in list(session.seats.values()):
        held = {one.name for one in replaced if one.id in seat.characters}
        succeeding = [one for one in newcomers if one.hero and (one.name in held or (held and is_one_for_one))]
        if gained := newcomers if builder and builder.id == seat.id else succeeding:
            session.keep(replace(seat, characters=(*seat.characters, *[one.id for one in gained])))
