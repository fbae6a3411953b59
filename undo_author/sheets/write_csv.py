"""A table as a CSV file that Excel and LibreOffice open with no questions."""

import csv
import io

from undo_author.sheets.escapes import guarded
from undo_author.sheets.to_tables import Table


def csv_bytes(table: Table) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(table.columns)
    writer.writerows([guarded(v) if isinstance(v, str) else v for v in row] for row in table.rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes Windows-1252.
