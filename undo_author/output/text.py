"""Blocks as lines that fit the terminal, however narrow and whatever it speaks."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import wrap

from undo_author.output.terminal import Line, can_show, columns, one_line, width_of
from undo_author.views import blocks as view

_STYLES = {"": "", "good": "green", "bad": "red", "doubt": "yellow", "info": "cyan"}
_ASCII = {"±": "+/-", "·": ";", "–": "-", "“": '"', "”": '"', "’": "'", "×": "x"}
_INDENT = "  "
_NARROWEST = 10  # Columns of wrapped text.
_LONGEST_BAR = 28


def block_lines(blocks: Iterable[view.TextBlock]) -> Iterator[Line]:
    for block in blocks:
        match block:
            case view.Heading(text, intro, level):
                yield from heading(text) if level else paragraph(text, "bold")
                yield from paragraph(intro, "dim", _INDENT) if intro else ()
            case view.Verdict(text, tone):
                yield from [[], *paragraph(text, _STYLES[tone]), []]
            case view.Paragraph(text, lead, small=True):
                yield from [[], *paragraph(f"{lead} {text}".strip(), "dim")]
            case view.Paragraph(text, lead, tone=tone):
                yield from paragraph(f"{lead} {text}".strip(), _STYLES[tone], _INDENT)
            case view.Verbatim(text, faint):
                yield from ([(one_line(row), "dim" * faint)] for row in text.split("\n"))
            case view.Items(items):
                yield from _item_lines(items)
            case view.Tiles(tiles):
                yield from _item_lines([view.Item(f"{t.value} ({t.note})", t.label) for t in tiles])
            case view.Chart(stand_in=table) | (view.Table() as table):
                yield from table_lines(table, columns())


def heading(text: str) -> Iterator[Line]:
    yield []
    yield from paragraph(text, "bold")


def paragraph(text: str, style: str = "", lead: str = "", lead_style: str = "") -> Iterator[Line]:
    """Wrap a text. `lead` starts the first line, and the others are indented to match."""
    first, *rest = wrapped(_shown(text), max(_NARROWEST, columns() - width_of(lead))) or [""]
    yield [(lead, lead_style), (first, style)]
    yield from ([(" " * width_of(lead) + row, style)] for row in rest)


def _shown(text: str) -> str:
    """Replace the minus sign with a hyphen, and any sign that the terminal cannot show."""
    for sign, stand_in in () if text.isascii() else _ASCII.items():
        text = text if can_show(sign) else text.replace(sign, stand_in)
    return one_line(text).replace("\u2212", "-")


def wrapped(text: str, width: int) -> list[str]:
    """Break a text into rows of at most `width` columns, minding wide characters."""
    if width_of(text) == len(text):
        return wrap(text, width, break_on_hyphens=False)
    rows = [""]
    for word in re.findall(" *[^ ]+", text):
        if width_of(rows[-1] + word) > width >= width_of(word.lstrip(" ")):
            rows.append(word.lstrip(" "))
            continue
        for character in word:
            if width_of(rows[-1] + character) > width:
                rows.append("")
            rows[-1] += character if rows[-1] else character.lstrip(" ")
    return [row.rstrip(" ") for row in rows if row]


def _item_lines(items: list[view.Item]) -> Iterator[Line]:
    width = max((len(item.lead or item.bullet) for item in items), default=0)
    for item in items:
        lead = f"{_INDENT}{item.lead or item.bullet:<{width}} "
        yield from paragraph(item.text, _STYLES[item.tone], lead, "dim")
        for detail in item.details:
            yield from paragraph(detail, lead=" " * len(lead) + _INDENT * (not item.lead))


def table_lines(
    table: view.Table, room: int | None = None, indent: str = _INDENT
) -> Iterator[Line]:
    """Draw a table, wrapping its columns to fit. If it cannot fit, each row is a paragraph."""
    rows = [[view.Cell(column.head) for column in table.columns], *table.rows]
    down = list(zip(*rows, strict=True))
    widths = [max(width_of(text) for cell in cells for text in _texts(cell)) for cells in down]
    barred = [any(cell.bar is not None for cell in cells) for cells in down]
    wrapping = [n for n, column in enumerate(table.columns) if column.share and not barred[n]]
    spare = room - len(indent) - sum(width + 2 for width in widths if width) + 2 if room else 0
    for _ in range(-spare):
        widest = max(wrapping, key=widths.__getitem__, default=None)
        if widest is None or widths[widest] <= 2 * _NARROWEST:
            yield from _rows_as_paragraphs(table)
            return
        widths[widest] -= 1
    bar = max(0, min(_LONGEST_BAR, spare // max(1, sum(barred))))
    for row in rows:
        stacks = [
            _cell_lines(cell, column.align, width, bar * has_bars, "dim" * (row is rows[0]))
            for cell, column, width, has_bars in zip(
                row, table.columns, widths, barred, strict=True
            )
            if width
        ]
        for pieces in zip_longest(*stacks):
            line = [(indent, "")]
            for piece, stack in zip(pieces, stacks, strict=True):
                line += [piece or (" " * width_of(stack[0][0]), ""), ("  ", "")]
            while line and not line[-1][0].strip():
                line.pop()
            if line:
                yield [*line[:-1], (line[-1][0].rstrip(), line[-1][1])]


def _texts(cell: view.Cell) -> tuple[str, str]:
    return _shown(f"{cell.lead} {cell.text}".strip()), _shown(cell.note)


def _cell_lines(cell: view.Cell, align: str, width: int, bar: int, style: str) -> Line:
    """Return one piece for each line of the cell, all as wide as the column."""
    pieces = []
    for text, look in zip(_texts(cell), (style or _STYLES[cell.tone], "dim"), strict=True):
        for row in [text] * bool(text) if width_of(text) <= width else wrapped(text, width):
            gap = " " * (width - width_of(row))
            row = row + gap if align == "left" and cell.bar is None else gap + row
            pieces.append((row + f" {_bar(cell.bar or 0, bar - 1)}".ljust(bar)[:bar], look))
    return pieces or [(" " * (width + bar), "")]


def _bar(share: float, width: int) -> str:
    """Draw a bar of that share of the width. Only a share of 0 gives an empty one."""
    if not can_show("█▏"):
        return "#" * max(bool(share), round(share * width))
    whole, eighths = divmod(max(bool(share), round(share * width * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def _rows_as_paragraphs(table: view.Table) -> Iterator[Line]:
    for row in table.rows:
        first, *rest = (
            " ".join(filter(None, (column.head, *_texts(cell)))) if any(_texts(cell)) else ""
            for column, cell in zip(table.columns, row, strict=True)
        )
        text = ": ".join(filter(None, [first, "; ".join(filter(None, rest))]))
        yield from paragraph(text, _STYLES[row[0].tone], f"{_INDENT}- ")
