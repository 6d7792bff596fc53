"""Life Points and the GM's calls in a melee."""

from typing import Annotated

from msgspec import Struct

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.parsing.names import one_character, own_cliche, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import read_pool
from risuskit.parts.gear import Item
from risuskit.readers.gear import described
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import set_edge
from risuskit.rules.combat.wounds import lose_life, show_wound, wound
from risuskit.supplements.ironsides.events import BANDAGED, EDGE_ENDS, HAS_EDGE, IS_HURT, PHYSICAL_MARKED
from risuskit.supplements.ironsides.rules.armoury import ARMOURY
from risuskit.supplements.ironsides.rules.bodies import count_life_dice, debilitate, hardy_among, is_unrolled
from risuskit.wording.report import Line, Report, Row

Someone = Annotated[str, arg("The character.", "character", hint="")]
Several = Annotated[str, arg("A character or group.", "side", hint="")]


def living(campaign: Campaign, typed: str) -> list[Character]:
    """Those named who are alive, under Ironsides. There must be one."""
    named = some_characters(campaign, typed)
    named[0].need_body()
    if all(character.dead for character in named):
        raise Refusal(f"{named[0].name} is dead.")
    return [character for character in named if not character.dead]


def one_living(campaign: Campaign, typed: str) -> Character:
    character = one_character(campaign, typed)
    character.need_body()
    if character.dead:
        raise Refusal(f"{character.name} is dead.")
    return character


class Edge(Action, tag="edge"):
    """Bonus Dice for a situation, until you set them to 0 or the fight ends. They count as levels.

    risus edge "de Luche" 1 --for "the stair"
    risus edge "de Luche" 0
    """

    opens_with_name = True

    who: Several
    bonus: Annotated[int, arg("How many dice.", high=limits.POOL)]
    for_: Annotated[str, Opt("Why, for the log.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in living(campaign, self.who):
            ask.tell(HAS_EDGE if self.bonus else EDGE_ENDS, character.who, dice=self.bonus, why=self.for_ or None)
            campaign.put(set_edge(character, self.bonus))


class Hurt(Action, tag="hurt"):
    """Take Life Points for illness, weather, a fall, or anything else that is no attack.

    risus hurt Thatcher 1d6 --for fever
    risus hurt Thatcher 4 --blow
    """

    who: Annotated[str, arg("A character, group or stat block.", "side", hint="", walks_on=True)]
    amount: Annotated[str, arg("Points, or dice such as 2d6.")]
    for_: Annotated[str, Opt("The cause, for the log.")] = ""
    blow: Annotated[bool, Opt("It is a blow, so soft armour counts and it may bleed.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        pool = read_pool(self.amount) if "d" in self.amount.lower() else None
        for character in living(campaign, self.who):
            if pool:
                points = ask.roll(character.who, "damage", pool).value
            else:
                points = read_number(self.amount, "AMOUNT", 1, limits.LIFE, int)
            ask.tell(IS_HURT, character.who, points=points, why=self.for_ or None)
            hurt = wound(ask, character, points) if self.blow else lose_life(character, points)
            if self.blow:
                show_wound(ask, character, hurt, levels=0)
            campaign.put(hurt)


class Bleed(Action, tag="bleed"):
    """A wound bleeds, a point for each later round of exertion or unconsciousness.

    risus bleed Thatcher
    """

    who: Someone

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in living(campaign, self.who):
            if character.need_body().bleeding:
                raise Refusal(f"{character.name} is bleeding already, and it does not stack.")
            campaign.put(character.with_body(bleeding="fresh" if campaign.fight else "flowing"))


class Bandage(Action, tag="bandage"):
    """Stop someone's bleeding.

    risus bandage Thatcher
    """

    who: Someone

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_living(campaign, self.who)
        if not character.need_body().bleeding:
            raise Refusal(f"{character.name} is not bleeding.")
        ask.tell(BANDAGED, character.who)
        campaign.put(character.with_body(bleeding=None))


class Physical(Action, tag="physical"):
    """Mark Callings as strongly physical, so that they and their advances add Life Points.

    Each that is rated 3 or more adds 1d6, for someone who has yet to roll or whose Life Points were never rolled.

    risus physical Siegfried brawler musketeer
    """

    who: Someone
    callings: Annotated[tuple[str, ...], arg("The Callings.", "cliche", hint="")] = ()
    roll: Annotated[bool, Opt("Add those dice even if their Life Points are settled.", gm=True)] = False
    debilitated: Annotated[bool, Opt("A Hook or Calling costs them 1d6 Life Points.")] = False
    off: Annotated[bool, Opt("Take the mark away.")] = False

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not (self.callings or self.debilitated):
            raise Refusal("Name a Calling, or give --debilitated.")
        character = one_living(campaign, self.who)
        marked = character.need_body().physical
        named = tuple({own_cliche(character, name).id: None for name in self.callings})
        new = () if self.off else tuple(id for id in named if id not in marked)
        character = character.with_body(physical=tuple(id for id in marked + new if not (self.off and id in named)))
        names = ", ".join(character.cliche(id).name for id in character.need_body().physical)
        body = character.need_body()
        follows = character.fresh and not body.life_stated
        # Those that follow their Callings do so after any edit, but their dice come before a debility's.
        if self.debilitated if follows else self.roll or is_unrolled(character):
            character = count_life_dice(ask, character, body.life_dice_counted + hardy_among(character, new))
        campaign.put(debilitate(ask, character) if self.debilitated else character)
        ask.tell(PHYSICAL_MARKED, character.who, callings=names or "none")


class WareView(Struct, frozen=True):
    item: Item
    source: str
    ours: str


class Armoury(Query[list[WareView]], tag="armoury"):
    """List the weapons and armour that `give` knows by name.

    risus armoury
    """

    ignores_campaign = True

    def answer(self, campaign: Campaign) -> Report[list[WareView]]:
        lines: list[Line] = [
            Row("plain", f"{described(item, Character(0, '')):62}{source}{f' · ours: {ours}' if ours else ''}")
            for item, source, ours in ARMOURY
        ]
        return Report([WareView(*ware) for ware in ARMOURY], lines)
