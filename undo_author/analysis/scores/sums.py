"""Three ways to sum up a set of games: by count, by the scores reached, and by the best game."""

from collections.abc import Iterator
from fractions import Fraction
from math import isqrt
from typing import Protocol, TypeVar

from undo_author.analysis.score_model import ScoredOption, bits
from undo_author.analysis.steps import BITS_PER_STEP, Steps

T = TypeVar("T")
# Its lowest score, and one integer with a slot for that score and for each higher one.
Packed = tuple[int, int]
Picks = tuple["Picks", "Picks"] | ScoredOption | None


def _pay_for_gap(steps: Steps, packed: int, shift: int) -> None:
    """Spend the steps for a long shift before making it, so that memory stays bounded."""
    steps.spend(24 * max(0, shift - packed.bit_length()) // BITS_PER_STEP)


class Sum(Protocol[T]):
    @property
    def start(self) -> T:
        """The one game in which nothing has happened yet."""

    def after(self, games: T, option: ScoredOption | None, points: int, weight: int) -> T: ...

    def either(self, one: T, other: T) -> T: ...

    def both(self, one: T, other: T) -> T:
        """Join every game of one set with every game of the other."""

    def size(self, games: T) -> int:
        """Return how many bits the set of games takes up."""


class Counts:
    """Whole-number weights by score, `width` bits each, so that one addition adds them all."""

    start = (0, 1)

    def __init__(self, width: int, steps: Steps) -> None:
        self._width = -(-width // 8) * 8
        self._steps = steps

    def after(self, games: Packed, option: ScoredOption | None, points: int, weight: int) -> Packed:
        return games[0] + points, games[1] if weight == 1 else games[1] * weight

    def either(self, one: Packed, other: Packed) -> Packed:
        (low, counts), (high, more) = (one, other) if one[0] <= other[0] else (other, one)
        shift = (high - low) * self._width
        if shift > BITS_PER_STEP:
            _pay_for_gap(self._steps, counts, shift)
        return low, counts + (more << shift if shift else more)

    def both(self, one: Packed, other: Packed) -> Packed:
        short, long = sorted((one[1].bit_length(), other[1].bit_length()))
        self._steps.spend(long * isqrt(short) // BITS_PER_STEP)
        return one[0] + other[0], one[1] * other[1]

    def size(self, games: Packed) -> int:
        return games[1].bit_length()

    def shares(self, games: Packed, total: int) -> dict[int, Fraction]:
        """Return the weights as shares of `total`, by score."""
        low, counts = games
        slot = self._width // 8
        data = counts.to_bytes(counts.bit_length() // 8 + 1, "little")
        self._steps.spend(len(data) // slot * (4 + slot // 4))
        weights = (
            int.from_bytes(data[at : at + slot], "little") for at in range(0, len(data), slot)
        )
        return {low + at: Fraction(weight, total) for at, weight in enumerate(weights) if weight}


class Reached:
    """One bit for each score that some game reaches."""

    start = (0, 1)

    def __init__(self, steps: Steps) -> None:
        self._steps = steps

    def after(self, games: Packed, option: ScoredOption | None, points: int, weight: int) -> Packed:
        return games[0] + points, games[1]

    def either(self, one: Packed, other: Packed) -> Packed:
        (low, scores), (high, more) = (one, other) if one[0] <= other[0] else (other, one)
        if high - low > BITS_PER_STEP:
            _pay_for_gap(self._steps, scores, high - low)
        return low, scores | more << high - low

    def both(self, one: Packed, other: Packed) -> Packed:
        few, many = sorted((one[1], other[1]), key=int.bit_count)
        length = few.bit_length() + many.bit_length()
        self._steps.spend(few.bit_count() * (1 + length // BITS_PER_STEP))
        scores = 0
        for shift in bits(few):
            scores |= many << shift
        return one[0] + other[0], scores

    def size(self, games: Packed) -> int:
        return games[1].bit_length()

    def scores(self, games: Packed) -> Iterator[int]:
        self._steps.spend(games[1].bit_count())
        return (games[0] + at for at in bits(games[1]))


class Extreme:
    """The options of the game with the highest score or, with a `sign` of -1, the lowest."""

    start: tuple[int, Picks] = (0, None)

    def __init__(self, sign: int) -> None:
        self._sign = sign

    def after(
        self, games: tuple[int, Picks], option: ScoredOption | None, points: int, weight: int
    ) -> tuple[int, Picks]:
        return games[0] + points * self._sign, (games[1], option) if option else games[1]

    def either(self, one: tuple[int, Picks], other: tuple[int, Picks]) -> tuple[int, Picks]:
        return one if one[0] >= other[0] else other

    def both(self, one: tuple[int, Picks], other: tuple[int, Picks]) -> tuple[int, Picks]:
        return one[0] + other[0], (one[1], other[1])

    def size(self, games: tuple[int, Picks]) -> int:
        return 0

    def options(self, games: tuple[int, Picks]) -> list[ScoredOption]:
        found, stack = [], [games[1]]
        while stack:
            part = stack.pop()
            if isinstance(part, ScoredOption):
                found.append(part)
            elif part:
                stack.extend(part)
        return found
