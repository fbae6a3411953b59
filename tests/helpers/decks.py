"""A deck, read back from its PDF. Cards are found by what is drawn, not by our own geometry."""

import io
from functools import reduce
from typing import NamedTuple

import pymupdf
import pytest
from PIL import Image, ImageChops

MM = 72 / 25.4
FRAME = 3.2 * MM  # From the cut to the frame that is drawn on both sides of a card.
SIZES = ((80, 120), (56, 87))
NAMED = {"tarot": (2.75, 4.75), "poker": (2.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5)}


class Side(NamedTuple):
    cut: pymupdf.Rect
    spans: list
    page: int

    @property
    def text(self):
        return " ".join(" ".join(span["text"] for span in self.spans).split())

    @property
    def size(self):
        return size_of(self.cut)


def size_of(rect):
    return round(rect.width / MM), round(rect.height / MM)


def named_size(name):
    return tuple(inches * 25.4 for inches in NAMED[name])


def grown(rect, by):
    return pymupdf.Rect(rect.x0 - by, rect.y0 - by, rect.x1 + by, rect.y1 + by)


def spans_on(page):
    blocks = page.get_text("dict")["blocks"]
    return [span for block in blocks for line in block.get("lines", ()) for span in line["spans"]]


def sides_on(page, sizes=SIZES):
    cuts = (grown(shape["rect"], FRAME) for shape in page.get_drawings() if shape["color"])
    spans = spans_on(page)
    return [
        Side(cut, [span for span in spans if cut.intersects(span["bbox"])], page.number)
        for cut in cuts
        if any(size == pytest.approx((cut.width / MM, cut.height / MM), abs=0.05) for size in sizes)
    ]


def cards_in(path, fold=False, sizes=SIZES, offset=(0, 0)):
    """Each front, with whatever lies behind it once the sheet is flipped or folded."""
    cards = []
    right, down = (shift * MM for shift in offset)
    with pymupdf.open(path) as document:
        for number in range(0, len(document), 1 if fold else 2):
            page = document[number]
            width, fronts = page.rect.width, sides_on(page, sizes)
            if fold:
                backs = [side for side in fronts if side.cut.x0 > width / 2]
                fronts = [side for side in fronts if side.cut.x1 < width / 2]
            else:
                assert width < page.rect.height  # So the long edge is the upright one.
                backs = sides_on(document[number + 1], sizes)
            assert len(fronts) == len(backs)
            assert fronts or number == 0
            for front in fronts:
                x0, y0, x1, y1 = front.cut
                mirrored = (width - x1 + right, y0 + down, width - x0 + right, y1 + down)
                [back] = [b for b in backs if tuple(b.cut) == pytest.approx(mirrored, abs=0.05)]
                assert page.rect.contains(grown(front.cut, 8 * MM))
                cards.append((front, back))
    return cards


def as_image(page, clip=None):
    """At 4 pixels a millimetre."""
    pixels = page.get_pixmap(matrix=pymupdf.Matrix(4 / MM, 4 / MM), clip=clip)
    return Image.frombytes("RGB", (pixels.width, pixels.height), pixels.samples)


def picture(size=(1100, 1600), colour=(0, 200, 0), format="png", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, format, **options)
    return file.getvalue()


def svg(body, attributes='viewBox="0 0 30 20"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{body}</svg>"


def share_of(image, colour):
    """The share of its pixels that are near this colour."""
    off = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour))
    worst = reduce(ImageChops.lighter, off.split())
    return sum(worst.histogram()[:25]) / (image.width * image.height)
