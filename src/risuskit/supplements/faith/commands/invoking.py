"""Marking a Calling as a Faith, and creating Effects with it: on people and places, as beings, and in bottles."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.fights import take_turn_to_cast_or_shoot
from risuskit.campaign.state import Campaign
from risuskit.campaign.time_passing import wait
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.magic.effects import Targets, modified
from risuskit.commands.parsing.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.parsing.names import bearers_named, one_character, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import WAITED
from risuskit.parts.effects import Effect
from risuskit.readers.names import match, tidy_name
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, lay
from risuskit.supplements.faith.commands.options import (
    Shaping,
    Spending,
    faith_of,
    need_faith,
    potions_by_name,
)
from risuskit.supplements.faith.events import DRINKS, FAITH_MARKED, FAITH_UNMARKED, NO_TARGETS_NAMED
from risuskit.supplements.faith.rules.calamity import calamity
from risuskit.supplements.faith.rules.casting import WHOSE, with_usual_bent
from risuskit.supplements.faith.rules.faiths import FAITHS, marked_as
from risuskit.supplements.faith.rules.ingredients import less_doses
from risuskit.supplements.faith.rules.invoking import Rite
from risuskit.supplements.faith.rules.performing import (
    bottle,
    check_free_to_cast,
    head_count,
    perform,
    rite_for,
    summon,
)
from risuskit.supplements.faith.rules.tables import A_FEW_HOURS
from risuskit.wording.values import word_duration


class MarkFaith(Action, tag="faith"):
    """Mark a Calling as one of the three Faiths, or as none. One with a Faith in its name is marked already.

    risus faith Meg farmer witchcraft
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    calling: Annotated[str, arg("The Calling.", "cliche", hint="")]
    faith: Annotated[Literal["religion", "sorcery", "witchcraft", "none"], arg("What it is.", hint="")]

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        need_faith(campaign)
        character = one_character(campaign, self.who)
        calling, faith = own_cliche(character, self.calling), FAITHS.get(self.faith)
        campaign.put(marked_as(character, calling, faith))
        if faith:
            ask.tell(FAITH_MARKED, character.who, cliche=calling.name, faith=faith.capitalize())
        else:
            ask.tell(FAITH_UNMARKED, character.who, cliche=calling.name)


def _only_faith_for(caster: Character, shaping: Shaping) -> str:
    """Names the Faith that a potion or a homunculus needs, if any, so that a caster with two need not say which."""
    needed = WHOSE["shelf-life"] if shaping.shelf_life else WHOSE["homunculus"] if shaping.homunculus else None
    return next((cliche.name for cliche in caster.shaped if needed and cliche.faith == needed), "")


def planned(
    campaign: Campaign, caster: Character, spending: Spending, shaping: Shaping, on: Sequence[str]
) -> tuple[Rite, list[Bearer]]:
    """The priced casting, and who it will land on: nobody, for a being or a potion."""
    calling, faith = faith_of(caster, spending.using or _only_faith_for(caster, shaping))
    bearers = bearers_named(campaign, on)
    casting = shaping.shaped(spending.casting(faith, max(1, head_count(bearers))))
    if casting.targets < head_count(bearers):
        raise Refusal(f"{head_count(bearers):,} targets are named, so --targets cannot be {casting.targets}.")
    rite = rite_for(campaign, caster, calling, with_usual_bent(casting))
    if casting.being or casting.shelf_life:
        if casting.shelf_life and bearers:
            raise Refusal("A potion lands on whoever drinks it. Give --targets for more doses.")
        return rite, []
    if rite.casting.bent == "harmful":
        for bearer in bearers:
            if isinstance(bearer, Character):
                bearer.check_present()
    return rite, bearers or [caster]


class Invoke(Purposeful, tag="invoke"):
    """Spend dice to create an Effect.

    A Sorcerer's Mishap is played out at once: the spirit's dice, then theirs, and then any calamity.

    risus invoke Laslo "Pious Resolve" --on Meg --spend 3 --duration "1 day" --dice "5 1"
    risus invoke Laslo Cherub --agent --spend 4 --trappings 3 --duration "6 months"
    risus invoke Agnes Love --spend 3 --sting --shelf-life "1 day"
    """

    tip = "`spell faith` prices it first."

    caster: Annotated[str, arg("Who casts it.", "character", hint="")]
    name: Annotated[str, arg("What the Effect, being or potion is called.")]
    on: Targets = ()
    spending: Annotated[Spending, Group()] = Spending()
    shaping: Annotated[Shaping, Group()] = Shaping()
    takes: Annotated[
        str, Opt("How long the casting takes, if that should pass on the clock first.", gm=True, circumstance=True)
    ] = ""
    secret: Annotated[bool, Opt("Players see neither the casting nor the Effect.", gm=True)] = False

    player = "caster"
    builds = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        need_faith(campaign)
        caster = one_character(campaign, self.caster)
        check_free_to_cast(campaign, caster, undisturbed=self.spending.undisturbed or bool(self.takes))
        if self.takes:
            _pass_time(campaign, ask, self.takes)
        elif not take_turn_to_cast_or_shoot(campaign, ask, caster, self._victims(campaign, caster), secret=self.secret):
            return {}
        caster = one_character(campaign, self.caster)
        caster.check_able()
        rite, bearers = planned(campaign, caster, self.spending, self.shaping, self.on)
        casting = rite.casting
        if bearers and not self.on and casting.targets > 1:
            ask.tell(NO_TARGETS_NAMED, caster.who)
        changes = {one.id: modified(one, self.shaping.calling) if casting.modifies else None for one in bearers}
        effect = Effect(
            campaign.new_id(),
            tidy_name(self.name),
            rite.price.total,
            rite.pool.sides,
            casting.faith,
            caster.who,
            harmful=casting.bent == "harmful",
            ends=campaign.clock.after(casting.duration),
            secret=self.secret,
        )
        rebound = replace(effect, modifies=_on_caster(caster, self.shaping.calling) if casting.modifies else None)
        if dice := perform(campaign, ask, rite, rebound):
            effect = replace(effect, dice=dice)
            if casting.being:
                summon(campaign, ask, rite, effect, *FreeNames(campaign, in_view=True).take(effect.name))
            elif casting.shelf_life:
                bottle(campaign, ask, rite, effect, casting.shelf_life, self.shaping.calling)
            for bearer in bearers:
                campaign.put(lay(ask, campaign.bearer(bearer.id), replace(effect, modifies=changes[bearer.id])))
        return {"total": rite.price.total, "surviving": dice, "mishap": not dice}

    def _victims(self, campaign: Campaign, caster: Character) -> Sequence[Bearer]:
        """Those whom it is meant to harm now. A potion has none yet."""
        rite, bearers = planned(campaign, caster, self.spending, self.shaping, self.on)
        return bearers if rite.casting.bent == "harmful" else []


def _pass_time(campaign: Campaign, ask: Dealer, typed: str) -> None:
    if campaign.fight:
        raise Refusal(
            "A fight is on, and leaves no time for a long casting.", Remedy("{} it first, or leave out --takes.", "end")
        )
    duration = read_duration(typed)
    until = campaign.clock.after(duration)
    with ask.aside():
        wait(campaign, ask, until, resting=False)
    ask.tell(WAITED, duration=word_duration(duration), date=campaign.clock.date(until).isoformat())


def _on_caster(caster: Character, calling: str) -> int:
    """The Calling that a rebounding Effect would change."""
    try:
        return modified(caster, calling)
    except Refusal:
        return modified(caster, "")


class Brew(Purposeful, tag="brew"):
    """A witch bottles an Effect, with a dose for each target. A longer shelf life costs more.

    risus brew Agnes Love --spend 4 --sting --shelf-life "1 day" --targets 3
    """

    caster: Annotated[str, arg("The witch.", "character", hint="")]
    name: Annotated[str, arg("What the potion is called.", hint="")]
    spending: Annotated[Spending, Group()] = Spending()
    shelf_life: Annotated[str, Opt("How long it keeps. It must be given.", hint="")] = ""
    modifies: Annotated[bool, Opt("It raises or lowers a Calling instead of standing alone, for a die.")] = False
    calling: Annotated[str, Opt("The Calling that it modifies.", "cliche", blank="the drinker's first")] = ""
    takes: Annotated[str, Opt("How long the brewing takes, if that should pass on the clock first.", gm=True)] = ""
    secret: Annotated[bool, Opt("Players see neither the brewing nor the potion's Effect.", gm=True)] = False

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        if not self.shelf_life:
            free = word_duration(A_FEW_HOURS)
            raise Refusal(
                f"Say how long it is to keep, with --shelf-life. Up to {free} is free, and longer costs dice."
            )
        shaping = Shaping(self.modifies, self.calling, shelf_life=self.shelf_life)
        return Invoke(self.caster, self.name, (), self.spending, shaping, self.takes, self.secret).run(campaign, ask)


class Drink(Action, tag="drink"):
    """Drink a dose of a potion. Its duration starts now.

    risus drink Meg Love --from Agnes
    """

    who: Annotated[str, arg("Who drinks.", "character", hint="")]
    potion: Annotated[str, arg("Which potion.")]
    from_: Annotated[
        str, Opt("Who holds it.", "character", gm=True, blank="the drinker or else whoever does", lead=",")
    ] = ""
    calling: Annotated[str, Opt("The Calling that it modifies, if it does.", "cliche")] = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        drinker = one_character(campaign, self.who)
        drinker.check_present()
        holders = [one_character(campaign, self.from_)] if self.from_ else [drinker, *campaign.present()]
        holder, potion = match(self.potion, potions_by_name(campaign, holders), "potion")
        campaign.put(less_doses(holder, potion, 1))
        effect = replace(
            potion.effect,
            id=campaign.new_id(),
            modifies=modified(drinker, self.calling or potion.calling) if potion.modifies else None,
            ends=campaign.clock.after(potion.lasts),
        )
        if drinker.dead:
            raise Refusal(f"{drinker.name} is dead.")
        ask.tell(DRINKS, drinker.who, effect=effect.name, about=effect.id)
        campaign.put(lay(ask, campaign.characters[drinker.id], effect))


class Calamity(Action, tag="calamity"):
    """Roll on the calamity table and apply it, as for a failed exorcism or an angry demon lord.

    risus calamity Laslo --duration "1 week"
    """

    who: Annotated[str, arg("Who suffers it.", "character", hint="")]
    duration: Annotated[str, Opt("How long a possession or a rebound lasts.", blank="a few hours")] = ""
    effect: Annotated[str, Opt("The Effect that would rebound.")] = "The spirit's malice"
    strength: Annotated[int, Opt("Its dice, or the Might of a spirit that possesses.", low=1, high=limits.POOL)] = 1
    result: Annotated[int | None, Opt("Take this result instead of rolling.", low=1, high=6)] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        need_faith(campaign)
        victim = one_character(campaign, self.who)
        if victim.dead:
            raise Refusal(f"{victim.name} is dead.")
        ends = campaign.clock.after(read_duration(self.duration) if self.duration else A_FEW_HOURS)
        intended = Effect(campaign.new_id(), tidy_name(self.effect), self.strength, harmful=True, ends=ends)
        campaign.put(calamity(ask, victim, intended, self.strength, campaign.clock, self.result))
