"""Combat: any contest that wears someone down."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit.campaign.endings import end_fight, end_round
from risuskit.campaign.fights import arrived, fight_exchange, open_fight, overtake
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import team_of
from risuskit.commands.declare import Action, Group, Opt, arg
from risuskit.commands.matchup import Fighting, Matchup
from risuskit.commands.naming import some_characters
from risuskit.commands.tactics import unspent
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import FIGHT_IS, NO_FIGHT, TAKES_UP
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import effect_id
from risuskit.refusal import Refusal, Unknown
from risuskit.rules.combat.tactic import check, take_up


class Attack(Action, tag="attack"):
    """One exchange: both roll, and the lower loses a die. The first attack starts a fight.

    Options apply to the attacker, and those that begin --foe- to the defender. Name a team by any
    member, and the options are that member's.

    risus attack Rudy Monster --using chef --pump 2 --inappropriate --dice "6 6 6 5 5 / 1 2 3 3 4 4"
    risus attack Monster Rudy --foe-using ninja --foe-pump 1
    risus attack Dragon "Ann + Bo + Cy" --volunteer Bo
    """

    matchup: Annotated[Matchup, Group()]

    player = "attacker"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if (fight := campaign.fight) and self._second_attack(campaign, fight.attacked):
            were_ready = self._both_stand(campaign)
            with ask.aside():
                end_round(campaign, ask, fight)
            if were_ready and not self._both_stand(campaign):
                overtake(ask)
                return
        fight_exchange(campaign, ask, *self.matchup.muster(campaign, ask))

    def _both_stand(self, campaign: Campaign) -> bool:
        try:
            sides = [some_characters(campaign, name) for name in (self.matchup.attacker, self.matchup.defender)]
        except Unknown:
            return False
        return all(any(not member.out for member in side) for side in sides)

    def _second_attack(self, campaign: Campaign, attacked: tuple[int, ...]) -> bool:
        named = some_characters(campaign, self.matchup.attacker)
        team = team_of(campaign, named[0])
        return any(id in attacked for id in (team.members if team else [member.id for member in named]))

    def repeated(self) -> Action:
        once = self.matchup
        return replace(
            self, matchup=replace(once, how=unspent(once.how), foe=unspent(once.foe), takes=(), volunteer=())
        )


class Use(Action, tag="use"):
    """Take up a cliché for this fight without rolling: for a defender, or a helper in a team.

    risus use Bo Bard --inappropriate
    """

    who: Annotated[str, arg("A character or group.", "side", hint="")]
    cliche: Annotated[str, arg('The cliché, or "none" to stand on lent dice.', "cliche", hint="")]
    inappropriate: Annotated[bool, Opt("It is inappropriate to this fight.")] = False
    appropriate: Annotated[bool, Opt("It no longer is.")] = False

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        options = Fighting(using=self.cliche, inappropriate=self.inappropriate, appropriate=self.appropriate)
        fight = campaign.fight
        for character in some_characters(campaign, self.who):
            character.check_standing()
            tactic = options.tactic(character)
            character = take_up(
                arrived(character, fight) if fight else character, tactic, fight.contest if fight else "other"
            )
            if fight:
                check(character, tactic, campaign.settings, fight.contest, character.stance.spare)
            campaign.put(character)
            how = "inappropriate" if character.inappropriate else None
            ask.tell(TAKES_UP, character.who, cliche=character.active.name, how=how, about=effect_id(character.active))


class Next(Action, tag="next"):
    """End the round. It also ends by itself when someone attacks a second time.

    risus next
    """

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not (campaign.fight or any(one.body and one.body.bleeding for one in campaign.characters.values())):
            raise Refusal("There is no fight. The first attack starts one.")
        end_round(campaign, ask, open_fight(campaign, ask, resumes=True))


class Begin(Action, tag="fight"):
    """Begin a fight without an attack, so that rounds are counted.

    risus fight
    """

    contest: Annotated[Contest | None, Opt("The kind of contest. It also changes that of a fight under way.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if campaign.fight_in_play and not self.contest:
            raise Refusal("A fight is under way already.")
        fight = open_fight(campaign, ask, self.contest)
        ask.tell(FIGHT_IS, round=fight.round, contest=fight.contest)


class End(Action, tag="end"):
    """End the fight. Lost dice stay lost until healed, but nobody is out any longer.

    Spells that are waiting come off first, and then anyone Down is checked.

    risus end
    """

    result: Annotated[Literal["recovers", "critical", "dead"] | None, Opt("For those Down, instead of a roll.")] = None

    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not campaign.fight:
            ask.tell(NO_FIGHT)
        end_fight(campaign, ask, self.result or "")
