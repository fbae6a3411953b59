"""Blocks as GitHub's Markdown, in which a designer's text stays text."""

import re
from collections.abc import Iterable

from undo_author.pictures.grounds import as_picture
from undo_author.pictures.mermaid import mermaid_text
from undo_author.support.words import visible
from undo_author.views import blocks as view
from undo_author.words.card_markup import Run, paragraphs

# What can start markup, maths, an emoji, a mention or a bare link anywhere in a line, and what
# can start a list or a heading at its beginning.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~$#@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)|(?<=\d)[.)](?= |$)")
_RULES = {"left": "---", "right": "---:", "center": ":---:"}
_WIDE_BOXES = '%%{init: {"flowchart": {"wrappingWidth": 320, "nodeSpacing": 12}}}%%'
_BAR = 16  # Characters.


def escaped(text: str) -> str:
    """Return the text on one line, safe in a paragraph, a heading or a table cell."""
    line = " ".join(visible(text).split("\n")).strip()
    return _SPECIAL.sub(lambda match: "\\" + match[0], line)


def marked_up(text: str) -> str:
    """Turn card text into Markdown, with its paragraphs, line breaks, bold and italics."""
    return "\n\n".join(
        "".join(_run(runs, place) for place in range(len(runs))) for runs in paragraphs(text)
    )


def _run(runs: list[Run], place: int) -> str:
    """Mark one run bold or italic: with stars, or with tags where stars would be misread."""
    text, bold, italic = runs[place]
    words = "<br>".join(map(escaped, text.split("\n")))
    before, after = (" " * edge.isspace() for edge in (text[0], text[-1]))
    if not (words and (bold or italic)):
        return before + words + after * bool(words)
    left = runs[place - 1] if place else Run(" ")
    right = runs[place + 1] if place + 1 < len(runs) else Run(" ")
    edges = ((left, left.text[-1], words[0]), (right, right.text[0], words[-1]))
    if all(run == Run(run.text) and (out.isspace() or own.isalnum()) for run, out, own in edges):
        stars = "*" * (2 * bold + italic)
        return f"{before}{stars}{words}{stars}{after}"
    return f"{before}{'<b>' * bold}{'<i>' * italic}{words}{'</i>' * italic}{'</b>' * bold}{after}"


def markdown_text(parts: list[view.Part]) -> str:
    pieces = []
    for part in parts:
        pieces += [f"# {escaped(part.title)}", f"*{escaped(part.kicker)}*"]
        pieces += [*map(escaped, part.bylines), *map(_block, part.opening + part.rest)]
    return "\n\n".join(filter(None, pieces)) + "\n"


def comment_text(blocks: Iterable[view.Block], depth: int) -> str:
    """Return Markdown to embed in another page, where a title has `depth` number signs."""
    return "\n\n".join(_block(block, depth) for block in blocks) + "\n"


def _block(block: view.Block, depth: int = 1) -> str:
    match block:
        case view.Heading(text, intro, level):
            return f"{'#' * (depth + level)} {escaped(text)}\n\n{escaped(intro)}".strip()
        case view.Verdict(text):
            return f"> **{escaped(text)}**"
        case view.Verbatim(text):
            return "<br>".join(map(escaped, text.split("\n")))
        case view.Paragraph(text, lead):
            return _cell(view.Cell(text, lead))
        case view.Items(items) if block.is_numbered:
            lines = ((item.lead, map(escaped, (item.text, *item.details))) for item in items)
            return "\n".join(f"{lead} {'<br>'.join(texts)}" for lead, texts in lines)
        case view.Items(items):
            entries = ([_cell(view.Cell(i.text, i.lead)), *map(escaped, i.details)] for i in items)
            return "\n".join("- " + "\n  - ".join(entry) for entry in entries)
        case view.Tiles(tiles):
            row = [view.Cell(lead=tile.value, note=tile.note) for tile in tiles]
            return markdown_table(
                view.Table([view.Column(tile.label, align="center") for tile in tiles], [row])
            )
        case view.Chart():
            return markdown_table(block.stand_in)
        case view.Tree(root, language):
            diagram = mermaid_text(as_picture(root, language), has_legend=False)
            title = _block(view.Heading(root.head, level=3), depth)
            return f"{title}\n\n```mermaid\n{_WIDE_BOXES}\n{diagram}```"
        case view.Graph():
            return ""
        case view.Table():
            return markdown_table(block)


def markdown_table(table: view.Table) -> str:
    lines = [
        [escaped(column.head) for column in table.columns],
        [_RULES[column.align] for column in table.columns],
        *([_cell(cell, "<br>" if table.stacks else " ") for cell in row] for row in table.rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cell(cell: view.Cell, gap: str = " ") -> str:
    bar = "█" * round(_BAR * (cell.bar or 0))
    lead = f"**{escaped(cell.lead)}**" if cell.lead.strip() else ""
    first = gap.join(filter(None, [bar, lead, escaped(cell.text)]))
    return "<br>".join(filter(None, [first, cell.note and f"<sub>{escaped(cell.note)}</sub>"]))
