"""Words around unquoted prose that YAML takes for a comment or an anchor."""

import re
from typing import NamedTuple

from undo_author.format.keys import ALL_KEYS
from undo_author.format.lines import Lines
from undo_author.format.nodes import Node, Scalar
from undo_author.format.paragraphs import SENTENCE_END
from undo_author.format.quoting import quoting, shown
from undo_author.model.finding import Fix, Span

# Up to the end of the line, or to a real comment.
_HASH = re.compile(r"(\s++)(#(?:( )|(?!\s))\S++(?:[ \t]++(?!#(?: |$))\S++)*+)", re.M)
# A key that is switched off, or a ruled line.
_NO_PROSE = re.compile(rf"#(?:{'|'.join(sorted(ALL_KEYS))}|[A-Z]):|#[-#=]")
_LAST_ARTICLE = re.compile(r"\w (?:the|a|der|den|dem|eine[mnr]?)\Z")
_MEANT_AS_ANCHOR = re.compile(r"&[\w-]+")
_QUOTE_OR_SPACE = "If that is a comment, put a space after the `#`. If not, put the text in quotes"


class Cut(NamedTuple):
    lost: Span
    help: str
    fix: Fix


def cut_from(lines: Lines, key: Node | None, node: Scalar) -> Cut | None:
    """The words that YAML drops from a text, as in `Room #4` or `&Sons is on the sign`."""
    if node.alias or key is None or key.end > node.start:
        return None
    anchor = node.unused_anchor
    if anchor and node.plain:
        name = _MEANT_AS_ANCHOR.fullmatch(lines.text, *anchor)
        # As in `&opening Ada waits`, which is no sentence.
        is_named = name and name[0].islower() and node.text[:1].isupper()
        if not is_named:
            fix = quoting(lines, Span(anchor.start, max(anchor.end, node.end)), safe=False)
            return Cut(anchor, shown(lines, fix), fix)
    if not node.plain:
        return _cut_from_block(lines, key, node) if lines.text[node.start] in ">|" else None
    above = node.start > key.end + 2 and node.text and _after(lines, key, key.end + 1, "")
    if lost := above or _after(lines, key, node.end, node.text):
        start = min(lost.start, node.start) if node.text else lost.start
        fix = quoting(lines, Span(start, max(lost.end, node.end)), safe=False)
        fix = fix._replace(title="Keep what follows the `#` as part of the text")
        has_space = lines.text[lost.start + 1] == " "
        advice = "If that is a comment, end the sentence before it. If not, put the text in quotes"
        return Cut(lost, shown(lines, fix, advice if has_space else _QUOTE_OR_SPACE), fix)
    return None


def _cut_from_block(lines: Lines, key: Node, node: Scalar) -> Cut | None:
    lost = _after(lines, key, node.end, node.text)
    last = lines.row_of(node.end)
    if lost is None or lines.row_of(lost.start) == last:
        return None
    indent = Span(lines.starts[lines.row_of(lost.start)], lost.start)
    fix = lines.fix("Make this line part of the text", indent, " " * lines.indent(last))
    advice = "If that is a comment, put a space after the `#`. If not, indent it like the text"
    return Cut(lost, shown(lines, fix, advice), fix)


def _after(lines: Lines, key: Node, end: int, kept: str) -> Span | None:
    found = _HASH.match(lines.text, end)
    if not found:
        return None
    gap, lost, is_spaced = found[1], found[2], found[3]
    goes_on = bool(kept) and not SENTENCE_END.search(kept)
    if is_spaced:  # `Room # 4` or `the # key`. Anything else after `# ` is a comment.
        is_prose = goes_on and gap == " " and bool(lost[2].isdigit() or _LAST_ARTICLE.search(kept))
    elif "\n" in gap:
        is_inside = len(gap.rpartition("\n")[2]) >= lines.position(key.start)[1]
        is_prose = (is_inside and not _NO_PROSE.match(lost)) or (goes_on and lost[1].isdigit())
    else:
        is_prose = True
    return Span(*found.span(2)) if is_prose else None
