"""Prose that YAML would refuse or cut, and the quotes that mend it."""

import json
import re

from undo_author.format.lines import LINE_END, Lines
from undo_author.model.finding import Fix, Span

QUOTE = "Put the text in quotes"
_SHOWN = 120


def in_quotes(prose: str) -> str:
    """A quoted scalar that means just this prose. Its line breaks fold as they do unquoted."""
    if '"' in prose or "\\" in prose:
        return "'" + prose.replace("'", "''") + "'"
    return f'"{prose}"'


def quoting(lines: Lines, span: Span, safe: bool) -> Fix:
    return lines.fix(QUOTE, span, in_quotes(lines.text[span.start : span.end]), safe)


def shown(lines: Lines, fix: Fix, advice: str = "") -> str:
    """Returns advice (by default the fix's title), and below it the line as the fix leaves it."""
    (start, end), text = fix.edits[0]
    whole = lines.original
    before = whole[max(whole.rfind("\n", 0, start), whole.rfind("\r", 0, start)) + 1 : start]
    line_end = LINE_END.search(whole, end)
    first, *others = LINE_END.split(
        before + text + whole[end : line_end.start() if line_end else None]
    )
    line = " ".join([first.rstrip(" \t"), *map(str.strip, others)])
    if len(line) > _SHOWN:
        line = f"{line[: _SHOWN - 35]} ... {line[-30:]}"
    return f"{advice or fix.title}:\n{line}"


def as_value(name: str) -> str:
    """An id or label, written so that it means itself wherever it stands."""
    if re.fullmatch(r"\w+(?:[-. ]\w+)*", name):
        return name
    return in_quotes(name) if name.isprintable() else json.dumps(name)
