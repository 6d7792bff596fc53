"""Resting, nursing and growing old."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.forecast import Forecast, forecast
from risuskit.campaign.state import Campaign
from risuskit.campaign.waiting import relieve
from risuskit.commands.declare import Action, Opt, Query, arg
from risuskit.commands.ironsides.wounds import Several, Someone, living
from risuskit.commands.naming import all_named, one_character
from risuskit.dice.dealer import Dealer
from risuskit.limits import YEARS
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.ironsides.age import UNSTATED_AGE
from risuskit.rules.ironsides.body import ARMOUR, LIFE, Activity
from risuskit.rules.procedures.ironsides.ageing import age_of, aged_by, given_years, plan_next_level, with_age
from risuskit.rules.procedures.ironsides.healing import hurt_name, hurts, mending_of, with_mending
from risuskit.rules.time import Clock, Duration
from risuskit.text.names import match, tidy_name
from risuskit.text.report import Line, Report
from risuskit.text.times import read_duration, word_date, word_duration


def _hurt_named(character: Character, typed: str) -> int:
    callings = [(cliche.name, cliche.id) for cliche in character.healing_callings]
    return match(typed, [*callings, ("life", LIFE), ("armour", ARMOUR)], "Calling", character.name)


class SetActivity(Action, tag="activity"):
    """Ironsides: say how people spend their time. Rest heals twice as fast as mild exertion; strenuous, not at all.

    risus activity rest Thatcher Werner
    risus activity mild
    """

    activity: Annotated[Activity, arg("What they do.")]
    who: Annotated[tuple[str, ...], arg("Characters or groups. By default, everyone.", "side")] = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        named = all_named(campaign, self.who)
        campaign.put(*[one.with_body(activity=self.activity) for one in named or campaign.characters.values()])
        for character in named:
            ask.tell(f"activity-{self.activity}", character.who)
        if not named:
            ask.tell(f"all-{self.activity}")


class Nurse(Action, tag="nurse"):
    """Ironsides: an assistant tends one hurt until it is whole. That doubles its healing; on armour each adds a point.

    risus nurse Svensen artist --by Frieda
    risus nurse Thatcher life
    """

    who: Someone
    hurt: Annotated[str, arg("A Calling, life or armour. By default the worst.", "cliche")] = ""
    by: Annotated[
        str, Opt("The assistant, who leaves any other patient. By default, someone unnamed.", "character")
    ] = ""
    stop: Annotated[bool, Opt("Nobody tends it any more.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        nurse = one_character(campaign, self.by) if self.by else None
        if nurse:
            nurse.check_able()
            relieve(campaign, nurse.id)
        patient = one_character(campaign, self.who)
        patient.need_body()
        missing = hurts(patient)
        hurt = (
            _hurt_named(patient, self.hurt)
            if self.hurt
            else max(missing, key=lambda h: (h == LIFE, missing[h]), default=0)
        )
        if hurt not in missing:
            raise Refusal(f"{patient.name} has nothing there to heal.")
        if nurse and nurse.id == patient.id:
            raise Refusal(f"{patient.name} needs someone else for an assistant.")
        for one in missing if self.stop and not self.hurt else [hurt]:
            mending = mending_of(patient, one)
            nurses = () if self.stop else (*(mending.nurses if one == ARMOUR else ()), nurse.id if nurse else 0)
            patient = with_mending(patient, {one: replace(mending, nurses=nurses)})
        campaign.put(patient)
        what = "nursing-stops" if self.stop else "nursed"
        ask.tell(what, patient.who, nurse.who if nurse else None, hurt=hurt_name(patient, hurt))


class Pace(Action, tag="pace"):
    """Ironsides: the GM's say in how something heals.

    risus pace Frieda poet --times 2
    risus pace Frieda poet --swap --each "1 day"
    """

    who: Someone
    hurt: Annotated[str, arg("A Calling, life or armour. By default every Calling.", "cliche")] = ""
    times: Annotated[float, Opt("So many times the usual speed, until you set it again.", high=1000)] = 1
    swap: Annotated[bool, Opt("Keeping busy heals it as rest would, and rest as exertion would.")] = False
    each: Annotated[str, Opt("A Calling heals in this unit instead of the hour, until it is whole.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        for hurt in [_hurt_named(character, self.hurt)] if self.hurt else [c.id for c in character.healing_callings]:
            mending = replace(mending_of(character, hurt), pace=round(self.times * 100), swapped=self.swap)
            if self.each and hurt in (LIFE, ARMOUR):
                raise Refusal("Only a Calling has a unit of its own. Use --times.")
            if self.each and hurt in hurts(character):
                mending = replace(mending, unit=read_duration(self.each).length, progress=0)
            character = with_mending(character, {hurt: mending})
            swapped = "rest and exertion swapped" if self.swap else None
            ask.tell("pace", character.who, hurt=hurt_name(character, hurt), times=f"{self.times:g}", swapped=swapped)
        campaign.put(character)


class When(Query, tag="when"):
    """Ironsides: when will someone be whole?

    risus when Thatcher
    """

    who: Someone

    def answer(self, campaign: Campaign) -> Report:
        character, clock = one_character(campaign, self.who), campaign.clock
        activity = character.need_body().activity
        if character.dead:
            raise Refusal(f"{character.name} is dead.")
        as_now, at_rest = (forecast(character, clock, resting=resting) for resting in (False, True))
        lines = [
            Line(
                "headline",
                f"{character.name} is whole {_worded(_last(as_now), clock)}."
                if as_now
                else f"{character.name} is whole.",
            )
        ]
        for hurt, when in as_now.items():
            rested = f"; at rest, {_worded(at_rest[hurt], clock)}" if at_rest[hurt] != when else ""
            lines.append(Line("working", f"{hurt_name(character, hurt)}: {_worded(when, clock)}{rested}"))
        data = {
            "activity": activity,
            "whole": _data(_last(as_now)),
            "at_rest": _data(_last(at_rest)),
            "hurts": {hurt_name(character, hurt): _data(when) for hurt, when in as_now.items()},
        }
        return Report(data, lines)


def _last(forecasts: dict[int, Forecast | None]) -> Forecast | None:
    known = [Forecast(0, 0), *filter(None, forecasts.values())]
    return None if None in forecasts.values() else Forecast(*map(max, zip(*known, strict=True)))


def _data(when: Forecast | None) -> dict[str, int] | None:
    return when and {"soonest_seconds": when.soonest, "latest_seconds": when.latest}


def _worded(when: Forecast | None, clock: Clock) -> str:
    if when is None:
        return "never, unless something changes"
    soonest, latest = (word_duration(Duration(seconds)) for seconds in when)
    if soonest != latest:
        return f"in {soonest} to {latest}"
    return f"in {soonest} ({word_date(clock.date(clock.now + when.latest))})"


class SetAge(Action, tag="age"):
    """Ironsides: give someone's age, or add to it. They make every Age check that they pass over.

    risus age Werner 44
    risus age Werner --by 10
    risus age Werner --level 1 --name "Stiff Joints"
    """

    who: Several
    years: Annotated[int | None, arg("Their age.", high=YEARS)] = None
    by: Annotated[
        int | None, Opt(f"Years to add. Someone of no stated age starts from {UNSTATED_AGE}.", high=YEARS)
    ] = None
    no_checks: Annotated[bool, Opt("Make no checks.")] = False
    level: Annotated[int | None, Opt("Set their Age level by hand.", high=100)] = None
    name: Annotated[str, Opt("What their Age is called, as a Calling.")] = ""
    next: Annotated[int | None, Opt("The age at which their next level comes.", high=YEARS)] = None

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        for character in living(campaign, self.who):
            if self.name:
                character = with_age(character, name=tidy_name(self.name))
            if self.level is not None:
                character = plan_next_level(ask, with_age(character, level=self.level, lost=()))
            if self.years is not None:
                character = given_years(ask, character, self.years, campaign.clock, checks=not self.no_checks)
            if self.by:
                character = aged_by(ask, character, self.by, campaign.clock)
            age = age_of(character)
            if self.next is not None:
                if not age.level or age.years is None or self.next <= age.years:
                    raise Refusal("--next is a later age, for someone who has an age and an Age level.")
                character = with_age(character, next_level=self.next)
            ask.tell("age", character.who, years=age.years, name=age.name, level=age.level or None)
            campaign.put(character)
        return {"next_level": age_of(character).next_level}
