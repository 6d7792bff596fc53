"""A manifest whose switch does not exist would only make its tab vanish, so it must fail here."""

from risuskit import supplements
from risuskit.commands.keeping.settings import switches
from risuskit.rules.settings import MAGIC, Settings


def never_offered(manifests):
    magic = Settings().with_only(MAGIC).magic
    return [one.title for one in manifests if not one.is_offered("ironsides", magic)]


def test_every_supplement_is_offered_once_its_switch_is_on():
    assert never_offered(supplements.installed()) == []


def test_each_kind_of_magic_is_one_supplements_and_can_be_switched():
    assert sorted(one.switch for one in supplements.installed() if one.switch) == sorted(MAGIC)
    assert set(MAGIC) <= {one.name for one in switches()}


def test_a_switch_that_is_misspelt_or_is_not_magic_is_caught():
    sound = next(one for one in supplements.installed() if one.switch)
    slips = [sound._replace(title=switch, switch=switch) for switch in ("fiath", "casting_call", "pumps")]
    assert never_offered([sound, *slips]) == ["fiath", "casting_call", "pumps"]
