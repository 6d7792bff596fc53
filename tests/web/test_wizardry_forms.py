"""Wizard Violence's forms show only what the moment needs."""

import re

import pytest

from risuskit import Table


@pytest.fixture
def served(tmp_path, share):
    with Table.new(tmp_path / "duel.risus") as table:
        table.run('add "Dee: Occultist (3), Rank 1" --hero')
        table.run('add "Thug (2)" --npc')
        table.run("spirit Imp --energy 2")
        yield share(table)


def test_only_a_spirit_is_offered_to_command(gm):
    form = gm.get("form?command=command").text
    assert ("Imp" in form, "Thug" in form) == (True, False)


@pytest.mark.parametrize(
    ("effect", "needs"),
    [("lightning", {"on"}), ("hail", set()), ("earthquake", {"absent"}), ("destroy", {"on", "object"}),
     ("elements", {"on", "element", "does"})],
)  # fmt: skip
def test_the_sigils_form_shows_only_what_its_effect_needs(gm, effect, needs):
    form = gm.get(f"form?command=sigil&caster=Dee&effect={effect}").text
    assert {name for name in ("on", "absent", "object", "element", "does") if f'name="{name}"' in form} == needs


@pytest.mark.parametrize(("effect", "several"), [("lightning", 0), ("destroy", 0), ("elements", 0), ("stars", 1)])
def test_only_an_effect_that_takes_several_targets_has_ticks_for_them(gm, effect, several):
    form = gm.get(f"form?command=sigil&caster=Dee&effect={effect}").text
    assert set(re.findall(r'<(input|select)[^>]* name="on"', form)) == {["select", "input"][several]}
