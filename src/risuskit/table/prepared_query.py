"""A question with everything that it needs, so that it can be answered anywhere: here, or in another process."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from risuskit.campaign.entities import Entity
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query
from risuskit.commands.scenes.walk_ons import answer_with_walk_ons
from risuskit.progress import watched_by
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report


class PreparedQuery(NamedTuple):
    query: Query[Any]
    entities: list[Entity]
    """The campaign as the asker may see it."""
    postscript: Sequence[Line] = ()

    def answer(self, patience: float) -> Report[Any]:
        """Past `patience` seconds it is refused."""
        deadline = time.monotonic() + patience

        def watch(share: float) -> None:
            if time.monotonic() > deadline:
                raise Refusal(f"That would take more than {patience:g} seconds. Ask it on the command line.")

        with watched_by(watch):
            report = answer_with_walk_ons(self.query, Campaign(self.entities))
        return report._replace(lines=[*report.lines, *self.postscript])
