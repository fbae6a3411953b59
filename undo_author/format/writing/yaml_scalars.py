"""Text as YAML, with no more quotes than it needs to mean the same to every parser."""

import json
import re

from undo_author.format.compose import compose
from undo_author.format.nodes import Mapping, Scalar
from undo_author.format.paragraphs import laid_out
from undo_author.format.quoting import in_quotes

WIDTH = 100

# Spaces and joiners that belong to ordinary French, Persian or emoji text.
_HARMLESS = dict.fromkeys(map(ord, "\xa0\xad\u200c\u200d\u202f\u3000"))
_NOT_PLAIN = re.compile(r"""^[\s\-?:,\[\]{}#&*!|>'"%@`<=~]|:\s|\s#|[\s:]$""")
_NOT_IN_BRACKETS = re.compile(r"[,\[\]{}:?#]")
# We would read these as text, but an editor's YAML support takes them for something else.
_TYPED = re.compile(
    r"null|true|false|yes|no|on|off|[-+]?\.(?:inf|nan)|0[xob][0-9a-f_]+"
    r"|[-+.0-9][-+.0-9_:]*(?:e[-+]?[0-9]+)?|[0-9]{4}-[0-9]+-[0-9]+[t ]+[0-9]+:.*",
    re.IGNORECASE,
)
_BREAKABLE = re.compile(r"(?<=\S) (?=\S)")


def inline(text: str, in_brackets: bool = False) -> str:
    """The text on one line."""
    if not _is_printable(text):
        return '"' + "".join(map(_in_double_quotes, text)) + '"'
    needs_quotes = _NOT_PLAIN.search(text) or _TYPED.fullmatch(text)
    if needs_quotes or (in_brackets and _NOT_IN_BRACKETS.search(text)):
        return in_quotes(text)
    return text


def prose(text: str, head: str, indent: str) -> list[str]:
    """The lines of `head`, which is a key with its colon, and its text. Long text gets a block."""
    line, rows = f"{head} {inline(text)}", text.split("\n")
    fits_a_block = rows[0] and rows[-1] and all(_is_printable(r) and r == r.strip() for r in rows)
    if not fits_a_block or (len(rows) == 1 and len(line) <= WIDTH):
        return [line]
    room = WIDTH - len(indent)
    if len(rows) == 1 or max(map(len, rows)) > room:
        folded = [piece and indent + piece for row in rows for piece in _wrapped(row, room) or [""]]
        if _reads_as(text, folded):
            return [f"{head} >-", *folded]
    return [f"{head} |-", *(row and indent + row for row in rows)]


def _reads_as(text: str, folded: list[str]) -> bool:
    """Whether a folded block reads back as the text. It keeps only paragraphs and lists."""
    written = "\n".join([">-", *folded])
    match compose(f"k: {written}", fast=True):
        case [Mapping(children=[_, Scalar() as block])]:
            return laid_out(written, block.text) == text
    return False


def _is_printable(text: str) -> bool:
    return text.translate(_HARMLESS).isprintable()


def _in_double_quotes(character: str) -> str:
    if _is_printable(character) or character == "\n":
        return json.dumps(character, ensure_ascii=False)[1:-1]
    return ascii(character)[1:-1]


def _wrapped(row: str, room: int) -> list[str]:
    """Wraps a row, and breaks only at single spaces, which YAML puts back."""
    lines: list[str] = []
    for word in filter(None, _BREAKABLE.split(row)):
        if lines and len(lines[-1]) + 1 + len(word) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
