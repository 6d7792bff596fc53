"""The `risus` program: a quick start, the command, and a quick end."""

import gc
import os


def main() -> None:
    # Our matrices are small: more threads only slow NumPy's start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes many objects and no garbage, and searching them for some would take a tenth of a command's time.
    gc.set_threshold(200_000)
    from risuskit.cli.main import run_program

    try:
        raise SystemExit(run_program())
    finally:
        gc.freeze()  # likewise on the way out


if __name__ == "__main__":  # the workers that answer odds import this module too
    main()
