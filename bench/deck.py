"""The deck: what photos cost, and how memory grows."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from PIL import Image

from bench.extremes import as_text, sized_case
from bench.harness import ROOT, Row, ours, run_cold

_PHOTOS = 30
_PIXELS = (4032, 3024)  # As from a phone.


def write_photos(folder: Path) -> None:
    """Broad shapes under a fine grain. That makes about 3 MB each, as a real one has."""
    grain = Image.effect_noise(_PIXELS, 16).convert("RGB")
    for number in range(_PHOTOS):
        shapes = Image.merge("RGB", [Image.effect_noise((48, 36), 70) for _ in "RGB"])
        photo = Image.blend(shapes.resize(_PIXELS, Image.Resampling.BILINEAR), grain, 0.4)
        photo.save(folder / f"{number}.jpg", quality=88)


def with_photos(case: str) -> str:
    """On the stories, the clues and the first fates of a case in the flat layout."""
    numbers = count()
    first_line = re.compile(r"(?m)^  - (?:number|card): .*")
    text = first_line.sub(lambda line: f"{line[0]}\n    image: {next(numbers)}.jpg", case, _PHOTOS)
    assert next(numbers) == _PHOTOS
    return text


def rows(work: Path) -> Iterator[Row]:
    plain, pictured = ROOT / "cases" / "the-second-cup.yaml", work / "photos.yaml"
    write_photos(work)
    pictured.write_text(with_photos(plain.read_text("utf-8")), "utf-8")
    deck = ("-o", work / "deck.pdf")
    bare, photos, single, images = run_cold(
        ours("print", plain, *deck),
        ours("print", pictured, *deck),
        ours("print", plain, "--single", *deck),
        ours("print", plain, "--png", "-o", work / "cards"),
        repeats=5,
    )
    yield Row(f"`print`, {_PHOTOS} photos of 12 megapixels", photos, "with none", bare, 3)
    yield Row("`print --single`", single, "`print`", bare)
    yield Row("`print --png`", images, "`print`", bare)
    for stories in (50, 500):
        (work / f"{stories}.yaml").write_text(as_text(sized_case(stories)))
    large, small = run_cold(
        *(ours("print", work / f"{n}.yaml", *deck) for n in (500, 50)), repeats=1
    )
    yield Row("`print`, 500 stories", large, "the same, 50 stories", small)
