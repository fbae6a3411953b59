"""Prose that YAML would refuse or cut, and the quotes that mend it."""

import json
import re

from undo_author.model.finding import Rewrite, Span
from undo_author.reading.lines import Lines

_SHOWN = 100


def in_quotes(prose: str) -> str:
    """A quoted scalar that means just this prose. Its line breaks fold as they do unquoted."""
    if '"' in prose or "\\" in prose:
        return "'" + prose.replace("'", "''") + "'"
    return f'"{prose}"'


def quoting(lines: Lines, span: Span, safe: bool) -> Rewrite:
    return Rewrite(in_quotes(lines.text[span.start : span.end]), (span,), safe)


def mended_line(lines: Lines, rewrite: Rewrite) -> str:
    """The line as it will read after the rewrite, with the middle of a long one left out."""
    start, end = rewrite.spans[0]
    before = lines.text[lines.starts[lines.row_of(start)] : start].lstrip()
    after = lines.text[end : lines.row_end(lines.row_of(end))]
    line = " ".join(part.strip() for part in (before + rewrite.text + after).split("\n"))
    return line if len(line) <= _SHOWN else f"{line[: _SHOWN - 35]} ... {line[-30:]}"


def as_value(name: str) -> str:
    """An id or label, written so that it means itself wherever it stands."""
    if re.fullmatch(r"\w+(?:[-. ]\w+)*", name):
        return name
    return in_quotes(name) if name.isprintable() else json.dumps(name)
