"""Whatever Risuskit uses that is deprecated fails the tests, before a later Python removes it."""

import subprocess
import sys

import pytest

DEPRECATED = "import warnings; warnings.warn('Going', DeprecationWarning)"


def test_in_the_tests_own_process():
    with pytest.raises(DeprecationWarning):
        exec(DEPRECATED, {"__name__": "risuskit.store.connections"})


@pytest.mark.parametrize(("module", "status"), [("risuskit.store.connections", 1), ("uvicorn.server", 0)])
def test_in_a_process_that_a_test_starts(risus, module, status):
    script = f"exec({DEPRECATED!r}, {{'__name__': {module!r}}})"
    done = subprocess.run([sys.executable, "-c", script], env=risus.env, capture_output=True, timeout=60)
    assert done.returncode == status
