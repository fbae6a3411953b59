"""Writes the README's pictures: page one of a report, and a few cards."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pymupdf
from PIL import Image, ImageDraw

ROOT = Path(__file__).parent.parent
_FACES = ("story-3-back", "story-3-front", "story-5-back", "clue-5-front", "fate-3C-front")
_GAP = 50  # Pixels at 300 dpi.


def run(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "undo_author", *map(str, arguments)], check=True)


def report_page(work: Path) -> None:
    case, report = ROOT / "cases" / "the-second-cup.yaml", work / "report.pdf"
    # The endings' texts would spoil the case for whoever reads the README.
    run("report", case, "--spoiler-free", "-o", report)
    with pymupdf.open(report) as document:  # type: ignore[no-untyped-call]
        document[0].get_pixmap(dpi=110).save(ROOT / "docs" / "report-page-one.png")


def cards(work: Path) -> None:
    run("print", ROOT / "cases" / "first-case.yaml", "--png", "--bleed", 0, "-o", work)
    faces = [Image.open(next(work.glob(f"*-{name}.png"))) for name in _FACES]
    size = sum(face.width + _GAP for face in faces) + _GAP, faces[0].height + 2 * _GAP
    table, left = Image.new("RGB", size, "#cfc8b8"), _GAP
    for face in faces:
        corners = Image.new("L", face.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), 45, fill=255)
        table.paste(face, (left, (size[1] - face.height) // 2), corners)
        left += face.width + _GAP
    table.reduce(3).save(ROOT / "docs" / "cards.png", optimize=True)


if __name__ == "__main__":
    for make in (report_page, cards):
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder))
