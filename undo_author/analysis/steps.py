"""Every search is bounded by a count of steps, not by the clock, so that its result repeats."""

# A step is about a microsecond: a few lines of Python, or one pass over this many bits.
BITS_PER_STEP = 4096


class OutOfSteps(Exception):
    """The search reached its bound. Whoever started it reports only what is proven so far."""


class Steps:
    def __init__(self, limit: int) -> None:
        self.left = limit

    def spend(self, count: int) -> None:
        self.left -= count
        if self.left < 0:
            raise OutOfSteps
