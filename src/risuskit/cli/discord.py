"""`risus discord`."""

import os
import re
from importlib.util import find_spec

from risuskit.cli.session import Session
from risuskit.commands.files import Discord
from risuskit.refusal import Refusal

_GET_A_TOKEN = (
    "To get one, open https://discord.com/developers/applications, make an application, and press Reset Token on its "
    "Bot page. Put that in DISCORD_TOKEN. docs/discord.md has every step."
)


def run_bot(session: Session, command: Discord) -> None:
    if find_spec("discord") is None:
        raise Refusal("The bot needs discord.py. Install Risuskit with its extra: pip install 'risuskit[discord]'")
    token = os.environ.pop("DISCORD_TOKEN", "").strip()  # so that the processes which work out odds never have it
    if not token:
        raise Refusal(f"The bot needs a token. {_GET_A_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal(f"DISCORD_TOKEN holds spaces or other characters that no token has. {_GET_A_TOKEN}")
