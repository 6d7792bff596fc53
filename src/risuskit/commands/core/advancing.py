"""Advancement: all at once by the GM, or a cliché at a time by whoever has been given leave."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import all_named, one_character, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import DIE_RAISES, DIE_STARTS, HOW_TO_ROLL, HOW_TO_SPEND, MAY_ADVANCE, NEW_CLICHE
from risuskit.parts.cliche import Cliche
from risuskit.readers.names import fold, tidy_name
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.core.growth import grown
from risuskit.rules.growth import advanced, advancement_pool, earns_a_die, party, with_new_cliche


class Advance(Action, tag="advance"):
    """After an adventure, roll each cliché that was used. All even earns a die.

    For anyone who has been allowed to advance and has not finished, it rolls what is left and spends their dice.

    risus advance Rudy
    risus advance --allow
    risus advance Rudy --using ninja --new "Tea Master"
    """

    who: Annotated[
        tuple[str, ...], arg("Characters or groups.", "side", blank="the heroes or, with none, all but NPCs")
    ] = ()
    using: Annotated[tuple[str, ...], Opt("An extra roll, granted in play, for this cliché only.", "cliche")] = ()
    new: Annotated[str, Opt("The first die earned starts this new cliché instead.")] = ""
    allow: Annotated[
        bool,
        Opt(
            "Roll nothing, and let each of them roll those clichés once, with `improve`.",
            hint="Roll nothing now. Each player rolls, and spends what they earn.",
        ),
    ] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        characters = all_named(campaign, self.who) or party(campaign.characters.values())
        if self.allow:
            self._allow(campaign, ask, characters)
            return
        if not self.using and not any(cliche.used or cliche.advance for one in characters for cliche in one.cliches):
            raise Refusal("No cliché has been rolled since the last advancement. Name one with --using.")
        for character in characters:
            character.check_able()
            campaign.put(self._advanced(campaign, ask, character))

    def _allow(self, campaign: Campaign, ask: Dealer, characters: list[Character]) -> None:
        if self.new:
            raise Refusal("Whoever earns a die names their own new cliché, so leave out --new.")
        allowed = []
        for character in characters:
            if character.dead:
                raise Refusal(f"{character.name} is dead.")
            named = [own_cliche(character, name).id for name in self.using]
            due = [one for one in character.cliches if (one.id in named if named else one.used) and not one.advance]
            for cliche in due:
                character = character.with_cliche(replace(cliche, advance="allowed", used=cliche.used and bool(named)))
            campaign.put(character)
            allowed += [character.who] if due else []
        if not allowed:
            if any(cliche.advance for one in characters for cliche in one.cliches):
                raise Refusal("They may advance already, and have yet to finish.")
            raise Refusal("No cliché has been rolled since the last advancement.")
        for who in allowed:
            ask.tell(MAY_ADVANCE, who)
        ask.tell(HOW_TO_ROLL)

    def _advanced(self, campaign: Campaign, ask: Dealer, character: Character) -> Character:
        new = _unused_name(character, self.new) if self.new else ""
        named = [own_cliche(character, name).id for name in self.using]
        unfinished = [cliche.id for cliche in character.cliches if cliche.advance]
        for id in named or unfinished or [cliche.id for cliche in character.cliches if cliche.used]:
            cliche = character.cliche(id)
            is_earned = cliche.advance == "earned" and not named
            if not named:
                cliche = replace(cliche, advance=None) if unfinished else replace(cliche, used=False)
                character = character.with_cliche(cliche)
            if not (is_earned or earns_a_die(ask, character, cliche, campaign.settings)):
                continue
            if new:
                character = with_new_cliche(character, Cliche(0, new, 1), campaign.new_id())
                ask.tell(NEW_CLICHE, character.who, cliche=f"{new} (1)")
                new = ""
            elif better := advanced(ask, character, cliche, campaign.settings):
                character = _raised(character, better)
                if is_earned:
                    ask.tell(DIE_RAISES, character.who, cliche=cliche.name)
        return character


class Improve(Action, tag="improve"):
    """Once the GM allows advancement, roll one cliché. If that earns a die, give this again to spend it.

    risus improve Rudy
    risus improve Rudy --using ninja --raise
    risus improve Rudy --new "Tea Master"
    """

    who: Annotated[str, arg("The character.", "character", blank="your hero", hint="")] = ""
    using: Annotated[str, Opt("The cliché to roll, or whose die to spend.", "cliche", blank="the next")] = ""
    raise_: Annotated[bool, Opt("The die that it earned raises that cliché.")] = False
    new: Annotated[str, Opt("The die that it earned starts this new cliché.")] = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not self.who:
            raise Refusal("Say who is advancing.")
        if self.raise_ and self.new:
            raise Refusal("A die raises its cliché or starts a new one, and not both.")
        character = one_character(campaign, self.who)
        character.check_able()
        spends = self.raise_ or self.new
        campaign.put(self._spent(campaign, ask, character) if spends else self._rolled(campaign, ask, character))

    def _among(self, character: Character) -> list[Cliche]:
        return [character.cliche(own_cliche(character, self.using).id)] if self.using else list(character.cliches)

    def _rolled(self, campaign: Campaign, ask: Dealer, character: Character) -> Character:
        among = self._among(character)
        if not (allowed := [one for one in among if one.advance == "allowed"]):
            if earned := next((one for one in among if one.advance), None):
                raise Refusal(f"{earned.name} has earned its die. Spend it with --raise or --new.")
            what = among[0].name if self.using else character.name
            raise Refusal(f"{what} has no roll to advance just now. The GM allows one after an adventure.")
        cliche = next((one for one in allowed if advancement_pool(character, one, campaign.settings).dice), None)
        if cliche is None:
            raise Refusal(f"{allowed[0].name} has no dice to roll until it heals.")
        if earns_a_die(ask, character, cliche, campaign.settings):
            ask.tell(HOW_TO_SPEND, character.who)
            return character.with_cliche(replace(cliche, advance="earned"))
        return character.with_cliche(replace(cliche, advance=None))

    def _spent(self, campaign: Campaign, ask: Dealer, character: Character) -> Character:
        earned = [one for one in self._among(character) if one.advance == "earned"]
        if not earned:
            raise Refusal(f"{character.name} has earned no die to spend{' there' if self.using else ''}.")
        if earned[1:]:
            raise Refusal(f"{character.name} has earned {len(earned)} dice. Say whose this is, with --using.")
        cliche = replace(earned[0], advance=None)
        if self.new:
            new = _unused_name(character, self.new)
            ask.tell(DIE_STARTS, character.who, cliche=new)
            return with_new_cliche(character.with_cliche(cliche), Cliche(0, new, 1), campaign.new_id())
        if (better := grown(cliche, campaign.settings.funky_dice)) is None:
            raise Refusal(f"{cliche.name} can grow no further, so its die must start a new cliché.")
        ask.tell(DIE_RAISES, character.who, cliche=cliche.name)
        return _raised(character, better)


def _unused_name(character: Character, typed: str) -> str:
    name = tidy_name(typed)
    if any(fold(cliche.name) == fold(name) for cliche in character.cliches + character.shaped):
        raise Refusal(f"{character.name} already has {name}.")
    return name


def _raised(character: Character, better: Cliche) -> Character:
    character = character.with_cliche(better)
    for hooks in hooks_of(character):
        character = hooks.advanced(character, better)
    return character
