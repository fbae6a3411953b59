from typing import NamedTuple


class PoContent(NamedTuple):
    """A file beside the case that has the name of a translation."""

    path: str
    language: str
    content: bytes | str  # Its bytes, or why they cannot be had.
