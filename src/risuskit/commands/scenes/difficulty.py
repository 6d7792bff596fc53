"""How hard a scene is: the heroes as they stand and their allies, against its foes, with each side as a team."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits, progress
from risuskit.campaign.contests import contests_in
from risuskit.campaign.entities import Fight, Scene
from risuskit.campaign.fights import arrived
from risuskit.campaign.forecast import Forecast
from risuskit.campaign.sites import as_if_staged
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.balance import MOST_FOES
from risuskit.commands.odds.sides import Tactics
from risuskit.odds.advice import nearest
from risuskit.odds.fighter import FightRules
from risuskit.odds.results import Factor, FightOdds
from risuskit.odds.side_chain import SidePlan
from risuskit.parts.character import is_with_heroes
from risuskit.parts.cliche import Cliche
from risuskit.parts.stance import Stance
from risuskit.readers.characters import word_cast
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.wording.odds import word_factors, word_raw_faith

WITHIN = 0.01
"""How near a sampled chance must be, at 95%. It is shown as a whole percentage."""
_MOST_DICE_ADDED = 6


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
    warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, odds: FightOdds, allies: int) -> "Difficulty":
        heroes = [one for one in odds.fighters if one.side == 0]
        dies = None if heroes[0].dies is None else sum(one.dies or 0 for one in heroes)
        out = sum(one.out for one in heroes)
        return cls(odds.win, odds.dice_lost[0], out, odds.exact, dies, allies, odds.counted, odds.left_out)

    @property
    def factors(self) -> str:
        """What sways it unexpectedly, what it counts besides the exchanges, and what it leaves out."""
        return " ".join([*self.warnings, *[line.text for line in word_factors(self.counted, self.left_out)]])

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


class Strength(Struct, frozen=True):
    """Another way to the wanted chance: as many foes as now, but one of them, or one group, weaker or stronger."""

    foe: str
    ids: list[int]
    cliche: str
    """Their best, which the others follow."""
    dice: int
    dice_now: int
    difficulty: Difficulty


class Proposal(Struct, frozen=True):
    foes: int
    cast: str
    difficulty: Difficulty
    is_as_now: bool
    left_out: str
    """A sentence that names whoever the chance does not count, if anyone."""
    strength: Strength | None
    """There is none if no other rating would change the chance for the better."""


class Sides(Struct, frozen=True):
    """Those who would take part in a scene's fight, whether or not they could."""

    scene: Scene
    all_party: list[Character]
    all_foes: list[Character]

    @property
    def party(self) -> list[Character]:
        """The heroes and allies who could fight."""
        return [one for one in self.all_party if _can_fight(one)]

    @property
    def foes(self) -> list[Character]:
        """The foes who could fight."""
        return [one for one in self.all_foes if _can_fight(one)]

    @property
    def left_out(self) -> str:
        """A sentence that names those who have no cliché to rate."""
        foes = [one for one in self.all_foes if not one.out]
        unrated = [one for one in (*self.all_party, *foes) if foes and not (one.out or one.fighting_callings)]
        names = word_cast((one.name, one.group) for one in unrated)
        return f"Not counted, for want of a cliché: {names}." if unrated else ""


def _can_fight(one: Character) -> bool:
    return not (one.out or one.helpless) and any(one.level(cliche) > 0 for cliche in one.fighting_callings)


def sides_in(campaign: Campaign, scenes: Iterable[Scene]) -> list[Sides]:
    """Sorts everyone into the sides of these scenes, in one pass however many they are."""
    sides = {scene.id: Sides(scene, [], []) for scene in scenes}
    for one in campaign.characters.values():
        side = campaign.side_of(one)
        if is_with_heroes(side):
            for id in sides if one.scenes is None else sides.keys() & one.scenes:
                sides[id].all_party.append(one)
        elif side == "foe":
            for id in sides.keys() & (one.scenes or ()):
                sides[id].all_foes.append(one)
    return list(sides.values())


def foes_in(campaign: Campaign, scene: Scene) -> list[Character]:
    """Returns the scene's foes who could fight."""
    return sides_in(campaign, [scene])[0].foes


def _difficulty(here: Sides, odds: FightOdds) -> Difficulty:
    return Difficulty.of(odds, allies=sum(not one.hero for one in here.party))


def _met(campaign: Campaign, here: Sides, foes: list[Character]) -> tuple[Forecast, SidePlan, SidePlan]:
    scene = here.scene
    fight = campaign.fight if scene.id == campaign.staged else None
    kinds = contests_in(campaign) if fight else []
    rules = FightRules(campaign.settings, kinds[0] if len(kinds) == 1 else (fight or Fight()).contest)
    sides = [
        [arrived(one, fight) if fight else replace(one, stance=Stance()) for one in side] for side in (here.party, foes)
    ]
    if scene.id != campaign.staged:
        sides = [[as_if_staged(campaign, scene, one) for one in side] for side in sides]
    first, second = Tactics().plans(campaign, rules, *sides)
    return Forecast(campaign, rules, fight), first, second


def _fight(campaign: Campaign, here: Sides, foes: list[Character], within: float) -> FightOdds:
    forecast, first, second = _met(campaign, here, foes)
    odds = forecast.odds(first, second, within=within)
    if here.scene.id == campaign.staged and campaign.fight and contests_in(campaign)[1:]:
        return replace(odds, left_out=(*odds.left_out, Factor("other-kinds", name=forecast.rules.contest)))
    return odds


def difficulty_of(campaign: Campaign, here: Sides) -> Difficulty | None:
    """Rates a scene. Returns None where there is nobody to fight, or nobody to fight them."""
    if not (here.foes and here.party):
        return None
    forecast, first, second = _met(campaign, here, here.foes)
    warnings = tuple(line.text for line in word_raw_faith(forecast.rules.contest, first.side, second.side))
    if here.foes[1:]:
        warnings = (f"That is with {'each side' if here.party[1:] else 'the foes'} fighting as one team.", *warnings)
    elif here.party[1:]:
        warnings = ("That is with the heroes fighting as one team.", *warnings)
    return replace(_difficulty(here, _fight(campaign, here, here.foes, WITHIN)), warnings=warnings)


def ranked(foes: list[Character]) -> list[Character]:
    """Orders foes so that the last are the first to drop or to multiply: the largest group, or the weakest."""
    sizes = Counter(one.group for one in foes if one.group)
    return sorted(foes, key=lambda one: (sizes[one.group], -one.active.dice * one.active.sides, one.group))


def fresh(model: Character) -> Character:
    body = model.body and replace(model.body, life=model.body.full_life, armour=model.initial_armour)
    cliches = tuple(replace(cliche, lost=(), used=False) for cliche in model.cliches)
    return replace(model.true_sheet(), cliches=cliches, stance=Stance(), body=body, lucky_shots=model.full_lucky_shots)


def _tunable(foe: Character) -> list[Cliche]:
    """Their clichés, best first. Faith is left alone, since its dice are spent and earned by rules of their own."""
    return sorted((one for one in foe.cliches if not one.faith), key=lambda one: -one.dice * one.sides)


def to_tune(scene: Scene, foes: Sequence[Character], named: Sequence[Character]) -> list[Character]:
    """The foes whose dice are to change: those named, or else the strongest and the rest of their group."""
    tunable = [one for one in foes if _tunable(one)]
    if stranger := next((one for one in named if one not in tunable), None):
        raise Refusal(f"{stranger.name} is no foe in {scene.title} with a cliché to change.")
    if named or not tunable:
        return list(named)
    best = max(tunable, key=lambda one: _tunable(one)[0].dice * _tunable(one)[0].sides)
    return [one for one in tunable if one is best or (best.group and one.group == best.group)]


def with_best_at(foe: Character, dice: int) -> Character:
    """Gives their best cliché so many dice, and moves the others by as many. None is taken down to nothing."""
    cliches = _tunable(foe)
    for one in cliches:
        rating = max(1, one.dice + dice - cliches[0].dice)
        lost = one.lost[: rating - 1] if len(one.lost) < one.dice else (one.lost * rating)[:rating]
        foe = foe.with_cliche(replace(one, dice=rating, lost=lost))
    return foe


def _strength_for(campaign: Campaign, here: Sides, tuned: list[Character], wanted: float) -> Strength | None:
    ids, best = [one.id for one in tuned], _tunable(tuned[0])[0]

    def fight(dice: int, within: float) -> FightOdds:
        return _fight(campaign, here, [with_best_at(one, dice) if one.id in ids else one for one in here.foes], within)

    most = min(best.dice + _MOST_DICE_ADDED, limits.POOL)
    dice, odds = next(iter(nearest(fight, wanted, most, WITHIN, best.dice).items()))
    who = word_cast((one.name, one.group) for one in tuned)
    # The cliché may not be the one that they fight with, as with a witch, and then no rating makes a difference.
    is_idle = dice == best.dice or abs(odds.win - fight(best.dice, WITHIN).win) <= WITHIN
    return None if is_idle else Strength(who, ids, best.name, dice, best.dice, _difficulty(here, odds))


def proposal_for(campaign: Campaign, scene: Scene, wanted: float, named: Sequence[Character] = ()) -> Proposal:
    (here,) = sides_in(campaign, [scene])
    foes, heroes = ranked(here.foes), here.party
    if not (foes and heroes):
        why = f"{scene.title} has nobody to fight." if heroes else "There is no hero who can fight."
        raise Refusal(f"{why} {here.left_out}".rstrip())

    def lineup(size: int) -> list[Character]:
        ids, model = count(campaign.serial.last + 1), fresh(foes[-1])
        return foes[:size] + [replace(model, id=next(ids)) for _ in range(size - len(foes))]

    most = min(max(len(foes), MOST_FOES), limits.FIGHTERS - len(heroes))
    tuned = to_tune(scene, foes, named)
    with progress.part(0, 2):
        found = nearest(
            lambda size, within: _fight(campaign, here, lineup(size), within), wanted, most, WITHIN, len(foes)
        )
    with progress.part(1, 2):
        strength = _strength_for(campaign, here, tuned, wanted) if tuned else None
    size, odds = next(iter(found.items()))
    cast = word_cast((one.name, one.group or one.name) for one in lineup(size))
    return Proposal(size, cast, _difficulty(here, odds), size == len(foes), here.left_out, strength)
