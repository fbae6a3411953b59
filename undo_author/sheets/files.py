"""Which files an export writes, and which an import reads."""

import os
from pathlib import Path

from undo_author.format.records import Fields
from undo_author.sheets import limits, memory
from undo_author.sheets.code_pages import refuse_unknown
from undo_author.sheets.grid import Sheet
from undo_author.sheets.read_csv import SUFFIXES, csv_sheet
from undo_author.sheets.to_tables import scene_tables, tables_of
from undo_author.sheets.write_csv import csv_bytes
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import is_yaml, read_at_most, reason

_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".numbers", ".fods")


def exported_files(output: str, outline: Fields, scenes: bool) -> tuple[dict[Path, bytes], int]:
    """Return the content of each file of an export, and the number of sheets in them."""
    path = Path(output)
    is_folder = output.endswith(("/", os.sep)) or path.is_dir()
    tables, remembered = (
        (scene_tables if scenes else tables_of)(outline),
        memory.memory_lines(outline),
    )
    if scenes:  # An earlier export's file is emptied, or its cards would be there twice.
        spare = {n for n in ("options", "clues", "fates") if not (path / f"{n}.csv").exists()}
        tables = [table for table in tables if table.rows or table.name not in spare]
    if path.suffix.lower() == ".xlsx" and not is_folder:
        from undo_author.sheets.write_xlsx import xlsx_bytes

        return {path: xlsx_bytes(tables, remembered)}, len(tables)
    if not is_folder and (path.suffix[1:].isalpha() or output == "-" or path.exists()):
        raise UndoAuthorError(
            f"cannot export to {output}: a case has several sheets, so name a workbook that ends "
            "in .xlsx, or a folder for the CSV files"
        )
    files = {path / f"{table.name}.csv": csv_bytes(table) for table in tables}
    return files | {path / memory.FILE: "\r\n".join([*remembered, ""]).encode()}, len(tables)


def memory_of(path: Path, sheets: list[Sheet]) -> list[str] | None:
    """Return the lines in which an export remembers its case. For CSV they are in a file beside."""
    for sheet in sheets:
        if sheet.title == memory.SHEET:
            return [cell.text for row in sheet.grid().rows for cell in row.cells]
    file = (path if path.is_dir() else path.parent) / memory.FILE
    if all(sheet.is_csv for sheet in sheets) and file.is_file():
        return [read_at_most(file, limits.BYTES).replace(b"\0", b"").decode("latin-1")]
    return None


def source_files(path: Path) -> list[Path]:
    """List the files to import: the path itself, or a folder's CSV files that are not hidden."""
    if not path.is_dir():
        return [path]
    try:
        files = sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES)
    except OSError as error:
        raise UndoAuthorError(f"cannot read {path}: {reason(error)}") from error
    if files := [f for f in files if f.is_file() and not f.name.startswith((".", "~$"))]:
        return files
    raise UndoAuthorError(f"{path} holds no CSV file; name a folder of them, or a workbook")


def sheets_in(path: Path, encoding: str | None = None) -> list[Sheet]:
    if encoding is not None:
        refuse_unknown(encoding)
    if path.is_dir():
        return [csv_sheet(file, encoding) for file in source_files(path)]
    data = read_at_most(path, limits.BYTES + 1)
    if path.suffix.lower() in SUFFIXES:
        return [csv_sheet(path, encoding)]
    if is_yaml(path.suffix):
        raise UndoAuthorError(f"{path} is a case file already; did you mean `export`?")
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        raise UndoAuthorError(f"cannot read {path}; save it as an .xlsx workbook first")
    if len(data) > limits.BYTES:
        raise UndoAuthorError(f"{path} is too large: the limit for a workbook is 50 MiB")
    if path.suffix.lower() == ".ods":
        from undo_author.sheets.read_ods import ods_sheets

        return ods_sheets(str(path), data)
    from undo_author.sheets.read_xlsx import xlsx_sheets

    return xlsx_sheets(str(path), data)
