"""Timing whole processes and single calls. Every result is a ratio to a peer in the same run."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
Command = list[str]

# A child's peak memory starts at that of its parent, so a small process does the launching.
_LAUNCHER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None  # The peak of the largest process.

    def __str__(self) -> str:
        clock = f"{self.seconds:.2f} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.1f} ms"
        return clock if self.megabytes is None else f"{clock}, {self.megabytes:.0f} MB"


class Row(NamedTuple):
    work: str
    ours: Cost
    peer_name: str
    peer: Cost
    at_most: float | None = None  # The target for our time divided by the peer's.
    by_memory: bool = False  # The ratio is that of the megabytes.


def program(name: str, *arguments: object) -> Command:
    """A command line for a program of this environment."""
    return [str(Path(sys.executable).with_name(name)), *map(str, arguments)]


def ours(*arguments: object) -> Command:
    return program("undo-author", *arguments)


def run_cold(
    *commands: Command,
    repeats: int = 7,
    statuses: tuple[int, ...] = (0,),
    before: Callable[[], None] = lambda: None,
) -> list[Cost]:
    """The median cost of each command. They take turns, so that noise hits them alike."""
    rounds = []
    for _ in range(repeats):
        before()
        rounds.append([_run(command, statuses) for command in commands])
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes or 0 for c in costs))
        for costs in zip(*rounds, strict=True)
    ]


def _run(command: Command, statuses: tuple[int, ...]) -> Cost:
    answer = subprocess.check_output([sys.executable, "-S", "-c", _LAUNCHER, *command])
    status, seconds, peak = map(float, answer.split())
    if status not in statuses:
        raise RuntimeError(f"{' '.join(command[:6])} exited with {status:g}")
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def run_warm(call: Callable[[], object], repeats: int = 5) -> Cost:
    """The median cost of a call in this process. It must build what it measures afresh."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return Cost(statistics.median(times))
