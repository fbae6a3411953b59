"""Text that is not YAML for a reason other than prose: stray characters, indents, brackets."""

import re
import unicodedata

from undo_author.model.finding import Rewrite, Span
from undo_author.reading.compose import NotYaml, compose
from undo_author.reading.lines import Lines
from undo_author.reading.prose_faults import ENTRY
from undo_author.reading.quoting import shown
from undo_author.reading.refusal import Fault, Refusal, fault
from undo_author.support.words import counted, quoted

_ODD = "\xa0\u2000-\u200b\u202f\u205f\u3000"
_ODD_SPACE = re.compile(f"[{_ODD}]")
# An odd space in the indent, after a list's dash or after a key's colon.
_ODD_LAYOUT = re.compile(rf"(?:[ {_ODD}]|-(?=[ {_ODD}]))*+(?:[\w-]++:[ {_ODD}]?+|(?=[#{{\[]|$))")
_BLOCK_HEADER = re.compile(r"[:-] +[|>][-+0-9]{0,2}(?: +#.*)?$")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})(?= |$)", re.MULTILINE)


def stray_characters(lines: Lines) -> Fault | None:
    """What must be found before parsing, since a parser would misread it or point elsewhere."""
    return _merge_conflict(lines) or _control_character(lines) or _odd_space(lines)


def _syntax(span: Span, message: str, help: str, others: list[Span] | None = None) -> Fault:
    related = tuple(("and here", other) for other in (others or [])[:20])
    return fault("yaml-syntax", span, message, help, related=related)


def _merge_conflict(lines: Lines) -> Fault | None:
    if "<<<<<<<" not in lines.text and ">>>>>>>" not in lines.text:
        return None
    markers = [Span(*marker.span()) for marker in _CONFLICT.finditer(lines.text)]
    help = "Keep one of the two versions, and delete the lines with <<<<<<<, ======= and >>>>>>>."
    message = "The file holds the markers of a merge conflict"
    return _syntax(markers[0], message, help, markers[1:]) if markers else None


def _control_character(lines: Lines) -> Fault | None:
    found = [Span(*match.span()) for match in _CONTROL.finditer(lines.text)]
    if not found:
        return None
    code = ord(lines.text[found[0].start])
    message = f"This line holds an invisible control character (U+{code:04X}), which YAML forbids"
    return _syntax(found[0], message, "Delete it. Such things come with pasted text.", found[1:])


def _odd_space(lines: Lines) -> Fault | None:
    if lines.text.isascii() or not _ODD_SPACE.search(lines.text):
        return None
    found: list[Span] = []
    prose_indent: int | None = None  # Lines indented further than this continue a text.
    for row, text in enumerate(lines.rows):
        if prose_indent is not None and (not text or lines.indent(row) > prose_indent):
            continue
        layout = _ODD_LAYOUT.match(text)
        if layout and (odd := _ODD_SPACE.search(layout[0])):
            found.append(Span(lines.starts[row] + odd.start(), lines.starts[row] + layout.end()))
        entry = ENTRY.match(text)
        has_text = entry and (_BLOCK_HEADER.search(text) or text[entry.end()] not in "#&{[")
        prose_indent = len(entry[1]) if entry and has_text else None
    if not found:
        return None
    typed = lines.text[found[0].start : found[0].end]
    name = "non-breaking space" if typed[0] == "\xa0" else unicodedata.name(typed[0]).lower()
    spaced = Rewrite(_ODD_SPACE.sub(" ", typed), (found[0],))
    marks = [Span(span.start, span.start + 1) for span in found]
    return _syntax(
        marks[0],
        f"This line is indented or spaced with a {name}, which YAML takes for a letter",
        shown("Type the spaces anew", lines, spaced),
        marks[1:],
    )


def tab_fault(lines: Lines, failure: NotYaml) -> Fault | None:
    tabbed = [row for row, text in enumerate(lines.rows) if re.match(r"[ -]*\t", text)]
    row = lines.row_of(failure.offset)
    if row not in tabbed:
        return None
    tabs = [lines.starts[r] + lines.rows[r].index("\t") for r in (row, *tabbed)]
    marks = [Span(tab, tab + 1) for tab in dict.fromkeys(tabs)]
    indent = _fitting_indent(lines, row)
    whole_row = Span(lines.starts[row], lines.row_end(row))
    retyped = Rewrite(" " * indent + lines.rows[row].strip().replace("\t", " "), (whole_row,))
    return _syntax(
        marks[0],
        "This line is indented with a tab, and YAML allows only spaces",
        shown(f"Indent it with {counted(indent, 'space')}", lines, retyped),
        marks[1:],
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
    """The best account left of why the parser stopped."""
    row = _filled_row(lines, lines.row_of(failure.offset))
    began = _filled_row(lines, lines.row_of(failure.began))
    opening = Span(failure.began, min(failure.began + 1, lines.row_end(began)))
    if failure.reason == "unknown alias":
        return _syntax(
            Span(failure.offset, lines.row_end(row)),
            "YAML takes this `*` for an alias, and no `&` above gives it a meaning",
            "If this is text, put it in quotes. If it is an alias, check its spelling.",
        )
    if "quoted scalar" in failure.reason and "escape" not in failure.reason:
        return _syntax(opening, "This quote is never closed", "Add the closing quote.")
    if "flow" in failure.reason or failure.bracket is not None:
        start = failure.began if "flow mapping" in failure.reason else failure.bracket
        return _bracket_fault(lines, failure.began if start is None else start, row)
    for suspect in dict.fromkeys((began, _filled_row(lines, row - 1), row)):
        if found := _missing_space(lines, suspect):
            return found
    if "simple key" in failure.reason:
        return _syntax(
            lines.row_span(began),
            "This line is neither `key: value` nor part of the text above it",
            "Add the key and its colon. If the line continues a text, indent it further.",
        )
    if re.search(r"block|mapping values|document start", failure.reason):
        return _indent_fault(lines, row, failure)
    start = min(max(failure.offset, lines.starts[row]), lines.row_end(row))
    return _syntax(
        Span(start, min(start + 1, lines.row_end(row))),
        f"This is not YAML ({failure.reason.strip(': ')})",
        "If this is text, put it in quotes.",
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
            return _syntax(
                Span(at, at + 1),
                f"This `{opening}` is never closed, or a comma is missing inside it",
                f"Put commas between its items, and `{closing}` after the last.",
            )
    return _syntax(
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
    spaced = Rewrite(match[0][-1] + " ", (mark,))
    sign = "colon" if match[1] else "dash"
    return _syntax(mark, f"This {sign} lacks its space", shown("Add one", lines, spaced))


def _indent_fault(lines: Lines, row: int, failure: NotYaml) -> Fault:
    span = lines.row_span(row)
    entry = ENTRY.match(lines.rows[row])
    if failure.offset >= (lines.starts[row] + entry.end() if entry else span.end + 1):
        rest = Span(min(failure.offset, span.end), span.end)
        message = f"YAML did not expect {quoted(lines.text[rest.start : rest.end], 30)} here"
        return _syntax(rest, message, "Write one `key: value` on a line, and put text in quotes.")
    return _syntax(
        span,
        "The indent of this line does not fit the lines above it",
        "Start the keys of one card in the same column, and each card with `- `. "
        "If this line continues a text, put that whole text in quotes.",
    )
