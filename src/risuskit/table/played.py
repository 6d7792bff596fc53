"""An entry as the command that made it, so that a page can set that command up again."""

from collections.abc import Sequence
from functools import cached_property

from risuskit.campaign.journal import ResolvedName
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView, view_campaign
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.lines import split
from risuskit.commands.parsing.meanings import MEASURE, remembering
from risuskit.commands.parsing.names import cliche_named, has_cliche, some_characters
from risuskit.dice.ask import Pick
from risuskit.events import Rolled
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.store.records import Record
from risuskit.table.reply import LogEntry


class Played:
    def __init__(self, record: Record, entry: LogEntry, before: Campaign) -> None:
        """`entry` and `before`, the campaign that it was played on, are both as the seat may see them."""
        self.entry, self.before = entry, before
        self.action = read_action(split(record.entry.line), before)
        self._trace = record.trace

    @cached_property
    def view(self) -> CampaignView:
        return view_campaign(self.before)

    @property
    def rolls(self) -> list[Rolled]:
        """Those that dice can be typed for, in order."""
        return [one for one in self.entry.events if isinstance(one, Rolled) and not one.aside]

    @property
    def faces(self) -> list[str]:
        """Each roll as it would be typed."""
        return [" ".join(map(str, one.faces)) or f"={one.value}" for one in self.rolls]

    def retyped(self, faces: Sequence[str]) -> str:
        """The dice for an amendment. A roll that is unchanged is left for it to fit to its pool."""
        were = dict(enumerate(self.faces))
        groups = ["?" if now.split() in ([], were.get(at, "").split()) else now for at, now in enumerate(faces)]
        return " / ".join(groups) if set(groups) - {"?"} else ""

    def characters(self, typed: str) -> list[int]:
        """The ids of those whom a name meant. There are none for dice, or for someone whom it brought on."""
        with remembering(self._trace.meanings):
            try:
                return [one.id for one in some_characters(self.before, typed)]
            except Refusal:
                return []

    def cliche(self, who: int, typed: str) -> int | None:
        character = self.before.characters[who]
        with remembering(self._trace.meanings):
            return cliche_named(character, typed).id if has_cliche(character, typed) else None

    def measured(self, one: int, other: int) -> int | None:
        """The range that it took from the map between two characters, which an amendment keeps."""
        kept = (
            each for each in self._trace.meanings if (each.what, each.owner, each.typed) == (MEASURE, one, str(other))
        )
        return next((int(each.keys[0]) for each in kept), None)

    def tagged(self, typed: str) -> str:
        """A name with the ids that it meant, if it meant one thing."""
        meant: list[ResolvedName] = [one for one in self._trace.meanings if one.typed == typed and not one.owner]
        ids = [key for one in meant[:1] for key in one.keys if isinstance(key, int)]
        return tagged(typed, *ids) if ids else typed

    def pick(self, who: int, purpose: str) -> Pick | None:
        """What someone's player answered when asked how they roll."""
        answers = (one for one in self._trace.answers if one.key[:2] == (who, purpose) and not one.pool)
        return next((Pick(one.chosen or "", one.pump, one.lucky) for one in answers), None)
