"""What the commands of Affront and Casting Call share: who casts, at whom, and what is left behind."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.endings import LONGEST_SCENE
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.magic.effects import Targets, lasting, modified, read_lasting
from risuskit.commands.odds.asking import Lineup, RuleOverrides
from risuskit.commands.parsing.declare import Group, Opt, Query, arg
from risuskit.commands.parsing.names import bearers_named, one_character
from risuskit.dice.pool import read_pool
from risuskit.events import Term
from risuskit.parts.cliche import Cliche
from risuskit.parts.effects import Effect
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.single import Attempt, attempt_task
from risuskit.rules.effects import Bearer
from risuskit.rules.settings import Settings
from risuskit.rules.spellcasting import CASTING, SPELL, check_targets
from risuskit.wording.report import Line, T_co

Caster = Annotated[str, arg("Who casts it.", "character", hint="")]
Length = Literal["scene", "timed", "lasting"]


class Aimed(Struct, frozen=True):
    name: Annotated[str, Opt("What the spell is called.", hint="")] = ""
    on: Targets = ()
    lasts: Annotated[str, Opt('How long, if not as its rules say: a time, "scene" or "lasting".', gm=True)] = ""
    secret: Annotated[bool, Opt("Players see neither the casting nor what it leaves.", gm=True)] = False
    how: Annotated[Rolling, Group(circumstances=True, but=("using",))] = Rolling()

    def attempt(self, caster: Character) -> Attempt:
        attempt = attempt_task(caster, self.how.tactic(caster), CASTING)
        attempt.check_not_borrowed()
        return attempt

    def begin(self, campaign: Campaign, caster: str) -> tuple[Attempt, list[Bearer]]:
        magician = one_character(campaign, caster)
        targets = self.targets(campaign, magician)
        return self.attempt(magician), targets

    @property
    def length(self) -> Length | None:
        """What a stated length is priced as. A scene covers any time too short for a wait to end it."""
        if not self.lasts:
            return None
        stated = read_lasting(self.lasts)
        if isinstance(stated, str):
            return stated
        return "scene" if stated.length < LONGEST_SCENE else "timed"

    def targets(self, campaign: Campaign, caster: Character) -> list[Bearer]:
        caster.check_standing()
        targets = bearers_named(campaign, self.on) or [caster]
        check_targets(targets)
        return targets

    def known_targets(self, campaign: Campaign, caster: Character) -> list[Bearer]:
        """Returns targets for a price, which can tell nothing of hidden sheets, or of a caster who is not in play."""
        if not campaign.characters:
            return []
        in_play = [one for one in self.targets(campaign, caster) if self.on or one.id in campaign.characters]
        return unveiled(in_play)

    def effect(self, campaign: Campaign, caster: Character, source: str, name: str, usually: str) -> Effect:
        ends, scene = lasting(campaign, self.lasts or usually)
        called = tidy_name(self.name or name)
        return Effect(
            campaign.new_id(), called, source=source, caster=caster.who, ends=ends, scene=scene, secret=self.secret
        )


class Payload(Struct, frozen=True):
    """For spells whose rules leave the result to the table."""

    strength: Annotated[int, Opt("Dice that its effect has, to be rolled or to modify with.", high=limits.POOL)] = 0
    modifies: Annotated[str, Opt("A cliché of the target that it raises by its strength.", "cliche")] = ""
    harmful: Annotated[bool, Opt("It is a curse, and lowers instead.")] = False
    harm: Annotated[int | None, Opt("Dice that it takes from the target at once.", high=limits.POOL, gm=True)] = None

    def check_lasts(self, instant: bool, remedy: str) -> None:
        if instant and (self.strength or self.modifies):
            raise Refusal(f"An instant spell leaves nothing to have a strength or modify a cliché. Give it {remedy}.")

    @property
    def is_hostile(self) -> bool:
        return self.harmful or bool(self.harm)

    @property
    def dice(self) -> int:
        """The dice of the effect. To modify a cliché takes at least one."""
        return self.strength or int(bool(self.modifies))

    def cliche_on(self, target: Bearer) -> int | None:
        return modified(target, self.modifies) if self.modifies else None

    def fitted(self, effect: Effect, target: Bearer) -> Effect:
        return replace(effect, dice=self.dice, modifies=self.cliche_on(target), harmful=self.harmful)


class PriceSpell(Query[T_co], kw_only=True):
    caster: Annotated[str, Opt("Whose chance to show: dice, a character or a stat block.", "character")] = "4d6"
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    needs_campaign = False

    def magician(self, campaign: Campaign, settings: Settings) -> Character:
        if pool := read_pool(self.caster):
            return Character(0, str(pool), (Cliche(1, str(pool), *pool),))
        return Lineup(campaign, settings).one(self.caster)


def rolled_with(attempt: Attempt, settings: Settings) -> str:
    """The cliché and its dice, unless the caster is only dice."""
    cliche, pool = attempt.tactic.cliche_of(attempt.character), attempt.roll(settings, SPELL).pool
    return "" if read_pool(cliche.name) else f"{cliche.name}, {pool}"


def unveiled(bearers: Sequence[Bearer]) -> list[Bearer]:
    return [one for one in bearers if not isinstance(one, Character) or one.veil is None]


class TermView(Struct, frozen=True):
    """A `Term` whose parts keep their names in JSON."""

    label: str
    amount: int


def itemised(terms: Sequence[Term]) -> tuple[list[TermView], list[Line]]:
    return [TermView(*term) for term in terms], [Line("working", f"{term.amount:+} {term.label}") for term in terms]
