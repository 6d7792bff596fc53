"""Writing the chronicle of a long campaign, and what that does to play meanwhile."""

import resource
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.measure import Row, percentile, seconds
from risuskit.web.server.open_campaigns import key_of

_RUNS = 3


def _processor_seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def chronicle_rows(table, origin):
    """For a campaign that is being served at `origin`."""
    files = [table.path.with_name(f"chronicle-{run}.html") for run in range(_RUNS)]
    command = [sys.executable, "-m", "risuskit", "--campaign", str(table.path), "chronicle"]
    taken = statistics.median(_processor_seconds([*command, str(file)]) for file in files)
    yield Row("risus chronicle, processor time with start-up", taken, "s", at_most=2)
    yield Row("its file", files[0].stat().st_size / 1e6, "MB")
    seat = table.link("gm")
    address, headers = f"{origin}/at/{key_of(table.path)}/gm/api/", {"Authorization": f"Bearer {seat.secret}"}
    with httpx.Client(base_url=address, headers=headers, timeout=60) as client, ThreadPoolExecutor(1) as thread:

        def roll():
            return 1000 * seconds(lambda: client.post("run", json={"line": "roll 3d6"}).raise_for_status())

        yield Row("a roll, p95", percentile([roll() for _ in range(100)], 0.95), "ms")
        download, rolls = thread.submit(client.get, "chronicle"), []
        while not download.done():
            rolls.append(roll())
        download.result().raise_for_status()
        yield Row("a roll while the chronicle is being downloaded, p95", percentile(rolls, 0.95), "ms")
