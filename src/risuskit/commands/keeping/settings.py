"""The campaign's switches."""

from typing import Annotated, NamedTuple, get_args, get_origin

from msgspec.structs import fields, replace

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Query, arg
from risuskit.commands.parsing.lines import read_number, read_switch
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import PREFERENCE_SET, RULE_SET
from risuskit.readers.names import either, match
from risuskit.refusal import Refusal
from risuskit.rules.settings import MAGIC, Settings
from risuskit.wording.report import Line, Report, Row

_OUTSIDE_FIGHTS = ("pump-single-actions", "advance-on-rating", "sidekicks", "open-rolls")
_PREFERENCES = ("names", "by-post")
"""They change no rule, so players are not told of them."""
_ALSO_CALLED = {"shieldmates": "sidekicks", "forum": "by-post", "play-by-post": "by-post"}


class Switch(NamedTuple):
    name: str
    field: str
    help: str
    bounds: tuple[int, int] | None
    """The least and the most, if it is a number."""
    choices: tuple[str, ...]
    """What it can be, if it is a word."""

    @property
    def is_on_or_off(self) -> bool:
        return not (self.bounds or self.choices)

    def read(self, word: str) -> int | str:
        if self.choices:
            if (choice := word.strip().lower().replace(" ", "-")) not in self.choices:
                raise Refusal(f"The rule {self.name} can be {either(self.choices)}.")
            return choice
        return read_number(word, self.name, *self.bounds, int) if self.bounds else read_switch(word)

    @property
    def magic(self) -> str | None:
        """The switch of the kind of magic that it turns on, or is part of."""
        return next((kind for kind, parts in MAGIC.items() if self.name in (kind, *parts)), None)

    @property
    def bears_on_odds(self) -> bool:
        """Whether the switch is one that is on or off, and bears on the odds of a fight."""
        return self.is_on_or_off and not (self.magic or self.name in (*_OUTSIDE_FIGHTS, *_PREFERENCES))


def switches() -> list[Switch]:
    metas = {field.name: get_args(field.type) for field in fields(Settings) if get_origin(field.type) is Annotated}
    return [
        Switch(
            field.replace("_", "-"), field, meta.description, (meta.ge, meta.le) if meta.le else None, get_args(kind)
        )
        for field, (kind, meta) in metas.items()
    ]


def with_switch(settings: Settings, name: str, word: str) -> tuple[Settings, Switch]:
    name = name.replace(" ", "-").replace("_", "-")
    switch = match(_ALSO_CALLED.get(name.lower(), name), [(switch.name, switch) for switch in switches()], "rule")
    settings = replace(settings, **{switch.field: switch.read(word)})
    settings.check()
    return settings, switch


def _worded(settings: Settings, switch: Switch) -> str:
    value = getattr(settings, switch.field)
    return ("on" if value else "off") if switch.is_on_or_off else str(value)


RulesInForce = dict[str, str | int]
"""The preset, then each switch by name. A struct would have to repeat the fields of `Settings`."""


class ShowRules(Query[RulesInForce], tag="rules"):
    """List the campaign's preset and switches.

    risus rules
    """

    def answer(self, campaign: Campaign) -> Report[RulesInForce]:
        settings = campaign.settings
        lines = [Row("plain", f"{one.name:22}{_worded(settings, one):4} {one.help}") for one in switches()]
        data: RulesInForce = {"preset": settings.preset}
        data |= {one.name: getattr(settings, one.field) for one in switches()}
        return Report(data, [Line("headline", f"Preset: {settings.preset}"), *lines])


class SetRule(Action, tag="rule"):
    """Change one of the campaign's switches.

    risus rule creation-points 200
    risus rule leader-picks off
    risus rule names fantasy
    """

    tip = "`rules` lists them."
    name: Annotated[str, arg("The switch.", hint="")]
    value: Annotated[str, arg("On, off, a number or a word.")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        settings, switch = with_switch(campaign.settings, self.name, self.value)
        campaign.put(settings)
        ask.tell(
            PREFERENCE_SET if switch.name in _PREFERENCES else RULE_SET,
            name=switch.name,
            value=_worded(settings, switch),
        )
