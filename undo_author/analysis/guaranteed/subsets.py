"""Sets of subsets, as one integer: bit N stands for the items whose own bits make up N."""

from collections.abc import Iterable


class Subsets:
    EMPTY = 1  # The set that holds only the empty subset.

    def __init__(self, items: Iterable[int]) -> None:
        self.shift = {item: 1 << place for place, item in enumerate(items)}
        self.size = 1 << len(self.shift)
        self.every = (1 << self.size) - 1
        self.having: dict[int, int] = {}
        self._at_most = [1]
        for item, shift in self.shift.items():
            self.having = {other: sets | sets << shift for other, sets in self.having.items()}
            self.having[item] = (1 << shift) - 1 << shift
            fewer = [0, *self._at_most]
            same = [*self._at_most, self._at_most[-1]]
            self._at_most = [a | b << shift for a, b in zip(same, fewer, strict=True)]
        self._lacking = {item: self.every ^ sets for item, sets in self.having.items()}

    def at_most(self, count: int) -> int:
        """Return the subsets of no more than `count` items."""
        return self._at_most[min(count, len(self.shift))] if count >= 0 else 0

    def after_adding(self, sets: int, items: Iterable[int]) -> int:
        """Return what the subsets become when any one of the items is added."""
        result = 0
        for item in items:
            result |= (sets & self._lacking[item]) << self.shift[item]
        return result

    def before_adding(self, sets: int, items: Iterable[int]) -> int:
        result = 0
        for item in items:
            result |= (sets & self.having[item]) >> self.shift[item]
        return result
