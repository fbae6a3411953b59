"""Cuts a text into its sentences."""

import re

_CLOSERS = r"""["'”“’»«*)]*"""
_OPENERS = "An?|The[ny]?|There|I[nt]?|He|She|His|Her|But|Der|Die|Das|Eine?|E[rs]|Sie|Dann|Aber"
# The stop after a day's number, as in `9. Oktober`, ends no sentence.
_STOP = rf"(?:(?<!\b[0-9])(?<!\b[0-9]{{2}})\.|\.(?=\s++(?:{_OPENERS})\s)|[!?…।؟։])"
_BREAK = re.compile(rf"{_STOP}{_CLOSERS}\s++(?![a-z])|[。！？]{_CLOSERS}\s*|\n\s*")


def sentences(text: str) -> list[str]:
    """Each keeps the space after it, so that they add up to the text. A line's end is a break."""
    ends = [match.end() for match in _BREAK.finditer(text)]
    pieces = zip([0, *ends], [*ends, len(text)], strict=True)
    return [text[start:end] for start, end in pieces if start < end]
