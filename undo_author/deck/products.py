"""What leaves the press: sheets to cut, single pages, images, and the preview of one card."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.deck.cards import PILES, SIDES, Card
from undo_author.deck.cover import captioned_sheets, cover
from undo_author.deck.press import IMAGES, Press, TooLong
from undo_author.deck.sheets import Page, Setup, single_pages
from undo_author.model.case import Case
from undo_author.model.look import DPI, Look
from undo_author.output.typst import Typesetter
from undo_author.support import extra
from undo_author.words.catalogue import Words

_IMAGE_NAME = re.compile(r"[0-9]{3,}-.*-(?:front|back)\.png")
_POINTS = 72 / 25.4  # Points in a millimetre.
_PNG_HEADER = 33  # Bytes.


def sheet_pages(press: Press, cards: list[Card], has_cover: bool) -> tuple[list[Page], int]:
    """Return the pages of the deck on sheets, and how many sheets of cards they are."""
    sheets = captioned_sheets(cards, press.case, press.words, press.setup)
    first = cover(sheets, press.case, press.words, press.setup) if has_cover else []
    return [*first, *(page for sheet in sheets for page in sheet)], len(sheets)


def by_size(cards: list[Card], look: Look, output: Path) -> dict[Path, list[Card]]:
    """Share the cards out among files whose names end in their size, as in `cards-56x87.pdf`."""
    files: dict[Path, list[Card]] = {}
    for card in cards:
        width, height = look.size_of(PILES[card.pile])
        name = f"{output.stem}-{width:g}x{height:g}{output.suffix}"
        files.setdefault(output.with_name(name), []).append(card)
    return files


def bound(parts: list[bytes], bleed: float | None = None) -> bytes:
    """Join several PDFs into one. With a `bleed`, each page also records where it is cut."""
    if len(parts) == 1 and bleed is None:
        return parts[0]
    pypdf = extra.load("pypdf", "making this PDF")
    writer = pypdf.PdfWriter()
    for part in parts:
        reader = pypdf.PdfReader(io.BytesIO(part))
        writer.metadata, writer.pdf_header = reader.metadata, reader.pdf_header
        for page in map(writer.add_page, reader.pages):
            if bleed is not None:
                edge, (width, height) = bleed * _POINTS, page.mediabox.upper_right
                page.bleedbox = pypdf.generic.RectangleObject(page.mediabox)
                page.trimbox = pypdf.generic.RectangleObject(
                    (edge, edge, width - edge, height - edge)
                )
        writer.reset_translation(reader)  # Otherwise pypdf keeps the whole part in memory.
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def images(press: Press, deck: list[Card], cards: list[Card]) -> Iterator[tuple[str, bytes]]:
    """Yield a file name and a PNG for each side of `cards`, which are some of the `deck`."""
    pages = single_pages(cards, press.case.look, press.setup.bleed)
    made = press.run(press.batches(pages, IMAGES), "png")
    return zip(_image_names(deck, set(cards)), map(_with_resolution, made), strict=True)


def strays(folder: Path, deck: list[Card]) -> list[str]:
    """List the images in a folder that are named like ours but show no card of this deck."""
    paths = folder.iterdir() if folder.is_dir() else ()
    found = {path.name for path in paths if _IMAGE_NAME.fullmatch(path.name)}
    return sorted(found.difference(_image_names(deck, set(deck))))


def _image_names(deck: list[Card], wanted: set[Card]) -> list[str]:
    """Name each image by its card's place in the deck, so that a reprint replaces the right one."""
    digits = max(3, len(str(len(deck))))
    return [
        re.sub(r"[^A-Za-z0-9]+", "-", f"{place:0{digits}} {card.pile} {card.id} {side}") + ".png"
        for place, card in enumerate(deck, 1)
        if card in wanted
        for side in SIDES
    ]


def _with_resolution(png: bytes) -> bytes:
    """Add the resolution to a PNG. Typst leaves it out, and programs then assume 72 dpi."""
    per_metre = round(DPI / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER] + framed + png[_PNG_HEADER:]


class Preview(NamedTuple):
    front: bytes  # A PNG at 300 dpi, cut to size.
    back: bytes
    overflows: tuple[str, ...]  # Empty where the text fits.
    warnings: list[str]


def preview(case: Case, words: Words, folder: CaseFolder, kind: str, index: int) -> Preview:
    """Draw both sides of the card with the story, clue, ending or the like that is at `index` in
    the case, even if its text does not fit."""
    press = Press(case, words, folder, Typesetter(), Setup())
    deck = press.deck()
    if kind == "ending":  # Several share a card.
        cards = [[card for card in deck if card.pile == "endings" for _ in card.front.items][index]]
    else:
        cards = [[card for card in deck if card.pile == kind][index]]
    press.even_out(deck, cards)
    faces: list[bytes] = []
    overflows: tuple[str, ...] = ()
    try:
        for face in press.run([list(single_pages(cards, case.look, 0))], "png"):
            faces.append(face)
    except TooLong as too_long:
        overflows = tuple(fault.text for fault in too_long.args)
    return Preview(faces[0], faces[1], overflows, [fault.text for fault in press.warnings(cards)])
