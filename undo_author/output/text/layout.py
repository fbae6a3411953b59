"""Paragraphs, tables and bars that fit the terminal, however narrow and whatever it speaks."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from textwrap import wrap

from undo_author.output.terminal import Line, can_show, columns, one_line, width_of

_NARROWEST = 10  # Columns of text.


def heading(text: str) -> Iterator[Line]:
    yield []
    yield from paragraph(text, "bold")


def paragraph(text: str, style: str = "", lead: str = "", lead_style: str = "") -> Iterator[Line]:
    """Wrapped text. `lead` starts the first line, and the others are indented to match."""
    width = max(_NARROWEST, columns() - len(lead))
    rows = wrap(one_line(text), width, break_on_hyphens=False) or [""]
    yield [(lead, lead_style), (rows[0], style)]
    yield from ([(" " * len(lead) + row, style)] for row in rows[1:])


def table(
    head: Sequence[str], rows: Sequence[Sequence[str]], align: str, styles: Sequence[str] = ()
) -> Iterator[Line]:
    """`align` has a `<` or a `>` for each column, and `styles` a style for each row.

    A table too wide for the terminal becomes a paragraph for each row.
    """
    cells = [[one_line(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    styles = styles or [""] * len(rows)
    if sum(widths) + 2 * len(widths) > columns():
        for (first, *rest), style in zip(cells[1:], styles, strict=True):
            parts = (
                f"{name.strip()} {cell.strip()}".strip()
                for name, cell in zip(head[1:], rest, strict=True)
                if cell
            )
            yield from paragraph(f"{head[0]} {first}: {'; '.join(parts)}".strip(), style, "  - ")
        return
    for row, style in zip(cells, ["dim", *styles], strict=True):
        padded = (
            cell + " " * (width - width_of(cell))
            if side == "<"
            else " " * (width - width_of(cell)) + cell
            for cell, width, side in zip(row, widths, align, strict=True)
        )
        if any(row):
            yield [(("  " + "  ".join(padded)).rstrip(), style)]


def bar(share: Fraction, width: int) -> str:
    """Empty only for 0."""
    if not can_show("█▏"):
        return "#" * max(bool(share), round(share * width))
    whole, eighths = divmod(max(bool(share), round(share * width * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
