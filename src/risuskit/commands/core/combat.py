"""Combat: any contest that wears someone down."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit.campaign.endings import end_fight, end_round
from risuskit.campaign.fights import arrived, fight_exchange, open_fight, overtake
from risuskit.campaign.finishing import play_out
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import team_of
from risuskit.commands.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.fighting import Fighting, check_members, unspent_members
from risuskit.commands.matchup import Matchup
from risuskit.commands.naming import some_characters
from risuskit.commands.picking import defending
from risuskit.commands.tactics import unspent
from risuskit.commands.walk_ons import check_nobody_new
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import FIGHT_IS, NO_FIGHT, TAKES_UP
from risuskit.events.scenes import IS_OFF_STAGE
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import effect_id
from risuskit.refusal import Refusal, Unknown
from risuskit.rules.combat.side import ready
from risuskit.rules.combat.tactic import check, take_up


class Attack(Purposeful, tag="attack"):
    """One exchange: both roll, and the lower loses a die. The first attack starts a fight.

    Options apply to the attacker, and those that begin --foe- to the defender. Name a team by any
    member, and the options are that member's.

    risus attack Rudy Monster --using chef --pump 2 --inappropriate --dice "6 6 6 5 5 / 1 2 3 3 4 4"
    risus attack Monster Rudy --foe-using ninja --foe-pump 1
    risus attack Dragon "Ann + Bo + Cy" --volunteer Bo
    risus attack "Ann + Bo" "Drunk (2)" --member "Bo --using bard --pump 1"
    """

    matchup: Annotated[Matchup, Group()]

    player = "attacker"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.matchup.bring_on(campaign, ask)
        if (fight := campaign.fight) and self._second_attack(campaign, fight.attacked):
            were_ready = self._both_stand(campaign)
            with ask.aside():
                end_round(campaign, ask, fight)
            if were_ready and not self._both_stand(campaign):
                overtake(ask)
                return
        fight, attackers, defenders = self.matchup.muster(campaign, ask)
        if self.matchup.foe == Fighting():
            ready(attackers, campaign.settings, fight.contest)  # nobody is asked about an attack that cannot be made
            has_dice_for_defence = ask.typed_rolls > len(attackers.standing)
            defenders = defending(ask, campaign.settings, fight.contest, defenders, may_ask=not has_dice_for_defence)
        fight_exchange(campaign, ask, fight, attackers, defenders)
        everyone = attackers.standing + defenders.standing
        off_stage = [one for one in everyone if not one.is_in(campaign.staged)]
        if off_stage and off_stage != everyone:
            ask.tell(IS_OFF_STAGE, off_stage[0].who)

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        check_nobody_new(seen, self.matchup.attacker, self.matchup.defender)
        check_members(seat, seen, self.matchup.member)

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
            self,
            matchup=replace(
                once,
                how=unspent(once.how),
                foe=unspent(once.foe),
                member=unspent_members(once.member),
                takes=(),
                volunteer=(),
            ),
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


class Finish(Action, tag="finish"):
    """Play out the rest of the fight by plain tactics, as one entry. The beaten are out until you `end` it.

    Only those who have exchanged blows take part. Nobody is asked anything but the real dice of a player.

    risus finish
    """

    unattended = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        play_out(campaign, ask)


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
