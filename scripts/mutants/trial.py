"""A pytest plugin that collects the tests once, and forks to try each mutant on them.

`mutmut run` would collect them again for each mutant, and run every test that enters the function.
"""

import json
import os
import resource
import signal
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypedDict

import coverage
import pytest
from _pytest.runner import runtestprotocol

from scripts.mutants.planting import Mutant

MEMORY = 3 << 30
CAUGHT, BROKEN = 1, 2


class Reach(TypedDict):
    seconds: float
    lines: dict[str, list[int]]


class Trial:
    def __init__(self, mutants: list[Mutant], files: list[Path], seconds: float) -> None:
        self.mutants = mutants
        self.files = files
        self.seconds = seconds
        self.missed: list[Mutant] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("The tests cannot be collected.")
        store = Path("reach.json")
        if _in_a_fork(partial(self._trace, session.items, store)):
            raise session.Interrupted("The tests cannot be traced.")
        reach: dict[str, Reach] = json.loads(store.read_text())
        passing = [test for test in session.items if test.nodeid in reach]
        passing.sort(key=lambda test: reach[test.nodeid]["seconds"])
        for number, mutant in enumerate(self.mutants, 1):
            lines = set(mutant.statement())
            reaching = [
                test
                for test in passing
                if not lines.isdisjoint(reach[test.nodeid]["lines"].get(mutant.path, ()))
            ]
            status = _in_a_fork(partial(self._try, mutant, _in_turns(reaching, reach)))
            if status == BROKEN:
                raise session.Interrupted(f"This cannot be planted: {mutant.diff()}")
            if not status:
                self.missed.append(mutant)
                print(f"\n{number}. {len(reaching)} tests reach {mutant.diff()}", flush=True)
        return True

    def _trace(self, tests: list[pytest.Item], store: Path) -> int:
        """Store the time and the lines of each passing test that the store does not have yet."""
        reach: dict[str, Reach] = json.loads(store.read_text()) if store.exists() else {}
        new = [test for test in tests if test.nodeid not in reach]
        files = {str(file.resolve()): file.as_posix() for file in self.files}
        tracer = coverage.Coverage(data_file=None, include=list(files), config_file=False)
        tracer.start()
        for test, following in zip(new, [*new[1:], None], strict=False):
            tracer.switch_context(test.nodeid)
            start = time.process_time()
            reports = runtestprotocol(test, log=False, nextitem=following)
            if all(report.passed for report in reports):
                reach[test.nodeid] = {"seconds": time.process_time() - start, "lines": {}}
            elif any(report.failed for report in reports):
                print(f"Left out, since it fails with no fault planted: {test.nodeid}", flush=True)
        tracer.stop()
        for file, name in files.items() if new else ():
            for line, names in tracer.get_data().contexts_by_lineno(file).items():
                for test_name in reach.keys() & names:
                    reach[test_name]["lines"].setdefault(name, []).append(line)
        store.write_text(json.dumps(reach))
        return 0

    def _try(self, mutant: Mutant, tests: list[pytest.Item]) -> int:
        """Run the tests until one fails or the time is up. One that never ends kills the fork."""
        mutant.plant()
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        signal.setitimer(signal.ITIMER_PROF, self.seconds + 60)
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            if any(each.failed for each in runtestprotocol(test, log=False, nextitem=following)):
                return CAUGHT
            if time.process_time() > self.seconds:
                break
        return 0


def _in_turns(tests: list[pytest.Item], reach: dict[str, Reach]) -> list[pytest.Item]:
    """Share the time among the test functions, so that one with many cases cannot use it up."""
    spent: dict[str, float] = defaultdict(float)

    def due(test: pytest.Item) -> float:
        function = test.nodeid.partition("[")[0]
        spent[function] += reach[test.nodeid]["seconds"]
        return spent[function]

    return sorted(tests, key=due)


def _in_a_fork(work: Callable[[], int]) -> int:
    """Do the work in a child process, and return its exit status."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        os._exit(work())
    except BaseException:
        traceback.print_exc()
        os._exit(BROKEN)
