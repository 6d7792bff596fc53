"""What holds of every campaign that commands can make. A campaign from outside is held to it."""

from collections.abc import Iterable, Iterator, Sequence

from risuskit import limits
from risuskit.campaign.entities import Book, Entity, EntryVisibility, Mark, OwnTable, Scene, Stage, Title, id_of
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.ids import KEY_BYTES
from risuskit.campaign.patches import Patch, PatchConflict
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import GameNight
from risuskit.campaign.views import view_campaign
from risuskit.parts.counter import Counter
from risuskit.parts.maps import WIDEST, Figures, Map, is_on_the_map
from risuskit.parts.sites import Site
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.settings import Settings


def check_history(entities: Sequence[Entity], history: Sequence[Sequence[Patch]]) -> None:
    """Checks that the campaign is sound and that its history leads to it, so that undo is safe. Redo checks for itself."""
    campaign = Campaign(entities)
    serial = campaign.serial
    ids = [*map(id_of, entities), *[patch.id for patches in history for patch in patches]]
    if len(serial.key) not in (0, KEY_BYTES):
        _refuse_if(["the key to its ids cannot be so"])
    if not all(0 <= rank < limits.NUMBER for rank in (serial.last, serial.notes, *map(campaign.rank, ids))):
        _refuse_if(["an id is out of range"])
    _refuse_if(faults(campaign))
    if any(
        campaign.rank(id_of(one)) > serial.last for one in entities if not isinstance(one, EntryVisibility | GameNight)
    ):
        _refuse_if(["two things could have one id"])
    view_campaign(campaign)  # which refuses any date that the calendar lacks
    for patch in (patch for patches in reversed(history) for patch in patches):
        try:
            campaign.patch([patch.reversed()])
        except PatchConflict:
            _refuse_if(["its journal does not lead to its present state"])
        if patch.kind == "character" and patch.id in campaign.characters:
            _refuse_if(_own_faults(campaign.characters[patch.id]))
    _refuse_if(faults(campaign))


def _refuse_if(found: Iterable[str]) -> None:
    for fault in found:
        raise Refusal(f"That campaign is not sound: {fault[:200]}.")


def faults(campaign: Campaign) -> Iterator[str]:
    characters, sites = campaign.characters, campaign.all(Site)
    if campaign.only(Settings) is None:
        yield "it has no rules"
    if (title := campaign.only(Title)) and not (0 < len(title.text.strip()) <= limits.NAME and min(title.text) >= " "):
        yield "its name is empty, too long, or not one line of text"
    campaign.settings.check()
    campaign.clock.date(campaign.clock.now)
    for table in (*campaign.settings.tables, *[own.table for own in campaign.all(OwnTable).values()]):
        if not table.rows or table.sides < 1:
            yield "a table has no rows"
    if not all(map(_is_sound, campaign.all(Counter).values())):
        yield "a counter cannot be so"
    if len(characters) > limits.CHARACTERS:
        yield f"it has more than {limits.CHARACTERS:,} characters"
    last = max(map(campaign.rank, [*characters, *sites]), default=0)
    if last > campaign.serial.last or characters.keys() & sites.keys():
        yield "two things could have one id"
    members = [id for team in campaign.all(Team).values() for id in team.members]
    if len(set(members)) < len(members) or not set(members) <= characters.keys():
        yield "a team's member is missing, or in two teams"
    if any(len(team.members) < 2 for team in campaign.all(Team).values()):
        yield "a team has fewer than two members"
    scenes = {id for one in characters.values() for id in one.scenes or ()} | {campaign.staged or 0}
    if not scenes <= {0, *campaign.all(Scene)}:
        yield "a scene is missing"
    places: list[Scene | Stage] = [*campaign.all(Scene).values(), *campaign.all(Stage).values()]
    if any(one.site is not None and one.site not in sites for one in places):
        yield "a scene is at a site that is missing"
    if any(mark.book not in campaign.all(Book) for mark in campaign.all(Mark).values()):
        yield "a mark is in a book that is missing"
    scales = [one.scale for one in campaign.all(Map).values() if one.scale]
    if not all(0 < one.width <= WIDEST and 0 <= one.height < limits.NUMBER for one in scales):
        yield "a map's scale cannot be so"
    figures = (campaign.only(Figures) or Figures()).maps.values()
    if not all(is_on_the_map((one.x, one.y)) for some in figures for one in some):
        yield "a figure is off its map"
    for character in characters.values():
        yield from _own_faults(character)
        if (character.body is not None) != campaign.settings.ironsides:
            yield f"{character.name}'s body does not fit the rules"
        if character.devotion.footing and character.devotion.footing.site not in sites:
            yield f"{character.name} is at a site that is missing"


def _is_sound(counter: Counter) -> bool:
    most = limits.NUMBER if counter.most is None else counter.most
    return bool(counter.name) and 0 <= counter.value <= most <= limits.NUMBER and (counter.id > 0 or not counter.secret)


def _own_faults(character: Character) -> Iterator[str]:
    ids = [cliche.id for cliche in character.cliches]
    checks = {
        "name": character.name.strip() and character.veil is None,
        "clichés": len(set(ids)) == len(ids)
        and all(
            one.id > 0 and 0 < one.dice <= limits.POOL and one.sides in limits.DIE_SIZES for one in character.cliches
        ),
        "effects": all(
            one.dice >= 0 and one.sides in limits.DIE_SIZES and one.modifies in (None, *ids)
            for one in character.effects
        ),
        "dice to spend": min(
            [character.lucky_shots, character.stance.lent, character.stance.edge, *[q.dice for q in character.quests]]
        )
        >= 0,
        "counters": all(map(_is_sound, character.counters)),
        "gear": all(
            0 <= dice <= limits.GEAR_DICE for item in character.gear for dice in (item.bonus, item.wound, item.shock)
        ),
    }
    for hooks in reversed(hooks_of(character)):
        checks |= hooks.soundness(character)
    name = character.name.strip()[:60] or f"character {character.id}"
    yield from (f"{name}'s {part} cannot be so" for part, holds in checks.items() if not holds)
