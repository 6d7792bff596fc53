"""`risus serve`."""

import json
import sys
import threading
import webbrowser

from risuskit.cli.session import Session
from risuskit.commands.files import Serve
from risuskit.table.demos import write_demo
from risuskit.text.report import Line
from risuskit.web.server import Server, listen


def serve(session: Session, command: Serve) -> None:
    # The port comes first: if it is refused, no demo has been made.
    with listen(command.port) as listener:
        demo = not session.path.exists()
        if demo:
            write_demo(session.prepared_path())
        server = Server(session.table_for(None), listener)

        def announce() -> None:
            _print_link(session, server.gm_link, demo=demo)
            if not command.no_browser:
                # A browser that runs in the terminal does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[server.gm_link], daemon=True).start()

        server.run(announce)


def _print_link(session: Session, link: str, *, demo: bool) -> None:
    if session.output.json:
        print(json.dumps({"gm": link, "campaign": str(session.path), "demo": demo}))
    else:
        campaign = "There was no campaign yet, so here is a demo" if demo else "Campaign"
        session.output.lines(
            [
                Line("plain", f"{campaign}: {session.path}"),
                Line("headline", f"Your table: {link}"),
                Line("aside", "Whoever has that link is the GM. Ctrl-C stops the table; everything is already saved."),
            ]
        )
    sys.stdout.flush()
