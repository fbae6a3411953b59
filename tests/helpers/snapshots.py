"""What the snapshot tests share: their parameters, and files made fit to be read."""

import re
from pathlib import Path

import pytest

VERDICTS = [
    f"verdicts/{path.name}"
    for path in sorted(Path(__file__).parents[1].glob("snapshots/cases/verdicts/*.yaml"))
]

_DRAWING = re.compile(r"<svg .*?</svg>", re.DOTALL)
_PLACES = re.compile(
    r' (?:[cr]?[xy][12]?|d|points|width|height|viewBox|transform|font-family)="[^"]*"'
)


def each_command(*commands):
    """Run a test for each command line, whose words name the snapshot."""
    names = [re.sub(r"[^\w+=]+", "-", command.replace(".yaml", "")) for command in commands]
    return pytest.mark.parametrize("command", commands, ids=[name.strip("-") for name in names])


def written(path):
    """A text file, or each file of a folder, under its name."""
    files = sorted(Path(path).iterdir()) if Path(path).is_dir() else [Path(path)]
    return "".join(f"--- {file.as_posix()}\n{file.read_text('utf-8')}" for file in files)


def without_places(drawing):
    """Graphviz puts things elsewhere from one release to the next."""
    return _element_a_line(_PLACES.sub("", drawing))


def readable_html(page):
    """Without its style, its script, the charts' narrow twins and the fact graph's looks."""
    page = re.sub(r"<(style|script)>.*?</\1>", r"<\1>…</\1>", page, flags=re.DOTALL)
    page = re.sub(r'<figure class="narrow">.*?</figure>\n', "", page, flags=re.DOTALL)
    page = re.sub(r"\n(?=</?t[dh][ >]|</tr>)", "", page)
    return _DRAWING.sub(lambda found: _readable_drawing(found[0]), page)


def _readable_drawing(drawing):
    if 'class="legend"' in drawing:
        return "<svg>{}</svg>".format(" | ".join(re.findall(r">([^<]+)</text>", drawing)))
    return _element_a_line(re.sub(r' (?:xmlns|font-family)="[^"]*"', "", drawing))


def _element_a_line(drawing):
    return re.sub(r"><(?!/)", ">\n<", drawing)


def pdf_text(path, places=False):
    """A line for each block of text; with `places`, also its middle, in centimetres."""
    pymupdf = pytest.importorskip("pymupdf")
    lines = []
    with pymupdf.open(path) as document:
        for page in document:
            width, height = (round(side / 72 * 25.4) for side in page.rect.br)
            lines.append(f"--- page {page.number + 1}, {width} x {height} mm")
            for left, top, right, bottom, text, *_ in page.get_text("blocks"):
                x, y = (round(twice / 2 / 72 * 2.54) for twice in (left + right, top + bottom))
                lines.append(f"{x:2},{y:2}  " * places + " | ".join(text.strip().splitlines()))
    return "\n".join(lines) + "\n"


def pdf_shapes(path):
    """Each filled box and each straight line, in millimetres: what the text cannot show."""
    pymupdf = pytest.importorskip("pymupdf")
    lines = []
    with pymupdf.open(path) as document:
        for page in document:
            lines.append(f"--- page {page.number + 1}")
            for shape in page.get_drawings():
                left, top, right, bottom = (round(edge / 72 * 25.4) for edge in shape["rect"])
                if shape["fill"]:
                    colour = bytes(round(255 * part) for part in shape["fill"]).hex()
                    lines.append(f"box #{colour} from {left},{top} to {right},{bottom}")
                elif shape["rect"].is_empty:
                    lines.append(f"line from {left},{top} to {right},{bottom}")
    return "\n".join(lines) + "\n"
