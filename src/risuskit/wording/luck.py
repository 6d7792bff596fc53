"""How the dice have fallen, in words and bars."""

from risuskit.odds.luck import Luck
from risuskit.wording.charts import bar
from risuskit.wording.report import Line, Row, percent

_SUSPICIOUS = 0.01


def word_luck(luck: Luck) -> list[Line]:
    most = max(luck.faces)
    if luck.as_uneven is None:
        verdict = "Too few rolls to tell anything."
    else:
        opinion = "Worth a look at those dice." if luck.as_uneven < _SUSPICIOUS else "The dice hate nobody."
        verdict = f"Fair dice fall at least this unevenly {percent(luck.as_uneven)} of the time. {opinion}"
    return [
        Line(
            "headline",
            f"d{luck.sides}: {luck.rolled:,} rolled, averaging {luck.mean:.2f} against {luck.expected_mean:g}",
        ),
        *[
            Row("working", f"{face:2} {count:{len(str(most))}} of {luck.expected:.1f} {bar(count / most)}".rstrip())
            for face, count in enumerate(luck.faces, 1)
        ],
        Line("working", verdict),
    ]
