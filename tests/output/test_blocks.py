"""Every format draws every block."""

from pathlib import Path

import pytest

from undo_author.output.report import report_writer
from undo_author.output.terminal import plain, width_of
from undo_author.output.text import block_lines
from undo_author.views import blocks
from undo_author.views.blocks import Cell, Column, Item, Table

TABLE = Table(
    [Column("Clue", align="right"), Column("Title", 1), Column("Worth", 1)],
    [[Cell(lead="12"), Cell("A long title, " * 6, note="Beneath"), Cell("−3.5", bar=0.5)]],
)
BLOCKS = [
    blocks.Heading("Headline", "Preamble"),
    blocks.Verdict("Judgement"),
    blocks.Paragraph("Prose", "Opening"),
    blocks.Items([Item("Entry", "Label", ("Particulars",))]),
    blocks.Tiles([blocks.Tile("Caption", "Amount", "Remark")]),
    TABLE,
]
TEXTS = ["Headline", "Preamble", "Judgement", "Prose", "Opening", "Entry", "Label", "Particulars"]
TEXTS += ["Caption", "Amount", "Remark", "Worth", "Beneath"]


@pytest.mark.parametrize("extension", ["md", "html", "pdf"])
def test_a_report_format_drops_no_text(extension):
    write = report_writer(Path(f"r.{extension}"), "a4", ())
    data, warnings = write([blocks.Part("en", "", "Title", [], BLOCKS, [])])
    if extension == "pdf":
        text = pytest.importorskip("pymupdf").open(stream=data)[0].get_text()
    else:
        text = data.decode()
    assert ([piece for piece in TEXTS if piece not in text], warnings) == ([], [])


@pytest.mark.parametrize("columns", range(20, 101, 4))
def test_the_terminal_drops_no_text_at_any_width(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    text = plain(block_lines(BLOCKS))
    assert [piece for piece in [*TEXTS, "-3.5"] if piece not in text] == []
    assert text.count("long") == 6
    assert max(map(width_of, text.splitlines())) <= columns
