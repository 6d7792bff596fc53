"""A campaign of fifty game nights, played with talk, rolls, fights, secrets and handouts, and written up after each.

`python -m benchmarks.long_campaign FILE` makes one to look at.
"""

import random
import sys
from datetime import date, timedelta
from itertools import product

from risuskit import Table

NIGHTS, ENTRIES, SCENES_A_NIGHT = 50, 100_000, 5
HEROES = {
    "Perpetua": "Retired Cat Burglar (4), Jam Maker (3), Withering Glare (3)",
    "Nigel": "Knight on a Budget (4), Tuba Player (3), Beekeeper (3)",
    "Wendeline": "Hedge Witch (4), Bicycle Courier (3), Tea-Leaf Reader (3)",
    "Osric": "Disgraced Dentist (4), Poacher (3), Bell Ringer (3)",
}
PLAYERS = ("Sam", "Jo", "Kit", "Lee")
FIRST = """Agnes Bram Célestine Dunstan Edda Fitz Greta Hob Isolde Jasper Kezia Lambert Maud Noël Odile Piers
Quilla Rollo Sybil Tam Ursula Vivian Wat Yolande Zoë"""
LAST = """Ashby Brontë Crake Dimmock Ellery Fenn Gosling Hartop Ibbs Jellicoe Kettle Lovage Mumby Nettles Orme
Pargeter Quill Rudge Sallow Thrupp"""
TRADES = ("Ferryman", "Smuggler", "Tax Collector", "Fortune Teller", "Gamekeeper", "Rat Catcher", "Curate", "Baker")
MOODS = "Drowned Crooked Silent Burnt Gilded Hollow Leaning Frozen Painted Forgotten Lower Upper Windy Salt Old Red"
PLACES = (
    "Mill Bridge Abbey Market Orchard Lighthouse Cellar Ferry Quarry Library Tollhouse Marsh Theatre Well Barn Café"
)
THINGS = ("brass key", "ledger", "stuffed owl", "torn map", "silver spoon", "wet glove", "prize marrow", "bell rope")
TALK = (
    "I never trusted {who}, and I said so at the time.",
    "Has anyone looked behind the {thing}?",
    "We should be at {place} before dark.",
    "Put the {thing} down. Slowly.",
    "If {who} asks, we were never here.",
    "That is the third {thing} this week.",
)
KNOWN = (
    "Owes {who} money, and would rather not be asked about the {thing}.",
    "Keeps a {thing} under the bed.\n\nGM only: It was stolen from the Margrave.",
    "Helpful, after a drink.",
)
NARRATION = (
    "Rain gets in through the roof of {place}, and somebody has left a {thing} to catch it.",
    "{who} looks at the {thing} for a long while, and then at the door.",
    "A bell rings somewhere below, twice, and stops.",
)


class _Evenings:
    def __init__(self, table, nights, entries):
        self.table, self.chance = table, random.Random(1)
        self.a_scene = entries // (nights * SCENES_A_NIGHT)
        self.people, self.met = self._shuffled(FIRST, LAST), []
        self.places = (f"The {one}" for one in self._shuffled(MOODS, PLACES))
        for hero, cliches in HEROES.items():
            table.do("add", f"{hero}: {cliches}", hero=True)

    def _shuffled(self, firsts, lasts):
        names = [" ".join(pair) for pair in product(firsts.split(), lasts.split())]
        self.chance.shuffle(names)
        return iter(names)

    def scene(self, is_first):
        table, pick = self.table, self.chance.choice
        place, friend, foe = next(self.places), next(self.people), next(self.people)
        start = table.do("scene", place).entry
        table.do("add", f"{friend}: {pick(TRADES)} (2)", side="bystander", walk_on=True)
        table.do("add", f"{foe}: {pick(TRADES)} (3)", side="foe", walk_on=True)
        table.do("say", "You are not from round here.", as_=friend)
        self.met += [friend, foe]
        if is_first:
            text = f"Bring the **{pick(THINGS)}** to {place} at midnight, and tell nobody. {friend} will let you in."
            table.do("note", text, title=f"A letter from {foe}", public=True)
            table.do("note", f"{foe} is in the pay of the Margrave.")
        for _ in range(2):
            table.attack(pick(list(HEROES)), foe)
        table.run("end")
        last = table.run("heal --all").entry or start
        for _ in range(self.a_scene - (last - start + 1)):
            self._moment({"who": pick((friend, foe)), "place": place, "thing": pick(THINGS)}, friend)

    def write_up(self, night):
        """What the GM does afterwards: a title, the recap, what is known of some people, and the threads."""
        table, pick = self.table, self.chance.choice
        for who in self.met[::2]:
            table.do("person", who, known=pick(KNOWN).format(thing=pick(THINGS), who=pick(self.met)))
        table.do("thread", f"Why did {self.met[1]} want the {pick(THINGS)}?", public=bool(night % 5))
        if night % 8:
            table.do("thread", done=self.met[1])
        title, day = f"The {pick(THINGS).title()} of {self.met[1]}", date(2025, 1, 3) + timedelta(weeks=night)
        table.do("session", title=title, date=str(day), end=True)
        table.do("recap", share=True)
        self.met = []

    def _moment(self, words, friend):
        table, pick, kind = self.table, self.chance.choice, self.chance.random()
        hero = pick(list(HEROES))
        if kind < 0.5:
            table.do("say", pick(TALK).format(**words), as_=hero)
        elif kind < 0.68:
            table.do("say", pick(NARRATION).format(**words))
        elif kind < 0.78:
            table.do("say", pick(TALK).format(**words), as_=friend)
        elif kind < 0.8:
            table.do("whisper", hero, f"The {words['thing']} bears the Margrave's seal.")
        elif kind < 0.98:
            table.roll(hero, tn=pick((5, 10, 15)), for_=f"getting at the {words['thing']}")
        else:
            table.roll(friend, tn=10, secret=True, for_="eavesdropping")


def long_campaign(path, nights=NIGHTS, entries=ENTRIES):
    with Table.new(path, seed=1) as table, table.batch():
        evenings = _Evenings(table, nights, entries)
        for night in range(1, nights + 1):
            for scene in range(SCENES_A_NIGHT):
                evenings.scene(is_first=not scene)
            if night < nights:
                evenings.write_up(night)
                table.run("night")
        table.run("scene")
        for hero, player in zip(HEROES, PLAYERS, strict=True):  # last, since play is quicker with nobody to tell
            table.do("seat", table.join(player).name, give=hero)
    return path


if __name__ == "__main__":
    long_campaign(sys.argv[1])
