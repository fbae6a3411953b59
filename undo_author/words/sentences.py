"""Cuts a text into its sentences."""

import re

_CLOSERS = r"""["'”“’»«*)]*"""
_BREAK = re.compile(rf"[.!?…]{_CLOSERS}\s+|[。！？]{_CLOSERS}\s*|\n\s*")


def sentences(text: str) -> list[str]:
    """Each keeps the space after it, so that they add up to the text. A line's end is a break."""
    ends = [match.end() for match in _BREAK.finditer(text)]
    pieces = zip([0, *ends], [*ends, len(text)], strict=True)
    return [text[start:end] for start, end in pieces if start < end]
