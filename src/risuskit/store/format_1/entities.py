"""Entities of format 1 in their present shapes, at whatever point of the history has been reached."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import convert

from risuskit.campaign.aftermath import bury
from risuskit.campaign.entities import Change, Entity, EntryVisibility, Note, Serial, id_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.names import bearers_named
from risuskit.refusal import Refusal
from risuskit.rules.core.teams import Team
from risuskit.store.format_1.old import HistorySummary, Values

Targets = dict[str, tuple[int, ...]]


class Replay:
    def __init__(self, survey: HistorySummary, held: Collection[int]) -> None:
        self.campaign = Campaign()
        """It is replaced at each step, and its `changes` are that step's."""
        self.last_id: int = survey.start.get(("serial", 0), {}).get("last", 0)
        """As format 1 counted, which undo took back."""
        self.serial = Serial(survey.last_id)
        """Above every id in the whole history, so that notes can have new ones."""
        self.note_ids: dict[int, int] = {}
        """By number. Numbers came round again, so this is the latest note to have had each."""
        self.namesakes: dict[int, list[int]] = {}
        """Whom each team was named after. It keeps the name when they leave it."""
        self._held = held
        self._targets: dict[tuple[int, tuple[str, ...]], Targets] = {}
        for (kind, number), entity in sorted(survey.start.items()):
            if kind == "note":
                self._new_note(number)
            self.campaign.put(*self.converted([entity]))

    def step(self, changes: Sequence[tuple[Values | None, Values | None]]) -> bool:
        """Play one entry's changes, and say whether they began from the campaign as it was."""
        befores = self.converted(before for before, _ in changes if before)
        fits = all(self.campaign.all(type(one)).get(id_of(one)) == one for one in befores)
        for before, after in changes:
            if after and after["type"] == "note" and not before:
                self._new_note(after["id"])
            elif after and after["type"] == "serial":
                self.last_id = after.get("last", 0)
        afters = self.converted(after for _, after in changes if after)
        staying = {(type(one), id_of(one)) for one in afters}
        self.campaign = self.campaign.copy()
        self.campaign.drop(*[one for one in befores if (type(one), id_of(one)) not in staying])
        self.campaign.apply(Change(None, one) for one in afters)
        for team in afters:
            if isinstance(team, Team) and team.id not in self.namesakes:
                named = [
                    one for one in self.campaign.characters.values() if team.name in (f"Team {one.name}", one.group)
                ]
                self.namesakes[team.id] = [one.id for one in named]
        bury(self.campaign)
        return fits

    def converted(self, entities: Iterable[Values]) -> list[Entity]:
        return [new for old in entities for new in self._converted(old)]

    def _converted(self, old: Values) -> list[Entity]:
        match old["type"]:
            case "serial":
                return []
            case "curtain":
                drawn = dict.fromkeys(old.get("revealed", ()), "open") | dict.fromkeys(old.get("hidden", ()), "shut")
                return [convert({"id": number, "drawn": how}, EntryVisibility) for number, how in drawn.items()]
            case "note":
                return [convert(old | {"id": self.note_ids[old["id"]], "number": old["id"]}, Note)]
            case "character" if old.get("offered") or old["id"] in self._held:
                old = old | {"hero": True, "offered": True}
            case "spell":
                options = tuple(old.get("options", ()))
                old = old | {"secret": "--secret" in options, "targets": self._targets_of(old["id"], options)}
        return [convert(_unshaped(old) if old["type"] == "character" else old, Entity)]

    def _new_note(self, number: int) -> None:
        self.serial = Serial(self.serial.last + 1, max(self.serial.notes, number))
        self.note_ids[number] = self.serial.last

    def _targets_of(self, spell: int, options: tuple[str, ...]) -> Targets:
        """The ids of a spell's targets: whoever had those names when it was learnt, which is when it is first met."""
        if (spell, options) not in self._targets:
            names = [name for option, name in pairwise(options) if option == "--on"]
            names += [option.removeprefix("--on=") for option in options if option.startswith("--on=")]
            targets = self._targets[spell, options] = {}
            for name in names:
                with suppress(Refusal):
                    targets[name] = tuple(one.id for one in bearers_named(self.campaign, [name]))
        return self._targets[spell, options]


def _unshaped(character: Values) -> Values:
    """The character with their true clichés. Format 1 wrote a shape into the cliché; now the effect holds it."""
    shapes = {effect["modifies"]: effect for effect in character.get("effects", ()) if effect.get("restores")}
    if not shapes:
        return character
    names = {cliche["id"]: cliche["name"] for cliche in character["cliches"]}
    cliches = [
        one | {"name": shape["restores"], "dice": one["dice"] + shape.get("lowered", 0)}
        if (shape := shapes.get(one["id"]))
        else one
        for one in character["cliches"]
    ]
    effects = [one | {"shape": names[one["modifies"]]} if one.get("restores") else one for one in character["effects"]]
    return character | {"cliches": cliches, "effects": effects}
