"""Between fights: tools and healing."""

from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import all_named, cliche_named, one_character, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import HEALED, TOOLS_ARE
from risuskit.events.keeping import HEALED_UNSEEN, NOBODY_HURT, UNHURT
from risuskit.parts.character import SeenHarm
from risuskit.parts.cliche import Contest, Tools
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import made_whole, rallied
from risuskit.rules.core.rolls import LENT_DICE
from risuskit.viewer import Viewer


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
        living = [one for one in campaign.characters.values() if not one.dead] if self.all else []
        named, anyone = all_named(campaign, self.who), False
        for character in living or named:
            if character.dead:
                raise Refusal(f"{character.name} is dead.", Remedy("{} can change that, but healing cannot.", "set"))
            healed, looks_hurt = self._healed(campaign, character), character.seen_harm != SeenHarm()
            if healed != character or looks_hurt:
                # To say that someone recovers from harm which nobody saw would tell of that harm.
                is_plain = looks_hurt or character.conditions or character.shows_numbers_to(Viewer())
                ask.tell(HEALED if is_plain else HEALED_UNSEEN, character.who)
                campaign.put(healed)
                anyone = True
        if anyone:
            return
        if self.all:
            ask.tell(NOBODY_HURT)
        for character in named:
            ask.tell(UNHURT, character.who)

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
