"""What the snapshot tests share: their parameters, and files made fit to be read."""

import difflib
import html
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pymupdf
import pytest
from PIL import Image

from tests.helpers.decks import cards_in

VERDICTS = [
    f"verdicts/{path.name}"
    for path in sorted(Path(__file__).parents[1].glob("snapshots/cases/verdicts/*.yaml"))
]


def each_command(*commands):
    """Run a test for each command line, whose words name the snapshot."""
    names = [re.sub(r"[^\w+=]+", "-", command.replace(".yaml", "")) for command in commands]
    return pytest.mark.parametrize("command", commands, ids=[name.strip("-") for name in names])


def written(path):
    """A text file, or each file of a folder, under its name."""
    files = sorted(Path(path).iterdir()) if Path(path).is_dir() else [Path(path)]
    return "".join(f"--- {file.as_posix()}\n{file.read_text('utf-8')}" for file in files)


def difference(old, new):
    """The lines that an edit has changed, under the number of the first in the old text."""
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm="")
    return "".join(re.sub(r"^@@ -(\d+).*", r"line \1", line) + "\n" for line in list(lines)[2:])


def html_outline(page):
    """A line for each heading, paragraph and table row. A drawing gives only its name."""
    page = re.sub(r"(?s)<(head|script)>.*?</\1>", "", page)
    page = re.sub(r'(?s)<(\w+) class="[^"]*narrow">.*?</\1>', "", page)
    page = re.sub(r'(?s)<svg [^>]*aria-label="([^"]*)".*?</svg>', r"[drawing: \1]", page)
    page = re.sub(r'<span><i style="width: ([^"]*)"></i></span>', r" [bar of \1]", page)
    page = re.sub(r"\n(?=<t[dh][ >])", "", page)
    page = re.sub(r"<h(\d)>", lambda found: "#" * int(found[1]) + " ", page)
    page = re.sub(r'<td class="[^"]*marked[^>]*>', "| ★ ", page)
    marks = {"td": "| ", "th": "| ", "/td": " ", "/th": " ", "li": "- ", "dd": ": ", "hr": "---"}
    marks |= {"b": "*", "/b": "*", "small": " (", "/small": ")"}
    page = re.sub(r"<(/?[!\w]+)[^>]*>", lambda found: marks.get(found[1], ""), page)
    lines = (" ".join(html.unescape(line).split()) for line in page.splitlines())
    return "".join(f"{line}\n" for line in lines if line).replace("\n#", "\n\n#")


def graph_outline(drawing):
    """The boxes and arrows of a drawn graph, each under its name in the legend."""
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", drawing))

    def look(shapes):
        names = ("fill", "stroke", "stroke-width", "stroke-dasharray")
        return tuple((shape.tag, *map(shape.get, names)) for shape in shapes)

    legend, shapes = {}, []
    for part in root.find("g[@class='legend']"):
        if part.tag == "text":
            legend[look(shapes)], shapes = part.text, []
        else:
            shapes.append(part)
    lines, names = [root.find("text").text], {}
    for box in root.iterfind(".//g[@class='node']"):
        texts = [text.text for text in box.iter("text")]
        names[box.get("data-node")] = texts[0]
        lines.append(f"{legend[look(box[1:2])]}: {' / '.join(texts)} ({box[0].text})")
    for arrow in root.iterfind(".//g[@class='edge']"):
        ends = names[arrow.get("data-from")], names[arrow.get("data-to")]
        label = "".join(f" {text.text}" for text in arrow.iter("text"))
        lines.append(f" {legend[look(arrow[:2])]} ".join(ends) + label)
    return "\n".join(lines) + "\n"


def pdf_text(path, pages=slice(None)):
    """A line for each block of text."""
    lines = []
    with pymupdf.open(path) as document:
        for page in list(document)[pages]:
            width, height = (round(side / 72 * 25.4) for side in page.rect.br)
            lines.append(f"--- page {page.number + 1}, {width} x {height} mm")
            lines += [" | ".join(b[4].strip().splitlines()) for b in page.get_text("blocks")]
    return "\n".join(lines) + "\n"


def deck_text(path, fold):
    """Each card as it is cut out: its page, its size, and the words on its two sides."""
    return "".join(
        f"--- page {front.page + 1}, {front.size[0]} x {front.size[1]} mm\n"
        f"front: {front.text}\nback:  {back.text}\n"
        for front, back in cards_in(path, fold)
    )


def pages_picture(path, pages=slice(None)):
    """The pages of a PDF side by side, as a PNG."""
    with pymupdf.open(path) as document:
        return _side_by_side([_image(page, 60) for page in list(document)[pages]], columns=4)


def charts_picture(page):
    """The charts and trees of an HTML report, as a PNG. The graph is left out, since Graphviz
    puts things elsewhere from one release to the next."""
    return drawings_picture(re.findall(r'(?s)wide">(<svg .*?</svg>)', page))


def drawings_picture(drawings):
    images = [_image(pymupdf.open("svg", each.encode())[0], 90) for each in drawings]
    return _side_by_side(images, columns=1)


def _image(page, dpi):
    return page.get_pixmap(dpi=dpi).pil_image()


def _side_by_side(images, columns):
    rows = [images[start : start + columns] for start in range(0, len(images), columns)]
    width = max(image.width for image in images) + 4
    heights = [max(image.height for image in row) + 4 for row in rows]
    sheet, top = Image.new("RGB", (width * len(rows[0]), sum(heights)), "grey"), 2
    for row, height in zip(rows, heights, strict=True):
        for column, image in enumerate(row):
            sheet.paste(image, (2 + column * width, top))
        top += height
    file = io.BytesIO()
    sheet.save(file, "png")
    return file.getvalue()
