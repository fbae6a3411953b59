"""What must be found before parsing, since a parser would misread it or point elsewhere."""

import re
import unicodedata

from undo_author.format.lines import ENTRY, Lines
from undo_author.format.quoting import shown
from undo_author.format.refusal import Fault, syntax_fault
from undo_author.model.finding import Span

_ODD = "\xa0\u2000-\u200b\u202f\u205f\u3000"
_ODD_SPACE = re.compile(f"[{_ODD}]")
# An odd space in the indent, after a list's dash or after a key's colon.
_ODD_LAYOUT = re.compile(rf"(?:[ {_ODD}]|-(?=[ {_ODD}]))*+(?:[\w-]++:[ {_ODD}]?+|(?=[#{{\[]|$))")
_BLOCK_HEADER = re.compile(r"[:-] +[|>][-+0-9]{0,2}(?: +#.*)?$")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})(?= |$)", re.MULTILINE)


def stray_characters(lines: Lines) -> Fault | None:
    return _merge_conflict(lines) or _control_character(lines) or _odd_space(lines)


def _merge_conflict(lines: Lines) -> Fault | None:
    if "<<<<<<<" not in lines.text and ">>>>>>>" not in lines.text:
        return None
    markers = [Span(*marker.span()) for marker in _CONFLICT.finditer(lines.text)]
    help = "Keep one of the two versions, and delete the lines with <<<<<<<, ======= and >>>>>>>."
    message = "The file holds the markers of a merge conflict"
    return syntax_fault(markers[0], message, help, markers[1:]) if markers else None


def _control_character(lines: Lines) -> Fault | None:
    found = [Span(*match.span()) for match in _CONTROL.finditer(lines.text)]
    if not found:
        return None
    code = ord(lines.text[found[0].start])
    message = f"This line holds an invisible control character (U+{code:04X}), which YAML forbids"
    return syntax_fault(
        found[0], message, "Delete it. Such things come with pasted text.", found[1:]
    )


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
    spaced = lines.fix("Type the spaces anew", found[0], _ODD_SPACE.sub(" ", typed))
    marks = [Span(span.start, span.start + 1) for span in found]
    return syntax_fault(
        marks[0],
        f"This line is indented or spaced with a {name}, which YAML takes for a letter",
        shown(lines, spaced),
        marks[1:],
    )
