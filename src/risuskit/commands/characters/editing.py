"""Setting any value on a sheet by hand."""

from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contest_of
from risuskit.campaign.expansion import check_expansion
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.fields import ALIASES, fields, set_quest
from risuskit.commands.evening.counters import counted, known_counters
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.lines import amount
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character, own_cliche, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.evening import COUNTER_IS, NOTES_ARE
from risuskit.events.keeping import CLICHE_REMOVED, CLICHE_RENAMED, NEW_CLICHE, REASON, SET_BY_HAND
from risuskit.parts.character import Quest
from risuskit.parts.cliche import Cliche, Contest
from risuskit.parts.counter import Counter
from risuskit.parts.effects import Effect
from risuskit.parts.gear import Item
from risuskit.readers.characters import cliche_of
from risuskit.readers.gear import told_apart
from risuskit.readers.names import fold, tidy_name
from risuskit.readers.privacy import commented
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import SheetCliche
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.carrying import recounted
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out, rallied
from risuskit.rules.counters import is_purse, with_counter
from risuskit.rules.effects import changed as changed_effect
from risuskit.rules.growth import with_new_cliche, without_cliche

Value = Cliche | Effect | Quest | Counter | Item | str


class SetValue(Action, tag="set"):
    r"""Set any value by hand. A number with a sign is a change; =-2 is minus two itself.

    WHAT is a cliché (VALUE is its current dice, or a new rating in brackets), an effect, a quest, a counter, gear
    with a count, or lucky-shots, full-lucky-shots, questing-dice, spare-dice, out, dead, description, hooks, tale,
    tools or notes. Semicolons part hooks, and `\;` is a semicolon within one.
    Ironsides adds life, full-life, armour, soft-armour and purse (in shillings); Wizard Violence adds rank,
    wards, energy, injuries, down and critical.

    risus set Rudy ninja 2 --note "fell off the roof"
    risus set Rudy ninja "(4d8)"
    risus set Rudy lucky-shots +1
    risus set Rudy Gold -5
    """

    who: Annotated[str, arg("A character or group.", "side", hint="")]
    what: Annotated[str, arg("A cliché or a field.", "cliche")]
    value: Annotated[str, arg("Its new value.")]
    note: Annotated[str, Opt("Why, for the log.", gm=True)] = ""

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        characters = some_characters(campaign, self.who)
        check_expansion([len(characters) * len(self.value)])
        for character in characters:
            target = _value_named(campaign, character, self.what)
            if isinstance(target, Cliche):
                campaign.put(_set_cliche(character, target, self.value.strip(), contest_of(campaign, character)))
            elif isinstance(target, Effect):
                dice = amount(target.name, self.value.strip(), target.dice - len(target.lost), limits.POOL)
                campaign.put(changed_effect(character, target, dice=dice, lost=()))
            elif isinstance(target, Counter):
                counter = counted(target, self.value.strip(), may_owe=is_purse(character, target.name))
                campaign.put(with_counter(character, counter, target))
                kind = COUNTER_IS["gm" if target.secret else "sheet"]
                ask.tell(kind, character.who, counter=target.name, amount=counter.amount)
                continue
            elif isinstance(target, Item):
                most = limits.NUMBER if target.charges is None else target.charges
                campaign.put(
                    recounted(character, target, amount(target.name, self.value.strip(), target.count or 0, most))
                )
            elif isinstance(target, Quest):
                campaign.put(set_quest(character, target, self.value.strip()))
            else:
                campaign.put(fields()[target](character, self.value.strip()))
            if target == "notes" and character.hero:
                ask.tell(NOTES_ARE, character.who, text=" ".join(commented(self.value).split()) or None)
                continue
            ask.tell(SET_BY_HAND, character.who, what=target if isinstance(target, str) else target.name)
        if self.note:
            ask.tell(REASON, text=self.note)


def _value_named(campaign: Campaign, character: Character, typed: str) -> Value:
    named: list[tuple[str, int | str, Value]] = [
        *[(cliche.name, f"cliché {cliche.id}", cliche) for cliche in character.shaped],
        *[(one.name, f"counter {one.name}", one) for one in known_counters(campaign, character)],
        *[(name, f"gear {name}", item) for name, item in told_apart(character.gear) if item.count is not None],
        *[(field, field, field) for field in fields()],
        *[(effect.name, effect.id, effect) for effect in character.effects if effect.id not in campaign.unseen],
        *[(quest.name, f"quest {quest.name}", quest) for quest in character.quests if quest.name],
    ]
    if all(fold(name) != fold(typed) for name, _, _ in named):
        dashed = fold(typed).replace(" ", "-")
        typed = ALIASES.get(dashed, dashed if dashed in fields() else typed)
    return pick(typed, named, "cliché or field", character.who)


def _set_cliche(character: Character, cliche: Cliche, word: str, contest: Contest) -> Character:
    if word.startswith(("(", "[")):
        rated = cliche_of(_read_cliche(f"Cliché name {word}"), cliche.id, character.age_level)
        lost = rated.lost if "/" in word else cliche.lost[: rated.dice]
        changed = replace(cliche, dice=rated.dice, sides=rated.sides, double_pump=rated.double_pump, lost=lost)
        return rallied(character.with_cliche(changed))
    level, usable = character.level(cliche), character.usable(cliche)
    wanted = amount(cliche.name, word, level, limits.POOL)
    if wanted > usable:
        raise Refusal(
            f'{cliche.name} is whole at {usable}. To raise its rating, write "{cliche.written(str(wanted))}".'
        )
    if wanted >= level:
        return rallied(character.with_cliche(cliche.healed(len(cliche.lost) - (usable - wanted))))
    return lose_in_or_out(character, cliche.id, level - wanted, contest)


def _read_cliche(text: str) -> SheetCliche:
    sheets = read_sheets(f"Clichés: {text}")
    if len(sheets) != 1 or len(sheets[0].cliches) != 1:
        raise Refusal('Give one cliché with its rating, such as "Poet (2)".')
    return sheets[0].cliches[0]


class EditCliche(Action, tag="cliche"):
    """Add a cliché to a character, rename one, remove one, or make it their first.

    risus cliche Rudy "Poet (1)"
    risus cliche Rudy poet --rename "Haiku Poet"
    """

    who: Annotated[str, arg("The character.", "character", hint="")]
    cliche: Annotated[str, arg("A new cliché with its rating, or the name of one that they have.", "cliche")]
    rename: Annotated[str, Opt("Its new name.")] = ""
    remove: Annotated[bool, Opt("Strike it from the sheet.")] = False
    primary: Annotated[bool, Opt("List it first.")] = False

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        if self.remove or self.rename or self.primary:
            character = self._changed(ask, character, own_cliche(character, self.cliche))
        else:
            cliche = cliche_of(_read_cliche(self.cliche), 0, character.age_level)
            character = with_new_cliche(character, cliche, campaign.new_id())
            ask.tell(NEW_CLICHE, character.who, cliche=f"{cliche.name} {cliche.rating}")
        if any(len({fold(one.name) for one in sheet}) < len(sheet) for sheet in (character.cliches, character.shaped)):
            raise Refusal(
                f"{character.name} already has a cliché of that name.", Remedy("{} changes its rating.", "set")
            )
        campaign.put(character)

    def _changed(self, ask: Dealer, character: Character, cliche: Cliche) -> Character:
        if self.remove:
            ask.tell(CLICHE_REMOVED, character.who, cliche=cliche.name)
            return without_cliche(character, cliche)
        if self.rename:
            character = character.with_cliche(replace(cliche, name=tidy_name(self.rename)))
            ask.tell(CLICHE_RENAMED, character.who, old=cliche.name, new=tidy_name(self.rename))
        if self.primary:
            character = replace(character, cliches=tuple(sorted(character.cliches, key=lambda c: c.id != cliche.id)))
            ask.tell(SET_BY_HAND, character.who, what="primary cliché")
        return character
