"""A key that too much indent has made part of the prose above it.

Below `>-` every indented line is text, so YAML sees nothing wrong. Prose has colons too; a line
counts as a key only where its value, or its place, bears that out.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from undo_author.format import scalars
from undo_author.format.keys import Kind, ListOf, MapOf, Record, Simple, Whole, holds_text
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Node, Scalar, Sequence
from undo_author.format.paragraphs import SENTENCE_END
from undo_author.format.refusal import Fault, fault
from undo_author.format.source import Place
from undo_author.model.finding import Fix, Span

Level = tuple[Kind, Node]

_LINE = re.compile(r" *(- +\{?)?([\w-]+):(?: +(.*))?")
_PICTURE = re.compile(r"""\w\.(?:png|jpe?g|svg|gif|webp|tiff?|bmp|heic)["']?$""", re.IGNORECASE)
# Writers kept these in their notes before the format had keys for them.
_USUAL_IN_NOTES = ("revision", "people")


class Block(NamedTuple):
    place: Place
    node: Scalar
    around: tuple[Level, ...]


class Facts(NamedTuple):
    """The folded ids of the facts that the case declares, and of those that it names."""

    declared: Collection[str]
    used: Collection[str]


def swallowed_key(lines: Lines, block: Block, facts: Facts) -> Fault | None:
    rows = range(lines.row_of(block.node.start) + 1, lines.row_of(block.node.end) + 1)
    for row in rows:
        column = _home(lines, row, block, facts)
        if column is not None:
            line = _LINE.fullmatch(lines.rows[row])
            assert line is not None
            return fault(
                "swallowed-key",
                Span(lines.starts[row] + line.start(2), lines.starts[row] + line.end(2)),
                f"has `{line[2]}:` inside its text, where players would read it",
                f"If it is a key, indent this line by {column} spaces. "
                "If it is prose, join it to the line above.",
                _moved_out(lines, range(row, rows.stop), column, block, facts),
                about=scalars.folded(line[2]),
            )
    return None


def _home(lines: Lines, row: int, block: Block, facts: Facts) -> int | None:
    """The column at which this line would be a key, or start the next card."""
    line = _LINE.fullmatch(lines.rows[row])
    if line is None:
        return None
    dash, typed, value = line[1], line[2], line[3] or ""
    above = lines.rows[row - 1]
    # A sign or a letter may be quoted below a colon, with lines such as `title: Miller`.
    earlier = lines.rows[lines.row_of(block.node.start) + 1 : row]
    opening = next((text for text in reversed(earlier) if not _LINE.fullmatch(text)), "")
    is_quoted = opening.endswith(":") and bool(value) and value[0] not in "[{>|"
    stands_alone = not is_quoted and (
        row - 1 == lines.row_of(block.node.start)
        or not above
        or bool(SENTENCE_END.search(above))
        or lines.indent(row) != lines.indent(row - 1)
    )
    for kind, node in reversed(block.around):
        line_number, column = lines.position(node.start)
        if dash:
            record = kind.item if isinstance(kind, ListOf) else None
            is_item = isinstance(record, Record) and typed in record.keys
            is_item &= not is_quoted or typed in ("number", "card")
            if is_item and isinstance(node, Sequence) and not node.flow:
                return lines.indent(line_number - 1)
        elif isinstance(node, Mapping) and not node.flow:
            taken = {scalars.folded(k.text) for k, _ in node.pairs if isinstance(k, Scalar)}
            is_free = scalars.folded(typed) not in taken
            is_free &= not (typed in _USUAL_IN_NOTES and _is_note(block))
            if is_free and _is_key(kind, typed, value, stands_alone, facts):
                return column - 1
    return None


def _is_note(block: Block) -> bool:
    return isinstance(block.place.key, Scalar) and scalars.folded(block.place.key.text) == "notes"


def _is_key(owner: Kind, typed: str, value: str, stands_alone: bool, facts: Facts) -> bool:
    name = scalars.folded(typed)
    if isinstance(owner, MapOf):
        if owner.key is Simple.LABEL:
            return typed in ("A", "B", "C")
        return name in facts.used or (stands_alone and typed == name and "-" in name)
    if not isinstance(owner, Record) or name not in owner.keys:
        return False
    kind, value = owner.keys[name].kind, value.partition(" #")[0].strip()
    item = kind.item if isinstance(kind, ListOf) else kind
    if value[:1] in ("[", "{") or value in (">-", "|-"):
        return True
    if not value or holds_text(kind) or item is Simple.NAME:
        return stands_alone and typed == name
    if item in (Simple.FACT, Simple.CONDITION):
        is_like_an_id = typed == name and re.fullmatch(r"\w+(?:[-_]\w+)+", value)
        named = (scalars.folded(part.strip("\"' ")) for part in value.split(","))
        return all(fact in facts.declared for fact in named) or bool(is_like_an_id)
    if item is Simple.FILE and _PICTURE.search(value):
        return True
    if item is Simple.FLAG:
        return scalars.flag(value) is not None and (typed == name or value.islower())
    if isinstance(item, Whole | Record):
        return scalars.whole_number(value) is not None and typed == name
    return typed == name and re.fullmatch(r"[\w-]+", value) is not None and stands_alone


def _moved_out(lines: Lines, rows: range, column: int, block: Block, facts: Facts) -> Fix | None:
    """The fix that indents these rows as keys. None where prose goes on below the key."""
    edits, shift, own_indent, takes_more = [], 0, -1, False
    for row in (row for row in rows if lines.rows[row]):
        indent, line = lines.indent(row), _LINE.fullmatch(lines.rows[row])
        if row == rows.start:
            home: int | None = column
        elif indent > own_indent:
            home = indent - shift
        elif takes_more:  # Only the key has slipped, and its value stands where it should.
            break
        elif (home := _home(lines, row, block, facts)) is None and line:
            home = column
        if home is None:
            return None
        if indent <= own_indent or row == rows.start:
            shift, own_indent = indent - home, indent
            takes_more = bool(line and (line[3] or ">")[0] in ">|")
        else:
            takes_more = False
        edits.append(lines.edit(Span(lines.starts[row], lines.starts[row] + indent), " " * home))
    return Fix("Move this key out of the text", tuple(edits))
