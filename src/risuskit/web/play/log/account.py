"""An entry as a page tells it, made from the events that one seat may see. The log and the result both draw this."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from risuskit.campaign.views import listed
from risuskit.events import Changed, Event, Happened, Rolled, Who
from risuskit.events.evening import ASKED, NARRATES, REMARKS, SAYS, WHISPERS
from risuskit.events.fights import (
    AIM_LANDS,
    ALL_HEALED,
    BECOMES,
    FIGHT_IS,
    HEALED,
    MAY_BLEED,
    MISHAP,
    PIECE_BREAKS,
    ROUND_BEGINS,
    SEEN_TO_LOSE,
    TEAM_DECLINED,
    TIE_AGAIN,
)
from risuskit.events.keeping import DICE_DROPPED, HEALED_UNSEEN, MAY_ADVANCE, NOTED, WAITED
from risuskit.events.magic import ROW_TEXT
from risuskit.events.prep import COUNT_ROLLED, HANDED_OUT, HANDOUT_READS
from risuskit.events.scenes import CALLED, FINISHED, FINISHED_BY_ALL, PURPOSE, SCENE_BEGINS
from risuskit.events.story import NIGHT_BEGINS, PREVIOUSLY
from risuskit.readers.names import is_numbered
from risuskit.readers.privacy import private_parts
from risuskit.table.reply import LogEntry
from risuskit.web.play.log.outcomes import Outcome, Sentence, Span, outcomes_of, sentence_of
from risuskit.wording.emphasis import runs_of
from risuskit.wording.events import SUMMARIES
from risuskit.wording.filing import filed
from risuskit.wording.phrases import counted, event_kind
from risuskit.wording.report import Line

Look = Literal["scene", "round", "narration", "speech", "whisper", "handout", "purpose", "plain", "aside", "warning"]
_MOST_OUTCOMES = 24
_WORTH_SEEING = {AIM_LANDS.key, COUNT_ROLLED.key, PIECE_BREAKS.key, ROW_TEXT.key}
"""Working that leaves the GM something to say."""
_HEALED = {HEALED.key, HEALED_UNSEEN.key}
_TOGETHER = dict.fromkeys(_HEALED, "recover") | {MAY_ADVANCE.key: "may advance"}
"""Events that make one sentence, however many they befall."""
_SWEEPING = {FINISHED.key, FINISHED_BY_ALL.key, ALL_HEALED.key, *_HEALED}
"""Events whose sentence stands for all the dice that were lost or regained."""
_SPOKEN = ("narration", "speech", "whisper", "heading", "aside")
"""Lines that an account gives whole."""
TALK = {NARRATES.key, SAYS.key, REMARKS.key, WHISPERS.key}


class Passage(NamedTuple):
    """Something told without dice."""

    look: Look
    words: Sentence
    caption: str = ""
    """Who speaks, or whom it is for."""

    @property
    def paragraphs(self) -> list[list[Span]]:
        paragraphs: list[list[Span]] = [[]]
        for span in self.words:
            first, *rest = [span._replace(text=text) for text in span.text.split("\n")]
            paragraphs[-1].append(first)
            paragraphs += [[one] for one in rest]
        return paragraphs


class Change(NamedTuple):
    """A number that moved, or a state that someone came to be in."""

    who: Who | None
    text: str
    what: str = ""
    """The name of the number, if the seat may see it. The text then leaves out whose it is."""
    lost: int = 0
    left: int = 0
    is_out: bool = False
    under: int = 0
    """The place, among the account's parts, of the one that it follows from."""

    def in_words(self, *, is_plain: bool = False) -> str:
        """Its text, with whose it is unless that `is_plain`."""
        if self.who and is_numbered(self.who.name, self.what):
            return f"{self.who.name}:{self.text.removeprefix(self.what)}"
        if self.who and self.what not in ("", self.who.name) and not is_plain:
            return f"{self.who.name}: {self.text}"
        return self.text


class Account(NamedTuple):
    parts: tuple[Passage | Outcome, ...]
    changes: tuple[Change, ...]
    working: tuple[Line, ...]
    """The whole entry in words, with the rules that it cites."""
    has_dice: bool
    is_story: bool
    is_receipt: bool
    """It is bookkeeping whose effect is out of view."""
    is_sweeping: bool

    @property
    def outcomes(self) -> list[Outcome]:
        return [part for part in self.parts if isinstance(part, Outcome)]

    @property
    def passages(self) -> list[Passage]:
        return [part for part in self.parts if isinstance(part, Passage)]

    @property
    def changes_in_brief(self) -> list[Change]:
        """Those that the log has in view. A wound or a death is always among them."""
        if self.is_sweeping and self.changes[1:]:
            return [one for one in self.changes if not (one.what or one.lost or one.is_out)]
        return list(self.changes)

    def in_words(self, change: Change, after: Change | None = None) -> str:
        """A change, with whose it is unless that goes without saying, or the one that it comes `after` has said."""
        is_said = after is not None and after.who == change.who
        beaten = [one.parties[1] for one in self.outcomes if one.sort == "exchange"]
        return change.in_words(is_plain=is_said or all(beaten == [one.who] for one in self.changes))

    @property
    def has_working(self) -> bool:
        return self.has_dice or any(line.rule or line.kind not in _SPOKEN for line in self.working)


def account_of(entry: LogEntry, heroes: Collection[int] = (), *, is_gm: bool = False) -> Account:
    """The account for a seat that plays these heroes."""
    # A session's opening has a card of its own.
    events = [one for one in filed(entry.events) if not (isinstance(one, Happened) and one.what == PREVIOUSLY.key)]
    happened = {at: one for at, one in enumerate(events) if isinstance(one, Happened)}
    outcomes = outcomes_of(events, heroes, roller=entry.by, is_own=entry.own and not is_gm)
    kinds = [event_kind(one.what) for one in happened.values()]
    if any(one.what == COUNT_ROLLED.key for one in happened.values()):
        outcomes = {}  # dice for how many come decide nothing that the entry is about
    has_dice = bool(outcomes)
    is_receipt = any(kind.part == "receipt" and kind.phrase.style == "headline" for kind in kinds)
    has_moved = has_dice or any(isinstance(one, Changed) for one in entry.events)
    is_story = has_moved or (not is_receipt and any(kind.part == "story" for kind in kinds))
    # A fight that is played out, or a month of healing, is told by how it ended.
    if summaries := {at: one for at, one in happened.items() if one.what in SUMMARIES}:
        # What comes after a wait is what it was for, such as a long rite.
        end = next((at for at, one in summaries.items() if one.what == WAITED.key), len(events))
        outcomes = {at: one for at, one in outcomes.items() if at > end}
        kept = {at: one for at, one in happened.items() if _lasts(one) or (at > end and _is_headline(one))}
        happened = summaries | kept

    together = [one.who for one in happened.values() if one.what in _TOGETHER and one.who]
    parts: list[Passage | Outcome] = []
    starts: list[int] = []
    for at in dict.fromkeys([*happened, *outcomes]) if summaries else sorted({*happened, *outcomes}):
        if at in outcomes:
            parts.append(outcomes[at])
        elif happened[at].what == HANDOUT_READS.key and parts and isinstance(parts[-1], Passage):
            parts[-1] = parts[-1]._replace(words=sentence_of(happened[at]))
        elif (verb := _TOGETHER.get(happened[at].what)) and together[1:]:
            if happened[at].who == together[0]:
                parts.append(Passage("plain", (Span(f"{listed([one.name for one in together])} {verb}."),)))
        elif passage := _passage(happened[at], entry, has_dice=has_dice, is_gm=is_gm):
            parts.append(passage)
        starts += [at] * (len(parts) - len(starts))
    if (more := len(parts) - _MOST_OUTCOMES) > 1 and has_dice:
        parts[_MOST_OUTCOMES:] = [Passage("aside", (Span(f"And {more} more."),))]
    # What a blow costs is told with the blow, and not with a Mishap that came of it.
    mishaps = {at for at, one in happened.items() if one.what == MISHAP.key}
    causes = {at: place for place, at in enumerate(starts[: len(parts)]) if at not in mishaps}
    changes = _changes(events, happened.keys(), {} if summaries else causes)
    if not (parts or changes):
        parts = [Passage("plain", (Span(entry.lines[0].text if entry.lines else entry.command[:120]),))]
    return Account(
        tuple(parts),
        tuple(changes),
        tuple(entry.lines),
        has_dice=has_dice,
        is_story=is_story,
        is_receipt=is_receipt and not is_story,
        is_sweeping=any(one.what in _SWEEPING for one in happened.values()),
    )


def _is_headline(event: Happened) -> bool:
    return event_kind(event.what).phrase.style == "headline"


def _lasts(event: Happened) -> bool:
    """Whether it still matters at the end of a long entry."""
    kind = event_kind(event.what)
    return kind.phrase.style == "change" or (kind.phrase.style == "warning" and kind.part == "story" and not event.who)


def _passage(event: Happened, entry: LogEntry, *, has_dice: bool, is_gm: bool) -> Passage | None:
    facts, kind = event.facts, event_kind(event.what)
    text, speaker = (Span(str(facts.get("text", ""))),), event.who.name if event.who else ""
    match event.what:
        case SCENE_BEGINS.key:
            return Passage("scene", sentence_of(event))
        case NIGHT_BEGINS.key:
            return Passage("scene", (Span("A new session begins"),))
        case ROUND_BEGINS.key:
            return Passage("round", (Span(f"Round {facts['round']}"),))
        case FIGHT_IS.key:
            name, contest = str(facts.get("name") or "A fight"), facts["contest"]
            name += "" if contest == "physical" else f" ({contest})"
            if facts.get("stakes"):
                return Passage("plain", (Span(name, is_name=True), Span(f". At stake: {facts['stakes']}")))
            return Passage("round", (Span(name),))
        case NARRATES.key:
            return Passage("narration", _written(event))
        case SAYS.key:
            return Passage("speech", _written(event), speaker)
        case REMARKS.key:
            return Passage("plain", text, f"{facts['name']}, out of character")
        case WHISPERS.key:
            return Passage("whisper", _written(event), _whisperer(event, is_own=entry.own, is_gm=is_gm))
        case HANDED_OUT.key:
            return Passage("handout", (), "".join(span.text for span in sentence_of(event)))
        case NOTED.key:
            return Passage("handout", text, "A note")
        case PURPOSE.key | ASKED.key:
            return Passage("purpose", (Span(str(facts.get("text", facts.get("question")))),))
        case DICE_DROPPED.key if entry.verb == "ask":
            return None  # the other kind of answer has other dice, as whoever asked for it expects
        case MAY_BLEED.key:
            return None  # the GM is asked, and the answer is an entry of its own
        case CALLED.key if has_dice:
            return None
        case key if key in _WORTH_SEEING or key == TIE_AGAIN.key:
            return Passage("aside", sentence_of(event))
    match kind.phrase.style:
        case "working" | "change":
            return None
        case "warning" | "aside" | "narration" as look:
            return Passage(look, sentence_of(event, without=["sheet"]))
    return Passage("plain", sentence_of(event, without=["sheet"]))


def _written(event: Happened) -> Sentence:
    """Talk with its emphasis. Only the GM's copy has any private parts."""
    text, spans, at = str(event.facts.get("text", "")), list[Span](), 0
    for part in private_parts(text):
        if part.kind == "comment":
            spans += [*_emphasised(text[at : part.start]), Span(part.words, is_private=True)]
            at = part.end
    return (*spans, *_emphasised(text[at:]))


def _emphasised(text: str) -> list[Span]:
    return [Span(run.text, marks=run.marks) for run in runs_of(text)]


def _whisperer(event: Happened, *, is_own: bool, is_gm: bool) -> str:
    name, to = str(event.facts["name"]), event.facts["to"]
    if is_own:
        return f"{event.who.name}, to {to}" if event.who else f"To {to}"
    speaker = f"{event.who.name} ({name})" if event.who else name
    return f"{speaker}, to {to}" if is_gm else f"{speaker}, to you alone"


def _changes(events: Sequence[Event], told: Collection[int], causes: Mapping[int, int]) -> list[Change]:
    """The changes among the events. `causes` has each part that they can go under, by the place of its event."""
    changes: list[Change] = []
    seen_lost: dict[tuple[Who, int], int] = {}
    under = 0
    for at, event in enumerate(events):
        under = causes.get(at, under)
        if isinstance(event, Changed):
            change = Change(event.who, f"{event.what} {event.before}\xa0→\xa0{event.after}", event.what, under=under)
            if isinstance(event.before, int) and isinstance(event.after, int):
                change = change._replace(lost=event.before - event.after, left=event.after)
            changes.append(change)
        elif isinstance(event, Rolled) or at not in told:
            continue
        elif event.what == SEEN_TO_LOSE.key and event.who:
            seen_lost[event.who, under] = seen_lost.get((event.who, under), 0) + int(event.facts["dice"])
        elif event_kind(event.what).phrase.style == "change":
            text = "".join(span.text for span in sentence_of(event))
            changes.append(Change(event.who, text, is_out=event.what == BECOMES["out"].key, under=under))
    return [
        *[Change(who, loses(who.name, dice), lost=dice, under=under) for (who, under), dice in seen_lost.items()],
        *dict.fromkeys(changes),
    ]


def loses(name: str, dice: int, verb: str = "lose") -> str:
    """Says that someone has lost dice, or spent them. With no name it is said to them."""
    return f"{f'{name} {verb}s' if name else f'You {verb}'} {'a die' if dice == 1 else counted(dice, 'die')}."


def has_result(entry: LogEntry, account: Account) -> bool:
    """Whether it lands in the panel: any roll, and an offer of this seat's that is declined, which changes nothing."""
    is_declined = bool(TEAM_DECLINED.among(entry.events))
    return account.has_dice or (entry.own and is_declined)


def text_of(entry: LogEntry, keys: Collection[str]) -> str:
    """The text of the entry's first event of these kinds."""
    return next((str(one.facts["text"]) for one in entry.events if isinstance(one, Happened) and one.what in keys), "")
