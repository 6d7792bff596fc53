"""Running one command against a campaign file. The caller holds the transaction."""

import time
from collections.abc import Callable, Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.aftermath import aftermath
from risuskit.campaign.differences import differences
from risuskit.campaign.entities import Change
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import view_character
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Action, Command, Shorthand
from risuskit.commands.history import Again, Amend, Log, Redo, Undo
from risuskit.commands.lines import split
from risuskit.commands.parser import line_of, overlaid
from risuskit.dice.dealer import Answer, Dealer
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.store.file import CampaignFile
from risuskit.table.reply import Reply, entry_data
from risuskit.text.names import fold, folded
from risuskit.text.phrases.phrase import counted
from risuskit.text.report import Line
from risuskit.text.wording import word

_MOST_SEARCH_WORDS = 20


class Referee:
    def __init__(self, file: CampaignFile, die: Callable[[int], int]) -> None:
        self.file, self.die = file, die
        self.campaign = Campaign()
        self.head = 0
        self.revision: int | None = None

    def catch_up(self) -> None:
        """Load the campaign, unless nobody else has changed it since the last time."""
        self.head, revision = self.file.position()
        if revision != self.revision:
            self.campaign, self.revision = Campaign(self.file.entities()), revision

    def perform(self, command: Command, answers: Sequence[Answer] = (), *, asks: bool = False) -> Reply:
        """A refusal leaves both the file and the campaign as they were."""
        match command:
            case Action():
                return self._act(command, answers, asks)
            case Undo() | Redo():
                return self._travel(command.steps, back=isinstance(command, Undo))
            case Amend():
                return self._amend(command.changes, answers, asks)
            case Again():
                return self._again(command.changes, answers, asks)
        raise Refusal("That touches files on the host, so it only works on the command line.")

    def _act(self, action: Action, answers: Sequence[Answer], asks: bool, undone: Sequence[Change] = ()) -> Reply:
        """With `undone`, the action takes the place of the last entry, which made those changes."""
        campaign, ask = self.campaign, Dealer(self.die, action.dice, answers, asks=asks)
        campaign.apply(change.reversed() for change in undone)
        undoing = campaign.take_changes()
        try:
            extra = action.run(campaign, ask)
            with ask.aside():
                aftermath(campaign, ask)
            ask.finish()
        except BaseException:
            campaign.apply([*[change.reversed() for change in campaign.take_changes()], *undone])
            campaign.take_changes()
            raise
        changes = campaign.take_changes()
        entry = Entry(self.head + 1, time.time(), line_of(action), [*ask.events, *differences(changes, campaign.fight)])
        lines = word(entry.events)
        if undoing:
            self.file.move(self.head, undoing)
            self._moved(self.head)
        words = folded(" ".join([entry.line, *[line.text for line in lines]]))
        self.file.append(entry, Trace(ask.answers, changes), words, repeatable=action.repeatable)
        self._moved(entry.number)

        clock = campaign.clock

        def data() -> object:
            changed = [view_character(one.after, clock) for one in changes if isinstance(one.after, Character)]
            return {**entry_data(entry, lines), "characters": changed, **(extra or {})}

        return Reply(lines, data)

    def _moved(self, head: int) -> None:
        self.head, self.revision = head, (self.revision or 0) + 1

    def _travel(self, steps: int, *, back: bool) -> Reply:
        verb, done = ("undo", "Undone") if back else ("redo", "Redone")
        numbers = range(self.head, self.head - steps, -1) if back else range(self.head + 1, self.head + steps + 1)
        recalled = list(takewhile(bool, map(self.file.recall, numbers)))
        if len(recalled) < steps:
            amount = f"only {counted(len(recalled), 'command')}" if recalled else "nothing"
            raise Refusal(f"There {'are' if len(recalled) > 1 else 'is'} {amount} to {verb}.")
        lines, commands = [], []
        for entry, trace in filter(None, recalled):
            self.campaign.apply(change.reversed() if back else change for change in trace.changes)
            lines.append(Line("headline", f"{done}: {_shortened(entry.line)}"))
            commands.append(entry.line)
        changes = self.campaign.take_changes()
        head = self.head - steps if back else self.head + steps
        self.file.move(head, changes)
        self._moved(head)
        return Reply(
            lines + word(differences(changes, self.campaign.fight)), lambda: {done.lower(): commands, "entry": head}
        )

    def _amend(self, changes: Sequence[str], answers: Sequence[Answer], asks: bool) -> Reply:
        last = self.file.recall(self.head)
        if last is None:
            raise Refusal("There is nothing to amend.")
        if not changes:
            raise Refusal("Say what to change, as in: amend --pump 1")
        entry, trace = last
        if changes[0].startswith("--"):
            action = overlaid(replace(self._action(split(entry.line)), dice=""), changes)
        else:
            action = self._action(changes)
        self.head -= 1
        try:
            return self._act(action, answers or trace.answers, asks, trace.changes)
        except BaseException:
            self.head = entry.number
            raise

    def _again(self, changes: Sequence[str], answers: Sequence[Answer], asks: bool) -> Reply:
        entry = self.file.last_repeatable(self.head)
        if entry is None:
            raise Refusal("There is no roll or attack to repeat.")
        return self._act(overlaid(replace(self._action(split(entry.line)).repeated(), dice=""), changes), answers, asks)

    def entries(self, log: Log) -> list[Entry]:
        """Oldest first."""
        wanted = [fold(word) for word in log.search]
        limits.check(len(wanted), _MOST_SEARCH_WORDS, "words in a search")
        up_to = self.head if log.before is None else min(self.head, log.before - 1)
        return list(islice(self.file.entries(up_to, wanted), log.last))[::-1]

    def read_log(self, log: Log) -> Reply:
        worded = [(entry, word(entry.events)) for entry in self.entries(log)]
        lines = [
            line
            for entry, told in worded
            for line in (Line("aside", f"#{entry.number} {_shortened(entry.line)}"), *told)
        ]
        nothing = Line("aside", "Nothing in the log matches." if log.search else "The log is empty.")
        return Reply(lines or [nothing], lambda: [entry_data(*pair) for pair in worded])

    def _action(self, words: Sequence[str]) -> Action:
        command = read_command(words)
        if isinstance(command, Shorthand):
            command = command.expand(self.campaign)
        if not isinstance(command, Action):
            raise Refusal("Only a command that changes the campaign can stand in the journal.")
        return command


def _shortened(line: str) -> str:
    line = " ".join(line[:400].split())
    return line if len(line) <= 120 else f"{line[:119]}…"
