"""Resting and nursing."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import all_named, one_character
from risuskit.dice.dealer import Dealer
from risuskit.parts.body import ARMOUR, LIFE, Activity, Mending
from risuskit.parts.time import Duration
from risuskit.readers.names import match
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.supplements.ironsides.commands.wounds import Someone, one_living
from risuskit.supplements.ironsides.events import (
    ACTIVITIES,
    ACTIVITIES_OF_ALL,
    NURSED,
    NURSING_STOPS,
    PACE_SET,
)
from risuskit.supplements.ironsides.rules.healing import hurt_name, hurts, mending_of, with_mending, without_nurse
from risuskit.supplements.ironsides.rules.recovery import unit_of
from risuskit.wording.report import Report
from risuskit.wording.values import word_duration


def _hurt_named(character: Character, typed: str) -> int:
    callings = [(cliche.name, cliche.id) for cliche in character.healing_callings]
    return match(typed, [*callings, ("life", LIFE), ("armour", ARMOUR)], "Calling", character.name)


def _relieve(campaign: Campaign, nurse: int) -> None:
    """Stops a nurse from tending whoever they were."""
    campaign.put(*[rest for one in campaign.characters.values() if (rest := without_nurse(one, nurse)) is not one])


class SetActivity(Action, tag="activity"):
    """Say how people spend their time. Rest heals twice as fast as mild exertion; strenuous, not at all.

    risus activity rest Thatcher Werner
    risus activity mild
    """

    activity: Annotated[Activity, arg("What they do.")]
    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side", blank="everyone", lead=",")] = ()

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        named = all_named(campaign, self.who)
        if not campaign.settings.ironsides:
            raise Refusal("That needs the ironsides preset.")
        if named and all(character.dead for character in named):
            raise Refusal(f"{named[0].name} is dead.")
        campaign.put(*[one.with_body(activity=self.activity) for one in named or campaign.characters.values()])
        for character in [one for one in named if not one.dead]:
            ask.tell(ACTIVITIES[self.activity], character.who)
        if not named:
            ask.tell(ACTIVITIES_OF_ALL[self.activity])


class Nurse(Action, tag="nurse"):
    """An assistant tends one hurt until it is whole. That doubles its healing; on armour each adds a point.

    risus nurse Svensen artist --by Frieda
    risus nurse Thatcher life
    """

    who: Someone
    hurt: Annotated[str, arg("A Calling, life or armour.", "cliche", blank="the worst")] = ""
    by: Annotated[
        str, Opt("The assistant, who leaves any other patient.", "character", blank="someone unnamed", lead=",")
    ] = ""
    stop: Annotated[bool, Opt("Nobody tends it any more or, with --by, that assistant no longer does.")] = False

    player = "by"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        nurse = one_character(campaign, self.by) if self.by else None
        if self.stop:
            self._stop(campaign, ask, nurse)
            return
        if nurse:
            nurse.check_able()
            _relieve(campaign, nurse.id)
        patient = one_living(campaign, self.who)
        missing = hurts(patient)
        worst = max(missing, key=lambda hurt: (hurt == LIFE, hurt != ARMOUR, missing[hurt]), default=0)
        hurt = _hurt_named(patient, self.hurt) if self.hurt else worst
        if hurt not in missing:
            raise Refusal(f"{patient.name} has nothing there to heal.")
        if nurse and nurse.id == patient.id:
            raise Refusal(f"{patient.name} needs someone else for an assistant.")
        mending = mending_of(patient, hurt)
        nurses = (*(mending.nurses if hurt == ARMOUR else ()), nurse.id if nurse else 0)
        campaign.put(with_mending(patient, {hurt: replace(mending, nurses=nurses)}))
        ask.tell(NURSED, patient.who, nurse.who if nurse else None, hurt=hurt_name(patient, hurt))

    def _stop(self, campaign: Campaign, ask: Dealer, nurse: Character | None) -> None:
        patient = one_living(campaign, self.who)
        changes = {}
        for hurt in [_hurt_named(patient, self.hurt)] if self.hurt else hurts(patient):
            mending = mending_of(patient, hurt)
            staying = tuple(id for id in mending.nurses if nurse and id != nurse.id)
            if staying != mending.nurses:
                changes[hurt] = replace(mending, nurses=staying)
                ask.tell(NURSING_STOPS, patient.who, nurse.who if nurse else None, hurt=hurt_name(patient, hurt))
        if not changes:
            there = " there" if self.hurt else ""
            raise Refusal(f"{f'{nurse.name} is not' if nurse else 'Nobody is'} tending {patient.name}{there}.")
        campaign.put(with_mending(patient, changes))


class Pace(Action, tag="pace"):
    """The GM's say in how something heals. With no option, it goes back to the usual pace, unswapped.

    risus pace Frieda poet --times 2
    risus pace Frieda poet --swap --each "1 day"
    """

    who: Someone
    hurt: Annotated[str, arg("A Calling, life or armour.", "cliche", blank="every Calling")] = ""
    times: Annotated[float | None, Opt("So many times the usual speed, until you set it again.", high=1000)] = None
    swap: Annotated[bool, Opt("Keeping busy heals it as rest would, and rest as exertion would.")] = False
    each: Annotated[str, Opt("A Calling heals in this unit instead of the hour, until it is whole.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_living(campaign, self.who)
        named = _paced_by(character, self.hurt)
        missing = hurts(character)
        if self.each and (LIFE in named or ARMOUR in named):
            raise Refusal("Only a Calling has a unit of its own. Use --times.")
        if self.each and not any(hurt in missing for hurt in named):
            raise Refusal(f"{character.name} has no lost dice there, and a unit lasts only until they are back.")
        if self.swap and ARMOUR in named:
            raise Refusal("Armour comes back alike at rest and on the road, so there is nothing to swap.")
        if self.times and self.times < 0.01:
            raise Refusal("The slowest pace is --times 0.01, or 0 for no healing at all.")
        for hurt in named:
            mending = self._paced(hurt, mending_of(character, hurt), missing=hurt in missing)
            character = with_mending(character, {hurt: mending})
            ask.tell(
                PACE_SET,
                character.who,
                hurt=hurt_name(character, hurt),
                times=f"{mending.pace / 100:g}" if mending.pace != 100 else None,
                unit=word_duration(Duration(mending.unit)) if mending.unit else None,
                swapped="rest and exertion swapped" if mending.swapped else None,
            )
        campaign.put(character)

    def _paced(self, hurt: int, mending: Mending, *, missing: bool) -> Mending:
        if self.times is None and not (self.swap or self.each):
            return replace(mending, pace=100, swapped=False)
        if self.times is not None:
            mending = replace(mending, pace=round(self.times * 100))
        if self.each and missing:
            old, new = unit_of(hurt, mending), read_duration(self.each).length
            delay = mending.delay and mending.delay * new // old
            mending = replace(mending, unit=new, delay=delay, progress=mending.progress * new // old)
        return replace(mending, swapped=mending.swapped or self.swap)


class Paces(Query[list[Mending]]):
    """How those hurts heal that `pace` would set, for its form."""

    who: Someone
    hurt: Annotated[str, arg("A Calling, life or armour.")] = ""

    def answer(self, campaign: Campaign) -> Report[list[Mending]]:
        character = one_living(campaign, self.who)
        return Report([mending_of(character, hurt) for hurt in _paced_by(character, self.hurt)], [])


def _paced_by(character: Character, typed: str) -> list[int]:
    return [_hurt_named(character, typed)] if typed else [cliche.id for cliche in character.healing_callings]
