"""Lasting effects, from any kind of magic or from the GM's own hand."""

from typing import Annotated, Literal

from msgspec.structs import asdict

from risuskit.campaign.part_views import EffectView, view_effect
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import bearers_named, effect_named, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.limits import POOL
from risuskit.parts.cliche import Faith
from risuskit.parts.effects import Effect
from risuskit.parts.time import Duration
from risuskit.readers.names import fold, tidy_name
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, lay, lift, release
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_effect

THE_CASTER = "the caster"
Targets = Annotated[
    tuple[str, ...],
    Opt(
        "A character, group, site or stat block.",
        "bearer",
        repeatable=True,
        hint="",
        walks_on=True,
        blank=THE_CASTER,
    ),
]


def read_lasting(typed: str) -> Literal["scene", "lasting"] | Duration:
    if fold(typed) in ("scene", "a scene"):
        return "scene"
    return "lasting" if fold(typed) in ("lasting", "permanent", "") else read_duration(typed)


def lasting(campaign: Campaign, typed: str) -> tuple[int | None, bool]:
    """When an effect ends on the clock, and whether it ends with the scene."""
    length = read_lasting(typed)
    return (None, length == "scene") if isinstance(length, str) else (campaign.clock.after(length), False)


def modified(bearer: Bearer, calling: str) -> int:
    """The cliché that an effect changes on this target: the one named, else their first."""
    if not isinstance(bearer, Character) or not bearer.cliches:
        raise Refusal(f"{bearer.name} has no Calling to modify.")
    return (own_cliche(bearer, calling) if calling else bearer.cliches[0]).id


class LayEffect(Action, tag="effect"):
    """Put an effect on someone or somewhere by hand, with nothing cast or spent.

    risus effect Meg "Marked for Death" 3 --harmful --faith sorcery --duration "1 month"
    risus effect Meg "Strong Arms" 2 --modifies farmer --duration scene
    """

    on: Annotated[str, arg("A character, group, site or stat block.", "bearer", hint="", walks_on=True)]
    name: Annotated[str, arg("What it is called.", hint="")]
    strength: Annotated[int, arg("Its dice.", high=POOL, hint="")] = 0
    duration: Annotated[str, Opt('A time, or "scene".', blank="lasts until it is lifted", lead=" it")] = ""
    modifies: Annotated[str, Opt("A cliché that it raises or, if harmful, lowers.", "cliche")] = ""
    harmful: Annotated[bool, Opt("It is a curse.")] = False
    faith: Annotated[Faith | None, Opt("The Faith that made it, which finds it easier to dispel.")] = None
    secret: Annotated[bool, Opt("Players do not see it.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        id, (ends, scene) = campaign.new_id(), lasting(campaign, self.duration)
        for bearer in bearers_named(campaign, [self.on]):
            effect = Effect(
                id,
                tidy_name(self.name),
                self.strength,
                source=self.faith or "",
                harmful=self.harmful,
                modifies=modified(bearer, self.modifies) if self.modifies else None,
                ends=ends,
                scene=scene,
                secret=self.secret,
            )
            campaign.put(lay(ask, bearer, effect))


class Lift(Action, tag="lift"):
    """End an effect by the GM's word.

    risus lift "Strong Arms" --on Meg
    """

    effect: Annotated[str, arg("Its name.", "effect", hint="")]
    on: Annotated[tuple[str, ...], Opt("Only on these.", "bearer", blank="wherever it is", lead=",")] = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for bearer, effect in effect_named(campaign, self.effect, self.on):
            campaign.put(lift(ask, bearer, effect))


class Trigger(Action, tag="trigger"):
    """Set off a delayed spell.

    risus trigger "Rune of Fire"
    """

    effect: Annotated[str, arg("Its name.", "effect", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for bearer, effect in effect_named(campaign, self.effect, ()):
            campaign.put(release(ask, bearer, effect, campaign.clock.now))


class EffectInPlay(EffectView, frozen=True):
    on: str


class Effects(Query[list[EffectInPlay]], tag="effects"):
    """List every effect in play.

    risus effects
    """

    def answer(self, campaign: Campaign) -> Report[list[EffectInPlay]]:
        views = [
            (one.name, view_effect(one, effect, campaign.clock)) for one in campaign.bearers() for effect in one.effects
        ]
        lines = [Line("plain", f"{name}: {word_effect(view)}") for name, view in views]
        return Report(
            [EffectInPlay(name, **asdict(view)) for name, view in views], lines or [Line("aside", "No effects.")]
        )
