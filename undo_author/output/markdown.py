"""Pieces of GitHub's Markdown in which a designer's text stays text."""

import re
from collections.abc import Iterable, Sequence

from undo_author.support.words import visible

# What can start markup, maths, an emoji, a mention or a bare link anywhere in a line, and what
# can start a list or a heading at its beginning.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~$#@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)|(?<=\d)[.)](?= |$)")


def escaped(text: str) -> str:
    """Text on one line, safe in a paragraph, a heading or a table cell."""
    line = " ".join(visible(text).split("\n")).strip()
    return _SPECIAL.sub(lambda match: "\\" + match[0], line)


def table(head: Sequence[str], rows: Iterable[Sequence[str]], numbers_from: int = 1) -> str:
    """Cells are plain text. The columns from `numbers_from` on are set flush right."""
    rule = ["---" if column < numbers_from else "---:" for column in range(len(head))]
    lines = [list(map(escaped, head)), rule, *(list(map(escaped, row)) for row in rows)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
