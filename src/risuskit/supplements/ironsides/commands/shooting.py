"""Missiles."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.contests import contest_of
from risuskit.campaign.fights import take_turn_to_cast_or_shoot
from risuskit.campaign.maps import distance_on, picture_up
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling, unspent
from risuskit.commands.parsing.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.parsing.meanings import measured
from risuskit.commands.parsing.names import item_named, one_character
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.parts.maps import range_of
from risuskit.parts.stance import Shot
from risuskit.refusal import Refusal
from risuskit.rules.carrying import check_at_hand, ready
from risuskit.rules.character import Character
from risuskit.rules.combat.single import Attempt, attempt_task
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.settings import Settings
from risuskit.supplements.ironsides.rules.shooting import Volley, check_shot, take_aim
from risuskit.supplements.ironsides.shots import fire, is_engaged


def _range_on_the_map(campaign: Campaign, shooter: Character, target: Character) -> int:
    """Only the map that is up is measured, since a range would give away where figures stand on any other."""
    found = distance_on(campaign, picture_up(campaign), shooter.id, target.id)
    if found is None:
        raise Refusal("Give the --range. It is measured only when both stand on a map that is up and has a scale.")
    return range_of(*found)


class Aiming(Struct, frozen=True):
    shooter: Annotated[str, arg("Who shoots.", "character", hint="", walks_on=True)]
    target: Annotated[str, arg("At whom. A stat block walks on.", "character", hint="", walks_on=True)]
    range: Annotated[
        int | None, Opt("In yards, metres or paces.", high=100_000, blank="measured on the map", lead=" it is")
    ] = None
    with_: Annotated[str, Opt("The weapon, if not the one in hand.", "gear")] = ""
    long_arm: Annotated[bool, Opt("A long or shoulder arm. A named weapon knows this itself.")] = False
    rifled: Annotated[bool, Opt("A rifled barrel. Likewise.")] = False
    braced: Annotated[bool, Opt("Fired from a rest.")] = False
    aimed: Annotated[bool, Opt("A whole round is spent aiming: in a fight, the one before.")] = False
    larger: Annotated[int, Opt("Doublings of human size: 1 for a horse.", high=20)] = 0
    smaller: Annotated[int, Opt("Halvings of it: 1 for a dog.", high=20)] = 0
    engaged: Annotated[bool, Opt("The target is in a contest with someone else, though none was played.", gm=True)] = (
        False
    )
    how: Annotated[Rolling, Group()] = Rolling()

    def volley(
        self, campaign: Campaign, settings: Settings, shooter: Character, target: Character, ask: Ask | None = None
    ) -> tuple[Attempt, Volley]:
        check_shot(shooter, target)
        if self.larger and self.smaller:
            raise Refusal("A target is either larger than a human or smaller, not both.")
        if self.with_:
            weapon = item_named(shooter, self.with_)
            if not weapon.shoots:
                raise Refusal(f"{weapon.name} is not a missile weapon.")
            check_at_hand(shooter, weapon)
            shooter = ready(ask or DefaultsAsk(), shooter, weapon)
        attempt = attempt_task(shooter, self.how.tactic(shooter))
        far = self.range
        if far is None:
            far = measured(shooter.id, target.id, lambda: _range_on_the_map(campaign, shooter, target))
        shot = Shot(far, self.long_arm, self.rifled, self.braced, self.aimed, self.larger, self.smaller)
        engaged = self.engaged or is_engaged(campaign, shooter, target)
        volley = take_aim(settings, attempt, target, shot, contest_of(campaign, target) if engaged else None)
        return attempt, volley._replace(measured=self.range is None)


class Shoot(Purposeful, tag="shoot"):
    """Shoot at someone. A hit costs Life Points, and Shock too if they are fighting someone else.

    It starts a fight, and is the shooter's action for the round.

    risus shoot Highlander Thatcher --range 45 --long-arm --braced
    """

    dice_order = "to hit, armour, damage"

    aiming: Annotated[Aiming, Group()]

    player = "shooter"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        shooter, target = (one_character(campaign, name) for name in (self.aiming.shooter, self.aiming.target))
        if not take_turn_to_cast_or_shoot(campaign, ask, shooter, [target], prepared=self.aiming.aimed):
            return {}
        shooter, target = (one_character(campaign, name) for name in (self.aiming.shooter, self.aiming.target))
        attempt, volley = self.aiming.volley(campaign, campaign.settings, shooter, target, ask)
        total, hurt = fire(campaign, ask, attempt, volley)
        tn, damage = volley.shot.target_number, target.need_body().life - hurt.need_body().life
        return {"tn": tn, "total": total, "hit": succeeds(total, tn), "damage": damage}

    def repeated(self) -> Action:
        return replace(self, aiming=replace(self.aiming, how=unspent(self.aiming.how)))
