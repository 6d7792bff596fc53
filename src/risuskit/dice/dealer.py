"""The `Ask` of real play: dice typed in, then dice kept from an earlier run, then fresh ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask, Choice, Pick, Roll
from risuskit.dice.pool import Pool
from risuskit.dice.questions import NOTHING, Answer, AskPolicy, Key, Question, Undecided
from risuskit.dice.readings import Result, summed, with_bonus
from risuskit.dice.typed_rolls import TypedRoll, check_given, checked_roll, read_typed, split_given
from risuskit.events import Event, EventKind, Fact, Happened, Rolled, Who
from risuskit.events.keeping import DICE_DROPPED
from risuskit.refusal import WrongDice


def _fitting(kept: Answer, pool: Pool) -> tuple[int, ...]:
    """The faces of an earlier roll that could be part of this one."""
    return kept.dice.faces[: pool.dice] if kept.dice and kept.pool and kept.pool.sides == pool.sides else ()


def _standing(kept: Answer, roll: Roll) -> int:
    """How many dice of an earlier roll are part of this one. A bare total serves only if all of its dice do."""
    if kept.dice and kept.dice.total and kept.pool and roll.reading.from_total and not roll.reading.more:
        return kept.pool.dice if kept.pool.sides == roll.pool.sides and kept.pool.dice < roll.pool.dice else 0
    return len(_fitting(kept, roll.pool))


def _is_whole(kept: Answer, roll: Roll) -> bool:
    """Whether an earlier roll serves as it is for this one."""
    if not (kept.dice and kept.pool == roll.pool):
        return False
    total, from_total = kept.dice.total, roll.reading.from_total
    return total is None or bool(from_total and from_total(roll.pool, total))


def _lacks_dice(kept: Answer, roll: Roll) -> bool:
    return not _is_whole(kept, roll) and _standing(kept, roll) < roll.pool.dice


def _extended(kept: Answer, roll: Roll, extra: tuple[int, ...]) -> TypedRoll:
    standing = _standing(kept, roll)
    if standing and kept.dice and (total := kept.dice.total):
        is_mishap = total.mishap and roll.reading.read((1,) * standing + extra).mishap
        return TypedRoll(total=Result(total.value + sum(extra), is_mishap))
    return TypedRoll(_fitting(kept, roll.pool) + extra)


class Dealer(Ask):
    def __init__(
        self, die: Callable[[int], int], given: str = "", kept: Iterable[Answer] = (), asking: AskPolicy = NOTHING
    ) -> None:
        """`die` rolls one die of so many sides. What `asking` wants from a person raises `Undecided`."""
        self._die, self._asking = die, asking
        self._open: list[Question] = []
        self._fresh: list[tuple[int, int]] = []
        """Where the rolls just made for people stand among the answers and the events."""
        self._given = split_given(given)[::-1]
        self._kept = {answer.key: answer for answer in kept}
        self._times: defaultdict[tuple[int, str], int] = defaultdict(int)
        self._dropped: list[Event] = []
        self._typable = 0
        """Rolls so far that typed dice could have answered. The rest may be secret, so a refusal counts only these."""
        self._decided = self._is_aside = self._lone_is_total = False
        self.fill_in: Callable[[Dealer, str], str] = lambda ask, text: text
        """What `filled_in` does. The tables are the campaign's, so whoever has that sets it. It is given the dealer,
        since holding it would make a cycle, and leave all that a command made to the garbage collector."""
        self.deferred: list[Question] = []
        """Choices that took their default, and can still be put afterwards."""
        self.answers: list[Answer] = []
        self.events: list[Event] = []

    def rolls(self, rolls: Sequence[Roll]) -> list[Result]:
        limits.check(len(self.answers), limits.ROLLS, "rolls in one command")
        self._fresh.clear()
        results = [self._rolled_out(roll) if roll.pool.dice else Result(0) for roll in rolls]
        if self._open:  # nobody should see the other side's dice before throwing their own
            for answer, event in reversed(self._fresh):
                del self.answers[answer], self.events[event]
        self._pose()
        self._decided = True
        return results

    def _pose(self) -> None:
        if self._open:
            raise Undecided(self._open, [*self.answers, *self._kept.values()], self.events, self._decided)

    def choose(self, choice: Choice) -> int:
        if len(choice.options) == 1:
            return 0
        return self.answer_to(choice) or 0

    def answer_to(self, choice: Choice) -> int | None:
        """Puts a choice that has no usual answer. It returns None if nobody can be asked."""
        key = self._key(choice.about or choice.who, choice.purpose)
        kept = self._kept.pop(key, None)
        if kept and kept.chosen in choice.options:
            self.answers.append(kept)
            return choice.options.index(kept.chosen)
        if self._asking.choice(choice):
            self._open.append(Question(key, choice.who, choice=choice))
            self._pose()
        if choice.afterwards:
            self.deferred.append(Question(key, choice.who, choice=choice))
        return None

    def pick(self, choice: Choice, *, may_ask: bool) -> Pick | None:
        """Returns how someone chooses to roll, if they have said or can be asked."""
        key = self._key(choice.who, choice.purpose)
        if kept := self._kept.pop(key, None):
            self.answers.append(kept)
            return Pick(kept.chosen or "", kept.pump, kept.lucky)
        has_rolled = any(other[0] == key[0] for other in self._kept)
        if may_ask and self._asking.tactic(choice) and not has_rolled:
            self._open.append(Question(key, choice.who, choice=choice))
            self._pose()
        return None

    def filled_in(self, text: str) -> str:
        return self.fill_in(self, text)

    def side_by_side(self, steps: Iterable[Callable[[], object]]) -> None:
        """Runs steps that do not depend on each other. One that must wait for someone holds up no other."""
        questions = []
        for step in steps:
            with suppress(Undecided):
                step()
            questions += self._open
            self._open = []
        self._open = questions
        self._pose()

    def tell(
        self,
        kind: EventKind[Any, Any],
        who: Who | None = None,
        whom: Who | None = None,
        /,
        *,
        about: int | None = None,
        others: Sequence[Who] = (),
        **facts: Fact | None,
    ) -> None:
        known = {name: fact for name, fact in facts.items() if fact is not None}
        ids = (about,) if about else ()
        self.events.append(Happened(kind.key, who, whom, known, tuple(others), ids, kind.seen == "onlookers"))

    @contextmanager
    def aside(self) -> Iterator[None]:
        """A context for incidental rolls, which leave the typed dice for the roll that was asked for."""
        before = self._given, self._is_aside
        self._given, self._is_aside = [], True
        yield
        self._given, self._is_aside = before

    def rolled_early(self, later: Callable[[Ask], object]) -> tuple[Answer, ...]:
        """Takes the typed dice for something that will be played later, by trying it now to see whose they are."""
        kept = [answer for answer in self._kept.values() if answer.real]
        if not (any(self._given) or kept):
            return ()
        trial = Dealer(self._die, kept=kept, asking=AskPolicy(typed=self._asking.typed))
        trial._given, trial._times, self._given = self._given, self._times.copy(), []
        later(trial)
        trial.finish()
        real = [answer for answer in trial.answers if answer.real]
        self.answers += real  # so that an amendment keeps them
        self._kept = {key: answer for key, answer in self._kept.items() if key not in [one.key for one in real]}
        return tuple(replace(one, key=(*one.key[:2], one.key[2] - self._times[one.key[:2]])) for one in real)

    @contextmanager
    def using(self, rolled: Sequence[Answer]) -> Iterator[None]:
        keys = [(who, purpose, self._times[who, purpose] + time) for who, purpose, time in (one.key for one in rolled)]
        early = {key: replace(answer, key=key) for key, answer in zip(keys, rolled, strict=True)}
        self._kept = early | self._kept
        yield
        for key, answer in early.items():
            if answer.dice and self._kept.get(key) == answer:  # or it would answer for whatever is rolled next
                self._drop(self._kept.pop(key), answer.dice)

    @property
    def typed_rolls(self) -> int:
        """Returns how many rolls the typed dice cover."""
        return len(self._given)

    def take_lone_numbers_as_totals(self) -> None:
        """Reads each lone typed number as a total, since on a random table a 7 for 2d6 means nothing else."""
        self._lone_is_total = True

    def waive(self) -> None:
        """Gives up the typed dice, because the roll that they were for will not be made after all."""
        self._given = []

    def finish(self) -> None:
        """Account for dice that no rule asked for."""
        if spare := sum(bool(group) for group in self._given):
            made = "1 roll" if self._typable == 1 else f"{self._typable} rolls"
            raise WrongDice(f"That took {made}, and the dice given have {spare} to spare.")
        for answer in self._kept.values():
            if answer.dice:
                self._drop(answer, answer.dice)
        self.events += self._dropped

    def _key(self, who: Who | None, purpose: str) -> Key:
        asked = (who.id if who else 0, purpose)
        self._times[asked] += 1
        return (*asked, self._times[asked])

    def _rolled_out(self, roll: Roll) -> Result:
        result, _ = self._throws(roll)
        return with_bonus(result, roll.plus) if roll.plus else result

    def throw(self, roll: Roll, *, to_come: int) -> tuple[Result, list[tuple[int, ...]]]:
        """One roll, with the faces of each time that it was rolled on. Typed dice are left for the rolls `to_come`."""
        limits.check(len(self.answers), limits.ROLLS, "rolls in one command")
        thrown = self._throws(roll, to_come)
        self._pose()
        return thrown

    def _throws(self, roll: Roll, to_come: int = 0) -> tuple[Result, list[tuple[int, ...]]]:
        """Throws a roll and, if it is open-ended, goes on throwing while it shows top faces."""
        result, faces = self._roll(roll)
        throws = [faces]
        while roll.reading.more and faces and (more := roll.reading.more(faces, roll.pool.sides)):
            reading, pool = replace(roll.reading, read=summed), Pool(more, roll.pool.sides)
            onward = roll._replace(purpose=f"{roll.purpose}, rolled on", pool=pool, reading=reading, terms=(), plus=0)
            if 0 < len(self._given) <= to_come:
                self._given.append("")
            added, faces = self._roll(onward)
            result = result._replace(value=result.value + added.value)
            throws.append(faces)
        return result, throws

    def _first_throw(self, typed: TypedRoll, roll: Roll) -> TypedRoll:
        """Returns the typed dice of a roll's first throw. Those that were rolled on may follow them."""
        first, rest = typed.faces[: roll.pool.dice], typed.faces[roll.pool.dice :]
        if not (rest and roll.reading.more and roll.reading.more(first, roll.pool.sides)):
            return typed
        self._given.append(" ".join(map(str, rest)))
        return TypedRoll(first)

    def _roll(self, roll: Roll) -> tuple[Result, tuple[int, ...]]:
        key = self._key(roll.who, roll.purpose)
        kept = self._kept.pop(key, None)
        is_typable = self._asking.typed(roll)
        self._typable += is_typable
        typed = self._given.pop() if self._given and is_typable else ""
        answered = checked_roll(kept.chosen or "") if kept else ""
        if answered or typed:
            dice, real = read_typed(answered or typed, roll, lone_is_total=self._lone_is_total), True
            dice = self._first_throw(dice, roll) if typed else dice
            check_given(dice, roll)
        elif kept and kept.dice and _lacks_dice(kept, roll) and self._asking.roll(roll):
            if (completed := self._completed(key, kept, roll)) is None:
                return Result(0), ()
            dice, real = completed
        elif kept and kept.dice:
            dice = self._refit(kept, kept.dice, roll)
            real = kept.real and not _lacks_dice(kept, roll)
        elif not kept and self._asking.roll(roll):
            self._open.append(Question(key, roll.who, roll.pool, target=roll.target))
            return Result(0), ()  # never used: the question is posed once the rolls beside it are made
        else:
            dice, real = TypedRoll(self._thrown(roll.pool)), False
            self._fresh += [] if kept else [(len(self.answers), len(self.events))]
        result = dice.total or roll.reading.read(dice.faces)
        # Faces that replace those typed with the command must do so each time that it is run.
        self.answers.append(Answer(key, roll.pool, dice, real, answered if answered and typed else None, roll.who))
        self.events.append(
            Rolled(
                roll.who, roll.purpose, *roll.pool, dice.faces, result.value,
                roll.reading.name, result.mishap, roll.terms, real, roll.public, roll.about, self._is_aside, roll.plus,
                roll.overt,
            )
        )  # fmt: skip
        return result, dice.faces

    def _completed(self, key: Key, kept: Answer, roll: Roll) -> tuple[TypedRoll, bool] | None:
        """Returns kept dice topped up by their roller after an amendment, once given, and whether all are real."""
        rest = Pool(roll.pool.dice - _standing(kept, roll), roll.pool.sides)
        if rest == roll.pool:
            self._open.append(Question(key, roll.who, roll.pool))
            return None
        rest_key = (key[0], f"{key[1]}, the extra dice", key[2])
        if (answer := self._kept.pop(rest_key, None)) is None:
            self._kept[key] = kept
            self._open.append(Question(rest_key, roll.who, rest))
            return None
        if not (answered := checked_roll(answer.chosen or "")):
            return _extended(kept, roll, self._thrown(rest)), False
        more = read_typed(answered, roll._replace(pool=rest))
        if more.total:
            raise WrongDice("Give the faces of the extra dice, and not their total.")
        check_given(more, roll._replace(pool=rest))
        return _extended(kept, roll, more.faces), kept.real

    def _thrown(self, pool: Pool) -> tuple[int, ...]:
        faces, die = pool.faces, self._die
        sides = len(faces)
        return tuple([faces[die(sides) - 1] for _ in range(pool.dice)])

    def _refit(self, kept: Answer, dice: TypedRoll, roll: Roll) -> TypedRoll:
        """Keep the dice that still fit the pool, and roll any more that it needs."""
        if _is_whole(kept, roll):
            return dice
        standing = _standing(kept, roll)
        if dice.faces[standing:] or (dice.total and not standing):
            self._drop(kept, TypedRoll(dice.faces[standing:], dice.total))
        return _extended(kept, roll, self._thrown(Pool(roll.pool.dice - standing, roll.pool.sides)))

    def _drop(self, answer: Answer, dice: TypedRoll) -> None:
        faces = f"={dice.total.value}" if dice.total else " ".join(map(str, dice.faces))
        self._dropped.append(DICE_DROPPED.event(answer.who, purpose=answer.key[1], faces=faces))
