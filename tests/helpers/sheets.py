"""Sheets as a person might keep them, and what `import` makes of them."""

import shutil
import subprocess
from pathlib import Path

import pytest
from openpyxl import Workbook

from undo_author.format.reader import read

needs_libreoffice = pytest.mark.skipif(
    not shutil.which("soffice"), reason="LibreOffice is not installed"
)


def draft_of(path):
    return read(Path(path).read_bytes()).draft


def workbook(path="case.xlsx", **sheets):
    """Each sheet is a list of rows. A cell is a value, or a value with its number format."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row, cells in enumerate(rows, 1):
            for column, given in enumerate(cells, 1):
                value, *shown = given if isinstance(given, tuple) else (given,)
                cell = sheet.cell(row, column, value)
                cell.number_format = shown[0] if shown else cell.number_format
    book.save(path)
    return path


def imported(run, source, *options):
    """The Draft, and the notes on it."""
    result = run("import", source, "-o", "-", *options)
    assert result.status == 0, result.err
    return read(result.out.encode()).draft, result.err


def refused(run, source, status=1):
    """What was said. Nothing may have been written."""
    result = run("import", source, "-o", "refused.yaml")
    assert (result.status, result.out, Path("refused.yaml").exists()) == (status, "", False)
    return result.err


def save_again(files, target, *options):
    """Open files in LibreOffice, and save them into the folder `target`."""
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    call = ["soffice", profile, "--headless", *options, "--outdir", target, *files]
    subprocess.run(call, check=True, capture_output=True, timeout=120)
