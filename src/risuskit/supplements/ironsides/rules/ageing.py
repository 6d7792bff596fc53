"""Ironsides §14: birthdays, and what they cost."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.parts.body import Age
from risuskit.parts.fields import FieldsOf
from risuskit.parts.time import Clock, Duration, Span
from risuskit.rules.character import Character
from risuskit.rules.combat.wounds import lose_life
from risuskit.supplements.ironsides.events import AGE_FORESEEN, AGES, BIRTHDAY, DIES_OF_AGE, STAYS_YOUNG

FIRST_CHECK = 35
YEARS_BETWEEN_CHECKS = 5
CERTAIN = 6
UNSTATED_AGE = 25
"""Ours: the age of someone whose years were never given, should magic add to them."""


def chance_in_six(years: int) -> int:
    """Returns the highest d6 that brings the first Age level at this age."""
    return min(CERTAIN, (years - FIRST_CHECK) // YEARS_BETWEEN_CHECKS + 1)


def next_check(years: int) -> int:
    return max(FIRST_CHECK, years + YEARS_BETWEEN_CHECKS - (years - FIRST_CHECK) % YEARS_BETWEEN_CHECKS)


def is_fatal(level: int, highest_rating: int) -> bool:
    return level >= highest_rating


def age_of(character: Character) -> Age:
    return character.need_body().age or Age()


def with_age(character: Character, **changes: FieldsOf[Age]) -> Character:
    return character.with_body(age=replace(age_of(character), **changes))


def given_years(ask: Ask, character: Character, years: int, clock: Clock, *, checks: bool) -> Character:
    """Sets their age, with today as their birthday. With `checks`, they make every Age check passed over."""
    age = age_of(character)
    birthday = clock.after(Duration(years=1)) if age.years is None else age.birthday
    if checks and not (age.level and age.years is None) and years >= (age.years or 0):
        return grow_older(ask, with_age(character, years=age.years or 0, birthday=birthday), years - (age.years or 0))
    return plan_next_level(ask, with_age(character, years=years, birthday=birthday))


def aged_by(ask: Ask, character: Character, years: int, clock: Clock) -> Character:
    """Ages a character by years that come all at once, as by magic."""
    if age_of(character).years is None:
        character = given_years(ask, character, UNSTATED_AGE, clock, checks=False)
    return grow_older(ask, character, years)


def plan_next_level(ask: Ask, character: Character) -> Character:
    age = age_of(character)
    if not age.level or age.years is None:
        return with_age(character, next_level=None)
    years = ask.roll(None, f"years until {character.name} next ages", Pool(1)).value
    ask.tell(AGE_FORESEEN, character.who)
    return with_age(character, next_level=age.years + years)


def given_level(ask: Ask, character: Character, level: int) -> Character:
    """Sets an Age level by hand, which costs no Life Points but is as fatal as any other."""
    character = with_age(character, level=level, lost=())
    return _die(ask, character) if _is_too_old(character) else plan_next_level(ask, character)


def _is_too_old(character: Character) -> bool:
    ratings = [cliche.dice for cliche in character.cliches]
    return bool(ratings and character.age_level) and is_fatal(character.age_level, max(ratings))


def _die(ask: Ask, character: Character) -> Character:
    ask.tell(DIES_OF_AGE, character.who, years=age_of(character).years)
    return replace(with_age(character, next_level=None), dead=True)


def grow_older(ask: Ask, character: Character, years: int) -> Character:
    """Add years, stopping at each birthday that matters."""
    goal = (age_of(character).years or 0) + years
    while not character.dead and (due := _next_that_matters(age_of(character))) <= goal:
        character = with_age(character, years=due)
        if age_of(character).level or _fails_check(ask, character, due):
            character = _gain_level(ask, character, due)
    return character if character.dead else with_age(character, years=goal)


def _next_that_matters(age: Age) -> int:
    return age.next_level if age.next_level is not None else next_check(age.years or 0)


def _fails_check(ask: Ask, character: Character, years: int) -> bool:
    chance = chance_in_six(years)
    fails = chance == CERTAIN or ask.roll(character.who, f"Age at {years}", Pool(1)).value <= chance
    if not fails:
        ask.tell(STAYS_YOUNG, character.who, years=years, chance=chance)
    return fails


def _gain_level(ask: Ask, character: Character, years: int) -> Character:
    age = age_of(character)
    character = with_age(character, level=age.level + 1)
    if _is_too_old(character):
        return _die(ask, character)
    points = ask.roll(character.who, "Life Points lost to Age", Pool(1)).value
    ask.tell(AGES, character.who, years=years, level=age.level + 1, points=points)
    character = lose_life(character, points).with_body(full_life=character.need_body().full_life - points)
    return character if character.dead else plan_next_level(ask, character)


def _birthday(age: Age, clock: Clock, ahead: int) -> int:
    """The moment of the birthday so many from now."""
    if ahead <= 1:
        return age.birthday
    # 29 February becomes 1 March for good, just as it would if the years passed one by one.
    return clock.later(clock.later(age.birthday, Duration(years=1)), Duration(years=ahead - 2))


def _birthdays_by(age: Age, clock: Clock, moment: int) -> int:
    years = clock.date(moment).year - clock.date(age.birthday).year + 1
    return 0 if moment < age.birthday else years - (_birthday(age, clock, years) > moment)


def next_birthday(character: Character, now: int, span: Span) -> int | None:
    """Returns the next birthday that matters or, so that a long wait does not list all, the wait's last."""
    age = character.body.age if character.body and not character.dead else None
    if age is None or age.years is None:
        return None
    ahead = min(_next_that_matters(age) - age.years, _birthdays_by(age, span.clock, span.until))
    return max(now, _birthday(age, span.clock, ahead))


def have_birthdays(ask: Ask, character: Character, start: int, end: int, span: Span) -> Character:
    age = character.body.age if character.body and not character.dead else None
    if age is None or age.years is None or end < age.birthday:
        return character
    years = _birthdays_by(age, span.clock, end)
    if _birthday(age, span.clock, years) >= end or years == _birthdays_by(age, span.clock, span.until):
        ask.tell(BIRTHDAY, character.who, years=age.years + years)
    return grow_older(ask, with_age(character, birthday=_birthday(age, span.clock, years + 1)), years)
