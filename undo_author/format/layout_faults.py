"""Text that is not YAML for a reason other than prose: tabs, indents, brackets."""

import re

from undo_author.format.compose import NotYaml, compose
from undo_author.format.lines import ENTRY, Lines
from undo_author.format.quoting import shown
from undo_author.format.refusal import Fault, Refusal, syntax_fault
from undo_author.model.finding import Fix, Span
from undo_author.support.words import counted, quoted


def tab_fault(lines: Lines, failure: NotYaml) -> Fault | None:
    tabbed = [row for row, text in enumerate(lines.rows) if re.match(r"[ -]*\t", text)]
    row = lines.row_of(failure.offset)
    if row not in tabbed:
        return None
    tabs = [lines.starts[r] + lines.rows[r].index("\t") for r in (row, *tabbed)]
    marks = [Span(tab, tab + 1) for tab in dict.fromkeys(tabs)]
    indent = _fitting_indent(lines, row)
    whole_row = Span(lines.starts[row], lines.row_end(row))
    spaced = " " * indent + lines.rows[row].strip().replace("\t", " ")
    fix = lines.fix(f"Indent it with {counted(indent, 'space')}", whole_row, spaced)
    return syntax_fault(
        marks[0],
        "This line is indented with a tab, and YAML allows only spaces",
        shown(lines, fix),
        marks[1:],
        fix,
    )


def _fitting_indent(lines: Lines, row: int) -> int:
    """The likeliest indent with which the lines around a tabbed one are YAML."""
    typed = lines.rows[row]
    above = next((text for text in reversed(lines.rows[:row]) if text), "")
    level = len(above) - len(above.lstrip(" -"))
    guesses = [len(text) - len(text.lstrip()) for text in map(typed.expandtabs, (4, 2, 8))]
    if not typed.lstrip().startswith("-"):
        guesses.insert(0, level + 2 if above.endswith(":") else level)
    below = [text for text in lines.rows[row + 1 : row + 2] if "\t" not in text]
    for indent in guesses:
        try:
            compose("\n".join([*lines.rows[:row], " " * indent + typed.strip(), *below]), fast=True)
        except (NotYaml, Refusal):
            continue
        return indent
    return guesses[0]


def layout_fault(lines: Lines, failure: NotYaml) -> Fault:
    """Explains why the parser stopped, where no fault in the prose accounts for it."""
    row = _filled_row(lines, lines.row_of(failure.offset))
    began = _filled_row(lines, lines.row_of(failure.began))
    opening = Span(failure.began, min(failure.began + 1, lines.row_end(began)))
    if lines.rows[row].startswith("```"):
        message = "This line is a Markdown code fence, copied along with the case"
        return syntax_fault(
            lines.row_span(row),
            message,
            "Delete each line that starts with ```.",
            fix=_unfenced(lines),
        )
    if failure.reason == "unknown alias":
        return syntax_fault(
            Span(failure.offset, lines.row_end(row)),
            "YAML takes this `*` for an alias, and no `&` above gives it a meaning",
            "If this is text, put it in quotes. If it is an alias, check its spelling.",
        )
    if "quoted scalar" in failure.reason and "escape" not in failure.reason:
        return syntax_fault(opening, "This quote is never closed", "Add the closing quote.")
    if "flow" in failure.reason or failure.bracket is not None:
        start = failure.began if "flow mapping" in failure.reason else failure.bracket
        return _bracket_fault(lines, failure.began if start is None else start, row)
    for suspect in dict.fromkeys((began, _filled_row(lines, row - 1), row)):
        if found := _missing_space(lines, suspect):
            return found
    if "simple key" in failure.reason:
        return syntax_fault(
            lines.row_span(began),
            "This line is neither `key: value` nor part of the text above it",
            "Add the key and its colon. If the line continues a text, indent it further.",
        )
    if re.search(r"block|sequence entries|mapping values|document start", failure.reason):
        return _indent_fault(lines, row, failure)
    start = min(max(failure.offset, lines.starts[row]), lines.row_end(row))
    return syntax_fault(
        Span(start, min(start + 1, lines.row_end(row))),
        f"YAML cannot read {quoted(lines.text[start : lines.row_end(row)], 30)}"
        if start < lines.row_end(row)
        else "YAML cannot read this line to its end",
        "If this is text, put it in quotes.",
    )


def _unfenced(lines: Lines) -> Fix:
    fences = (row for row, text in enumerate(lines.rows) if text.startswith("```"))
    return Fix(
        "Delete the code fences", tuple(lines.edit(lines.row_span(row), "") for row in fences)
    )


def _filled_row(lines: Lines, row: int) -> int:
    """This line, or the nearest above it that is not empty."""
    return next((above for above in range(row, -1, -1) if lines.rows[above]), 0)


def _bracket_fault(lines: Lines, start: int, stopped: int) -> Fault:
    row = _filled_row(lines, lines.row_of(start))
    text = lines.rows[row]
    for opening, closing in ("[]", "{}"):
        if text.count(opening) > text.count(closing):
            at = lines.starts[row] + text.index(opening)
            return syntax_fault(
                Span(at, at + 1),
                f"This `{opening}` is never closed, or a comma is missing inside it",
                f"Put commas between its items, and `{closing}` after the last.",
            )
    return syntax_fault(
        lines.row_span(stopped),
        "YAML cannot read what stands in these brackets",
        "Put a comma between the items, and quotes around any text with `:`, `#` or a bracket.",
    )


def _missing_space(lines: Lines, row: int) -> Fault | None:
    match = re.match(r" *(?:- +)?[^\W\d][\w-]*(:)(?=[^\s/])| *(-)(?=[\w{])", lines.rows[row])
    if not match:
        return None
    at = lines.starts[row] + match.end()
    mark = Span(at - 1, at)
    sign = "colon" if match[1] else "dash"
    fix = lines.fix(f"Add a space after the {sign}", mark, match[0][-1] + " ")
    return syntax_fault(mark, f"This {sign} lacks its space", shown(lines, fix, "Add one"), fix=fix)


def _indent_fault(lines: Lines, row: int, failure: NotYaml) -> Fault:
    span = lines.row_span(row)
    entry = ENTRY.match(lines.rows[row])
    if failure.offset >= (lines.starts[row] + entry.end() if entry else span.end + 1):
        rest = Span(min(failure.offset, span.end), span.end)
        message = f"YAML did not expect {quoted(lines.text[rest.start : rest.end], 30)} here"
        return syntax_fault(
            rest, message, "Write one `key: value` on a line, and put text in quotes."
        )
    return syntax_fault(
        span,
        "The indent of this line does not fit the lines above it",
        "Start the keys of one card in the same column, and each card with `- `. "
        "If this line continues a text, put that whole text in quotes.",
    )
