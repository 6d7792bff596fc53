"""Short ways to set a scene, and to look at it afterwards."""

from risuskit import Refusal, Reply, Table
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
