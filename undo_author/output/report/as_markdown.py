"""A report in GitHub's Markdown."""

from undo_author.output.markdown import escaped
from undo_author.pictures.mermaid import mermaid_text
from undo_author.views import blocks
from undo_author.views.blocks import Block, Cell, Column, Part, Table

_RULES = {"left": "---", "right": "---:", "center": ":---:"}
_BAR = 16  # Characters.


def markdown_text(parts: list[Part]) -> str:
    pieces = []
    for part in parts:
        pieces += [f"# {escaped(part.title)}", f"*{escaped(part.kicker)}*"]
        pieces += [*map(escaped, part.bylines), *map(_block, part.opening + part.rest)]
    return "\n\n".join(pieces) + "\n"


def _block(block: Block) -> str:
    match block:
        case blocks.Heading(text, intro, level):
            return f"#{'#' * level} {escaped(text)}\n\n{escaped(intro)}".strip()
        case blocks.Verdict(text):
            return f"> **{escaped(text)}**"
        case blocks.Paragraph(text, lead):
            return _cell(Cell(text, lead))
        case blocks.Tiles(tiles):
            row = [Cell(lead=tile.value, note=tile.note) for tile in tiles]
            return _table(Table([Column(tile.label, align="center") for tile in tiles], [row]))
        case blocks.Chart():
            return _table(block.stand_in)
        case blocks.Graph(heading, picture):
            return f"{_block(heading)}\n\n```mermaid\n{mermaid_text(picture)}```"
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    lines = [
        [escaped(column.head) for column in table.columns],
        [_RULES[column.align] for column in table.columns],
        *([_cell(cell, "<br>" if table.stacks else " ") for cell in row] for row in table.rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cell(cell: Cell, gap: str = " ") -> str:
    bar = "█" * round(_BAR * (cell.bar or 0))
    lead = f"**{escaped(cell.lead)}**" if cell.lead.strip() else ""
    first = gap.join(filter(None, [bar, lead, escaped(cell.text)]))
    return "<br>".join(filter(None, [first, cell.note and f"<sub>{escaped(cell.note)}</sub>"]))
