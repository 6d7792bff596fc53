"""`risus serve`."""

import json
import sys
import threading
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path

import segno

from risuskit.cli.session import CliSession
from risuskit.commands.keeping.files import Serve
from risuskit.hosting.data_folder import data_folder
from risuskit.refusal import Refusal
from risuskit.table.demos import start_demo
from risuskit.table.table import Table
from risuskit.web.server.addresses import LOOPBACK, Addresses, lan_addresses, read_url
from risuskit.web.server.host_pass import HostPass
from risuskit.web.server.listening import USUAL_PORT, listen
from risuskit.web.server.running import Server
from risuskit.wording.report import Line


def serve(session: CliSession, command: Serve) -> None:
    # The address and the port come first: if either is refused, no demo has been made.
    url = read_url(command.url) if command.url else ""
    with listen(command.port, lan=command.lan) as listener:
        lan = next(iter(lan_addresses()), LOOPBACK) if command.lan else ""
        addresses = Addresses(listener.getsockname()[1], lan, url)
        demo = not session.path.exists()
        if demo:
            start_demo("marrow", session.prepared_path()).close()
        table, folder = session.table_for(None), data_folder()
        server = Server(table, folder, listener, addresses, HostPass.kept_in(folder, renew=command.renew))
        first = session.path if session.is_named else server.last_opened()

        def announce() -> None:
            if session.output.json:
                print(json.dumps({**server.links, "campaign": str(session.path), "demo": demo, "port": addresses.port}))
            else:
                _print_links(session, server, first, addresses, demo=demo and first == session.path)
                session.output.lines(_warnings(command, addresses))
            sys.stdout.flush()
            if not command.no_browser:
                # A browser that runs in the terminal does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[server.link_to(first)], daemon=True).start()

        server.run(announce)
        if not session.output.json:
            with suppress(OSError):  # its window may be gone
                session.output.lines([Line("plain", "The table has stopped, and everything is saved.")])


def _print_links(session: CliSession, server: Server, path: Path, addresses: Addresses, *, demo: bool) -> None:
    """Prints the links of the campaign that the browser opens."""
    own = Line("headline", f"Your table: {server.link_to(path)}")
    try:
        with nullcontext(session.table_for(None)) if path == session.path else Table.open(path) as table:
            title, links = table.title, server.links_of(table)
    except Refusal as trouble:  # its page says what can be done
        session.output.lines(
            [Line("warning", str(trouble)), own, Line("plain", f"All your campaigns: {server.links['home']}")]
        )
        return
    campaign = "There was no campaign yet, so here is a demo" if demo else "Campaign"
    shared = bool(addresses.lan or addresses.url)
    if shared:
        with suppress(UnicodeEncodeError):  # Invite has it too
            segno.make_qr(links["invite"], error="l").terminal(compact=True, border=2)
    join = "Players join with the code above, or at" if shared else "Players join at"
    local = [] if shared else [Line("aside", "These work only on this computer. To let others join, tap Invite.")]
    session.output.lines(
        [
            Line("plain", f"{campaign}: {path} ({title})"),
            own,
            Line("plain", f"All your campaigns: {links['home']}"),
            Line("plain", f"{join}: {links['invite']}"),
            Line("plain", f"To watch only: {links['watch']}"),
            *local,
            Line("aside", "Keep the first two links to yourself. Ctrl-C stops the table; everything is already saved."),
        ]
    )


def _warnings(command: Serve, addresses: Addresses) -> list[Line]:
    warnings = []
    if command.port is None and addresses.port != USUAL_PORT:
        warnings.append(f"Port {USUAL_PORT} is taken, so this is port {addresses.port}. Older links lead to the other.")
    if addresses.lan == LOOPBACK and not addresses.url:
        warnings.append("This computer seems to be on no network. Join one or start a hotspot, then start again.")
    return [Line("warning", text) for text in warnings]
