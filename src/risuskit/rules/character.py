"""A character as the rules see them: what follows from their stored fields, and the ways to change those."""

from msgspec.structs import replace

from risuskit.events import Who
from risuskit.parts.body import AGE, Body, is_seriously_wounded, is_unconscious
from risuskit.parts.character import AskedName, CharacterFields, Condition, Helpless, NpcAllegiance
from risuskit.parts.cliche import NO_CLICHE, STAND_IN, Cliche, Contest
from risuskit.parts.devotion import BORROWED, Devotion
from risuskit.parts.effects import Effect, effect_id
from risuskit.parts.fields import FieldsOf
from risuskit.parts.gear import Item, Use
from risuskit.parts.stance import Stance
from risuskit.parts.wizardry import Wizardry
from risuskit.refusal import Refusal, Remedy
from risuskit.viewer import Viewer


class Character(CharacterFields, frozen=True, omit_defaults=True, tag="character"):
    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    def is_in(self, scene: int | None) -> bool:
        return self.hero or self.scenes is None or scene in self.scenes

    def is_in_view(self, staged: int | None) -> bool:
        return not self.secret and self.is_in(staged)

    @property
    def fresh(self) -> bool:
        """Whether they have yet to roll, and so are still being built."""
        return self.first_roll == "to come"

    @property
    def asked_name(self) -> AskedName:
        is_numbered = self.group and self.name.removeprefix(f"{self.group} ").isdecimal()
        return self.asked or (AskedName(self.group, grouped=True) if is_numbered else AskedName(self.name))

    @property
    def name_for_copies(self) -> AskedName:
        return self.asked or AskedName(self.group or self.name, grouped=bool(self.group))

    @property
    def shaped(self) -> tuple[Cliche, ...]:
        """Their clichés, under the names of any shapes but secret ones."""
        if not (
            self.effects
            and (shapes := {one.modifies: one.shape for one in self.effects if one.shape and not one.secret})
        ):
            return self.cliches
        return tuple([replace(one, name=shapes.get(one.id, one.name)) for one in self.cliches])

    @property
    def callings(self) -> tuple[Cliche, ...]:
        """Every cliché that they could roll."""
        age = self.body.age if self.body else None
        callings = self.shaped or self.stand_ins
        if age and age.level:
            callings += (Cliche(AGE, age.name, age.level, lost=age.lost),)
        if self.effects:
            callings += tuple([calling for effect in self.effects if (calling := effect.calling)])
        if self.devotion.footing and self.devotion.borrowable and all(one.faith != "religion" for one in self.cliches):
            borrowed = Cliche(BORROWED, "Borrowed Faith", self.devotion.borrowable)
            callings += (borrowed.lowered(self.stance.borrowed_lost, "spiritual"),)
        return callings

    @property
    def possessor(self) -> Cliche | None:
        return next((effect.calling for effect in self.effects if effect.possesses), None)

    @property
    def summoned(self) -> bool:
        return any(effect.embodied for effect in self.effects)

    @property
    def master(self) -> int | None:
        """The id of whoever summoned or freed them, or has them as a sidekick."""
        if self.wizardry.spirit and self.wizardry.spirit.daimon:
            return self.wizardry.spirit.daimon.master
        return next((one.caster.id for one in self.effects if one.embodied and one.caster), self.sidekick_of)

    @property
    def own_callings(self) -> tuple[Cliche, ...]:
        """Their clichés or, for a summoned being, the Effect that it is made of."""
        return self.shaped or tuple([calling for one in self.effects if one.embodied and (calling := one.calling)])

    @property
    def stand_ins(self) -> tuple[Cliche, ...]:
        """The stand-in cliché of a spirit that has none. It is never written on the sheet."""
        spirit = self.wizardry.spirit
        return (spirit.stand_in,) if spirit and not (self.cliches or self.summoned) else ()

    @property
    def fighting_callings(self) -> tuple[Cliche, ...]:
        """The clichés that they fight with: their own, or else their stand-in."""
        return self.own_callings or self.stand_ins

    @property
    def healing_callings(self) -> tuple[Cliche, ...]:
        """The clichés that heal by rest. Faith has its own pace, and what a mere effect loses is gone."""
        aged = [cliche for cliche in self.callings if cliche.id == AGE]
        return (*[cliche for cliche in self.fighting_callings if not cliche.faith], *aged)

    def cliche(self, id: int) -> Cliche:
        for cliche in self.cliches if id > 0 and not self.effects else self.callings:
            if cliche.id == id:
                return cliche
        return NO_CLICHE

    @property
    def active(self) -> Cliche:
        """The cliché last used in this fight, else the first that has dice left and is no Faith."""
        if self.stance.using is not None:
            return self.cliche(self.stance.using)
        return self.first_without_faith()

    @property
    def foremost(self) -> Cliche:
        """The cliché last used in this fight, else the first that has dice left. If it is a Faith, it meets a Faith."""
        return self.first_with_dice() if self.stance.using is None else self.active

    def first_with_dice(self, contest: Contest | None = None) -> Cliche:
        """Returns their first cliché that has dice left, or their very first if none has."""
        own = self.fighting_callings
        for cliche in own:
            if self.level(cliche, contest):
                return cliche
        return own[0] if own else NO_CLICHE

    def first_without_faith(self, contest: Contest | None = None) -> Cliche:
        """Returns their first cliché with dice. A Faith comes last, since any use restarts its recovery."""
        for cliche in self.own_callings:
            if not cliche.faith and self.level(cliche, contest):
                return cliche
        return self.first_with_dice(contest)

    def has_dice(self, contest: Contest) -> bool:
        """Whether any cliché that they could fight with has dice left."""
        callings = self.callings if contest == "spiritual" and self.possessor else self.fighting_callings
        return bool(self.stance.spare) or any(self.level(cliche, contest) for cliche in callings)

    def usable(self, cliche: Cliche, contest: Contest | None = None) -> int:
        """A cliché's level when no dice are lost."""
        dice = cliche.dice - self.age_level if cliche.id > 0 and self.body else cliche.dice
        for effect in self.effects:
            if effect.modifies == cliche.id:
                dice += effect.change(contest)
        return dice if dice > 0 else 0

    def rating_in_shape(self, cliche: Cliche) -> int:
        return max(0, cliche.dice - sum([effect.lowered for effect in self.effects if effect.modifies == cliche.id]))

    @property
    def age_level(self) -> int:
        return self.body.age.level if self.body and self.body.age else 0

    def level(self, cliche: Cliche, contest: Contest | None = None) -> int:
        dice = self.usable(cliche, contest) - len(cliche.lost)
        return dice if dice > 0 else 0

    def dice_in_fight(self, contest: Contest) -> int:
        return self.level(self.active, contest) + self.stance.spare

    @property
    def inappropriate(self) -> bool:
        return self.active.id in self.stance.inappropriate

    @property
    def seriously_wounded(self) -> bool:
        return self.body is not None and is_seriously_wounded(self.body.life)

    @property
    def helpless(self) -> Helpless | None:
        """Why they can do nothing at all, in or out of a fight."""
        if self.dead:
            return "dead"
        if self.awaits_gm:
            return "waiting for the GM"
        if self.body and is_unconscious(self.body.life):
            return "unconscious"
        if self.wizardry.down:
            return "Down"
        if self.wizardry.spirit and self.wizardry.spirit.gone:
            return "gone"
        if self.effects and any(effect.puts == "away" for effect in self.effects):
            return "away"
        return None

    @property
    def aloft(self) -> bool:
        return any(effect.puts == "aloft" for effect in self.effects)

    @property
    def protection(self) -> int:
        return sum([effect.negates for effect in self.effects if not effect.held]) if self.effects else 0

    @property
    def has_life(self) -> bool:
        """Whether they have Life Points, which a spirit of Wizard Violence does not."""
        return self.body is not None and self.wizardry.spirit is None

    @property
    def untouchable(self) -> bool:
        return self.wizardry.spirit is not None and self.wizardry.spirit.untouchable

    @property
    def out(self) -> bool:
        return self.stance.out or self.helpless is not None

    @property
    def conditions(self) -> list[Condition]:
        if self.veil is not None:
            return list(self.veil)
        if self.dead:
            return ["dead"]
        possible: dict[Condition, bool] = {
            self.helpless or "out": self.out,
            "critical": self.wizardry.critical,
            "seriously wounded": self.seriously_wounded,
            "bleeding": self.body is not None and self.body.bleeding is not None,
        }
        return [name for name, holds in possible.items() if holds]

    @property
    def gear_in_use(self) -> list[Item]:
        disabled = {effect.disables for effect in self.effects} if self.effects else ()
        return [item for item in self.gear if item.ready and item.name not in disabled]

    def weapon(self, use: Use) -> Item | None:
        return next((item for item in self.gear_in_use if item.weapon in (use, "any")), None)

    def weapon_with(self, cliche: Cliche, use: Use) -> Item | None:
        """Returns the weapon that counts with a cliché. Raw Faith strikes by itself, whatever is in the hand."""
        return None if cliche.faith and use == "melee" else self.weapon(use)

    @property
    def initial_armour(self) -> int:
        return sum([item.piece is not None for item in self.gear_in_use])

    @property
    def soft_armour(self) -> int:
        return max([item.soft for item in self.gear_in_use], default=0)

    def refitted(self, before: "Character") -> "Character":
        """Returns them after a change of armour. Lost Armour levels are the wearer's fatigue, so stay lost."""
        if before.body is None or self.initial_armour == before.initial_armour:
            return self
        left = before.body.armour - before.body.fatigue + self.initial_armour - before.initial_armour
        return self.with_body(armour=max(0, left), fatigue=max(0, -left))

    def check_unveiled(self) -> None:
        if self.veil is not None and not self.cliches:
            raise Refusal(f"{self.name}'s numbers are hidden, so there is no telling.")

    def check_present(self) -> None:
        if self.helpless == "waiting for the GM":
            raise Refusal(
                f"{self.name} breaks the creation rules, and sits out until that is mended or the GM allows it."
            )
        if self.helpless == "away":
            raise Refusal(f"{self.name} is away, and can neither act nor be attacked until the GM lifts that effect.")

    def check_grounded(self) -> None:
        if self.aloft:
            raise Refusal(f"{self.name} is borne aloft, and so is out of melee until the GM lifts that effect.")

    def check_able(self) -> None:
        if self.helpless:
            self.check_present()
            raise Refusal(f"{self.name} is {self.helpless}, and can do nothing.")

    def check_standing(self) -> None:
        self.check_able()
        if self.stance.out:
            raise Refusal(
                f"{self.name} is out of this fight.", Remedy("{} them,", "heal"), Remedy("or {} the fight.", "end")
            )

    def with_cliche(self, changed: Cliche) -> "Character":
        if id := effect_id(changed):
            return replace(
                self, effects=tuple([replace(e, lost=changed.lost) if e.id == id else e for e in self.effects])
            )
        if changed.id == AGE and self.body and self.body.age:
            return self.with_body(age=replace(self.body.age, lost=changed.lost))
        if changed.id == STAND_IN and (spirit := self.wizardry.spirit):
            return self.with_wizardry(spirit=spirit.with_lost(changed.lost))
        if changed.id == BORROWED:
            return self.with_stance(borrowed_lost=len(changed.lost))
        if self.effects and any(one.shape == changed.name and one.modifies == changed.id for one in self.effects):
            changed = replace(changed, name=next(old.name for old in self.cliches if old.id == changed.id))
        return replace(self, cliches=tuple([changed if old.id == changed.id else old for old in self.cliches]))

    def with_lowered(self, cliche: Cliche) -> "Character":
        """Returns them with a cliché whose rating has fallen, less the losses from the dice that have gone."""
        most = max(cliche.dice - self.age_level, self.usable(cliche, "physical"), self.usable(cliche, "mental"))
        return self.with_cliche(replace(cliche, lost=cliche.lost[:most]))

    def as_hero(self) -> "Character":
        return replace(self, hero=True, offered=True, scenes=None, walk_on=False)

    def without_effect(self, effect: Effect) -> "Character":
        character = replace(self, effects=tuple(other for other in self.effects if other.id != effect.id))
        if effect.modifies is not None:
            return character.with_lowered(character.cliche(effect.modifies))
        if (calling := effect.calling) and character.stance.using == calling.id:
            return character.with_stance(using=character.first_without_faith().id if character.cliches else None)
        return character.refitted(self) if effect.disables else character

    def true_sheet(self) -> "Character":
        """Returns the character without the effects that are only laid over them."""
        return replace(self, effects=tuple(effect for effect in self.effects if effect.embodied))

    def with_stance(self, **changes: FieldsOf[Stance]) -> "Character":
        return replace(self, stance=replace(self.stance, **changes))

    def with_body(self, **changes: FieldsOf[Body]) -> "Character":
        return replace(self, body=replace(self.need_body(), **changes))

    def with_devotion(self, **changes: FieldsOf[Devotion]) -> "Character":
        return replace(self, devotion=replace(self.devotion, **changes))

    def with_wizardry(self, **changes: FieldsOf[Wizardry]) -> "Character":
        return replace(self, wizardry=replace(self.wizardry, **changes))

    def need_body(self) -> Body:
        if self.body is None:
            self.check_unveiled()
            raise Refusal("That needs the ironsides preset.")
        return self.body

    def without_secret_effects(self) -> "Character":
        """Returns the character as the players think they are, with no secret effects."""
        character = self
        for effect in self.effects:
            if effect.secret:
                character = character.without_effect(effect)
                if calling := effect.calling:
                    marked = tuple(id for id in character.stance.inappropriate if id != calling.id)
                    character = character.with_stance(inappropriate=marked)
        return character

    def shows_numbers_to(self, viewer: Viewer) -> bool:
        """Whether the viewer sees their numbers. Unless the GM has said, only a hero's are open."""
        return self.id in viewer.held or (self.hero if self.shown is None else self.shown)

    def shown_side(self, *, serves_a_hero: bool) -> NpcAllegiance | None:
        """What players are told of someone who is no hero. It never depends on the true side."""
        return None if self.seems == "unknown" else self.seems or ("ally" if serves_a_hero else None)
