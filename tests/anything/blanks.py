"""Filling in a recipe from the campaign.

| In a recipe | Becomes |
|---|---|
| `{who}`, `{who:wizard}` | Whoever acts, who is one of the `KINDS`. For a player it is one of their own. |
| `{other}`, `{other:wizard}` | Someone who has not been named yet |
| `{gear}` | One of the `BELONGINGS` of whoever acts |
| `{site}` | One of the campaign's `THINGS`, or one of some `TEXTS` |
| `{new}`, `{secret}`, `{private}` | A word that has not been used: see `Words` |
| `{if:fight}` | Nothing, if that one of the `STATES` holds |
| `[--pump 1]` | Itself, one time in three. A player always gives one that says who acts. |
| `<on|off>` | One of them |
"""

import re
from itertools import count

from risuskit.campaign.books import books_in
from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.people import view_people
from risuskit.campaign.story_views import view_threads
from risuskit.commands.parsing.lines import join, split
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.rules.core.teams import Team


class Lacking(Exception):
    """The campaign has nothing that would fill a blank."""


def _faith_dice(one, *faiths):
    return max([one.level(each) for each in one.cliches if each.faith in faiths], default=0)


def _can_roll(one):
    return not one.out and (one.veil is not None or one.level(one.active) > 0)


KINDS = {
    "anyone": lambda one: True,
    "able": _can_roll,
    "loner": lambda one: _can_roll(one) and not one.group,
    "skilled": lambda one: _can_roll(one) and one.cliches,
    "advancing": lambda one: any(cliche.advance == "allowed" for cliche in one.cliches),
    "earner": lambda one: any(cliche.advance == "earned" for cliche in one.cliches),
    "versatile": lambda one: len(one.cliches) > 1,
    "npc": lambda one: not one.hero,
    "hero": lambda one: one.hero,
    "hidden": lambda one: one.secret,
    "walk_on": lambda one: one.walk_on,
    "equipped": lambda one: one.gear,
    "rich": lambda one: any(counter.value > 0 for counter in one.counters),
    "bodied": lambda one: one.has_life and not one.dead,
    "fighter": lambda one: one.has_life and _can_roll(one),
    "shooter": lambda one: _can_roll(one) and one.weapon("missile"),
    "hurt": lambda one: one.has_life and not one.dead and one.body.life < one.body.full_life,
    "bleeding": lambda one: one.body and one.body.bleeding and not one.dead,
    "faithful": lambda one: not one.out and _faith_dice(one, "religion", "sorcery", "witchcraft") > 1,
    "witch": lambda one: not one.out and _faith_dice(one, "witchcraft") > 1,
    "artificer": lambda one: not (one.out or one.devotion.works) and any(c.faith and c.sides > 6 for c in one.cliches),
    "sorcerer": lambda one: not one.out and _faith_dice(one, "sorcery") > 1,
    "dosed": lambda one: one.devotion.potions and not one.out,
    "sited": lambda one: one.devotion.footing,
    "wizard": lambda one: one.wizardry.rank and not one.out,
    "chanted": lambda one: one.wizardry.chant == 0 and not one.out,
    "spirit": lambda one: one.wizardry.spirit and not one.out,
    "shadow": lambda one: one.wizardry.spirit and one.wizardry.spirit.daimon,
}
BELONGINGS = {
    "cliche": lambda one: [each.name for each in one.shaped if one.level(each)],
    "faith": lambda one: [each.name for each in one.shaped if each.faith and one.level(each) > 1],
    "witchcraft": lambda one: [each.name for each in one.shaped if each.faith == "witchcraft"],
    "gear": lambda one: [item.name for item in one.gear],
    "counter": lambda one: [counter.name for counter in one.counters if counter.value > 0],
    "potion": lambda one: [potion.effect.name for potion in one.devotion.potions],
    "ward": lambda one: [ward.name for ward in one.wizardry.wards],
}


def _effects(campaign):
    return [effect for one in campaign.bearers() for effect in one.effects]


def _names(kind):
    return lambda campaign: [one.name for one in campaign.all(kind).values()]


THINGS = {
    "site": _names(Site),
    "spell": _names(Spell),
    "shelved": _names(Shelved),
    "team": _names(Team),
    "group": lambda campaign: [one.group for one in campaign.characters.values() if one.group and not one.out],
    "scene": lambda campaign: [one.title for one in campaign.all(Scene).values()],
    "table": lambda campaign: [one.table.name for one in campaign.all(OwnTable).values()],
    "open_table": lambda campaign: [one.table.name for one in campaign.all(OwnTable).values() if one.table.public],
    "person": lambda campaign: [one.label for one in view_people(campaign)],
    "struck": lambda campaign: [one.label for one in view_people(campaign, struck=True)],
    "absentee": lambda campaign: [one.label for one in view_people(campaign) if one.can_return],
    "thread": lambda campaign: [one.text for one in view_threads(campaign)],
    "note": lambda campaign: [one.number for one in campaign.all(Note).values()],
    "book": lambda campaign: [one.title for one in books_in(campaign)],
    "picture": lambda campaign: [one.picture for one in campaign.characters.values() if one.picture],
    "mapped": lambda campaign: [one.title for one in campaign.all(Scene).values() if one.picture],
    "effect": lambda campaign: [one.name for one in _effects(campaign)],
    "wonder": lambda campaign: [one.name for one in _effects(campaign) if one.dice and not one.held],
    "delayed": lambda campaign: [one.name for one in _effects(campaign) if one.held],
    "entry": lambda campaign: [number for number in range(1, 200, 3) if campaign.recall(number)],
}
STATES = {
    "fight": lambda campaign: campaign.fight,
    "peace": lambda campaign: not campaign.fight,
    "foes": lambda campaign: any(one.stance.foes and not one.out for one in campaign.characters.values()),
    "ironsides": lambda campaign: campaign.settings.ironsides,
    "staged": lambda campaign: campaign.staged,
}
PRIVATE_PARTS = [
    "{new} <!-- {private} --> {new}",
    "<!--\n{private}\n\n{private}\n-->",
    "{new} %% {private} %%",
    "%%\n{private}: {private} (3)\n\n> {private}\n%%",
    "Secret: {private}\n{private}",
    "{new}\n**Secret:** {private}",
    "> [!secret]\n> {private}",
    "> [!gm] {private}\n> {private}",
    "> [!dm]\n> {private}\n>\n> {private}",
    "> [!warning]- GM only\n> {private}",
    "> [!note]\n> {private}",
    "> [!read-aloud] {private}\n> {new} %% {private} %%",
    "> {new} [[{private} is the killer|{new}]]",
    "#### GM\n\n{private}\n\n#### {new}",
    "#### GM notes\n\n{private}\n\n> {private}\n\n#### {new}",
]
"""Every way in which the GM can keep part of a text from players."""
TEXTS = {
    "n": ["1", "1", "2", "3"],
    "time": ["1 hour", "3 hours", "1 day", "8 days"],
    "age": ["2 months", "9 years"],
    "rule": ["goliath", "highest-die", "exploding-dice", "leader-picks", "helpers-roll", "best-of-set", "boxcars"],
    "foe": [
        "{new}: Soldier ({n}), {secret} (2)\nDescription: {secret}\nHook: {secret}\nNotes: {secret}\nGear: {secret}"
    ],
    "hero": ["{new}: Soldier (3)\nDescription: {inline}\nHook: {inline}\nTale: {inline}\nNotes: {inline}"],
    "mixed": ["{new}\n\n{part}", "{part}\n\n{new}", "{part}\n\n{new}\n\n{part}"],
    "part": PRIVATE_PARTS,
    "inline": ["{new} <!-- {private} -->", "%% {private} %% {new}", "[[{private}|{new}]]"],
    "aloud": ["{private}\n\n> {secret}\n\n{part}"],
    "place": ["{n}:75319,{n}0,86421,99"],
    "findings": [
        '{"title": "{private}", "opening": "{secret}", "characters": [{"places": [[{n}, 5, 60, 75319, 70]], "name": "{secret}", '
        '"text": "{secret} (3)", "is_sure": true}], "scenes": [{"place": [{n}, 5, 9, 75319, 20], "title": "{secret}", '
        '"text": "{private}", "is_sure": true, "cast": [0]}]}'
    ],
    "adventure": [
        "# {secret}\n\n{secret}\n\n## Shelf\n\n{secret}: {secret} (2)\n\n## {secret}\n\n{aloud}\n\n"
        "{secret}: {secret} (3)\n\n### Handout: {secret}\n\n{secret}\n\n{mixed}",
        "## {secret}\n\n{part}\n\n### Handout: {new}\n\nShown to: everyone\n\n{mixed}",
    ],
}


class Words:
    """Words that are each used once, so that one which is found says where it came from."""

    def __init__(self):
        self._count = count()

    def new(self):
        return self._next("Ne")

    def secret(self):
        """For what is hidden until the GM shows it."""
        return self._next("Zq")

    def private(self):
        """For what no command shows to players."""
        return self._next("Zqq")

    def _next(self, start):
        return start + f"{next(self._count):04}".translate(str.maketrans("0123456789", "abdefgiklm"))


class Blanks:
    """For one command. `own` is the ids of a player's characters, or None for the GM."""

    def __init__(self, chance, words, campaign, own=None):
        self._chance, self._words, self._campaign, self._own = chance, words, campaign, own
        self._actor, self._named = None, set()

    def filled(self, recipe):
        recipe = re.sub(r" \[([^\[\]]*)\]", lambda found: f" {found[1]}" if self._is_given(found[1]) else "", recipe)
        recipe = re.sub(r"<([^<>]*)>", lambda found: self.one_of(found[1].split("|")), recipe)
        return join(filter(None, map(self._with_values, split(recipe))))

    def _is_given(self, option):
        return self._chance.random() < 1 / 3 or (self._own is not None and "{who" in option)

    def _with_values(self, text):
        return re.sub(r"\{(\w+):?(\w*)\}", lambda found: self.value(*found.groups()), text)

    def value(self, blank, kind=""):
        if blank in ("who", "other"):
            return self._someone(
                self._is_teamed if kind == "teamed" else KINDS[kind or "anyone"], acts=blank == "who"
            ).name
        if blank == "if":
            return self.one_of([""] if STATES[kind](self._campaign) else [])
        if blank in BELONGINGS:
            return self.one_of(BELONGINGS[blank](self._actor or self._someone(BELONGINGS[blank], acts=True)))
        if blank in THINGS:
            return str(self.one_of(THINGS[blank](self._campaign)))
        if blank in TEXTS:
            return self._with_values(self.one_of(TEXTS[blank]))
        if blank == "private" and self._own is not None:
            return self._words.new()  # nothing that a player writes is private
        return getattr(self._words, blank)()

    def one_of(self, choices):
        if not choices:
            raise Lacking
        return self._chance.choice(choices)

    def _is_teamed(self, one):
        return any(one.id in team.members for team in self._campaign.all(Team).values())

    def _someone(self, fits, *, acts):
        people = [one for one in self._campaign.characters.values() if one.id not in self._named and fits(one)]
        if acts and self._own is not None:
            people = [one for one in people if one.id in self._own]
        chosen = self.one_of(people)
        self._named.add(chosen.id)
        if acts:
            self._actor = chosen
        return chosen
