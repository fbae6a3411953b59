"""What both sides changed differently, as plain data, and the writer's choice for each."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

from undo_author.analysis.counterparts import WORD

BASE, OURS, THEIRS = range(3)
SIDES = (OURS, THEIRS)

Choice = Literal["case", "sheets", "both"]

_TOKEN = re.compile(rf"{WORD}|\s+|.")
_MOST_TOKENS = 3000  # Comparing is quadratic.


class Stretch(NamedTuple):
    """Some words of a value, and whether the other side has others there."""

    text: str
    differs: bool


class Difference(NamedTuple):
    """One value as each side has it. A side that lacks the value has no stretches."""

    label: str  # Such as `fate 3A, points`. It is empty where the conflict is this value alone.
    is_text: bool
    exported: str | None
    case: list[Stretch]
    sheets: list[Stretch]
    key: str = ""  # The format's key, where the value is one of a card.
    values: tuple[object, ...] = ()  # As an outline holds them: exported, the case's, the sheets'.


class Conflict(NamedTuple):
    id: str  # It depends on the three versions alone, and not on how any conflict is settled.
    about: str
    deeds: tuple[str, str] | None  # What the case and the sheets did to a whole card.
    differences: list[Difference]
    may_keep_both: bool = False
    chosen: Choice | None = None


class Referee:
    """Collects the conflicts, and settles each by its own choice or else the general one."""

    def __init__(self, prefer: Choice | None = None, chosen: Mapping[str, Choice] = {}) -> None:
        self._prefer, self._chosen = prefer, chosen
        self.conflicts: dict[str, Conflict] = {}

    def choice(self, conflict: Conflict) -> Choice:
        """An open conflict counts as won by the case, so that the rest can still be shown."""
        chosen = self._chosen.get(conflict.id, self._prefer)
        if chosen == "both" and not conflict.may_keep_both:
            chosen = None
        self.conflicts[conflict.id] = conflict._replace(chosen=chosen)
        return chosen or "case"

    def winner(self, conflict: Conflict) -> int:
        return THEIRS if self.choice(conflict) == "sheets" else OURS


def difference(
    exported: str | None, ours: str, theirs: str, label: str = "", is_text: bool = False
) -> Difference:
    """Set two values side by side, with the words marked in which they differ."""
    left, right = _TOKEN.findall(ours), _TOKEN.findall(theirs)
    differing = [[True] * len(left), [True] * len(right)]
    if is_text and max(len(left), len(right)) <= _MOST_TOKENS:
        for *starts, size in SequenceMatcher(None, left, right, False).get_matching_blocks():
            if "".join(left[starts[0] : starts[0] + size]).strip():  # A space alone is no match.
                for flags, start in zip(differing, starts, strict=True):
                    flags[start : start + size] = [False] * size
    case, sheets = (_stretches(*side) for side in zip((left, right), differing, strict=True))
    return Difference(label, is_text, exported, case, sheets)


def _stretches(tokens: list[str], differing: list[bool]) -> list[Stretch]:
    alike = groupby(zip(tokens, differing, strict=True), lambda pair: pair[1])
    return [Stretch("".join(token for token, _ in run), differs) for differs, run in alike]
