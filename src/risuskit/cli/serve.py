"""`risus serve`."""

from risuskit.cli.session import Session
from risuskit.commands.files import Serve


def serve(session: Session, command: Serve) -> None:
    raise SystemExit
