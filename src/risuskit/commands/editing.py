"""The GM's pencil: setting any value on a sheet by hand."""

from collections.abc import Callable
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import contest_of
from risuskit.commands.declare import Action, Opt, arg
from risuskit.commands.naming import one_character, own_cliche, some_characters
from risuskit.commands.parser import read_number
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.cliche import Cliche, Contest
from risuskit.rules.combat.losses import lose_in_or_out, rallied
from risuskit.rules.ironsides.life import is_dead
from risuskit.rules.procedures.growth import with_new_cliche, without_cliche
from risuskit.rules.wizardry.wizard import HIGHEST_RANK
from risuskit.text.characters import cliche_of
from risuskit.text.names import fold, match, tidy_name
from risuskit.text.statblock.read import read_sheets
from risuskit.text.statblock.sheet import SheetCliche


def read_switch(word: str) -> bool:
    if word.lower() not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(f'That is on or off, not "{word[:40]}".')
    return word.lower() in ("on", "yes", "true")


def _amount(what: str, word: str, now: int, high: int, low: int = 0) -> int:
    """A number, or with a sign the change to make."""
    if word.startswith("="):
        return read_number(word[1:], what, low, high, int)
    number = read_number(word, what, -limits.NUMBER, limits.NUMBER, int)
    return read_number(str(now + number if word[0] in "+-" else number), what, low, high, int)


def _lucky_shots(character: Character, word: str) -> Character:
    left = _amount("Lucky Shots", word, character.lucky_shots, limits.POOL)
    return replace(character, lucky_shots=left, full_lucky_shots=max(left, character.full_lucky_shots))


def _full_lucky_shots(character: Character, word: str) -> Character:
    full = _amount("Lucky Shots", word, character.full_lucky_shots, limits.POOL)
    return replace(character, lucky_shots=min(full, character.lucky_shots), full_lucky_shots=full)


def _life(character: Character, word: str) -> Character:
    body = character.need_body()
    life = _amount("Life", word, body.life, limits.LIFE, -limits.LIFE)
    return replace(character.with_body(life=life, full_life=max(life, body.full_life)), dead=is_dead(life))


def _full_life(character: Character, word: str) -> Character:
    body = character.need_body()
    full = _amount("Full Life", word, body.full_life, limits.LIFE, 1)
    return character.with_body(life=full if body.life == body.full_life else min(full, body.life), full_life=full)


def _armour(character: Character, word: str) -> Character:
    armour = _amount("Armour", word, character.need_body().armour, limits.NUMBER)
    if armour > character.initial_armour:
        raise Refusal(f"{character.name} wears {character.initial_armour} of hard armour. `give` them another piece.")
    return character.with_body(armour=armour)


def _out(character: Character, word: str) -> Character:
    return character.with_stance(out=read_switch(word), using=character.active.id)


FIELDS: dict[str, Callable[[Character, str], Character]] = {
    "lucky-shots": _lucky_shots,
    "full-lucky-shots": _full_lucky_shots,
    "out": _out,
    "dead": lambda character, word: replace(character, dead=read_switch(word)),
    "description": lambda character, text: replace(character, description=text),
    "hooks": lambda character, text: replace(character, hooks=tuple(filter(None, map(str.strip, text.split(";"))))),
    "tale": lambda character, text: replace(character, tale=text),
    "tools": lambda character, text: replace(character, tools=text),
    "notes": lambda character, text: replace(character, notes=text),
    "rank": lambda one, word: one.with_wizardry(rank=_amount("Rank", word, one.wizardry.rank, HIGHEST_RANK)),
    "injuries": lambda one, word: one.with_wizardry(
        injuries=_amount("Injuries", word, one.wizardry.injuries, limits.POOL)
    ),
    "down": lambda one, word: one.with_wizardry(down=read_switch(word), critical=False),
    "critical": lambda one, word: one.with_wizardry(down=read_switch(word), critical=read_switch(word)),
    "life": _life,
    "full-life": _full_life,
    "armour": _armour,
    "purse": lambda one, word: one.with_devotion(
        shillings=_amount("The purse", word, one.devotion.shillings, limits.NUMBER, -limits.NUMBER)
    ),
}
_ALIASES = {"lp": "life", "lucky": "lucky-shots", "armor": "armour", "hook": "hooks", "shillings": "purse"}


class SetValue(Action, tag="set"):
    """Set any value by hand. A number with a sign is a change; =-2 is minus two itself.

    WHAT is a cliché (VALUE is its current dice, or a new rating in brackets), or lucky-shots,
    full-lucky-shots, out, dead, description, hooks, tale, tools or notes. Ironsides adds
    life, full-life, armour and purse (in shillings); Wizard Violence adds rank, injuries, down and critical.

    risus set Rudy ninja 2 --note "fell off the roof"
    risus set Rudy ninja "(4d8)"
    risus set Rudy lucky-shots +1
    """

    who: Annotated[str, arg("A character or group.", "side")]
    what: Annotated[str, arg("A cliché or a field.", "cliche")]
    value: Annotated[str, arg("Its new value.")]
    note: Annotated[str, Opt("Why, for the log.")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in some_characters(campaign, self.who):
            named: list[tuple[str, Cliche | str]] = [(cliche.name, cliche) for cliche in character.cliches]
            named += [(field, field) for field in FIELDS]
            typed = self.what
            if all(fold(name) != fold(typed) for name, _ in named):
                dashed = fold(typed).replace(" ", "-")
                typed = _ALIASES.get(dashed, dashed if dashed in FIELDS else typed)
            target = match(typed, named, "cliché or field", character.name)
            if isinstance(target, Cliche):
                campaign.put(_set_cliche(character, target, self.value.strip(), contest_of(campaign)))
            else:
                campaign.put(FIELDS[target](character, self.value.strip()))
            ask.tell("set", character.who, what=target.name if isinstance(target, Cliche) else target)
        if self.note:
            ask.tell("reason", text=self.note)


def _set_cliche(character: Character, cliche: Cliche, word: str, contest: Contest) -> Character:
    if word.startswith(("(", "[")):
        rated = cliche_of(_read_cliche(f"Cliché name {word}"), cliche.id, character.age_level)
        lost = rated.lost if "/" in word else cliche.lost[: rated.dice]
        changed = replace(cliche, dice=rated.dice, sides=rated.sides, double_pump=rated.double_pump, lost=lost)
        return rallied(character.with_cliche(changed))
    level, usable = character.level(cliche), character.usable(cliche)
    wanted = _amount(cliche.name, word, level, limits.POOL)
    if wanted > usable:
        raise Refusal(
            f'{cliche.name} is whole at {usable}. To raise its rating, write "{cliche.written(str(wanted))}".'
        )
    if wanted >= level:
        return rallied(character.with_cliche(cliche.healed(len(cliche.lost) - (usable - wanted))))
    return lose_in_or_out(character, cliche.id, level - wanted, contest)


def _read_cliche(text: str) -> SheetCliche:
    sheets = read_sheets(text)
    if len(sheets) != 1 or len(sheets[0].cliches) != 1:
        raise Refusal('Give one cliché with its rating, such as "Poet (2)".')
    return sheets[0].cliches[0]


class EditCliche(Action, tag="cliche"):
    """Add a cliché to a character, rename one, remove one, or make it their first.

    risus cliche Rudy "Poet (1)"
    risus cliche Rudy poet --rename "Haiku Poet"
    """

    who: Annotated[str, arg("The character.", "character")]
    cliche: Annotated[str, arg("A new cliché with its rating, or the name of one that they have.", "cliche")]
    rename: Annotated[str, Opt("Its new name.")] = ""
    remove: Annotated[bool, Opt("Strike it from the sheet.")] = False
    primary: Annotated[bool, Opt("List it first.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        if self.remove or self.rename or self.primary:
            character = self._changed(ask, character, own_cliche(character, self.cliche))
        else:
            cliche = cliche_of(_read_cliche(self.cliche), 0, character.age_level)
            character = with_new_cliche(character, cliche)
            ask.tell("new-cliche", character.who, cliche=f"{cliche.name} {cliche.rating}")
        if len({fold(cliche.name) for cliche in character.cliches}) < len(character.cliches):
            raise Refusal(f"{character.name} already has a cliché of that name. `set` changes its rating.")
        campaign.put(character)

    def _changed(self, ask: Dealer, character: Character, cliche: Cliche) -> Character:
        if self.remove:
            ask.tell("cliche-removed", character.who, cliche=cliche.name)
            return without_cliche(character, cliche)
        if self.rename:
            character = character.with_cliche(replace(cliche, name=tidy_name(self.rename)))
            ask.tell("cliche-renamed", character.who, old=cliche.name, new=tidy_name(self.rename))
        if self.primary:
            character = replace(character, cliches=tuple(sorted(character.cliches, key=lambda c: c.id != cliche.id)))
            ask.tell("set", character.who, what="primary cliché")
        return character
