import os
import platform
import sys
from importlib import import_module

SECTIONS = (
    "startup",
    "ironsides",
    "faith",
    "spells",
    "odds",
    "everyday",
    "evening",
    "prep",
    "books",
    "story",
    "features",
    "web",
    "browser",
    "discord_bot",
)

# As the command line does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for section in sys.argv[1:] or SECTIONS:
    print(f"\n{section}")
    for row in import_module(f"benchmarks.{section}").run():
        print(row, flush=True)
