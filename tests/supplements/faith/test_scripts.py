"""Faith through the real command line, and the example scripts."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"
MONTH = """\
new month.risus --rules ironsides
add "Dee: Sorcery (4), Scholar (3)"
add "Agnes: Witchcraft (4), Midwife (2)"
set Agnes purse 20
invoke Dee Pip --homunculus --spend 4 --trappings 3 --duration "1 month" --dice "4 5"
prepare Dee --by Pip --name Quicksilver
prepare Agnes --name Hemlock --weeks 3
buy Agnes 2 --name Mandrake --dice "3 4"
wait 1 week
brew Agnes Sleep --spend 3 --shelf-life "8 days" --trapping ingredients --dice "5 6"
wait 3 weeks
"""


def test_a_month_of_downtime_with_two_casters(risus):
    assert "Sleep spoils" in risus.ok("play", risus.write("month.txt", MONTH))
    dee, agnes = (risus.json("show", name, "--campaign", "month.risus") for name in ("Dee", "Agnes"))
    assert [one["cliches"][0]["current"] for one in (dee, agnes)] == [1, 4]
    uses = [sum(held["uses"] for held in one["stores"]["ingredients"]) for one in (dee, agnes)]
    assert uses == [4, 3 + 2 - 2]
    assert (agnes["stores"]["shillings"], agnes["stores"]["potions"], dee["stores"]["works"]) == (13, [], [])


def test_pricing_needs_no_campaign_and_a_blessing_shows_on_the_sheet(risus):
    options = ["--spend", 6, "--targets", 50, "--duration", "8 days", "--benevolent", "--modifies", "--trappings", 4]
    priced = risus.json("spell", "faith", "witchcraft", *options)
    assert (priced["total"], priced["ingredients"], list(risus.home.iterdir())) == (3, 7, [])
    risus.ok("new", "faith.risus", "--rules", "ironsides")
    risus.env["RISUS_CAMPAIGN"] = "faith.risus"
    risus.ok("add", "Laslo: Religion (4), Parson (3)")
    risus.ok("add", "Meg: Farmer (3)")
    risus.ok("invoke", "Laslo", "Pious Resolve", "--on", "Meg", "--spend", 3, "--duration", "1 day", "--dice", "5 1")
    assert [(one["name"], one["dice"]) for one in risus.json("show", "Meg")["effects"]] == [("Pious Resolve", 1)]
    assert "has 1 of Religion" in risus.refused("invoke", "Laslo", "More", "--spend", 2)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("script", ["faith.txt", "ironsides.txt"])
def test_an_example_runs_to_its_end(risus, script, seed):
    risus.ok("play", EXAMPLES / script, "--seed", seed)
