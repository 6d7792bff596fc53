"""The `risus` program: a quick start, the command, and a quick end."""

import gc
import os
import sys
from importlib import import_module


def main() -> None:
    # Our matrices are small: more threads only slow NumPy's start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes many objects and no garbage, and searching them for some would take a tenth of a command's time.
    gc.set_threshold(200_000)
    _load_msgspec()
    from risuskit.cli.main import run_program

    try:
        raise SystemExit(run_program())
    finally:
        gc.freeze()  # likewise on the way out


def _load_msgspec() -> None:
    """Loads it as if `typing_extensions` were not installed. It needs that only on older Pythons, and it is slow."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        import_module("msgspec")
        del sys.modules["typing_extensions"]


if __name__ == "__main__":  # the workers that answer odds import this module too
    main()
