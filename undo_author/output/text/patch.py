"""What `--fix` would change, as a unified diff."""

from collections.abc import Iterator
from difflib import unified_diff

from undo_author.format.encoding import Decoded
from undo_author.format.lines import LINE_END
from undo_author.output.terminal import Line, one_line

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def patch_lines(path: str, old: Decoded, new: Decoded) -> Iterator[Line]:
    if old.encoding != new.encoding:
        yield [(f"{one_line(path)}: would be saved as UTF-8", "bold")]
    for row in unified_diff(_rows(old), _rows(new), path, path, lineterm=""):
        yield [(one_line(row), _COLOURS.get(row[0], ""))]


def _rows(decoded: Decoded) -> list[str]:
    rows = LINE_END.split(decoded.text)
    return rows if rows[-1] else rows[:-1]
