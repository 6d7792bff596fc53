"""Named gear."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.fights import take_turn
from risuskit.campaign.standing import fight_around
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import item_named, one_character, own_cliche, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import PICKS_UP
from risuskit.events.keeping import ALTERED, DROPPED, GIVEN, HANDED, STOWS, WIELDS
from risuskit.limits import GEAR_DICE
from risuskit.parts.gear import Item, Piece, Use
from risuskit.readers.gear import described, item_of
from risuskit.readers.names import tidy_name
from risuskit.readers.statblock.sheet import SheetGear
from risuskit.refusal import Refusal
from risuskit.rules.carrying import altered, check_at_hand, clashes, hand_over, part_with, ready, receive, stow

Owner = Annotated[str, arg("Who has it.", "character", hint="")]
Carried = Annotated[str, arg("The gear.", "gear", hint="")]
Bonus = Annotated[int | None, Opt("Dice that it adds to a roll.", high=GEAR_DICE, gm=True)]
Wound = Annotated[int | None, Opt("Wound Dice.", high=GEAR_DICE, preset="ironsides", gm=True)]
Shock = Annotated[int | None, Opt("Shock Dice.", high=GEAR_DICE, preset="ironsides", gm=True)]
Soft = Annotated[int | None, Opt("points of soft armour.", high=100, preset="ironsides", gm=True)]


class Give(Action, tag="give"):
    """Give someone gear, ready for use.

    risus give Rudy "Singing Cleaver" --bonus 1 --for chef
    risus give Rudy Arrows --count 20
    risus give Thatcher claymore
    risus give Thatcher "Pot Lid" --piece shield
    """

    tip = "Under Ironsides, a name from the `armoury` brings its numbers with it."
    who: Annotated[str, arg("A character or group.", "side", hint="")]
    item: Annotated[str, arg("Its name.", hint="")]
    bonus: Bonus = None
    for_: Annotated[str, Opt("The one cliché that those dice help.", "cliche", gm=True)] = ""
    stowed: Annotated[bool, Opt("It is carried, not in use.")] = False
    count: Annotated[int | None, Opt("How many there are. `set` changes it.", hint="How many there are.")] = None
    charges: Annotated[
        int | None,
        Opt("How many times it can be used. `set` changes what is left.", hint="How many times it can be used."),
    ] = None
    weapon: Annotated[Use | None, Opt("what kind of weapon it is.", preset="ironsides", gm=True)] = None
    wound: Wound = None
    shock: Shock = None
    long_arm: Annotated[bool, Opt("it is a long or shoulder arm.", preset="ironsides", gm=True)] = False
    rifled: Annotated[bool, Opt("its barrel is rifled.", preset="ironsides", gm=True)] = False
    soft: Soft = None
    piece: Annotated[Piece | None, Opt("the piece of hard armour that it is.", preset="ironsides", gm=True)] = None

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        item = self._item(campaign.settings.ironsides)
        for character in some_characters(campaign, self.who):
            fitted = replace(item, serves=own_cliche(character, self.for_).id) if self.for_ else item
            ask.tell(GIVEN, character.who, item=described(fitted, character))
            campaign.put(receive(ask, character, fitted))

    def _item(self, ironsides: bool) -> Item:
        numbers = {"bonus": self.bonus, "wound": self.wound, "shock": self.shock, "soft": self.soft}
        traits = [self.weapon, self.piece, self.long_arm and "long arm", self.rifled and "rifled"]
        if not ironsides and any([self.wound, self.shock, self.soft, *traits]):
            raise Refusal("Weapons and armour need the ironsides preset. In core Risus, gear has only a --bonus.")
        if self.count is not None and self.charges is not None:
            raise Refusal("Gear has a --count or --charges, not both.")
        written = SheetGear(
            tidy_name(self.item),
            {field: number for field, number in numbers.items() if number is not None},
            tuple(str(trait) for trait in (*traits, self.stowed and "stowed") if trait),
        )
        item = item_of(written, (), ironsides=ironsides)
        count = self.count if self.charges is None else self.charges
        return item if count is None else replace(item, count=count, charges=self.charges)


class EditGear(Action, tag="gear"):
    """Rename gear, or give it new numbers. A second piece with one name is known as "Rope 2".

    risus gear Rudy cleaver --rename "Humming Cleaver" --bonus 2
    """

    who: Owner
    item: Carried
    rename: Annotated[str, Opt("Its new name.")] = ""
    bonus: Bonus = None
    wound: Wound = None
    shock: Shock = None
    soft: Soft = None

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        item = item_named(character, self.item)
        if (self.wound or self.shock) and not item.weapon:
            raise Refusal(f"{item.name} is no weapon.")
        if self.soft and not campaign.settings.ironsides:
            raise Refusal("Armour needs the ironsides preset.")
        numbers = {"bonus": self.bonus, "wound": self.wound, "shock": self.shock, "soft": self.soft}
        new = replace(item, **{field: number for field, number in numbers.items() if number is not None})
        new = replace(new, name=tidy_name(self.rename or item.name), serves=new.serves if new.bonus else None)
        ask.tell(ALTERED, character.who, old=described(item, character), new=described(new, character))
        campaign.put(altered(character, item, new))


class Wield(Action, tag="wield"):
    """Take up a weapon, put on armour, or put gear to use. Whatever it displaces is put away.

    In a fight, picking up what was dropped is their action for the round.

    risus wield Rudy cleaver
    """

    who: Owner
    item: Carried

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        replace(character, awaits_gm=False).check_able()
        item = item_named(character, self.item)
        if item.fallen and fight_around(campaign, character):
            if not take_turn(campaign, ask, character.id):
                return
            character = campaign.characters[character.id]
            item = item_named(character, self.item)
        ask.tell(PICKS_UP if item.fallen else WIELDS, character.who, item=item.name)
        campaign.put(ready(ask, character, item))


class Stow(Action, tag="stow"):
    """Put gear away, so that it counts for nothing until it is wielded again.

    risus stow Rudy cleaver
    """

    who: Owner
    item: Carried

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        item = item_named(character, self.item)
        check_at_hand(character, item)
        ask.tell(STOWS, character.who, item=item.name)
        campaign.put(stow(character, item))


class Drop(Action, tag="drop"):
    """Part with gear.

    risus drop Rudy cleaver
    """

    who: Owner
    item: Carried

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        item = item_named(character, self.item)
        ask.tell(DROPPED, character.who, item=item.name)
        campaign.put(part_with(character, item))


class Hand(Action, tag="hand"):
    """Hand gear to someone else, who readies it if it displaces nothing.

    risus hand Rudy cleaver Ann
    """

    who: Owner
    item: Carried
    to: Annotated[str, arg("Who takes it.", "character", hint="")]
    for_: Annotated[str, Opt("The cliché of theirs that its bonus dice help.", "cliche")] = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        giver, taker = one_character(campaign, self.who), one_character(campaign, self.to)
        item = item_named(giver, self.item)
        check_at_hand(giver, item)
        if giver is taker:
            raise Refusal(f"{giver.name} has it already.")
        serves = self.for_ or (giver.cliche(item.serves).name if item.serves is not None else "")
        try:
            serving = own_cliche(taker, serves).id if serves else None
        except Refusal as unknown:
            raise Refusal(f"{unknown} Say which it helps with --for.") from None
        free = not any(old.ready and clashes(old, item) for old in taker.gear)
        ask.tell(HANDED, giver.who, taker.who, item=item.name)
        campaign.put(*hand_over(ask, giver, item, taker, replace(item, serves=serving, ready=free)))
