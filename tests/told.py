"""The marked words that each player has a right to, worked out from the GM's copy and apart from `Sight`."""

from collections import defaultdict

import msgspec
from hiding import secrets_in

from risuskit import Refusal
from risuskit.campaign.entities import Note, OwnTable, Scene
from risuskit.campaign.story import Thread
from risuskit.commands.parsing.lines import split
from risuskit.parts.counter import Counter
from risuskit.parts.spell import Spell
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team


def _marked(*things):
    return secrets_in(msgspec.json.encode(things).decode())


def _unhidden(things):
    return [one for one in things if not one.secret]


def _sheet_of(one):
    potions = _unhidden([potion.effect for potion in one.devotion.potions])
    parts = [
        one.cliches,
        one.gear,
        one.wizardry,
        one.devotion.ingredients,
        one.devotion.shillings,
        _unhidden(one.counters),
    ]
    return _marked(*parts, [effect.name for effect in potions])


class Told:
    """Once told, a word stays told, since the log keeps it. A word that begins Zqq never is."""

    def __init__(self, table, whispered):
        """`whispered` has the words that each seat starts with."""
        self._table, self._words = table, whispered
        self._sheets = defaultdict(set)
        """All that has ever been on each sheet: whoever becomes a hero has their past opened."""
        self._look()

    def to(self, seat_session):
        return self._words[seat_session]

    def note(self, seat_session, line, answer):
        """After every command."""
        if seat_session in self._words:
            self._words[seat_session] |= secrets_in(line)
        if isinstance(answer, Refusal):
            return
        self._look()
        words = split(line)
        if words[0] == "reveal" and "--entry" in words:
            number = int(words[words.index("--entry") + 1])
            self._tell(self._words, secrets_in(self._table.log(last=1, before=number + 1)[0].data["text"]))
        elif words[0] == "hand":
            self._tell(self._words, secrets_in(words[2]))
        elif words[0] == "whisper":
            self._tell([one for one in self._words if words[1] in self._names_held_by(one)], secrets_in(words[2]))

    def _tell(self, sittings, words):
        for seat_session in sittings:
            self._words[seat_session] |= {word for word in words if not word.startswith("zqq")}

    def _names_held_by(self, seat_session):
        return [
            one.name for one in self._table._snapshot().characters.values() if one.id in seat_session.seat.characters
        ]

    def _look(self):
        campaign = self._table._snapshot()
        for one in campaign.characters.values():
            self._sheets[one.id] |= _sheet_of(one)
        for seat_session in self._words:
            self._tell([seat_session], self._open_to(campaign, {*seat_session.seat.characters}))

    def _open_to(self, campaign, held):
        notes = [note for note in campaign.all(Note).values() if note.public or held & {*note.shown_to}]
        things = [(note.title, note.text) for note in notes]
        things += [one.name for one in _unhidden([*campaign.all(Spell).values(), *campaign.all(Counter).values()])]
        things += [one.text for one in campaign.all(Thread).values() if one.public]
        things += [one.table for one in campaign.all(OwnTable).values() if one.table.public]
        things += [scene.title for scene in campaign.all(Scene).values() if scene.id == campaign.staged]
        off_stage, words = campaign.off_stage(), set()
        for one in campaign.bearers():
            if (one.secret or one.id in off_stage) and one.id not in held:
                continue
            things += [one.name, [effect.name for effect in _unhidden(one.effects)]]
            if not isinstance(one, Character):
                continue
            things.append(one.group)
            if one.id in held or (one.hero if one.shown is None else one.shown):
                words |= self._sheets[one.id] if one.hero else _sheet_of(one)
                things += [one.description, one.hooks, one.tale] if one.hero else []
                things += [one.notes] if one.hero and one.id in held else []
        known = {one.id for one in campaign.characters.values() if not campaign.is_hidden(one)} | held
        teams = [one for one in campaign.all(Team).values() if one.members[0] in known and known & {*one.members[1:]}]
        return words | _marked(things, [team.name for team in teams])
