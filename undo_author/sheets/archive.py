"""A workbook is a zip archive of XML. Its limits are held before any of that is parsed."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from undo_author.sheets import grid, limits
from undo_author.support.errors import UndoAuthorError


@contextmanager
def as_one_error(name: str, kind: str) -> Iterator[None]:
    """Turn the many exceptions that libraries raise on a damaged file into one clear error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UndoAuthorError:
        raise
    except Exception as error:
        raise UndoAuthorError(
            f"{name} is damaged or is no {kind} workbook; open it in your spreadsheet program "
            f"and save it as {kind}, with no password"
        ) from error


def surveyed(name: str, data: bytes) -> ZipFile:
    def hold(count: int, limit: int, what: str) -> None:
        advice = "copy the sheets of the case into a workbook of their own"
        grid.hold(name, count, limit, f"{what}; {advice}")

    archive = ZipFile(io.BytesIO(data))
    hold(sum(entry.file_size for entry in archive.infolist()), limits.BYTES, "bytes unpacked")
    tags = 0
    for entry in archive.infolist():
        with archive.open(entry) as file:
            part = file.read(entry.file_size)
        if b"<!ENTITY" in part:
            raise ValueError("No spreadsheet program declares entities")
        tags += part.count(b"<")
        if entry.filename == "xl/styles.xml":
            hold(part.count(b"<"), limits.STYLE_TAGS, "XML tags for styles")
        elif entry.filename == "xl/workbook.xml":
            hold(part.count(b" sheetId="), limits.SHEETS, "sheets")
        elif entry.filename == "content.xml":
            hold(part.count(b"<table:table "), limits.SHEETS, "sheets")
    hold(tags, limits.TAGS, "XML tags, which is about 100,000 filled cells")
    return archive
