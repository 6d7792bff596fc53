"""Choosing a command, and keeping count of those that succeed."""

import os
from collections import Counter
from contextlib import suppress
from itertools import takewhile
from random import Random

from anything.blanks import BELONGINGS, THINGS, Blanks, Lacking, Words
from anything.recipes import FOLLOWS, LEADS, OFTEN, RECIPES
from risuskit import Refusal
from risuskit.commands.keeping.files import HostCommand
from risuskit.commands.keeping.history import Journal, Log, Stats
from risuskit.commands.keeping.seating import SeatCommand
from risuskit.commands.parsing.access import may_give, may_use
from risuskit.commands.parsing.catalogue import every_command
from risuskit.commands.parsing.declare import Action, Query, params_of
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.story.nights import Nights
from risuskit.commands.story.reading import Story

SLOW = {"odds balance", "odds advise", "odds table", "odds fight", "odds scene"}
COMMANDS = {
    name: kind
    for name, kind in every_command().items()
    if not issubclass(kind, HostCommand | SeatCommand) and name not in SLOW
}
ACTIONS = {name for name, kind in COMMANDS.items() if issubclass(kind, Action)}
QUESTIONS = {
    name for name, kind in COMMANDS.items() if issubclass(kind, Query | Log | Journal | Stats | Story | Nights)
}
STRAY = 0.15
"""How often a recipe gets one more option, of any kind, so that refusals and rare options are tried too."""
MOST_REFUSED = 0.3
TIMES = int(os.environ.get("RISUS_RANDOM_TIMES", "1"))
"""For a longer search, by hand. With 0, every action gets a run of its own."""


def name_in(line):
    words = line.split()
    return " ".join(words[:2]) if " ".join(words[:2]) in COMMANDS else words[0]


_RECIPES_FOR = {name: [recipe for recipe in RECIPES if name_in(recipe) == name] for name in COMMANDS}


class RandomCommands:
    """The same seed gives the same commands. Use one for all the runs of a test: it favours what has yet to succeed."""

    def __init__(self, seed, without=(), gms=None):
        """`without` names commands to leave out. Players' commands take the GM's as `gms`, to keep out of their way."""
        self.chance, self._gms = Random(seed), gms
        self._words = gms._words if gms else Words()
        self.succeeded, self.refused = Counter(), Counter()
        self._last = self._aim = None
        self._names = [name for name in COMMANDS if name not in without]

    def seeds(self, rules, runs):
        """One for each run of a test: so many at random, and then a short one for each action that has yet to succeed.

        Each run must start from a `furnished` table, where every action is at most one command away.
        """
        yield from range(runs * TIMES)
        assert self.refused.total() <= MOST_REFUSED * (self.refused + self.succeeded).total(), self.refused
        for name in self._names:
            if not (self.succeeded[name] or name in QUESTIONS or (_needs_ironsides(name) and rules != "ironsides")):
                self._last, self._aim = None, name
                yield 0
                assert self.succeeded[name], f"`{name}` has never succeeded. See to its recipe, `LEADS` or `PROPS`."
        self._aim = None

    def turns(self, most):
        """Those of one run. A run that aims at an action ends when that has succeeded."""
        return takewhile(lambda _: not self.succeeded[self._aim], range(most))

    def line(self, seat_session):
        """A command that this seat may give, about things that it can see."""
        seat, campaign = seat_session._seen()
        for name in self._names_to_try(seat):
            blanks = Blanks(self.chance, self._words, campaign, None if seat.is_gm else seat.characters)
            with suppress(Lacking):
                return self._made_up(name, seat, blanks)
        raise AssertionError(f"Nothing here fits `{self._aim}`. See to its recipe, `LEADS` or `PROPS`.")

    def run(self, seat_session, line):
        """The reply or the refusal, of a seat or a table. A test that fails shows every line that led there."""
        print(line)
        try:
            reply = seat_session.run(line)
        except Refusal as refusal:
            self._last = None
            self.refused[name_in(line)] += 1
            return refusal
        self._last = name_in(line)
        # An action that is left waiting has yet to succeed, unless it always waits.
        self.succeeded[name_in(line)] += name_in(line) not in ACTIONS - {"team-up"} or reply.logged is not None
        return reply

    def _names_to_try(self, seat):
        if self._aim:
            lead = LEADS.get(self._aim, self._aim)
            for name in (self._aim, lead) if self._last == lead else (lead, self._aim):
                yield from [name] * 50
            return
        names = [name for name in self._names if may_use(seat, COMMANDS[name])]
        if self._gms and self._gms._aim:
            names = [name for name in names if name in QUESTIONS]
        weights = [self._weight(name) for name in names]
        while True:
            yield from self.chance.choices(names, weights)

    def _weight(self, name):
        if name in QUESTIONS:
            return 0.5
        weight = OFTEN.get(name, 1) if name not in FOLLOWS else 60 if self._last in FOLLOWS[name] else 0
        followers = [other for other, leaders in FOLLOWS.items() if name in leaders and other in self._names]
        is_wanted = not all(self.succeeded[one] for one in (name, *followers)) and self.refused[name] < 30
        return weight + 40 if weight and is_wanted else weight

    def _made_up(self, name, seat, blanks):
        kind = COMMANDS[name]
        params = [param for param in params_of(kind) if may_give(seat, kind, param)]
        if name in QUESTIONS and not _RECIPES_FOR[name]:
            usual = [one for one in params if one.required or (one.opt.positional and self.chance.random() < 0.5)]
            words = [*name.split(), *[word for param in usual for word in _argument(param, blanks)]]
        else:
            words = split(blanks.filled(blanks.one_of(_RECIPES_FOR[name])))
        if any(f"--{param.name}" in words for param in params_of(kind) if param not in params):
            raise Lacking
        spare = [param for param in params if not (param.opt.positional or f"--{param.name}" in words)]
        if spare and self.chance.random() < STRAY:
            words += _argument(self.chance.choice(spare), blanks)
        return join(words)


def _needs_ironsides(name):
    return ".ironsides." in COMMANDS[name].__module__


def _argument(param, blanks):
    """Made up from its declaration."""
    values = [] if param.type is bool else [_value(param, blanks) for _ in range(param.arity or 1)]
    return values if param.opt.positional else [f"--{param.name}", *values]


def _value(param, blanks):
    opt = param.opt
    if param.choices or opt.suggests:
        return blanks.one_of(param.choices or opt.suggests)
    if param.type in (int, float):
        return str(max(opt.low, min(opt.high, blanks.one_of([0, 1, 1, 2, 2, 3, 4, 40]))))
    if opt.completes in ("character", "side", "bearer"):
        return blanks.value("other")
    if opt.completes in THINGS or opt.completes in BELONGINGS:
        return blanks.value(opt.completes)
    if param.name in ("duration", "each", "lasts", "after", "shelf-life", "curse", "takes", "due"):
        return blanks.value("time")
    return "?" if param.name == "dice" else blanks.value("new")
