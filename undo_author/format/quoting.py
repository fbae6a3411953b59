"""Prose that YAML would refuse or cut, and the quotes that mend it."""

import json
import re

from undo_author.format.lines import Lines
from undo_author.model.finding import Rewrite, Span

_SHOWN = 120


def in_quotes(prose: str) -> str:
    """A quoted scalar that means just this prose. Its line breaks fold as they do unquoted."""
    if '"' in prose or "\\" in prose:
        return "'" + prose.replace("'", "''") + "'"
    return f'"{prose}"'


def quoting(lines: Lines, span: Span, safe: bool) -> Rewrite:
    return Rewrite(in_quotes(lines.text[span.start : span.end]), (span,), safe)


def shown(advice: str, lines: Lines, rewrite: Rewrite) -> str:
    """The advice, and below it the line as it should read. A long one loses its middle."""
    start, end = rewrite.spans[0]
    before = lines.text[lines.starts[lines.row_of(start)] : start]
    after = lines.text[end : lines.row_end(lines.row_of(end))]
    first, *others = (before + rewrite.text + after).split("\n")
    line = " ".join([first, *map(str.strip, others)])
    if len(line) > _SHOWN:
        line = f"{line[: _SHOWN - 35]} ... {line[-30:]}"
    return f"{advice}:\n{line}"


def as_value(name: str) -> str:
    """An id or label, written so that it means itself wherever it stands."""
    if re.fullmatch(r"\w+(?:[-. ]\w+)*", name):
        return name
    return in_quotes(name) if name.isprintable() else json.dumps(name)
