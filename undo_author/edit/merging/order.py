"""One row of stories out of two, in each of which stories were added, removed or moved."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from undo_author.edit.merging.conflicts import BASE, OURS, THEIRS

Story = TypeVar("Story", bound=Hashable)


def merged_row(rows: list[list[Story]], settle: Callable[[], int]) -> list[Story]:
    """Return every story of the three rows, in the order of the side that moved some.

    `settle` names the side that leads where both did. A story that this side lacks goes behind the
    one that it follows in its own row.
    """
    common = set(rows[BASE]).intersection(*rows)
    base, ours, theirs = ([story for story in row if story in common] for row in rows)
    leader = OURS if theirs in (base, ours) else THEIRS if ours == base else settle()
    merged, other = list(rows[leader]), rows[OURS + THEIRS - leader]
    for row in (other, rows[BASE]):
        place, own = 0, set(row)
        for story in row:
            if story in merged:
                place = merged.index(story) + 1
                continue
            while place < len(merged) and merged[place] not in own:
                place += 1
            merged.insert(place, story)
            place += 1
    return merged
