"""The case as sheets for a co-author, and a new case from sheets."""

from pathlib import Path
from typing import Literal

from undo_author.document.document import Document
from undo_author.workspace import spreadsheets
from undo_author.workspace.bridge.outcome import Outcome, gathered


def export(document: Document, form: Literal["xlsx", "csv"], scenes: bool = False) -> Outcome:
    """CSV files come in a folder."""
    stem = Path(document.path).stem
    output = f"{stem}.xlsx" if form == "xlsx" else f"{stem}-sheets/"
    return gathered(spreadsheets.export(document, output, scenes), document)


def from_sheets(source: str, path: str, encoding: str | None = None) -> Outcome:
    """`source` is a workbook, a CSV file or a folder of them, and `path` names the new case."""
    return gathered(spreadsheets.case_from(Path(source), encoding, Path(path), flat=False))
