"""Whether a YAML file is meant to be a case."""

import re

from undo_author.format.encoding import decode
from undo_author.format.keys import CASE
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Scalar
from undo_author.format.reader import parse
from undo_author.format.refusal import Refusal
from undo_author.format.scalars import folded
from undo_author.model import limits

_PILES = ("stories", "clues", "fates")
_PILE = re.compile("|".join(_PILES), re.IGNORECASE)
_PILE_LINE = re.compile(rf"""(?<![^\r\n])["']?(?:{_PILE.pattern})["']?[ \t]*:""", re.IGNORECASE)
# Keys that hardly any other kind of file has, and keys that every story has.
_TELLING = re.compile(
    r"(?<![\w-])(time_cards|magnifiers|fate|reveals|ruled_out_by|tempted_by|follows_from|refuted_by"
    r"""|endings|death(?=["']?: *(?:true|yes|on)\b))["']? *:""",
    re.IGNORECASE,
)
_OF_A_STORY = [re.compile(rf"""\b{key}["']? *:""", re.IGNORECASE) for key in ("number", "text")]
_SCHEMA_LINE = re.compile(r"\$schema=\S*case\.schema\.json")


def looks_like_a_case(data: bytes) -> bool:
    """Whether a file has the key of a pile or, if that is mistyped, other keys of a case."""
    try:
        text = decode(data[: limits.BYTES]).text
    except Refusal:
        return False
    if _PILE_LINE.search(text):
        return True
    signs = len({key.lower() for key in _TELLING.findall(text)}) + bool(_SCHEMA_LINE.search(text))
    reads_like_one = signs >= 3 or (signs > 0 and all(key.search(text) for key in _OF_A_STORY))
    try:
        roots = parse(Lines(text)) if reads_like_one or _PILE.search(text) else []
    except Refusal:
        return reads_like_one
    pairs = (pair for root in roots if isinstance(root, Mapping) for pair in root.pairs)
    top = {folded(key.text) for key, _ in pairs if isinstance(key, Scalar)}
    # A workflow or a test may quote a case. Its own keys then give it away.
    is_foreign = len(top - CASE.keys.keys()) > len(top & CASE.keys.keys())
    return not top.isdisjoint(_PILES) or (reads_like_one and not is_foreign)
