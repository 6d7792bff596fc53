"""The adventure that is loaded again."""

import pytest
from adventuring import load
from playing import game


@pytest.fixture
def eels():
    load(table := game(), dice="3")
    return table
