"""Prose as its writer laid it out.

YAML folds an empty line into a mere line break, and runs the lines of a list together. Here an
empty line starts a paragraph, and each item of a list a line.
"""

import re
from contextlib import suppress

from undo_author.format.compose import NotYaml, compose
from undo_author.format.nodes import Mapping, Scalar

_MARK = r"(?:([-*•–])|([0-9]{1,3})[.)]) "
_ITEM = re.compile(_MARK)
_HAS_LAYOUT = re.compile(rf"\n(?:\n| *{_MARK})")
_KEEPS_ITS_LINES = re.compile(r"\||>[-+]?[0-9]")
SENTENCE_END = re.compile(r"""[.:!?…。！？]["'”“’»«*)]*$""")


class LaidOut(str):
    """Prose with its paragraphs. `folded` is YAML's own reading, which saved games go by."""

    folded: str


def laid_out(written: str, folded: str) -> str:
    """Restores the paragraphs and lists of a scalar, given as `written` and as YAML `folded` it."""
    if not _HAS_LAYOUT.search(written) or _KEEPS_ITS_LINES.match(written):
        return folded
    # One more empty line at each break makes YAML keep it.
    head, *rows = written.split("\n")
    rows = _items_apart([head, *rows]) if head[:1] != ">" else [head, *_items_apart(rows)]
    spaced = re.sub(r"(?<!\n)\n\n(?!\n)", "\n\n\n", "\n".join(rows)).replace("\0", "\n")
    with suppress(NotYaml):
        match compose(f"k: {spaced}", fast=True):
            case [Mapping(children=[_, Scalar(text=text)])] if text != folded:
                prose = LaidOut(text)
                prose.folded = folded
                return prose
    return folded


def _items_apart(rows: list[str]) -> list[str]:
    """Puts a zero byte before each list item. A dash that starts a wrapped line is no item."""
    marks = [_ITEM.match(row.lstrip()) for row in rows]
    has_second = any(mark and mark[2] == "2" for mark in marks)
    result: list[str] = []
    awaited = None  # The sign or the number of a list's next item.
    margin = " " * min((len(r) - len(r.lstrip(" ")) for r in rows if r[:1] == " "), default=0)
    for row, mark in zip(rows, marks, strict=True):
        above = result[-1] if result else ""
        sign = mark and (mark[1] or int(mark[2]))
        may_start = not above or SENTENCE_END.search(above)
        is_first = may_start and (isinstance(sign, str) or (sign == 1 and has_second))
        if sign and (sign == awaited or is_first):
            awaited = sign if isinstance(sign, str) else sign + 1
            row = ("\0" if above else "") + margin + row.lstrip()
        elif awaited and row and above:
            row = margin + row.lstrip()  # An item's further lines may hang under its first word.
        elif row:
            awaited = None
        result.append(row)
    return result
