"""Real programs besides Chromium. `make integration` runs these, and `.ci/run` installs what they need."""

import os
import shutil
import socket
from pathlib import Path

import pytest
from uv import find_uv_bin
from web.conftest import browse, browser, browser_and_loop, client, cloudflared, duel, game, serve, visit  # noqa: F401


@pytest.fixture
def program():
    """Finds one that a test needs. Its lack is a failure, so that nothing is passed over unnoticed."""
    return lambda name: shutil.which(name) or pytest.fail(f"This needs {name}. .ci/run shows how to install it.")


@pytest.fixture
def uv(risus):
    """Puts uv on the path of `risus`, with a cache that outlasts the test."""
    found, cache = Path(find_uv_bin()), Path(__file__).parents[2] / ".venv" / "uv-cache"
    risus.env |= {
        "PATH": f"{found.parent}{os.pathsep}{risus.env['PATH']}",
        "UV_CACHE_DIR": str(cache.resolve()),
        "UV_NATIVE_TLS": "1",
    }
    return found


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]
