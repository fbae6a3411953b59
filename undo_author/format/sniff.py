"""Whether a YAML file is meant to be a case."""

import re

from undo_author.format.encoding import decode
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Scalar
from undo_author.format.reader import parse
from undo_author.format.refusal import Refusal
from undo_author.format.scalars import folded
from undo_author.model import limits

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
