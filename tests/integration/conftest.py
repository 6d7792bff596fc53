"""Real programs besides Chromium. `make integration` runs these, and `.ci/run` installs what they need."""

import shutil
import socket

import pytest
from web.conftest import browse, browser, browser_and_loop, duel, game, serve  # noqa: F401


@pytest.fixture
def program():
    """Finds one that a test needs. Its lack is a failure, so that nothing is passed over unnoticed."""
    return lambda name: shutil.which(name) or pytest.fail(f"This needs {name}. .ci/run shows how to install it.")


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]
