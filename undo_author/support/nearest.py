"""Which known name a mistyped one was meant to be."""

from collections.abc import Collection


def nearest(typed: str, names: Collection[str]) -> str | None:
    """The name closest to `typed`, or None where nothing is close. The first wins a tie."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # OSA counts two swapped letters as one slip. The cut keeps a pasted paragraph cheap.
    match = process.extractOne(
        typed,
        list(names),
        scorer=OSA.normalized_similarity,
        processor=lambda name: name[:80].casefold(),
        score_cutoff=0.59,
    )
    return match[0] if match else None
