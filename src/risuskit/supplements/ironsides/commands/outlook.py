"""When someone will be whole."""

from msgspec import Struct

from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query
from risuskit.commands.parsing.names import one_character
from risuskit.parts.body import Activity
from risuskit.parts.time import Clock, Duration
from risuskit.refusal import Refusal
from risuskit.supplements.ironsides.commands.wounds import Someone
from risuskit.supplements.ironsides.rules.healing import Forecast, forecast, hurt_name, mending_of
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_date, word_duration


class TimeToHeal(Struct, frozen=True):
    soonest_seconds: int
    latest_seconds: int


class Outlook(Struct, frozen=True):
    """None stands for never, unless something changes."""

    activity: Activity | None
    """None without Ironsides, where time brings back only Faith."""
    whole: TimeToHeal | None
    at_rest: TimeToHeal | None
    hurts: dict[str, TimeToHeal | None]


class When(Query[Outlook], tag="when"):
    """When will someone be whole? Under other presets, it says when their Faith is back.

    risus when Thatcher
    """

    who: Someone

    def answer(self, campaign: Campaign) -> Report[Outlook]:
        character, clock = one_character(campaign, self.who), campaign.clock
        character.check_unveiled()
        if not campaign.settings.faith:
            character.need_body()
        if character.dead:
            raise Refusal(f"{character.name} is dead.")
        apart = {
            id: Forecast(seconds, seconds)
            for hooks in hooks_of(character)
            for id, seconds in hooks.recovering(character).items()
        }
        as_now, at_rest = (forecast(character, clock, resting=resting) | apart for resting in (False, True))
        if not as_now:
            verdict = "is whole"
        elif whole := _last(as_now):
            verdict = f"is whole {_worded(whole, clock)}"
        elif whole := _last(at_rest):
            verdict = f"must rest, and is then whole {_worded(whole, clock)}"
        else:
            verdict = "will not be whole unless something changes"
        lines = [Line("headline", f"{character.name} {verdict}.")]
        for hurt, when in as_now.items():
            rested = f"; at rest, {_worded(at_rest[hurt], clock)}" if at_rest[hurt] != when else ""
            lines.append(Line("working", f"{hurt_name(character, hurt)}: {_worded(when, clock)}{rested}"))
            if character.body and (nurses := mending_of(character, hurt).nurses):
                names = [known.name if (known := campaign.characters.get(id)) else "someone" for id in nurses]
                lines.append(Line("working", f"{hurt_name(character, hurt)} is tended by {' and '.join(names)}."))
        data = Outlook(
            activity=character.body.activity if character.body else None,
            whole=_data(_last(as_now)),
            at_rest=_data(_last(at_rest)),
            hurts={hurt_name(character, hurt): _data(when) for hurt, when in as_now.items()},
        )
        return Report(data, lines)


def _last(forecasts: dict[int, Forecast | None]) -> Forecast | None:
    known = [Forecast(0, 0), *filter(None, forecasts.values())]
    return None if None in forecasts.values() else Forecast(*map(max, zip(*known, strict=True)))


def _data(when: Forecast | None) -> TimeToHeal | None:
    return TimeToHeal(when.soonest, when.latest) if when else None


def _worded(when: Forecast | None, clock: Clock) -> str:
    if when is None:
        return "not healing"
    soonest, latest = (word_duration(Duration(seconds)) for seconds in when)
    if soonest != latest:
        return f"in {soonest} to {latest}"
    return f"in {soonest} ({word_date(clock.date(clock.now + when.latest))})"
