"""Between fights: tools, healing, game nights and advancement."""

from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.endings import end_fight
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import all_named, cliche_named, one_character, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import ALL_HEALED, HEALED, NIGHT_BEGINS, TOOLS_ARE
from risuskit.events.keeping import NEW_CLICHE
from risuskit.parts.cliche import Cliche, Contest, Tools
from risuskit.readers.names import fold, tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import made_whole, rallied
from risuskit.rules.core.rolls import LENT_DICE
from risuskit.rules.growth import advanced, earns_a_die, party, with_new_cliche


class SetTools(Action, tag="tools"):
    """Say whether a cliché has its tools. Without them it rolls half its dice or, if they are essential, none.

    risus tools Rudy chef missing
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    cliche: Annotated[str, arg("The cliché.", "cliche", hint="")]
    state: Annotated[Tools, arg("Its tools.", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        cliche = own_cliche(character, self.cliche)
        campaign.put(character.with_cliche(replace(cliche, tools=self.state)))
        ask.tell(TOOLS_ARE[self.state], character.who, cliche=cliche.name)


class Heal(Action, tag="heal"):
    """Give back lost dice. With no options a character is made whole, Life Points and armour too.

    risus heal Rudy --using chef --by 1
    risus heal --all
    """

    who: Annotated[tuple[str, ...], arg("Characters or groups.", "side")] = ()
    all: Annotated[bool, Opt("Everyone alive.")] = False
    using: Annotated[str, Opt("Only this cliché.", "cliche")] = ""
    by: Annotated[int | None, Opt("Only so many dice in each cliché.", low=1)] = None
    contest: Annotated[Contest | None, Opt("Only dice lost in this kind of contest.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.all == bool(self.who):
            raise Refusal("Say who is healed, or --all.")
        if self.all:
            ask.tell(ALL_HEALED)
            campaign.put(*[self._healed(campaign, one) for one in campaign.characters.values() if not one.dead])
        for character in all_named(campaign, self.who):
            if character.dead:
                raise Refusal(f"{character.name} is dead.", Remedy("{} can change that, but healing cannot.", "set"))
            ask.tell(HEALED, character.who)
            campaign.put(self._healed(campaign, character))

    def _healed(self, campaign: Campaign, character: Character) -> Character:
        if (
            campaign.fight
            and campaign.fight.lent
            and character.stance.using is not None
            and not (self.using or self.contest)
        ):
            own = len(character.active.lost)
            character = character.with_stance(
                lent=min(LENT_DICE, character.stance.lent + max(0, (self.by or limits.NUMBER) - own))
            )
        if not (self.using or self.by or self.contest):
            for hooks in hooks_of(character):
                character = hooks.healed(character)
            return made_whole(character)
        for cliche in [cliche_named(character, self.using)] if self.using else character.fighting_callings:
            character = character.with_cliche(cliche.healed(self.by or limits.NUMBER, self.contest))
        return rallied(character)


class Night(Action, tag="night"):
    """Begin a new game night. Any fight ends, and Lucky Shots return.

    risus night
    """

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if campaign.fight:
            end_fight(campaign, ask)
        ask.tell(NIGHT_BEGINS)
        for one in list(campaign.characters.values()):
            quests = tuple(replace(quest, dice=quest.full_dice) for quest in one.quests)
            campaign.put(replace(one, lucky_shots=one.full_lucky_shots, quests=quests))


class Advance(Action, tag="advance"):
    """After an adventure, roll each cliché that was used. All even earns a die.

    risus advance Rudy
    risus advance Rudy --using ninja --new "Tea Master"
    """

    who: Annotated[
        tuple[str, ...], arg("Characters or groups.", "side", blank="the heroes or, with none, all but NPCs")
    ] = ()
    using: Annotated[tuple[str, ...], Opt("An extra roll, granted in play, for this cliché only.", "cliche")] = ()
    new: Annotated[str, Opt("The first die earned starts this new cliché instead.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        characters = all_named(campaign, self.who) or party(campaign.characters.values())
        if not self.using and not any(cliche.used for one in characters for cliche in one.cliches):
            raise Refusal("No cliché has been rolled since the last advancement. Name one with --using.")
        for character in characters:
            character.check_able()
            campaign.put(self._advanced(campaign, ask, character))

    def _advanced(self, campaign: Campaign, ask: Dealer, character: Character) -> Character:
        new = tidy_name(self.new) if self.new else ""
        if any(fold(cliche.name) == fold(new) for cliche in character.cliches + character.shaped):
            raise Refusal(f"{character.name} already has {new}.")
        named = [own_cliche(character, name).id for name in self.using]
        for id in named or [cliche.id for cliche in character.cliches if cliche.used]:
            if not named:
                character = character.with_cliche(replace(character.cliche(id), used=False))
            if not earns_a_die(ask, character, character.cliche(id), campaign.settings):
                continue
            if new:
                character = with_new_cliche(character, Cliche(0, new, 1), campaign.new_id())
                ask.tell(NEW_CLICHE, character.who, cliche=f"{new} (1)")
                new = ""
            elif better := advanced(ask, character, character.cliche(id), campaign.settings):
                character = character.with_cliche(better)
                for hooks in hooks_of(character):
                    character = hooks.advanced(character, better)
        return character
