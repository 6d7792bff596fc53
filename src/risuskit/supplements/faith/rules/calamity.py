"""What comes of a Sorcerer's Mishap: the angry spirit, and the six things that it can do."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice
from risuskit.dice.pool import Pool
from risuskit.parts.cliche import Cliche
from risuskit.parts.effects import Effect
from risuskit.parts.stance import Stance
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.side import Side
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.rolls import half
from risuskit.rules.effects import lay
from risuskit.rules.growth import without_cliche
from risuskit.rules.settings import Settings
from risuskit.supplements.faith.events import (
    CALAMITIES,
    CALAMITY_AGES,
    CALLING_WITHERS,
    SPIRIT_BANISHED,
    SPIRIT_RISES,
    SPIRIT_WINS,
)
from risuskit.supplements.ironsides.rules.ageing import aged_by

YEARS_LOST = Pool(3)


def angry_spirit(id: int, might: int) -> Character:
    return Character(id, "The angry spirit", (Cliche(1, "Might", might),))


def at_full_faith(sorcerer: Character, faith: Cliche) -> Character:
    """Returns the Sorcerer as they meet the spirit: at full Faith, and apart from any other fight."""
    return replace(sorcerer.with_cliche(replace(faith, lost=(), tools="ready")), stance=Stance(using=faith.id))


def fight_spirit(
    ask: Ask, settings: Settings, sorcerer: Character, faith: Cliche, spirit: Character
) -> tuple[Character, bool]:
    """Play the whole Spiritual Combat. The Sorcerer afterwards, and whether the spirit was banished."""
    ask.tell(SPIRIT_RISES, sorcerer.who, might=spirit.cliches[0].dice)
    mine, theirs = Side((at_full_faith(sorcerer, faith),)), Side((spirit,))
    while mine.standing and theirs.standing:
        pumps = [str(pump) for pump in range(mine.members[0].dice_in_fight("spiritual") + 1)]
        tactic = Tactic(pump=ask.choose(Choice(sorcerer.who, "pump against the spirit", tuple(pumps))))
        theirs, mine = exchange(ask, settings, "spiritual", theirs, replace(mine, tactics=((sorcerer.id, tactic),)))
    fought, spent = mine.members[0].cliche(faith.id), sorcerer.cliche(faith.id)
    banished = not theirs.standing
    ask.tell(SPIRIT_BANISHED if banished else SPIRIT_WINS, sorcerer.who)
    return sorcerer.with_cliche(replace(spent, lost=max(fought.lost, spent.lost, key=len))), banished


def calamity(
    ask: Ask, victim: Character, intended: Effect, might: int, clock: Clock, result: int | None = None
) -> Character:
    """Plays a calamity. `intended` is the Effect that was being cast, as it would rebound on the caster."""
    result = result or ask.roll(victim.who, "calamity", Pool(1)).value
    mark = Effect(intended.id, "", source=intended.source, harmful=True)
    if result == 1:
        years = ask.roll(victim.who, "years", YEARS_LOST).value
        ask.tell(CALAMITY_AGES, victim.who, years=years)
        return aged_by(ask, victim, years, clock) if victim.body else victim
    ask.tell(list(CALAMITIES.values())[result - 2], victim.who)
    if result == 2:
        return lay(ask, victim, replace(mark, name="Possessed", dice=might, possesses=True, ends=intended.ends))
    if result == 3:
        return lay(ask, victim, intended)
    if result == 4:
        return lay(ask, victim.with_devotion(footing=None), replace(mark, name="Spirited away", puts="away"))
    return _withered(ask, victim) if result == 5 else replace(victim, dead=True)


def _withered(ask: Ask, victim: Character) -> Character:
    """Takes a level for good from half their Callings, picked by a die with a face for each that is left."""
    spared = list(victim.shaped)
    for _ in range(half(len(spared))):
        face = ask.roll(victim.who, "which Calling", Pool(1, len(spared))).value if len(spared) > 1 else 1
        cliche = spared.pop(face - 1)
        if cliche.dice > 1:
            victim = victim.with_lowered(replace(cliche, dice=cliche.dice - 1))
        else:
            ask.tell(CALLING_WITHERS, victim.who, cliche=cliche.name)
            victim = without_cliche(victim, cliche)
    return victim
