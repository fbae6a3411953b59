"""Which known name a mistyped one was meant to be."""

from collections.abc import Iterable

_COMPARED = 64  # Characters. The cut keeps a pasted paragraph cheap.
_COMPARISONS = 30_000_000  # After so many, a flood of unknown names gets no more suggestions.
_LONG_WORD = 10
_GAPS = str.maketrans("_ ", "--")


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._compared = [name[:_COMPARED].casefold().translate(_GAPS) for name in self._names]
        self._spent = 0

    def nearest(self, typed: str) -> str | None:
        """The name closest to `typed`, or None where nothing is close. The first wins a tie."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA  # Counts two swapped letters as one slip.

        self._spent += len(self._names)
        if self._spent > _COMPARISONS:
            return None
        match = process.extractOne(
            typed[:_COMPARED].casefold().translate(_GAPS),
            self._compared,
            scorer=OSA.normalized_similarity,
            score_cutoff=0.59,
        )
        return self._names[match[2]] if match else None

    def slips(self, typed: str) -> list[str]:
        """The names from which the fewest slips of the finger lead to `typed`: one, or two in a
        long word. Any kind of gap between words counts as the same."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        self._spent += len(self._names)
        if self._spent > _COMPARISONS:
            return []
        found = process.extract(
            typed[:_COMPARED].casefold().translate(_GAPS),
            self._compared,
            scorer=OSA.distance,
            score_cutoff=1 + (len(typed) >= _LONG_WORD),
            limit=4,
        )
        return [self._names[index] for _, slips, index in found if slips == found[0][1]]


def slips_of(typed: str, names: Iterable[str]) -> list[str]:
    return Names(names).slips(typed)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    return Names(names).nearest(typed)
