"""The campaign's switches."""

from typing import Annotated, NamedTuple, get_args, get_origin

from msgspec.structs import fields, replace

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Query, arg
from risuskit.commands.parsing.lines import read_number, read_switch
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import RULE_SET
from risuskit.readers.names import match
from risuskit.rules.settings import MAGIC, Settings
from risuskit.wording.report import Line, Report, Row

_OUTSIDE_FIGHTS = ("pump-single-actions", "advance-on-rating", "sidekicks", "open-rolls")
_ALSO_CALLED = {"shieldmates": "sidekicks"}


class Switch(NamedTuple):
    name: str
    field: str
    help: str
    bounds: tuple[int, int] | None
    """None for on or off."""

    @property
    def magic(self) -> str | None:
        """The switch of the kind of magic that it turns on, or is part of."""
        return next((kind for kind, parts in MAGIC.items() if self.name in (kind, *parts)), None)

    @property
    def bears_on_odds(self) -> bool:
        """Whether the switch is one that is on or off, and bears on the odds of a fight."""
        return not (self.bounds or self.magic or self.name in _OUTSIDE_FIGHTS)


def switches() -> list[Switch]:
    metas = {field.name: get_args(field.type)[1] for field in fields(Settings) if get_origin(field.type) is Annotated}
    return [
        Switch(field.replace("_", "-"), field, meta.description, (meta.ge, meta.le) if meta.le else None)
        for field, meta in metas.items()
    ]


def with_switch(settings: Settings, name: str, word: str) -> tuple[Settings, Switch]:
    name = name.replace(" ", "-").replace("_", "-")
    switch = match(_ALSO_CALLED.get(name.lower(), name), [(switch.name, switch) for switch in switches()], "rule")
    value = read_number(word, switch.name, *switch.bounds, int) if switch.bounds else read_switch(word)
    settings = replace(settings, **{switch.field: value})
    settings.check()
    return settings, switch


def _worded(settings: Settings, switch: Switch) -> str:
    value = getattr(settings, switch.field)
    return str(value) if switch.bounds else "on" if value else "off"


RulesInForce = dict[str, str | int]
"""The preset, then each switch by name. A struct would have to repeat the fields of `Settings`."""


class ShowRules(Query[RulesInForce], tag="rules"):
    """List the campaign's preset and switches.

    risus rules
    """

    def answer(self, campaign: Campaign) -> Report[RulesInForce]:
        settings = campaign.settings
        lines = [Row("plain", f"{one.name:22}{_worded(settings, one):5}{one.help}") for one in switches()]
        data: RulesInForce = {"preset": settings.preset}
        data |= {one.name: getattr(settings, one.field) for one in switches()}
        return Report(data, [Line("headline", f"Preset: {settings.preset}"), *lines])


class SetRule(Action, tag="rule"):
    """Change one of the campaign's switches.

    risus rule creation-points 200
    risus rule leader-picks off
    """

    tip = "`rules` lists them."
    name: Annotated[str, arg("The switch.", hint="")]
    value: Annotated[str, arg("On, off or a number.")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        settings, switch = with_switch(campaign.settings, self.name, self.value)
        campaign.put(settings)
        ask.tell(RULE_SET, name=switch.name, value=_worded(settings, switch))
