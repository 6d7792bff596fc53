"""How hard a scene is: the heroes as they stand and their allies, against its foes, with each side as a team."""

from collections import Counter
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contests_in
from risuskit.campaign.entities import Fight, Scene
from risuskit.campaign.fights import arrived
from risuskit.campaign.forecast import Forecast
from risuskit.campaign.scenes import cast_of
from risuskit.campaign.sites import as_if_staged
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.sides import Tactics
from risuskit.odds.advice import nearest
from risuskit.odds.fighter import FightRules
from risuskit.odds.results import Factor, FightOdds
from risuskit.parts.character import is_with_heroes
from risuskit.parts.stance import Stance
from risuskit.readers.characters import word_cast
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.wording.odds import word_factors

WITHIN = 0.01
"""How near a sampled chance must be, at 95%. It is shown as a whole percentage."""
_MOST_ADDED = 40


class Difficulty(Struct, frozen=True, omit_defaults=True):
    win: float
    dice_lost: float
    """By the heroes and their allies together, on average."""
    out: float
    """How many of them go out, on average."""
    exact: bool
    dies: float | None = None
    """Under Ironsides, how many die."""
    allies: int = 0
    """How many fight beside the heroes."""
    counted: tuple[Factor, ...] = ()
    left_out: tuple[Factor, ...] = ()

    @classmethod
    def of(cls, odds: FightOdds, allies: int) -> "Difficulty":
        heroes = [one for one in odds.fighters if one.side == 0]
        dies = None if heroes[0].dies is None else sum(one.dies or 0 for one in heroes)
        out = sum(one.out for one in heroes)
        return cls(odds.win, odds.dice_lost[0], out, odds.exact, dies, allies, odds.counted, odds.left_out)

    @property
    def factors(self) -> str:
        """What it counts besides the exchanges, and what it leaves out."""
        return " ".join(line.text for line in word_factors(self.counted, self.left_out))

    @property
    def chance(self) -> str:
        return "over 99%" if self.win > 0.99 else "under 1%" if self.win < 0.01 else f"{self.win:.0%}"

    @property
    def party(self) -> str:
        return "heroes" + (
            "" if not self.allies else " and 1 ally" if self.allies == 1 else f" and {self.allies} allies"
        )

    @property
    def cost(self) -> str:
        dying = f" and {self.dies:.1f} dead" if self.dies and self.dies >= 0.05 else ""
        fallen = (
            f", with {self.out:.1f} {'of them' if self.allies else 'heroes'} out{dying}" if self.out >= 0.05 else ""
        )
        return f"{self.dice_lost:.1f} dice{fallen}"


class Proposal(Struct, frozen=True):
    foes: int
    cast: str
    difficulty: Difficulty
    is_as_now: bool
    left_out: str
    """A sentence that names whoever the chance does not count, if anyone."""


def _can_fight(one: Character) -> bool:
    return not (one.out or one.helpless) and any(one.level(cliche) > 0 for cliche in one.fighting_callings)


def _party(campaign: Campaign, scene: Scene) -> list[Character]:
    return [
        one for one in campaign.characters.values() if one.is_in(scene.id) and is_with_heroes(campaign.side_of(one))
    ]


def _foes(campaign: Campaign, scene: Scene) -> list[Character]:
    return [one for one in cast_of(campaign, scene) if campaign.side_of(one) == "foe"]


def party_in(campaign: Campaign, scene: Scene) -> list[Character]:
    """The heroes and allies who could fight there."""
    return [one for one in _party(campaign, scene) if _can_fight(one)]


def foes_in(campaign: Campaign, scene: Scene) -> list[Character]:
    """Returns the scene's foes who could fight."""
    return [one for one in _foes(campaign, scene) if _can_fight(one)]


def left_out_of(campaign: Campaign, scene: Scene) -> str:
    """A sentence that names those who would take part in the scene's fight, but have no cliché to rate."""
    foes = [one for one in _foes(campaign, scene) if not one.out]
    unrated = [one for one in (*_party(campaign, scene), *foes) if foes and not (one.out or one.fighting_callings)]
    names = word_cast((one.name, one.group) for one in unrated)
    return f"Not counted, for want of a cliché: {names}." if unrated else ""


def _difficulty(campaign: Campaign, scene: Scene, odds: FightOdds) -> Difficulty:
    return Difficulty.of(odds, allies=sum(not one.hero for one in party_in(campaign, scene)))


def _fight(campaign: Campaign, scene: Scene, foes: list[Character], within: float) -> FightOdds:
    fight = campaign.fight if scene.id == campaign.staged else None
    kinds = contests_in(campaign) if fight else []
    rules = FightRules(campaign.settings, kinds[0] if len(kinds) == 1 else (fight or Fight()).contest)
    sides = [
        [arrived(one, fight) if fight else replace(one, stance=Stance()) for one in side]
        for side in (party_in(campaign, scene), foes)
    ]
    if scene.id != campaign.staged:
        sides = [[as_if_staged(campaign, scene, one) for one in side] for side in sides]
    first, second = Tactics().plans(campaign, rules, *sides)
    odds = Forecast(campaign, rules, fight).odds(first, second, within=within)
    return replace(odds, left_out=(*odds.left_out, Factor("other-kinds", name=rules.contest))) if kinds[1:] else odds


def difficulty_of(campaign: Campaign, scene: Scene) -> Difficulty | None:
    """Rates a scene. Returns None where there is nobody to fight, or nobody to fight them."""
    foes = foes_in(campaign, scene)
    if not (foes and party_in(campaign, scene)):
        return None
    return _difficulty(campaign, scene, _fight(campaign, scene, foes, WITHIN))


def ranked(foes: list[Character]) -> list[Character]:
    """Orders foes so that the last are the first to drop or to multiply: the largest group, or the weakest."""
    sizes = Counter(one.group for one in foes if one.group)
    return sorted(foes, key=lambda one: (sizes[one.group], -one.active.dice * one.active.sides, one.group))


def fresh(model: Character) -> Character:
    body = model.body and replace(model.body, life=model.body.full_life, armour=model.initial_armour)
    cliches = tuple(replace(cliche, lost=(), used=False) for cliche in model.cliches)
    return replace(model.true_sheet(), cliches=cliches, stance=Stance(), body=body, lucky_shots=model.full_lucky_shots)


def proposal_for(campaign: Campaign, scene: Scene, wanted: float) -> Proposal:
    foes, heroes = ranked(foes_in(campaign, scene)), party_in(campaign, scene)
    if not (foes and heroes):
        why = f"{scene.title} has nobody to fight." if heroes else "There is no hero who can fight."
        raise Refusal(f"{why} {left_out_of(campaign, scene)}".rstrip())

    def lineup(size: int) -> list[Character]:
        ids, model = count(campaign.serial.last + 1), fresh(foes[-1])
        return foes[:size] + [replace(model, id=next(ids)) for _ in range(size - len(foes))]

    most = min(len(foes) + _MOST_ADDED, limits.FIGHTERS - len(heroes))
    found = nearest(lambda size, within: _fight(campaign, scene, lineup(size), within), wanted, most, WITHIN)
    size, odds = next(iter(found.items()))
    cast = word_cast((one.name, one.group or one.name) for one in lineup(size))
    return Proposal(size, cast, _difficulty(campaign, scene, odds), size == len(foes), left_out_of(campaign, scene))
