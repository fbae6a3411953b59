"""Many files, on every core once there are enough to repay a pool. The order stays."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from undo_author.document.results import CaseResult, result_of
from undo_author.project.discovery import CaseFile
from undo_author.support.errors import UndoAuthorError

# None is a YAML file that is no case.
Outcome = CaseResult | UndoAuthorError | None

# A forked worker starts at once. Elsewhere it must import everything again.
_CAN_FORK = sys.platform == "linux"
_FILES_PER_WORKER = 4 if _CAN_FORK else 30
_MOST_WORKERS = 16


class Run(NamedTuple):
    results: list[CaseResult]
    failures: list[str]  # Why something could not be checked.
    passed_over: int

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], earlier_failures: list[str]) -> "Run":
        seen = list(outcomes)
        errors = [str(outcome) for outcome in seen if isinstance(outcome, UndoAuthorError)]
        results = [outcome for outcome in seen if isinstance(outcome, CaseResult)]
        return cls(results, list(dict.fromkeys(earlier_failures + errors)), seen.count(None))

    @property
    def status(self) -> int:
        return 2 if self.failures else int(any(result.fails for result in self.results))


def check_file(file: CaseFile) -> Outcome:
    try:
        document = file.open()
    except UndoAuthorError as error:
        return error
    if document is None:
        return None
    result = result_of(document)
    if any(finding.fix for finding in result.findings):
        from undo_author.edit.fixes import mendable

        return replace(result, mendable=mendable(document))
    return result


def check_files(files: list[CaseFile]) -> Iterator[Outcome]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, len(files) // _FILES_PER_WORKER, _MOST_WORKERS)
    if workers < 2:
        return map(check_file, files)
    return _in_pool(files, workers)


def _in_pool(files: list[CaseFile], workers: int) -> Iterator[Outcome]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
    try:
        pool = ProcessPoolExecutor(workers, context, initializer=_start_worker)
    except (OSError, NotImplementedError):  # Some containers have no semaphores.
        yield from map(check_file, files)
        return
    try:
        yield from pool.map(check_file, files, chunksize=2)
    except BrokenExecutor:
        raise UndoAuthorError(
            "a checking process was stopped, perhaps for lack of memory"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to handle.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()


def _end_with_parent() -> None:
    """End this worker process when its parent ends, or it would wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
