"""Combat: any contest that wears someone down."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contests_in
from risuskit.campaign.endings import end_fight, end_round
from risuskit.campaign.entities import SlowContest
from risuskit.campaign.fights import arrived, fight_exchange, open_fight, set_contest, take_turn
from risuskit.campaign.finishing import play_out, play_out_slowly
from risuskit.campaign.seats import Seat
from risuskit.campaign.slow_contests import end_slow_contest
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import with_teams
from risuskit.commands.core.asking_players import defending
from risuskit.commands.core.fighting import Fighting, check_members, unspent_members
from risuskit.commands.core.matchup import Matchup
from risuskit.commands.core.tactics import unspent
from risuskit.commands.parsing.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.parsing.names import some_characters
from risuskit.commands.scenes.clock import remind
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import FIGHT_IS, NO_FIGHT, TAKES_UP
from risuskit.events.scenes import IS_OFF_STAGE
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import effect_id
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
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
        with self.matchup.in_its_fight(campaign, ask) as fight:
            actors, targets = ([one.id for one in with_teams(campaign, side)] for side in self.matchup.named(campaign))
            standing = [id for id in actors if not campaign.characters[id].out]
            if not take_turn(campaign, ask, *standing, against=targets):
                return
            contest, attackers, defenders = self.matchup.muster(campaign, ask)
            if self.matchup.foe == Fighting():
                ready(attackers, campaign.settings, contest)  # nobody is asked about an attack that cannot be made
                has_dice_for_defence = ask.typed_rolls > len(attackers.standing)
                defenders = defending(ask, campaign.settings, contest, defenders, may_ask=not has_dice_for_defence)
            fight_exchange(campaign, ask, contest, attackers, defenders)
        everyone = attackers.standing + defenders.standing
        off_stage = [one for one in everyone if not campaign.is_present(one)]
        if off_stage and off_stage != everyone and not fight.unit:
            ask.tell(IS_OFF_STAGE, off_stage[0].who)

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        check_members(seat, seen, self.matchup.member)

    def repeated(self) -> Action:
        once = self.matchup
        return replace(
            self,
            matchup=replace(
                once,
                how=unspent(once.how),
                foe=unspent(once.foe),
                member=unspent_members(once.member),
                leader=(),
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
            contest = fight.contest_of(character) if fight else "other"
            character = take_up(arrived(character, fight) if fight else character, tactic, contest)
            if fight:
                check(character, tactic, campaign.settings, contest, character.stance.spare)
            campaign.put(character)
            how = "inappropriate" if character.inappropriate else None
            ask.tell(TAKES_UP, character.who, cliche=character.active.name, how=how, about=effect_id(character.active))


class Next(Action, tag="next"):
    """End the round. It also ends by itself when someone attacks a second time.

    risus next
    """

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not (campaign.fight or any(one.body and one.body.bleeding for one in campaign.present())):
            raise Refusal("There is no fight. The first attack starts one.")
        end_round(campaign, ask, open_fight(campaign, ask))


class Begin(Action, tag="fight"):
    """Begin a fight without an attack, so that rounds are counted. Or give the one under way a name, stakes or a kind.

    risus fight
    risus fight "Wagon chase" --contest other --stakes "The payroll gets away"
    """

    name: Annotated[str, arg("What the table calls it, or - for nothing.", hint="")] = ""
    stakes: Annotated[str, Opt("What hangs on it, or - for nothing. The players are told.")] = ""
    contest: Annotated[Contest | None, Opt("The kind of contest, for every pair that is in it and those to come.")] = (
        None
    )

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if campaign.fight and not (self.name or self.stakes or self.contest):
            raise Refusal("A fight is under way already.")
        fight = open_fight(campaign, ask)
        name, stakes = (
            "" if new == "-" else " ".join(new.split()) or old
            for new, old in ((self.name, fight.name), (self.stakes, fight.stakes))
        )
        limits.check(max(len(name), len(stakes)), limits.NAME, "letters in a fight's name or stakes")
        campaign.put(fight := replace(fight, name=name, stakes=stakes))
        if self.contest:
            set_contest(campaign, fight, self.contest)
        contest = " and ".join(contests_in(campaign)) or self.contest or fight.contest
        ask.tell(FIGHT_IS, round=fight.round, contest=contest, name=name or None, stakes=stakes or None)


SlowOne = Annotated[str, arg("Someone in a slow contest, if that is meant.", "side", hint="")]


def _slow_contest_meant(campaign: Campaign, who: str) -> SlowContest | None:
    """Returns the slow contest that is meant, or None for the fight, which comes first if nobody is named."""
    if campaign.fight and not who:
        return None
    found = list(campaign.all(SlowContest).values())
    if who:
        named = {one.id for one in some_characters(campaign, who)}
        found = [slow for slow in found if named <= slow.members]
        if not found:
            raise Refusal(f"{untagged(who)} is in no slow contest.")
    if found[1:]:
        raise Refusal('Several slow contests are under way. Name those who are in the one that you mean: "Ann + Bo".')
    return next(iter(found), None)


class Finish(Action, tag="finish"):
    """Play out the rest of the fight by plain tactics, as one entry.

    Everyone attacks as they last did, and heroes, allies and foes who have yet to strike join in. You are told who is left
    out. Nobody is asked anything but the real dice of a player. With no fight on, it plays out the slow contest, and the
    clock moves on between its rounds.

    risus finish
    """

    tip = "The beaten are out until you `end` it."
    who: SlowOne = ""

    unattended = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if slow := _slow_contest_meant(campaign, self.who):
            start = campaign.clock.date(campaign.clock.now)
            play_out_slowly(campaign, ask, slow)
            remind(campaign, ask, start)
        else:
            play_out(campaign, ask)


class End(Action, tag="end"):
    """End the fight. Lost dice stay lost until healed, but nobody is out any longer.

    Spells that are waiting come off first, and then anyone Down is checked. With no fight on, it ends the slow contest.

    risus end
    """

    who: SlowOne = ""
    result: Annotated[Literal["recovers", "critical", "dead"] | None, Opt("For those Down, instead of a roll.")] = None

    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if slow := _slow_contest_meant(campaign, self.who):
            end_slow_contest(campaign, ask, slow)
            return
        if not campaign.fight:
            ask.tell(NO_FIGHT)
        end_fight(campaign, ask, self.result or "")
