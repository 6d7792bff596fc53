"""Durations and dates, as people type them."""

from datetime import datetime

import pytest

from risuskit import Refusal
from risuskit.parts.time import DAY, HOUR, MINUTE, Duration
from risuskit.readers.times import read_date, read_duration
from risuskit.wording.values import word_date, word_duration


@pytest.mark.parametrize(
    ("texts", "duration"),
    [
        ("90 minutes|1h 30m|1h30m|1.5 hours|an hour and a half|one and a half hours|Ninety Minutes", Duration(5400)),
        ("half an hour|a half hour|thirty mins", Duration(30 * MINUTE)),
        ("forty-five minutes|forty five minutes", Duration(45 * MINUTE)),
        ("2 hours and a half|two and a half hours", Duration(150 * MINUTE)),
        ("a few hours", Duration(3 * HOUR)),
        ("a day and a night|day|24h", Duration(DAY)),
        ("a week and a day|1 week, 1 day", Duration(8 * DAY)),
        ("a month|1 lunar month|2 fortnights", Duration(28 * DAY)),
        ("a year and a day", Duration(DAY, 1)),
        ("1,000 years", Duration(0, 1000)),
        ("a lifetime|three generations", Duration(0, 75)),
    ],
)
def test_a_duration_is_read_and_our_own_wording_reads_back(texts, duration):
    for text in (*texts.split("|"), word_duration(duration)):
        assert read_duration(text) == duration, text


@pytest.mark.parametrize("text", ["", "5", "soon", "-1 hour", "1 day -2 hours", "0 days", "1,5 days", "1 day " * 99])
def test_what_is_no_duration_is_refused(text):
    with pytest.raises(Refusal):
        read_duration(text)


@pytest.mark.parametrize(
    ("texts", "date"),
    [
        ("1648-05-01|1 May 1648|Friday, 1st may 1648|Friday 1 May 1648|May 1, 1648", datetime(1648, 5, 1, 8)),
        ("1648-10-24T14:30|24 Oct 1648 14:30|October 24th 1648 14:30", datetime(1648, 10, 24, 14, 30)),
        ("1648", datetime(1648, 1, 1, 8)),
        ("1 May 48 0:00", datetime(48, 5, 1)),
    ],
)
def test_a_date_is_read_and_our_own_wording_reads_back(texts, date):
    for text in (*texts.split("|"), word_date(date)):
        assert read_date(text) == date, text


@pytest.mark.parametrize("text", ["", "0", "29 February 1649", "1 Smarch 1648", "1648-13-01", "1 May 1648 25:00"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal, match="not a date"):
        read_date(text)
