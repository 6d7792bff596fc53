"""When someone will be whole."""

from msgspec import Struct

from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query
from risuskit.commands.parsing.names import one_character
from risuskit.parts.body import Activity
from risuskit.parts.time import Clock, Duration
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.supplements.ironsides.commands.wounds import Someone, one_living
from risuskit.supplements.ironsides.rules.healing import Forecast, forecast, hurt_name, hurts, mending_of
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
        as_now, at_rest = _forecasts(character, clock)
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
            if names := _nurses(campaign, character, hurt):
                lines.append(Line("working", f"{hurt_name(character, hurt)} is tended by {' and '.join(names)}."))
        data = Outlook(
            activity=character.body.activity if character.body else None,
            whole=_data(_last(as_now)),
            at_rest=_data(_last(at_rest)),
            hurts={hurt_name(character, hurt): _data(when) for hurt, when in as_now.items()},
        )
        return Report(data, lines)


class HurtView(Struct, frozen=True):
    id: int
    """Of a Calling, or else `LIFE` or `ARMOUR`."""
    name: str
    when: str
    nurses: list[str]
    can_be_nursed: bool


class Hurts(Query[list[HurtView]]):
    """Each thing that someone has to heal, and when it will be whole, for their sheet."""

    who: Someone

    def answer(self, campaign: Campaign) -> Report[list[HurtView]]:
        character = one_living(campaign, self.who)
        character.check_unveiled()
        as_now, at_rest = _forecasts(character, campaign.clock)

        def view(hurt: int) -> HurtView:
            now, rested = as_now[hurt], at_rest[hurt]
            when = f"whole in {_span(now)}" if now else "not healing"
            when += f", or in {_span(rested)} at rest" if now and rested and rested != now else ""
            when = f"needs rest, and is then whole in {_span(rested)}" if rested and not now else when
            nurses = _nurses(campaign, character, hurt)
            return HurtView(hurt, hurt_name(character, hurt), when, nurses, hurt in hurts(character))

        return Report([view(hurt) for hurt in as_now], [])


def _forecasts(character: Character, clock: Clock) -> list[dict[int, Forecast | None]]:
    """As things are, and at rest."""
    apart = {
        id: Forecast(seconds, seconds)
        for hooks in hooks_of(character)
        for id, seconds in hooks.recovering(character).items()
    }
    return [forecast(character, clock, resting=resting) | apart for resting in (False, True)]


def _nurses(campaign: Campaign, character: Character, hurt: int) -> list[str]:
    ids = mending_of(character, hurt).nurses if character.body else ()
    return [known.name if (known := campaign.characters.get(id)) else "someone" for id in ids]


def _last(forecasts: dict[int, Forecast | None]) -> Forecast | None:
    known = [Forecast(0, 0), *filter(None, forecasts.values())]
    return None if None in forecasts.values() else Forecast(*map(max, zip(*known, strict=True)))


def _data(when: Forecast | None) -> TimeToHeal | None:
    return TimeToHeal(when.soonest, when.latest) if when else None


def _span(when: Forecast) -> str:
    return " to ".join(dict.fromkeys(word_duration(Duration(seconds)) for seconds in when))


def _worded(when: Forecast | None, clock: Clock) -> str:
    if when is None:
        return "not healing"
    span = _span(when)
    is_sure = span == word_duration(Duration(when.latest))
    return f"in {span} ({word_date(clock.date(clock.now + when.latest))})" if is_sure else f"in {span}"
