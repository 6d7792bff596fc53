"""The odds of a shot, and of a Mishap."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.odds.asking import Lineup, OddsQuery, RuleOverrides
from risuskit.commands.parsing.declare import Group, arg
from risuskit.dice.pool import read_pool
from risuskit.odds.rolls import mishap
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.combat.pools import mishap_chance
from risuskit.rules.settings import Settings
from risuskit.supplements.ironsides.commands.shooting import Aiming
from risuskit.supplements.ironsides.odds import shot_odds
from risuskit.supplements.ironsides.rules.shooting import tell_target_number
from risuskit.wording.events import word_pool, word_working
from risuskit.wording.report import Chance, Line, Report, percent, possible


def _ironsides(under: RuleOverrides, campaign: Campaign) -> Settings:
    """Returns the settings with Ironsides on. Only it has these rules, so it need not be asked for."""
    if under.rules not in (None, "ironsides"):
        raise Refusal("That needs the ironsides preset.")
    return (under if campaign.settings.ironsides else replace(under, rules="ironsides")).settings(campaign)


class ShotChances(Struct, frozen=True):
    """`ShotOdds`, with the target number and the risk to the shooter."""

    tn: int
    hit: float
    seriously_wounded: float
    fell: float
    kill: float
    damage: float
    mishap: float
    exact: bool = True


class OddsOfShot(OddsQuery[ShotChances], tag="odds shoot"):
    """The chance that a shot hits, fells and kills.

    risus odds shoot "Musketeer (4), Wound 2" "Pikeman (3), LP 12, Armour 2" --range 45 --long-arm --braced
    """

    tip = "It takes the same options as `shoot`."
    aiming: Annotated[Aiming, Group()]
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    slow = True
    cardless = True

    def answer(self, campaign: Campaign) -> Report[ShotChances]:
        settings = _ironsides(self.under, campaign)
        shooter, target = map(Lineup(campaign, settings).one, (self.aiming.shooter, self.aiming.target))
        _, volley = self.aiming.volley(campaign, settings, shooter, target)
        odds, tn = shot_odds(volley), volley.shot.target_number
        chances = f"hits {percent(odds.hit)}, fells {percent(odds.fell)}, kills {percent(odds.kill)}"
        lines = [
            Line("headline", f"Target number {tn}: {chances}"),
            Line("working", word_pool(volley.roll)),
            *word_working(lambda ask: tell_target_number(ask, volley)),
            Line("working", f"{odds.damage:.1f} Life Points on average. Mishap: {percent(mishap(volley.roll))}"),
        ]
        data = ShotChances(tn, *odds, mishap(volley.roll))
        outcomes = Chance("Hits", odds.hit), Chance("Fells", odds.fell), Chance("Kills", odds.kill)
        return Report(data, lines, possible(*outcomes, Chance("Mishap", data.mishap, feared=True)))


class MishapOdds(Struct, frozen=True):
    mishap: float
    exact: bool = True


class OddsOfMishap(OddsQuery[MishapOdds], tag="odds mishap"):
    """The chance that some dice show a Mishap.

    risus odds mishap 3d6
    """

    pool: Annotated[str, arg("Dice such as 3d6.")]
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    def answer(self, campaign: Campaign) -> Report[MishapOdds]:
        _ironsides(self.under, campaign)
        pool = read_pool(self.pool)
        if pool is None:
            raise Refusal(
                "Give dice such as 3d6.", Remedy("For a character, {} shows the chance of a Mishap.", "odds roll")
            )
        chance = mishap_chance(pool)
        lines = [Line("headline", f"Mishap on {pool}: {percent(chance)}")]
        return Report(MishapOdds(chance), lines, possible(Chance("Mishap", chance, feared=True)))
