"""Short ways to set a scene, and to look at it afterwards."""

from risuskit import Refusal, Reply, Table
from risuskit.commands.books.keeping import keep_command
from risuskit.rules.settings import Preset


def game(*lines: str, rules: Preset = "risus", seed: int = 1) -> Table:
    """A scratch campaign in which these commands have been run."""
    table = Table.new(rules=rules, seed=seed)
    for line in lines:
        table.run(line)
    return table


def dice_of(table: Table, name: str) -> list[int]:
    """The current dice of each cliché, in the order of the sheet."""
    return [cliche.current for cliche in table.character(name).cliches]


def effects_on(table: Table, name: str) -> list[tuple[str, int]]:
    return [(effect.name, effect.dice) for effect in table.character(name).effects]


def rolls_in(reply: Reply) -> list[dict]:
    """The rolls that a command made, in the order asked."""
    return [event for event in reply.data["events"] if event["type"] == "rolled"]


def pools_in(reply: Reply) -> list[str]:
    return [f"{roll['count']}d{roll['sides']}" for roll in rolls_in(reply)]


def refusal_of(table: Table, line: str) -> str:
    """The message with which a command is refused, once it is seen to have changed nothing."""
    before = table.view(), table.log(), table.revision
    try:
        reply = table.run(line)
    except Refusal as refusal:
        assert (table.view(), table.log(), table.revision) == before
        return str(refusal)
    raise AssertionError(f"`{line}` was not refused:\n{reply}")


def whole_state(table: Table) -> tuple:
    """Everything, down to the progress and secrets that no view shows."""
    campaign = table._snapshot()
    return list(campaign.bearers()), dict(campaign.characters), campaign.clock, campaign.fight, table.view()


def check_undo_and_redo(table: Table, lines: list[str]) -> None:
    """A refusal changes nothing, undo restores each state in turn, and redo returns to the last."""
    states = [whole_state(table)]
    for line in lines:
        try:
            if table.run(line).entry:
                states.append(whole_state(table))
        except Refusal:
            assert whole_state(table) == states[-1]
    for earlier in states[-2::-1]:
        table.run("undo")
        assert whole_state(table) == earlier
    table.run(f"redo {len(states) - 1}")
    assert whole_state(table) == states[-1]


def keep_book(seat_session, title, pdf):
    """Keeps a PDF in the campaign, and returns the book's id."""
    command, parts = keep_command(title, pdf)
    return seat_session.run(command, pictures=parts).data["book"]
