"""Flip single bits in a campaign, and see what comes of each.

For more of them than the tests try: PYTHONPATH=tests python -m store.flips COUNT [SEED]
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from risuskit import Refusal, Table
from risuskit.refusal import Salvageable
from risuskit.store.schema import FORMAT

SAMPLE = Path(__file__).parent / "samples" / f"format-{FORMAT}.risus"
READINGS = ["show", "notes", "seats", "waiting", "journal", "journal --players", "stats"]


def read(path):
    """What each way of reading it gives, which may be a refusal."""
    found = {}
    for line in [*READINGS, "export"]:
        try:
            with Table.open(path) as table:
                found[line] = table.export() if line == "export" else str(table.run(line))
        except Refusal as refusal:
            found[line] = refusal
    return found


def outcome_of(path, sound):
    """It raises for a silent change, a crash, or a salvaged campaign that is not as it should be."""
    found = read(path)
    refusals = [one for one in found.values() if isinstance(one, Refusal)]
    assert all(one == sound[line] for line, one in found.items() if not isinstance(one, Refusal)), "a silent change"
    if not refusals:
        return "harmless"
    saved = path.with_stem("saved")
    saved.unlink(missing_ok=True)
    try:
        salvage = Table.salvage(path, saved)
    except Refusal:
        return "refused, and beyond salvage"
    # Opening checks the pointers in a page more strictly than reading it needs, and then holds out no hope.
    is_given_up = len(refusals) == len(found) and not any(isinstance(one, Salvageable) for one in refusals)
    assert is_given_up or all(isinstance(one, Salvageable) for one in refusals), "salvage was not offered"
    with Table.open(saved) as table:
        restored = Table.restore(table.export())
        assert str(restored.run("show")) == sound["show"]
        assert salvage.seats_lost or str(table.run("seats")) == sound["seats"]
    if salvage.undo:
        restored.run(f"undo {salvage.undo}")
    if is_given_up:
        return "given up on, but salvaged"
    return "played on, and salvaged" if found["show"] == sound["show"] else "refused, and salvaged"


def flips(folder, count, seed):
    whole, chance, path = SAMPLE.read_bytes(), Random(seed), Path(folder, "game.risus")
    path.write_bytes(whole)
    sound, outcomes = read(path), Counter()
    for _ in range(count):
        at, bit = chance.randrange(len(whole)), 1 << chance.randrange(8)
        path.write_bytes(whole[:at] + bytes([whole[at] ^ bit]) + whole[at + 1 :])
        try:
            outcomes[outcome_of(path, sound)] += 1
        except Exception as error:
            outcomes[f"FAILED at byte {at}, bit {bit}: {error!r}"] += 1
    return outcomes


def main(count, seed=0):
    with TemporaryDirectory() as folder:
        for outcome, times in flips(folder, int(count), int(seed)).most_common():
            print(times, outcome)


if __name__ == "__main__":
    main(*sys.argv[1:])
