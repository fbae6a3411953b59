"""A table as a CSV file that Excel and LibreOffice open with no questions."""

from undo_author.sheets.escapes import guarded
from undo_author.sheets.to_tables import Table, Value


def csv_bytes(table: Table) -> bytes:
    lines = [",".join(table.columns), *(",".join(map(_field, row)) for row in table.rows), ""]
    return "\r\n".join(lines).encode("utf-8-sig")  # Without the mark, Excel assumes Windows-1252.


def _field(value: Value) -> str:
    """Write one CSV field. Text is always quoted, since some programs split at semicolons too."""
    if isinstance(value, str) and value:
        return '"' + guarded(value).replace('"', '""') + '"'
    return str(value)
