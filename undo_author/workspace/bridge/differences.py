"""Two versions of a value side by side, with emphasis as it prints and never as stars."""

from itertools import groupby
from typing import NamedTuple

from undo_author.edit.merging.conflicts import difference
from undo_author.format import keys
from undo_author.words.card_markup import Run, paragraphs

_PROSE_KEYS = frozenset(name for record in keys.RECORDS for name in record.having(keys.Role.PROSE))


class Passage(NamedTuple):
    """Some words of a value, and whether the other side has other words or emphasis there."""

    text: str
    differs: bool
    bold: bool
    italic: bool


class Sides(NamedTuple):
    old: list[Passage]
    new: list[Passage]


def sides(old: str, new: str, key: str) -> Sides:
    """`key` is the format's, and says whether stars are markup."""
    letters = [_letters(text, key) for text in (old, new)]
    left, right = ("".join(letter.text for letter in side) for side in letters)
    found = difference(None, left, right, is_text=True)
    differing = [[s.differs for s in side for _ in s.text] for side in (found.case, found.sheets)]
    shared = ([at for at, differs in enumerate(side) if not differs] for side in differing)
    for one, other in zip(*shared, strict=True):
        differing[0][one] = differing[1][other] = letters[0][one] != letters[1][other]
    return Sides(*map(_passages, letters, differing))


def passages(text: str, key: str) -> list[Passage]:
    """A value that is set against no other."""
    letters = _letters(text, key)
    return _passages(letters, [False] * len(letters))


def _letters(text: str, key: str) -> list[Run]:
    runs = [Run(text)]
    if key in _PROSE_KEYS:
        runs = [run for paragraph in paragraphs(text) for run in (Run("\n\n"), *paragraph)][1:]
    return [Run(letter, run.bold, run.italic) for run in runs for letter in run.text]


def _passages(letters: list[Run], differing: list[bool]) -> list[Passage]:
    alike = groupby(zip(letters, differing, strict=True), lambda pair: (pair[1], *pair[0][1:]))
    return [Passage("".join(letter.text for letter, _ in group), *look) for look, group in alike]
