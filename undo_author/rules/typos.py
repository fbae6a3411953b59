"""Which of two cards with one number is the mistyped one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from undo_author.reading.source import Source


def out_of_place(
    source: Source, pile: str, ids: Sequence[Any], suspects: Sequence[int], meant: Any
) -> int:
    """The suspect that stands in the file where `meant` belongs; the last where that is open."""

    def start(index: int) -> int:
        place = source.place((pile, index))
        return (place.value.alias or place.value).start if place else 0

    in_file = sorted(range(len(ids)), key=start)

    def disorder(suspect: int) -> int:
        mended = [meant if index == suspect else ids[index] for index in in_file]
        return sum(first > second for first, second in pairwise(mended))

    return min(reversed(suspects), key=disorder)
