"""Whether a YAML file is meant to be a case."""

import re

from undo_author.model import limits
from undo_author.reading.encoding import decode
from undo_author.reading.lines import Lines
from undo_author.reading.nodes import Mapping, Scalar
from undo_author.reading.parse import parse
from undo_author.reading.refusal import Refusal
from undo_author.reading.scalars import folded

_PILES = ("stories", "clues", "fates")
_PILE = re.compile("|".join(_PILES), re.IGNORECASE)
_PILE_LINE = re.compile(rf"""(?<![^\r\n])["']?(?:{_PILE.pattern})["']?[ \t]*:""", re.IGNORECASE)


def looks_like_a_case(data: bytes) -> bool:
    """A line starts with the key of a pile, or the top level has one. Broken YAML may do."""
    try:
        text = decode(data[: limits.BYTES]).text
        if _PILE_LINE.search(text):
            return True
        roots = parse(Lines(text)) if _PILE.search(text) else []
    except Refusal:
        return False
    return any(
        isinstance(key, Scalar) and folded(key.text) in _PILES
        for root in roots
        if isinstance(root, Mapping)
        for key, _ in root.pairs
    )
