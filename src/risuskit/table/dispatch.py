"""From a seat's command to whatever carries it out. The caller holds the transaction."""

from msgspec.structs import replace

from risuskit.campaign.seats import Seat
from risuskit.commands import seating as declared
from risuskit.commands.access import check_access, check_actor, check_expansion
from risuskit.commands.declare import Action, Command, Shorthand
from risuskit.commands.history import Again, Amend, Journal, Log, Redo, Stats, Undo
from risuskit.refusal import Refusal
from risuskit.table import history, pending, seating
from risuskit.table.ledger import Ledger
from risuskit.table.referee import Turn, act
from risuskit.table.reply import Reply
from risuskit.text.report import Line


def only_reads(command: Command) -> bool:
    return isinstance(command, Log | Journal | Stats | declared.Seats | declared.ShowWaiting)


def permitted(ledger: Ledger, command: Command, seat: Seat) -> Command:
    """The command in full, once the seat is known to be allowed it."""
    if not seat.is_gm:
        check_access(seat, command)
    typed = command
    if isinstance(command, Shorthand):
        command = command.expand(ledger.alike(seat).campaign)
    elif isinstance(command, Again):
        command = history.repeated(ledger, command.changes, seat)
    if not seat.is_gm:
        if command is not typed:
            check_expansion(seat, typed, command)
        check_actor(seat, command, ledger.alike(seat).campaign)
    return command


def perform(ledger: Ledger, command: Command, turn: Turn, *, waits: bool) -> Reply:
    """With `waits`, a question goes to its seat and the command is kept until it is answered."""
    seat = turn.seat
    if isinstance(command, Undo | Redo | Amend) and turn.seen is not None and ledger.file.played_since(turn.seen):
        raise Refusal("The game has moved on since you chose that. Look at the log, and try again.")
    match command:
        case Action() | Amend():
            action = history.amended(ledger, command.changes) if isinstance(command, Amend) else command
            reply = _act(ledger, action, turn, waits=waits, amends=isinstance(command, Amend))
            pending.tidy(ledger, seat)
            return reply
        case Undo() | Redo():
            return history.travel(ledger, command.steps, back=isinstance(command, Undo))
        case Log():
            return history.read_log(ledger, seat, command)
        case Journal() | Stats():
            from risuskit.table import chronicle  # a roll need not wait for it to load

            return (
                chronicle.journal(ledger, seat, command)
                if isinstance(command, Journal)
                else chronicle.stats(ledger, seat, command)
            )
        case declared.SeatCommand():
            return _seat_command(ledger, command, seat)
    raise Refusal("That touches files on the host, so it only works on the command line.")


def _act(ledger: Ledger, action: Action, turn: Turn, *, waits: bool, amends: bool) -> Reply:
    last = ledger.file.recall(ledger.head) if amends else None
    if last:
        turn = turn._replace(answers=turn.answers or last[1].answers)
    return (
        pending.act_or_wait(ledger, action, turn, amends=amends) if waits else act(ledger, action, turn, amends=amends)
    )


def _seat_command(ledger: Ledger, command: declared.SeatCommand, seat: Seat) -> Reply:
    match command:
        case declared.ChangeSeat():
            return seating.change(ledger, command)
        case declared.Claim():
            return seating.claim(ledger, seat, command)
        case declared.MyDice():
            ledger.keep(replace(seat, real_dice=command.kind == "real"))
            return Reply.saying(f"{seat.name}'s dice are {'real' if command.kind == 'real' else 'rolled for them'}.")
        case declared.GiveAnswer():
            return pending.answer(ledger, seat, " ".join(command.answer), command.to)
        case declared.Cancel():
            return pending.cancel(ledger, seat, command.which)
        case declared.ShowWaiting():
            prompts = pending.prompts_for(ledger, seat)
            lines = [
                Line("plain", " ".join([one.id.rstrip("-"), one.text, " | ".join(one.options)]).rstrip())
                for one in prompts
            ]
            return Reply(lines or [Line("aside", "Nothing is waiting.")], lambda: prompts)
    return seating.list_seats(ledger, seat)
