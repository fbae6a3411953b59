"""Writes the README's picture: page one of a report."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pymupdf

ROOT = Path(__file__).parent.parent
CASE = ROOT / "cases" / "the-second-cup.yaml"
PICTURE = ROOT / "docs" / "report-page-one.png"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        report = Path(work) / "report.pdf"
        # The endings' texts would spoil the case for whoever reads the README.
        arguments = ["report", str(CASE), "--spoiler-free", "-o", str(report)]
        subprocess.run([sys.executable, "-m", "undo_author", *arguments], check=True)
        with pymupdf.open(report) as document:  # type: ignore[no-untyped-call]
            document[0].get_pixmap(dpi=110).save(PICTURE)
