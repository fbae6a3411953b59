"""The formats of a report, by the extension of its file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from undo_author.support.errors import UndoAuthorError
from undo_author.views.blocks import Part

# From a report to the file's content, and warnings about it.
Writer = Callable[[list[Part]], tuple[bytes, list[str]]]

_FORMATS = {".pdf": "pdf", ".html": "html", ".htm": "html", ".md": "md", ".markdown": "md"}


def format_of(file: Path) -> str:
    if file.suffix.lower() not in _FORMATS:
        raise UndoAuthorError(f"cannot tell a format from {file}; end it in .pdf, .html or .md")
    return _FORMATS[file.suffix.lower()]


def report_writer(file: Path, paper: str, fonts: Sequence[Path]) -> Writer:
    """Return the writer for the file's format. An unknown format fails before any work."""
    match format_of(file):
        case "pdf":
            from undo_author.output.pdf import pdf_bytes
            from undo_author.output.typst import Typesetter

            return partial(pdf_bytes, paper=paper, typesetter=Typesetter(fonts))
        case "html":
            from undo_author.output.html import html_bytes

            return html_bytes
        case _:
            from undo_author.output.markdown import markdown_text

            return lambda parts: (markdown_text(parts).encode(), [])
