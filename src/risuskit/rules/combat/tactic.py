"""What one character chooses for one roll, whether they may, and what it costs them."""

from msgspec import Struct
from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.events.fights import PUMP_PAID
from risuskit.parts.cliche import NO_CLICHE, Cliche, Contest
from risuskit.parts.devotion import BORROWED
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim
from risuskit.rules.combat.losses import lose_dice
from risuskit.rules.settings import Settings


class Tactic(Struct, frozen=True):
    using: int | None = None
    inappropriate: bool | None = None
    """None leaves the cliché marked as it was."""
    pump: int = 0
    lucky: int = 0
    bonus: int = 0
    """Dice that the GM adds to, or takes from, this one roll."""
    boost: tuple[int, ...] = ()
    aim: Aim | None = None
    questing: int = 0
    quest: int = 0
    """Which of their quests those dice come from."""
    plus: int = 0
    """What the GM adds to, or takes from, the total of this one roll."""
    shock: int = 0
    """Shock Dice that this one blow has besides the weapon's, as from a charge."""

    @property
    def stroke(self) -> tuple[Aim | None, int]:
        """All of it that bears on the blow, and not just on the roll."""
        return self.aim, self.shock

    def cliche_of(self, character: Character) -> Cliche:
        return character.active if self.using is None else character.cliche(self.using)

    def brought_by(self, character: Character) -> Cliche:
        """The cliché that decides whether a new contest is spiritual."""
        return character.foremost if self.using is None else character.cliche(self.using)


PLAIN = Tactic()
NO_PUMPS = ("This campaign has no pumps.", Remedy("{} allows them.", "rule", ("pumps", "on")))


def take_up(character: Character, tactic: Tactic, contest: Contest) -> Character:
    """Join the fight with the chosen cliché, or change to it."""
    cliche, marked, inappropriate = tactic.cliche_of(character), character.stance.inappropriate, tactic.inappropriate
    if tactic.using is None and character.stance.using is None:
        cliche = _opener(character, contest)
    if cliche.faith and contest in ("physical", "spiritual"):
        inappropriate = contest == "physical"
    using = cliche.id
    if inappropriate is not None and inappropriate != (using in marked):
        marked = (*marked, using) if inappropriate else tuple(id for id in marked if id != using)
    if (using, marked) == (character.stance.using, character.stance.inappropriate):
        return character
    return character.with_stance(using=using, inappropriate=marked)


def turned_to(character: Character, was: Contest, contest: Contest) -> Character:
    """Moves them to another kind of contest, with the cliché that they last used in it, or one that suits."""
    favoured, active = dict(character.stance.favoured), character.active
    cliche = character.cliche(favoured.pop(contest, NO_CLICHE.id))
    if not character.level(cliche, contest):
        cliche = _suited(character, active, contest)
    return character.with_stance(using=cliche.id, favoured=(*favoured.items(), (was, active.id)))


def _suited(character: Character, active: Cliche, contest: Contest) -> Cliche:
    """Picks a cliché that suits. Outside Spiritual Combat, Borrowed Faith and spirits yield, and raw Faith comes last."""
    with_dice = [one for one in character.own_callings if character.level(one, contest)]
    if contest == "spiritual":
        return character.possessor or next((one for one in (active, *with_dice) if one.faith), active)
    if active.id == BORROWED or active == character.possessor:
        active = character.first_with_dice(contest)
    return next((one for one in (active, *with_dice) if not one.faith), active)


def _opener(character: Character, contest: Contest) -> Cliche:
    """Returns the cliché to open with. In Spiritual Combat that is a possessing spirit, or else a Faith."""
    if contest != "spiritual":
        return character.first_without_faith(contest)
    first = character.first_with_dice(contest)
    return character.possessor or next((one for one in character.shaped if one.faith and character.level(one)), first)


def check(character: Character, tactic: Tactic, settings: Settings, contest: Contest, spare: int) -> None:
    """Refuse a tactic that has no meaning. `spare` is the lent and situational dice that count for this roll."""
    character.check_unveiled()
    name, cliche = character.name, tactic.cliche_of(character)
    level = character.level(cliche, contest) + spare
    if not level:
        if not cliche.dice:
            raise Refusal(f"{name} has no cliché to roll. In a conflict, the GM can lend everyone two dice.")
        raise Refusal(f"{name} has no dice left in {cliche.name}.")
    if cliche.tools == "essential":
        raise Refusal(f"{name} cannot use {cliche.name} without its tools.")
    if tactic.pump and not settings.pumps:
        raise Refusal(*NO_PUMPS)
    _check_pump(name, cliche, level, tactic.pump)
    if character.effects and (spirit := character.possessor):
        _check_possessed(character, spirit, tactic, contest)
    if tactic.lucky and not settings.lucky_shots:
        raise Refusal("This campaign has no Lucky Shots.", Remedy("{} allows them.", "rule", ("lucky-shots", "on")))
    if tactic.lucky > character.lucky_shots:
        shots = "Lucky Shot" if character.lucky_shots == 1 else "Lucky Shots"
        raise Refusal(f"{name} has {character.lucky_shots} {shots} left.")
    if tactic.questing and not settings.questing_dice:
        raise Refusal("This campaign has no Questing Dice.", Remedy("{} allows them.", "rule", ("questing-dice", "on")))
    if tactic.questing and tactic.questing > (quest := character.quests[tactic.quest]).dice:
        raise Refusal(f"{name} has {quest.dice} of their Questing Dice left for {quest.name}.")
    if (tactic.boost or tactic.aim) and not settings.ironsides:
        raise Refusal(f"{'Boosting' if tactic.boost else 'Aiming'} needs the ironsides preset.")
    if tactic.aim and contest != "physical":
        raise Refusal(f"Only a physical attack can be aimed, and this contest is {contest}.")
    if tactic.shock and not (settings.ironsides and contest == "physical"):
        raise Refusal("Only a physical blow under the ironsides preset can carry Shock.")
    for id in tactic.boost:
        _check_booster(character, cliche, character.cliche(id), tactic.pump, settings, contest)


def _check_possessed(host: Character, spirit: Cliche, tactic: Tactic, contest: Contest) -> None:
    """Refuses to boost with a possessing spirit, pump it, or roll it outside Spiritual Combat. It is not the host's."""
    rolled = tactic.cliche_of(host).id == spirit.id
    if spirit.id in tactic.boost or (rolled and (tactic.pump or contest != "spiritual")):
        raise Refusal(f"The spirit that possesses {host.name} rolls its Might only in Spiritual Combat, and unpumped.")


def _check_pump(name: str, cliche: Cliche, level: int, pump: int) -> None:
    if pump > level:
        dice = "1 die" if level == 1 else f"{level} dice"
        raise Refusal(f"{name} has {dice} left in {cliche.name}, so can pump at most {level}.")


def _check_booster(
    character: Character, active: Cliche, booster: Cliche, pump: int, settings: Settings, contest: Contest
) -> None:
    level = character.level(booster, contest)
    if booster.id == active.id:
        raise Refusal(f"{active.name} cannot boost itself.")
    if settings.pumps and settings.double_pumps and booster.double_pump != active.double_pump:
        raise Refusal(f"{booster.name} cannot boost {active.name}: single- and double-pump Callings do not combine.")
    if not level:
        raise Refusal(f"{character.name} has no dice left in {booster.name} to boost with.")
    if booster.tools == "essential":
        raise Refusal(f"{character.name} cannot use {booster.name} without its tools.")
    if level > character.level(active, contest):
        raise Refusal(f"{booster.name} is higher than {active.name}, so use it and boost with {active.name}.")
    _check_pump(character.name, booster, level, pump)


def pay(ask: Ask, character: Character, tactic: Tactic, cliche: int, contest: Contest, *, fighting: bool) -> Character:
    """Pays for a roll, win or lose: the pump and the Lucky Shots. It also marks the cliché for advancement."""
    for id in (cliche, *tactic.boost):
        if (rolled := character.cliche(id)).regained or not rolled.used:
            character = character.with_cliche(replace(rolled, used=True, regained=0))
    if tactic.lucky:
        character = replace(character, lucky_shots=character.lucky_shots - tactic.lucky)
    if tactic.questing:
        spent = (
            replace(one, dice=one.dice - tactic.questing) if at == tactic.quest else one
            for at, one in enumerate(character.quests)
        )
        character = replace(character, quests=tuple(spent))
    if tactic.pump:
        ask.tell(PUMP_PAID, character.who, dice=tactic.pump, boosters=len(tactic.boost) or None)
        character = lose_dice(character, cliche, tactic.pump, contest, fighting=fighting)
        for id in tactic.boost:
            character = lose_dice(character, id, tactic.pump, contest, fighting=fighting, on_spare=False)
    return character
