"""How a character looks from outside: the shapes that `--json`, the page and the library all see."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple, get_args

from msgspec import Struct

from risuskit.campaign.building import objections
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.part_views import EffectView, StoresView, WizardView, view_effect, view_stores, view_wizardry
from risuskit.campaign.state import Campaign
from risuskit.events import Happened, Who
from risuskit.parts.body import Activity
from risuskit.parts.character import PLAIN_TEXTS, Allegiance, Condition, Helpless, Quest, is_with_heroes, texts_of
from risuskit.parts.cliche import Cliche, Faith, Tools
from risuskit.parts.counter import Counter
from risuskit.parts.effects import effect_id
from risuskit.parts.gear import Item
from risuskit.parts.spell import Spell
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.combat.single import usual_cliche
from risuskit.rules.counters import counters_of
from risuskit.rules.settings import Settings
from risuskit.viewer import Viewer


class ClicheView(Struct, frozen=True):
    id: int
    name: str
    dice: int
    """The rating."""
    current: int
    usable: int
    """What `current` is when no dice are lost."""
    sides: int
    double_pump: bool
    tools: Tools
    inappropriate: bool
    active: bool
    """It is what they fight with when no cliché is named."""
    note: str
    faith: Faith | None
    usual: bool = False
    """It is what they roll against a target number when no cliché is named."""
    harmful: bool = False
    """It is an Effect that afflicts them."""


class CharacterView(Struct, frozen=True, omit_defaults=True):
    """A character as front ends see them. JSON omits defaults, and a supplement that is not in play has None."""

    id: int
    name: str
    group: str
    cliches: list[ClicheView]
    description: str
    hooks: list[str]
    tale: str
    tools: str
    notes: str
    gear: list[Item]
    lucky_shots: int
    """None are shown while the rules have them off, and likewise no `quests`."""
    full_lucky_shots: int
    quests: list[Quest]
    sidekicks: list[str]
    counters: dict[str, int]
    tracks: list[Counter]
    """The same counters in full."""
    spare_dice: int
    """Lent and situational dice, for this fight."""
    out: bool
    conditions: list[Condition]
    effects: list[EffectView]
    hero: bool
    secret: bool
    offered: bool
    numbers_open: bool
    """Any player who can see them can see their numbers."""
    veiled: bool
    """Their numbers are hidden from whoever is looking, and what would hold them is empty."""
    dice_lost: int = 0
    """If they are `veiled`: those that players have seen them lose, and that they have not got back."""
    wounded: bool = False
    """If they are `veiled`: players have seen them wounded, and they are not yet whole."""
    side: Allegiance | None = None
    """For the GM, the true one. For a player, the one that they are shown, if any."""
    shown_side: Allegiance | None = None
    """The one that players are shown, if any."""
    other_callings: list[ClicheView] = []
    """What else they can roll: Age, an effect that stands alone, Borrowed Faith."""
    foes: list[int] = []
    """The ids of those whom they have exchanged with in this fight."""
    edge: int = 0
    """Those of the `spare_dice` that are for a situation."""
    advantage: int = 0
    """The rounds, this one included, for which an aimed blow has earned them a Bonus Die."""
    tripped: int = 0
    """Likewise, for which they roll a die fewer."""
    picture: str = ""
    sidekick_cliches: list[str] = []
    """Of each sidekick, as they are written."""
    off_stage: bool = False
    scenes: list[int] | None = None
    """For the GM: the ids of those that they are in, unless that is all of them."""
    walk_on: bool = False
    fresh: bool = False
    """A hero who has yet to roll, whose player may change anything that they could have built."""
    awaits_gm: bool = False
    """Their player has broken the creation rules, and they sit out until that is mended or the GM gives `approve`."""
    objections: list[Happened] = []
    """Why they wait."""
    may_advance: bool = False
    """For the GM: they have rolled since their last advancement."""
    spells: list[Who] = []
    """The saved spells that they are named as knowing."""
    life_stated: bool = False
    """Their Life Points were written down, and do not follow their Callings."""
    physical: list[int] | None = None
    """The ids of their strongly physical Callings."""
    marked: list[int] = []
    """The ids of the Callings that have been marked by hand, as a Faith or as none."""
    life: int | None = None
    full_life: int | None = None
    armour: int | None = None
    initial_armour: int | None = None
    soft_armour: int | None = None
    activity: Activity | None = None
    age: int | None = None
    age_level: int | None = None
    stores: StoresView | None = None
    site: int | None = None
    homunculus_of: int | None = None
    title: str | None = None
    wizardry: WizardView | None = None

    def plain_texts(self) -> dict[str, str]:
        """Those that are filled in, by label."""
        return {name.title(): text for name in PLAIN_TEXTS if (text := getattr(self, name))}

    @property
    def callings(self) -> list[ClicheView]:
        """All that they can roll."""
        return self.cliches + self.other_callings

    @property
    def has_faith(self) -> bool:
        return any(one.faith for one in self.cliches)

    @property
    def is_with_heroes(self) -> bool:
        return self.side is not None and is_with_heroes(self.side)

    @property
    def dead(self) -> bool:
        return self.helpless == "dead"

    @property
    def helpless(self) -> Condition | None:
        return next((one for one in self.conditions if one in get_args(Helpless)), None)

    @property
    def hurts(self) -> list[str]:
        """What healing would mend, in words. The dead have none."""
        numbers = [(one.name, one.current, one.usable) for one in self.cliches]
        numbers += [("Life Points", self.life or 0, self.full_life or 0)]
        return [f"{name} {now} of {full}" for name, now, full in numbers if now < full and not self.dead]

    @property
    def seen_harm(self) -> list[str]:
        """The harm that players have seen done, in words, less what their conditions already say."""
        lost = [f"lost {self.dice_lost} dice" if self.dice_lost > 1 else "lost a die"] if self.dice_lost else []
        wounded = ["wounded"] if self.wounded and "seriously wounded" not in self.conditions else []
        return [] if self.out else [*wounded, *lost]


def _view_cliche(character: Character, cliche: Cliche, active: int) -> ClicheView:
    return ClicheView(
        id=cliche.id,
        name=cliche.name,
        dice=cliche.dice,
        current=character.level(cliche),
        usable=character.usable(cliche),
        sides=cliche.sides,
        double_pump=cliche.double_pump,
        tools=cliche.tools,
        inappropriate=cliche.id in character.stance.inappropriate,
        active=cliche.id == active,
        note=cliche.note,
        faith=cliche.faith,
        usual=cliche.id == usual_cliche(character).id,
        harmful=any(one.harmful and not one.embodied and one.id == effect_id(cliche) for one in character.effects),
    )


class _Setting(NamedTuple):
    """All that a character's view takes from the rest of the campaign."""

    settings: Settings
    clock: Clock
    side: Allegiance
    shown_side: Allegiance | None
    is_present: bool
    spells: tuple[Who, ...]


def _in_settings(characters: Iterable[Character], campaign: Campaign) -> Iterator[tuple[Character, _Setting]]:
    settings, clock, spells = campaign.settings, campaign.clock, campaign.all(Spell).values()
    for one in characters:
        known = tuple([Who(spell.id, spell.name) for spell in spells if one.id in spell.known_by])
        sides = campaign.side_of(one), campaign.shown_side_of(one)
        yield one, _Setting(settings, clock, *sides, campaign.is_present(one), known)


def view_character(character: Character, campaign: Campaign) -> CharacterView:
    return _view(*next(_in_settings([character], campaign)))


def view_cast(campaign: Campaign, *, shared: bool) -> list[CharacterView]:
    """Everyone's view. A `shared` one is made again only when it would differ, so its lists must be left alone."""
    return list(starmap(_shared_view if shared else _view, _in_settings(campaign.characters.values(), campaign)))


def _view(character: Character, setting: _Setting) -> CharacterView:
    active, own, body = character.active.id, character.own_callings, character.body
    settings, clock, counters = setting.settings, setting.clock, counters_of(character)
    texts = texts_of(character)
    texts["hooks"] = list(character.hooks)
    return CharacterView(
        id=character.id,
        name=character.name,
        group=character.group,
        cliches=[_view_cliche(character, cliche, active) for cliche in own],
        other_callings=[
            _view_cliche(character, one, active) for one in character.callings if one.id < 0 and one not in own
        ],
        foes=list(character.stance.foes),
        **texts,
        gear=list(character.gear),
        lucky_shots=character.lucky_shots if settings.lucky_shots else 0,
        full_lucky_shots=character.full_lucky_shots if settings.lucky_shots else 0,
        quests=list(character.quests) if settings.questing_dice else [],
        sidekicks=[sidekick.name for sidekick in character.sidekicks],
        sidekick_cliches=[", ".join(f"{c.name} {c.rating}" for c in one.cliches) for one in character.sidekicks],
        picture=character.picture,
        counters={counter.name: counter.value for counter in counters},
        tracks=list(counters),
        spare_dice=character.stance.spare,
        edge=character.stance.edge,
        advantage=character.stance.advantage,
        tripped=character.stance.tripped,
        out=character.out,
        conditions=character.conditions,
        effects=[view_effect(character, effect, clock) for effect in character.effects],
        hero=character.hero,
        side=None if character.seems == "unknown" else setting.side,
        shown_side=setting.shown_side,
        off_stage=not setting.is_present,
        scenes=None if character.scenes is None else list(character.scenes),
        walk_on=character.walk_on,
        fresh=character.hero and character.fresh,
        awaits_gm=character.awaits_gm,
        objections=[fault.event for fault in objections(character, settings)] if character.awaits_gm else [],
        may_advance=any(cliche.used for cliche in character.cliches),
        secret=character.secret,
        offered=character.offered,
        numbers_open=character.veil is None and character.shows_numbers_to(Viewer()),
        veiled=character.veil is not None,
        dice_lost=character.seen_harm.dice if character.veil is not None else 0,
        wounded=character.veil is not None and character.seen_harm.wounded,
        stores=view_stores(character.devotion, clock),
        site=character.devotion.footing.site if character.devotion.footing else None,
        homunculus_of=character.devotion.homunculus_of,
        title=next((title for hooks in hooks_of(character) if (title := hooks.title(character))), None),
        wizardry=view_wizardry(character.wizardry),
        spells=list(setting.spells),
        life_stated=bool(body and body.life_stated),
        physical=list(body.physical) if body else None,
        marked=[id for id, _ in character.devotion.marked],
        life=body.life if body and character.has_life else None,
        full_life=body.full_life if body and character.has_life else None,
        armour=body.armour if body else None,
        initial_armour=character.initial_armour if body else None,
        soft_armour=character.soft_armour if body else None,
        activity=body.activity if body else None,
        age=body.age.years if body and body.age else None,
        age_level=character.age_level if body else None,
    )


_shared_view = lru_cache(maxsize=2048)(_view)
