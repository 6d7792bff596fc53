"""For random characters, states and options, each price and figure of odds is what play gives, or both are refused."""

from contextlib import suppress
from random import Random

import pytest
from every_play import Plays
from playing import game
from pytest import approx

from risuskit import Refusal
from risuskit.events.fights import HITS, HITS_TEAM, TIE_AGAIN, TIES
from risuskit.events.magic import SPELL_FIZZLES
from risuskit.rules.combat.pools import COMBAT
from risuskit.rules.spellcasting import SPELL
from risuskit.supplements.affront.events import AFFRONT_CHECK, RESISTS
from risuskit.supplements.wizard_violence.events import CLASH_HARMS, COMMAND_IS, COUNTERS, ROUTED, WARD_IS
from risuskit.supplements.wizard_violence.rules.tables import WARDING

NAMES = ("Ann", "Bo", "Cy")
FAITHS = ("Religion", "Sorcery", "Witchcraft")
STATES = (
    "set {} life 0",
    "set {} life 3",
    "set {} life =-20",
    "injure {} --result down",
    "effect {} Weak 2 --harmful --modifies Mage",
    "effect {} Weak 1 --harmful --modifies Cook",
    "give {} musket",
    "enter Chapel {}",
    "attack {} Dan",
    "attack {} Dan --pump 2",
    "attack {} Dan --contest spiritual",
    "rule goliath on",
    "affront {} --protection 1 --time scene --difficulty 1",
    "mind {} --by 1 --tn 1",
)


class Draw(Random):
    def some(self, *options: str, chance: float = 0.2) -> str:
        return " ".join(option for option in options if self.random() < chance)

    def name(self) -> str:
        return self.choice(NAMES)

    def pair(self) -> list[str]:
        return [self.name()] * 2 if self.random() < 0.1 else self.sample(NAMES, 2)

    def rolling(self, prefix: str = "") -> str:
        options = ("using Cook", "pump 1", "bonus -1", "lucky 1", "boost Cook")
        return self.some(*[f"--{prefix}{option}" for option in options], chance=0.08)

    def table(self, rules: str = "", faith: float = 0.3):
        table = game(rules=rules or self.choice(("risus", "risus-1.5", "ironsides")), seed=self.randrange(1000))
        for name in NAMES:
            cliches = [f"Mage ({self.randint(1, 2)})", self.choice(("Cook (1)", "Cook (1)", "Poet (1)"))]
            if self.random() < faith:
                cliches.insert(0, f"{self.choice(FAITHS)} (2)")
            table.run(f'add "{name}: {", ".join(cliches)}"')
        table.run('add "Dan: Religion (3)"')
        table.run(f"effect {self.name()} Ague 2 --harmful --duration 3days")
        states = [state.format(self.name()) for state in self.sample(STATES, self.randint(0, 3))]
        for line in ("site Chapel --faith religion --trapping ground --trapping words", *states):
            with suppress(Refusal):  # not every state is open to every preset
                table.run(line)
        return table


def affront(draw):
    caster = draw.name()
    work = draw.choice(("--damage harmful", "--time scene --modifies Cook", "--summon 1", "--lifts Ague", "--delayed"))
    on = draw.choice((*NAMES, *NAMES, "Chapel"))
    resist = draw.choice(("", "--resist", "--resist", "--resist-tn 5"))
    # The walk multiplies the ways of each roll, so a spell has either a check or a resistance.
    more = f"{resist} {draw.rolling('foe-')}" if resist else "--affront 1"
    options = f"{work} --on {on} {more} {draw.rolling()} {draw.some('--distracted', '--difficulty 4')}"

    def compare(price, plays):
        assert price["difficulty"] == plays.first.data["difficulty"]
        assert price["fizzles"] == approx(plays.told(SPELL_FIZZLES))
        assert price["fails"] == approx(plays.told(AFFRONT_CHECK["fails"]))
        assert price["tires"] == approx(plays.told(AFFRONT_CHECK["tires"]))
        assert price["works"] + price["tires"] == approx(plays.mean(lambda play: play.data["works"]))
        assert price["lands"] == approx(plays.mean(lambda play: play.data["works"] and not play.told(RESISTS)))

    walked = (SPELL, "the Affront check", "resistance")
    return draw.table(), f"spell affront --caster {caster} {options}", f"affront {caster} {options}", walked, compare


def casting_call(draw):
    kind, design = draw.choice(
        (
            ("transmute", "--pounds 0.5 --change similar-material --duration 0"),
            ("shapeshift", f"--change form --into {draw.choice(('Toad', 'Cook'))}"),
            ("body", f"--by {draw.choice((-1, 1))} {draw.some('--heal', '--cliche Cook')}"),
            ("mind", f"--by 1 {draw.some('--cliche Poet')}"),
            ("divine", "--scope 1"),
            ("weave", f"--impact 2 {draw.some('--strength 1', '--modifies Cook', '--duration 1', chance=0.4)}"),
        )
    )
    caster = draw.name()
    options = f"{design} {draw.some(f'--on {draw.name()}', chance=0.6)} {draw.some('--reach 0')} {draw.rolling()}"

    def compare(price, plays):
        assert price["tn"] == plays.first.data["tn"]
        assert price["success"] == approx(plays.mean(lambda play: play.data["works"]))

    return draw.table(), f"spell {kind} --caster {caster} {options}", f"{kind} {caster} {options}", (SPELL,), compare


def _spending(draw):
    extras = draw.some("--trappings 2", "--harmful", "--duration 1day", "--targets 2", "--trapping ingredients")
    return f"--spend {draw.randint(1, 2)} {extras}"


def _compare_rite(price, plays):
    assert price["total"] == plays.first.data["total"]
    assert price["pool"] == str(plays.first.rolls[0][0].pool)
    assert price["mishap"] == approx(plays.mean(lambda play: play.data["mishap"]))
    for dice, chance in price["surviving"].items():
        assert chance == approx(plays.mean(lambda play, dice=dice: play.data["surviving"] == int(dice)))


def faith(draw):
    shaping = draw.some("--agent", "--calling Cook", "--shelf-life 1day", f"--on {draw.name()}", chance=0.15)
    caster, options = draw.name(), f"{_spending(draw)} {shaping} --trapping words"
    lines = f"spell faith {caster} {options}", f"invoke {caster} Boon {options}"
    return draw.table("ironsides", faith=0.9), *lines, ("the Effect",), _compare_rite


def dispel(draw):
    line = f"dispel {draw.name()} Ague {_spending(draw)} --trapping words {draw.some('--borrowed')}"
    return draw.table("ironsides", faith=0.8), f"spell {line}", line, ("the Effect",), _compare_rite


def roll(draw):
    who = draw.choice((*NAMES, "2d6", "1d8"))
    line = f"roll {who} --tn {draw.randint(2, 10)} {draw.rolling()} {draw.some('--contest mental')}"

    def compare(price, plays):
        assert price["success"] == approx(plays.mean(lambda play: play.data["success"]))
        assert price["mean"] == approx(plays.mean(lambda play: play.data["total"]))
        assert price.get("mishap", 0) == approx(plays.mean(lambda play: play.data["mishap"]))

    return draw.table(), f"odds {line}", line, ("the task", "dice"), compare


def mishap(draw):
    pool = f"{draw.randint(1, 4)}d{draw.choice((6, 8, 10))}"

    def compare(price, plays):
        assert price["mishap"] == approx(plays.mean(lambda play: play.data["mishap"]))

    return game(rules="ironsides"), f"odds mishap {pool}", f"roll {pool}", ("dice",), compare


def contest(draw):
    first, second = draw.pair()
    line = f"contest {first} {second} {draw.rolling()} {draw.rolling('foe-')} {draw.some('--lend', chance=0.1)}"

    def compare(price, plays):
        at_once = plays.mean(lambda play: play.data["winner"] == first and not play.told(TIE_AGAIN))
        assert price["win"] == approx(at_once / (1 - plays.told(TIE_AGAIN)))

    return draw.table(), f"odds {line}", line, ("contest",), compare


def attack(draw):
    first, second = draw.pair()
    line = f"attack {first} {second} {draw.rolling()} {draw.rolling('foe-')} {draw.some('--inappropriate')}"

    def compare(price, plays):
        won = plays.mean(lambda play: play.told(HITS, first) or play.told(HITS_TEAM, first))
        assert (price["exchange"]["win"], price["exchange"]["tie"]) == approx((won, plays.told(TIES)))
        assert [one["pool"] for side in price["pools"] for one in side] == [str(r.pool) for r, _ in plays.first.rolls]

    return draw.table(faith=0.6), f"odds {line}", line, (COMBAT,), compare


def shoot(draw):
    shooter, target = draw.pair()
    aids = draw.some("--braced", "--aimed", "--engaged", "--larger 1", "--with musket")
    line = f"shoot {shooter} {target} --range {draw.randint(4, 14)} {aids} {draw.rolling()}"
    table = draw.table("ironsides")
    table.run(f"give {shooter} Sling --weapon missile --wound {draw.randint(0, 1)} --shock {draw.randint(0, 1)}")
    id = table.character(target).id

    def compare(price, plays):
        assert price["tn"] == plays.first.data["tn"]
        assert price["hit"] == approx(plays.mean(lambda play: play.data["hit"]))
        assert price["damage"] == approx(plays.mean(lambda play: play.data["damage"]))
        assert price["kill"] == approx(plays.mean(lambda play: play.campaign.characters[id].dead))
        if not table.character(target).out:
            assert price["fell"] == approx(plays.mean(lambda play: play.campaign.characters[id].out))

    return table, f"odds {line}", line, ("the shot", "armour", "damage"), compare


def _duellists(draw):
    ranks = draw.randint(1, 3), draw.randint(1, 3)
    return game(f'add "Ann: Mage (2), Rank {ranks[0]}"', f'add "Bo: Mage (2), Rank {ranks[1]}"'), *ranks


def counter(draw):
    (table, first, second), answers = _duellists(draw), f"--answers {draw.randint(0, 3)}"

    def compare(price, plays):
        assert price["countered"] == approx(plays.told(COUNTERS))

    lines = f"odds counter --ranks {first} {second} {answers}", f"hex Ann --on Bo {answers}"
    return table, *lines, ("the Counter",), compare


def clash(draw):
    table, first, second = _duellists(draw)

    def compare(price, plays):
        for who, kind in CLASH_HARMS.items():
            assert price[f"{who}_harmed"] == approx(plays.told(kind))
        assert price["first_routed"] == approx(plays.mean(lambda play: play.told(ROUTED, "Ann")))
        assert price["second_routed"] == approx(plays.mean(lambda play: play.told(ROUTED, "Bo")))

    return table, f"odds clash --ranks {first} {second}", "hex Ann --on Bo --clash", ("the Clash",), compare


def _compare_each(kinds):
    def compare(price, plays):
        assert {key: price[key] for key in kinds} == approx({key: plays.told(kind) for key, kind in kinds.items()})

    return compare


def command(draw):
    (table, rank, _), energy = _duellists(draw), draw.randint(1, 3)
    table.run(f'add "Imp: Energy {energy}"')
    lines = f"odds command --rank {rank} --energy {energy}", "command Ann --on Imp"
    return table, *lines, ("the command",), _compare_each(COMMAND_IS)


def ward(draw):
    (table, rank, _), fractures = _duellists(draw), f"--fractures {draw.randint(0, 3)}"
    table.run("ward Bo Salt")
    table.run(f"ward Bo Salt {fractures}")
    lines = f"odds ward --rank {rank} {fractures}", "hex Ann --on Bo --unprepared --ward Salt"
    return table, *lines, (WARDING.name,), _compare_each(WARD_IS)


TRIALS = {affront: 60, casting_call: 60, faith: 60, dispel: 40, roll: 30, contest: 20, attack: 20, shoot: 20}
TRIALS |= dict.fromkeys((mishap, counter, clash, command, ward), 6)


def _or_refusal(call, *given):
    try:
        return call(*given)
    except Refusal as refusal:
        return refusal


@pytest.mark.parametrize("case", TRIALS, ids=lambda case: case.__name__)
@pytest.mark.slow
def test_the_price_is_what_play_gives(case):
    compared = 0
    for seed in range(TRIALS[case]):
        table, question, line, walked, compare = case(Draw(seed))
        price, plays = _or_refusal(table.run, question), _or_refusal(Plays, table._snapshot(), line, walked)
        print(f"{seed}: {question}")  # shown if it fails
        assert isinstance(price, Refusal) == isinstance(plays, Refusal), f"priced: {price}\nplayed: {plays}"
        if not isinstance(plays, Refusal):
            compare(price.data, plays)
            compared += 1
    assert compared >= TRIALS[case] / 5, "nearly all were refused, which shows little"


@pytest.mark.parametrize(
    ("first", "options", "contest"),
    [("Religion", "", "spiritual"), ("Cook", "", "physical"), ("Religion", "--using Poet", "physical")],
)
def test_the_odds_of_a_fight_are_for_the_contest_that_an_attack_starts(first, options, contest):
    table = game(f'add "Ann: {first} (3), Poet (2)"', 'add "Bo: Witchcraft (2)"', rules="ironsides")
    odds = table.run(f"odds fight Ann Bo {options}").data
    assert odds == table.run(f"odds fight Ann Bo {options} --contest {contest}").data
    assert odds["win"] == approx(table.run(f"odds attack Ann Bo {options}").data["fight"]["win"])
    table.run(f"attack Ann Bo {options}")
    assert table.view().fight.contest == contest
