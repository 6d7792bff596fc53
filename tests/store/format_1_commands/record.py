"""Prints `catalogue.json`. Run it with the first release on the path: commit e34a75f."""

import json

from risuskit.commands.catalogue import every_command
from risuskit.commands.declare import Action, Query, Shorthand, params_of


def described(kind):
    base = next((one.__name__ for one in (Action, Query, Shorthand) if issubclass(kind, one)), "Command")
    return {"base": base, "raw": kind.raw, "arguments": [argument(param) for param in params_of(kind)]}


def argument(param):
    facts = {
        "name": param.name,
        "type": param.type.__name__,
        "positional": param.opt.positional,
        "arity": param.arity,
        "names": param.opt.completes,
        "choices": param.choices,
    }
    if param.type in (int, float):
        facts["range"] = [param.opt.low, param.opt.high]
    return facts if param.required else facts | {"default": param.default}


if __name__ == "__main__":
    rows = [f"{json.dumps(name)}: {json.dumps(described(kind))}" for name, kind in every_command().items()]
    print("{\n" + ",\n".join(rows) + "\n}")
