"""Random commands, each built from the campaign as it stands, so that it is likely to be valid.

    commands = RandomCommands("any seed")
    for seed in commands.seeds("risus", runs=3):
        gm = ready_for_anything("risus", seed).sitting()
        for _ in commands.turns(100):
            reply_or_refusal = commands.run(gm, commands.line(gm))

A new action needs a line in `recipes.py`, or the tests that take their `seeds` from here fail. If that line needs something
new from the campaign, add it to `blanks.py`, and see that the table in `scene.py` has it, or that the action's
line in `LEADS` brings it about. A question needs nothing, since it is made up from its declaration.
"""

from anything.commands import COMMANDS, RandomCommands
from anything.scene import SCENE, furnished, ready_for_anything

__all__ = ["COMMANDS", "SCENE", "RandomCommands", "furnished", "ready_for_anything"]
