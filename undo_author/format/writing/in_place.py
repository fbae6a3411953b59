"""Words changed inside a text where they stand, so that its quotes and line breaks stay."""

import json
import re
from collections.abc import Iterator, Sequence

from undo_author.format.lines import Lines
from undo_author.format.nodes import Collection, Node, Scalar
from undo_author.format.quoting import in_quotes
from undo_author.format.writing.splicing import COMMENT, scalar_spans, spliced
from undo_author.model.finding import Edit, Span

_PIECES = {
    '"': re.compile(r"\\(?:u[dD][89abAB]..\\u....|x..|u....|U........|\n\s*|.)|.", re.DOTALL),
    "'": re.compile("''|.", re.DOTALL),
    "": re.compile(".", re.DOTALL),
}
_BLANK_ESCAPE = re.compile(r"\\(?:[\sntrfvN_LP]|x[aA]0|u00[aA]0|u20(?:0[0-9aA]|2[89fF]))")
_NEEDS_NO_QUOTES = re.compile(r"\w[\w\s'’.*–-]*")


def spans_of(lines: Lines, node: Scalar) -> dict[int, Span]:
    """Maps the offset of each visible character of a scalar's value to where it is written."""
    quote, start = node.quote_in(lines.text), node.start
    if not node.plain and lines.text.startswith((">", "|"), start):
        start = lines.first_line(node.span).end
    pieces = _PIECES[quote].finditer(lines.text, start + len(quote), node.end - len(quote))
    written = (
        Span(*piece.span())
        for piece in pieces
        if not (piece[0].isspace() or _BLANK_ESCAPE.match(piece[0]))
    )
    offsets = (offset for offset, letter in enumerate(node.text) if not letter.isspace())
    return dict(zip(offsets, written, strict=False))


def edits_in(lines: Lines, node: Scalar, changes: Sequence[Edit]) -> Iterator[Edit]:
    """Turns changes of a scalar's value, each from a word to a word, into edits of the file."""
    quote, spans = node.quote_in(lines.text), spans_of(lines, node)
    written = [
        Edit(Span(spans[start].start, spans[end - 1].end), _escaped(new, quote))
        for change in changes
        for (start, end), new in _word_by_word(node.text, change)
    ]
    if node.plain and not all(_NEEDS_NO_QUOTES.fullmatch(change.text) for change in changes):
        yield lines.edit(node.span, in_quotes(spliced(lines.text, node.span, written)))
    else:
        yield from (Edit(lines.in_original(span), new) for span, new in written)


def _escaped(text: str, quote: str) -> str:
    if quote == '"':
        return json.dumps(text, ensure_ascii=False)[1:-1]
    return text.replace("'", "''") if quote else text


def _word_by_word(text: str, change: Edit) -> list[Edit]:
    """Splits a change of several words, so that a line break between them stays."""
    old, new = list(re.compile(r"\S+").finditer(text, *change.span)), change.text.split()
    if len(old) != len(new):
        return [change]
    return [Edit(Span(*was.span()), now) for was, now in zip(old, new, strict=True)]


def comment_spans(lines: Lines, root: Node) -> Iterator[Span]:
    """Yields where each comment of the file stands."""
    assert isinstance(root, Collection)
    done = 0
    for start, end in [*sorted(scalar_spans(root, lines)), Span(len(lines.text), 0)]:
        yield from (Span(*found.span()) for found in COMMENT.finditer(lines.text, done, start))
        done = max(done, end)
