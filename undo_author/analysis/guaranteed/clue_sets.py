"""Sets of sets of clues, as one integer: bit N stands for the clues whose own bits make up N."""

from collections.abc import Iterable


class ClueSets:
    NONE_READ = 1

    def __init__(self, clues: list[int]) -> None:
        self.shift = {clue: 1 << place for place, clue in enumerate(clues)}
        self.size = 1 << len(clues)
        self.every = (1 << self.size) - 1
        self.having: dict[int, int] = {}
        self._at_most = [1]
        for clue, shift in self.shift.items():
            self.having = {other: sets | sets << shift for other, sets in self.having.items()}
            self.having[clue] = (1 << shift) - 1 << shift
            fewer = [0, *self._at_most]
            same = [*self._at_most, self._at_most[-1]]
            self._at_most = [a | b << shift for a, b in zip(same, fewer, strict=True)]
        self._lacking = {clue: self.every ^ sets for clue, sets in self.having.items()}

    def at_most(self, count: int) -> int:
        """The sets of no more than `count` clues."""
        return self._at_most[min(count, len(self.shift))] if count >= 0 else 0

    def after_reading(self, sets: int, clues: Iterable[int]) -> int:
        """What the sets become when any one of the clues is added."""
        result = 0
        for clue in clues:
            result |= (sets & self._lacking[clue]) << self.shift[clue]
        return result

    def before_reading(self, sets: int, clues: Iterable[int]) -> int:
        result = 0
        for clue in clues:
            result |= (sets & self.having[clue]) >> self.shift[clue]
        return result
