"""Every search is bounded by a count of steps, not by the clock, so that its result repeats."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# A step is about a microsecond: a few lines of Python, or one pass over this many bits.
BITS_PER_STEP = 4096


class OutOfSteps(Exception):
    """The search reached its bound. Whoever started it reports only what is proven so far."""


class Stopped(BaseException):
    """Nobody wants the answer any more. No search catches this, so no figure comes of it."""


_is_unwanted: ContextVar[Callable[[], bool] | None] = ContextVar("is_unwanted", default=None)


@contextmanager
def stoppable(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """Each search that this thread starts in here raises Stopped once `is_unwanted()`."""
    token = _is_unwanted.set(is_unwanted)
    try:
        yield
    finally:
        _is_unwanted.reset(token)


class Steps:
    def __init__(self, limit: int) -> None:
        self.left = limit
        self._is_unwanted = _is_unwanted.get()

    def spend(self, count: int) -> None:
        self.left -= count
        if self.left < 0:
            raise OutOfSteps
        if self._is_unwanted and self._is_unwanted():
            raise Stopped
