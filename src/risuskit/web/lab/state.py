"""All that the lab holds, read from its address. Every question's command is made from this one value."""

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.character_views import CharacterView
from risuskit.commands.odds.asking import RuleOverrides
from risuskit.commands.odds.balance import UNNAMED_FOE
from risuskit.commands.odds.fights import OddsOfFight
from risuskit.commands.odds.sides import Tactics, WhoFights
from risuskit.commands.odds.tables import OddsTable
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal
from risuskit.web.server.seat_request import SeatRequest

Fighters = dict[str, list[CharacterView]]
"""By name, each character or each group that shares its tactics. Their fields are named as in `pump:Ann`."""


class LabSide(Struct, frozen=True):
    entries: list[tuple[str, Fighters]]
    """Each as it was typed, with those whom it means."""
    fighters: Fighters
    members: list[CharacterView]
    formation: str
    """One of "team", "volunteer" and "mob", or blank for someone alone."""


class Lab(Struct, frozen=True):
    first: LabSide
    second: LabSide
    """While a fair foe is sought, the foe."""
    tactics: Tactics
    under: RuleOverrides
    may_pump: bool
    may_boost: bool

    def fight(self) -> OddsOfFight:
        first, second = ([text for text, _ in side.entries if text.strip()] for side in (self.first, self.second))
        if not (first and second):
            raise Refusal("Put someone on each side.")
        return checked(OddsOfFight(" + ".join(first), " + ".join(second), self.tactics, self.under))


def read_lab(request: SeatRequest, *, advising: bool = False) -> Lab:
    """When `advising`, it leaves out what advice chooses for the first side: how a party fights, or a lone pump."""
    first, second = (tuple(request.fields.get(name, [])) for name in ("first", "second"))
    if is_sought := request.get("ask") == "foe":
        second = (request.get("like").strip() or f"{UNNAMED_FOE} (2)",)
    under = checked(OddsTable(under=RuleOverrides(unparsed(request.get("rules")), tuple(request.all("rule"))))).under
    may_pump, may_boost, (mine, theirs) = request.ask(WhoFights(first, second, under))
    for like in theirs[0][:1] if is_sought else ():
        name = tidy_name(request.get("name").strip() or like.group or like.name)
        theirs = [[replace(like, name=name, group=name if request.get("several") else "")]]
    ours = _side(first, mine, "team" if advising else request.get("first-as"))
    sides = ours, _side(second, theirs, request.get("second-as"))

    def chosen(tactic: str) -> list[tuple[CharacterView, str]]:
        each = [(name, who) for side in sides for name, members in side.fighters.items() for who in members]
        return [(who, value) for name, who in each for value in request.all(f"{tactic}:{name}")]

    def cliches(tactic: str) -> tuple[str, ...]:
        return tuple(f"{who.name}: {name}" for who, name in chosen(tactic) if name in [c.name for c in who.cliches])

    pumps = [f"{who.name}:={dice}" for who, dice in chosen("pump") if not (advising and [who] == ours.members)]
    tactics = Tactics(
        inappropriate=tuple(f"{who.name}:" for who, _ in chosen("inappropriate")),
        using=cliches("using"),
        boost=cliches("boost") if may_boost else (),
        pump=tuple(pumps) if may_pump else (),
        volunteer=tuple(f"{side.members[0].name}:" for side in sides if side.formation == "volunteer"),
        mob=tuple(f"{side.members[0].name}:" for side in sides if side.formation == "mob"),
        contest=unparsed(request.get("contest")),
    )
    return Lab(*sides, tactics, under, may_pump, may_boost)


def _side(texts: tuple[str, ...], found: list[list[CharacterView]], formation: str) -> LabSide:
    entries = [(text, Fighters()) for text in texts]
    for (text, fighters), some in zip(entries, found, strict=True):
        for who in some:
            fighters.setdefault(text if who.name == text else who.group or who.name, []).append(who)
    while entries and not entries[-1][0]:
        entries.pop()
    members = [who for some in found for who in some]
    fighters = {name: [who for _, some in entries for who in some.get(name, [])] for _, one in entries for name in one}
    is_party = len(members) > 1 or any(who.group in fighters for who in members)
    return LabSide(entries, fighters, members, (formation or "team") if is_party else "")
