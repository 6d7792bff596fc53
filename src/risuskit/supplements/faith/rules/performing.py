"""A casting in its campaign: who is free to make it, what helps, and what comes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.campaign.contests import opponents_of
from risuskit.campaign.roster import new_being
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events.magic import SUMMONED
from risuskit.parts.cliche import Cliche
from risuskit.parts.devotion import Potion
from risuskit.parts.effects import Effect
from risuskit.parts.sites import Site
from risuskit.parts.time import Duration
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, soured
from risuskit.supplements.faith.events import BREWED
from risuskit.supplements.faith.rules.calamity import angry_spirit, calamity, fight_spirit
from risuskit.supplements.faith.rules.casting import Casting
from risuskit.supplements.faith.rules.ingredients import with_potion
from risuskit.supplements.faith.rules.invoking import Rite, paid, prepare, roll_effect


def head_count(bearers: Sequence[Bearer]) -> int:
    return sum(bearer.people if isinstance(bearer, Site) else 1 for bearer in bearers)


def homunculus_of(campaign: Campaign, sorcerer: Character) -> Character | None:
    made = [one for one in campaign.characters.values() if one.devotion.homunculus_of == sorcerer.id]
    return next((one for one in made if not one.dead), None)


def check_free_to_cast(campaign: Campaign, caster: Character, *, undisturbed: bool) -> None:
    """Refuses a caster who is not free. One who has acted casts in the next round, as yet unattacked."""
    caster.check_standing()
    fight = campaign.fight
    if opponents_of(campaign, caster, "spiritual"):
        raise Refusal(
            f"{caster.name} is in Spiritual Combat, and can create no Effect until it is over.",
            Remedy("The GM can {} it.", "end"),
        )
    if fight and caster.id in fight.assailed and caster.id not in fight.attacked and not undisturbed:
        raise Refusal(
            f"{caster.name} was attacked physically in this round, and an Effect takes too long to create. "
            "The GM can allow it with --undisturbed.",
            Remedy("Otherwise it waits for the {} round.", "next"),
        )


def rite_for(campaign: Campaign, caster: Character, calling: Cliche, casting: Casting) -> Rite:
    homunculus = homunculus_of(campaign, caster)
    if homunculus and casting.being == "homunculus":
        raise Refusal(f"{caster.name} already has a homunculus, {homunculus.name}, and can have only one.")
    footing = caster.devotion.footing
    site = campaign.all(Site)[footing.site] if footing else None
    return prepare(caster, calling, casting, site, homunculus=homunculus is not None and not homunculus.helpless)


def perform(campaign: Campaign, ask: Ask, rite: Rite, intended: Effect) -> int:
    """Pay and roll, through to any calamity. The dice that survive."""
    result = roll_effect(ask, rite, intended.name, intended.id)
    caster = paid(rite, campaign.clock.after(rite.casting.duration))
    if result.mishap and rite.price.might and rite.calling and rite.calling.faith:
        spirit = angry_spirit(campaign.new_id(), rite.price.might)
        caster, banished = fight_spirit(ask, campaign.settings, caster, rite.calling, spirit)
        caster = (
            caster
            if banished
            else calamity(ask, caster, _rebound(intended, rite.calling), rite.price.might, campaign.clock)
        )
    campaign.put(caster)
    return result.value


def _rebound(intended: Effect, faith: Cliche) -> Effect:
    return intended if intended.harmful else soured(intended, faith.id)


def summon(campaign: Campaign, ask: Ask, rite: Rite, effect: Effect, name: str, group: str) -> None:
    assert rite.casting.being is not None
    master = rite.caster
    embodied = replace(effect, embodied=True, secret=False)
    being = new_being(campaign, master, name, group=group, secret=effect.secret, effects=(embodied,))
    if rite.casting.being == "homunculus":
        campaign.put(being.with_devotion(homunculus_of=master.id))
    ask.tell(SUMMONED, being.who, master.who, being=rite.casting.being, about=effect.id)


def bottle(campaign: Campaign, ask: Ask, rite: Rite, effect: Effect, shelf_life: Duration, calling: str) -> None:
    """Puts an Effect in the caster's stores as a potion, with a dose for each target."""
    casting, witch = rite.casting, campaign.characters[rite.caster.id]
    spoils = campaign.clock.after(shelf_life)
    potion = Potion(effect, casting.duration, spoils, casting.targets, casting.modifies, calling)
    campaign.put(with_potion(witch, potion))
    date = campaign.clock.date(spoils).isoformat()
    ask.tell(BREWED, witch.who, effect=effect.name, doses=potion.doses, date=date, about=effect.id)
