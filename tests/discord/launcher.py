"""`risus`, with Discord's two addresses turned to the fake's first: python launcher.py PORT discord ..."""

import asyncio
import os
import runpy
import sys


def only_loopback(event, arguments):
    """Should the library ever gain a third address, the bot fails rather than call it."""
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise RuntimeError(f"the tests may not look up {arguments[0]}")
    if event == "socket.connect" and isinstance(arguments[1], tuple) and arguments[1][0] != "127.0.0.1":
        raise RuntimeError(f"the tests may not connect to {arguments[1]}")


if __name__ == "__main__":
    sys.addaudithook(only_loopback)
    import discord
    import yarl

    if os.environ.get("AS_ON_WINDOWS"):
        asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    runpy.run_module("risuskit", run_name="__main__")
