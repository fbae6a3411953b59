"""Pieces of English for messages, and the designer's text made fit to stand in one."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

# Control characters, line separators, and the marks that reverse the direction of a line.
_HIDDEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def counted(number: int, noun: str) -> str:
    """`1 clue`, `3 clues`, `2 stories`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} " + re.sub(r"(?<![aeiou])y$", "ie", noun) + "s"


def listed(items: Iterable[object], joiner: str = "and", most: int | None = 12) -> str:
    """`a, b and c`. A list of more than `most` ends in `and 7 more`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def numbered(card: str, numbers: Sequence[object]) -> str:
    """`clue 2`, `stories 2, 5 and 7`."""
    return f"{counted(len(numbers), card).split(' ', 1)[1]} {listed(numbers)}"


def stretches(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Numbers in order, three or more in a row as one entry: `(1, 4), (7, 7), (8, 8)`."""
    for _, group in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        yield from [(run[0], run[-1])] if len(run) > 2 else zip(run, run, strict=True)


def runs(numbers: Iterable[int]) -> list[str]:
    """`stretches` in English: `["1 to 4", "7", "8"]`."""
    return [str(low) if low == high else f"{low} to {high}" for low, high in stretches(numbers)]


def renumbered(
    new_numbers: Mapping[int, int], verbs: tuple[str, str] = ("is now", "are now")
) -> list[str]:
    """`["5–13 are now 6–14", "15 is now 2"]`."""
    entries = []
    moved = sorted((old, new) for old, new in new_numbers.items() if old != new)
    for _, group in groupby(enumerate(moved), lambda at: (at[1][0] - at[0], at[1][1] - at[0])):
        run = [pair for _, pair in group]
        (old, new), (last_old, last_new) = run[0], run[-1]
        many = f"{old}–{last_old} {verbs[1]} {new}–{last_new}"
        entries.append(many if run[1:] else f"{old} {verbs[0]} {new}")
    return entries


def signed(points: int) -> str:
    return f"{points:+d}" if points else "0"


def percent(share: float | Fraction) -> str:
    """A share from 0 to 1. Only never is `0%`, and only always is `100%`."""
    if share in (0, 1):
        return f"{int(share) * 100}%"
    text = f"{float(share) * 100:.1f}%"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def visible(text: str) -> str:
    """Text with its control characters spelt out as `\\x1b`. Line breaks stay; a tab is a space."""
    return _HIDDEN.sub(lambda m: " " if m[0] == "\t" else ascii(m[0])[1:-1], text)


def shortened(text: str, width: int = 60) -> str:
    """The start of a designer's text, on one line."""
    text = " ".join(filter(None, text.replace("\n", " ").split(" ")))
    return text if len(text) <= width else text[: width - 3].rstrip() + "..."


def quoted(text: str, width: int = 60) -> str:
    return f"`{shortened(text, width)}`"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the B of `fate 4B` alone."""
    return text[:1].upper() + text[1:]
