"""Pictures on the printed cards."""

import io

import pymupdf
import pytest
from PIL import Image

from tests.helpers.decks import as_image, picture, share_of, spans_on, svg
from tests.helpers.paper import case_with
from tests.helpers.samples import ROOT

GREEN, BLUE = (0, 200, 0), (0, 0, 220)
FILES = {
    "a.png": picture(),
    "a.jpg": picture(format="jpeg"),
    "a.svg": svg('<rect width="30" height="20" fill="#00c800"/>'),
}


def pictured(name, **more):
    case = case_with(str) | more
    story = case["stories"][0]
    for card in (story, story["clue"], story["options"]["A"]["fate"], case["endings"][1]):
        card["image"] = name
    case["solutions"][0]["image"] = case["instructions"][0]["image"] = name
    return case


def pages_of(path):
    return list(pymupdf.open(stream=path.read_bytes()))


@pytest.mark.parametrize("name", FILES)
def test_a_picture_is_on_the_front_of_its_card_only_and_under_no_text(deck, folder, name):
    folder(FILES)
    pages = pages_of(deck(pictured(name), "--single"))
    assert "warning" not in deck.said
    shown = [page for page in pages if share_of(as_image(page), GREEN) > 0.01]
    words = ["story1", "instructiontitle", "won", "clue1", "fateA", "solutiontitle"]
    for page, word in zip(shown, words, strict=True):
        assert word in page.get_text()
        assert share_of(as_image(page), GREEN) > 0.2
        assert all(share_of(as_image(page, s["bbox"]), GREEN) < 0.02 for s in spans_on(page))


def test_a_backs_picture_covers_the_bleed_and_lies_under_no_text(deck, folder):
    folder(FILES)
    case = case_with(str) | {"deck": {"backs": {"stories": "a.jpg", "fates": "a.svg"}}}
    story, death, fate = pages_of(deck(case, "--single", "--only", "1,2,1A"))[1::2]
    for page in (story, fate):
        assert share_of(as_image(page).crop((0, 0, 8, 300)), GREEN) == 1
        assert all(share_of(as_image(page, s["bbox"]), GREEN) == 0 for s in spans_on(page))
    assert share_of(as_image(death), GREEN) == 0
    assert not any(page.get_images() for page in pages_of(deck(case, "--low-ink")))


@pytest.mark.parametrize("format", ["jpeg", "png"])
def test_a_photo_is_upright_and_loses_its_metadata(deck, folder, format):
    lying = Image.new("RGB", (900, 1200), GREEN)
    lying.paste(BLUE, (0, 0, 450, 1200))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"  # Turn it clockwise: the left is the top.
    lying.save(file, format, exif=exif)
    folder({"photo": file.getvalue()})
    path = deck(pictured("photo"), "--single", "--bleed", 0, "--only", "S1")
    image = as_image(pages_of(path)[0])
    assert share_of(image.crop((20, 20, 300, 100)), BLUE) == 1
    assert share_of(image.crop((20, 140, 300, 220)), GREEN) == 1
    assert b"Secret" not in path.read_bytes()


def test_a_large_photo_is_scaled_down_but_not_below_300_dpi(deck, folder):
    folder({"a.jpg": picture((6000, 4000), format="jpeg")})
    [image] = pages_of(deck(pictured("a.jpg"), "--single", "--only", "S1"))[0].get_image_info()
    assert 300 <= image["width"] / pymupdf.Rect(image["bbox"]).width * 72 < 600


def test_a_picture_that_cannot_be_used_is_named_and_left_out(deck, folder):
    folder({"a.png": FILES["a.png"][:200]})
    assert len(pages_of(deck(pictured("a.png"), "--single", "--only", "1,clue:1,1A"))) == 6
    assert "`a.png` of story 1, clue 1 and fate 1A is damaged, so it is left out" in deck.said


def test_a_character_in_an_svg_that_no_font_has_is_named(deck, folder):
    folder({"a.svg": svg('<text y="9">Tür <tspan>漢</tspan></text>').encode()})
    deck(pictured("a.svg"), "--single", "--only", "S1")
    assert "IDEOGRAPH-6F22) on the picture of solution 1" in deck.said
    assert "U+00FC" not in deck.said


def test_an_svg_loads_no_file(deck, folder):
    here = folder({"secret.png": picture(colour=BLUE)})
    links = ("secret.png", here / "secret.png", (here / "secret.png").as_uri())
    body = "".join(f'<image xlink:href="{link}" width="30" height="20"/>' for link in links)
    folder({"a.svg": svg(f'<rect width="30" height="20" fill="#00c800"/>{body}')})
    image = as_image(pages_of(deck(pictured("a.svg"), "--single", "--only", "S1"))[0])
    assert (share_of(image, BLUE), share_of(image, GREEN) > 0.2) == (0, True)
    assert "refers to another file" in deck.said


def test_the_small_case_prints_with_its_pictures(deck):
    deck(ROOT / "cases" / "first-case.yaml")
    assert "warning" not in deck.said


def lines_on_nothing(colour):
    image, file = Image.new("RGBA", (900, 600)), io.BytesIO()
    image.paste(colour, (400, 0, 420, 600))
    image.save(file, "png")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "is_white"),
    [
        (lines_on_nothing("black"), True),
        (lines_on_nothing("white"), False),
        (svg('<rect x="14" width="1" height="20"/><circle r="1" fill="#fff"/>'), True),
        (svg('<g stroke="white" fill="none"><path d="M15 0V20"/></g>'), False),
    ],
    ids=["black", "white", "black SVG", "white SVG"],
)
def test_lines_on_a_clear_ground_show(deck, folder, content, is_white):
    folder({"a": content})
    case = pictured("a", deck={"backs": {"solutions": "a"}})
    for page in pages_of(deck(case, "--single", "--bleed", 0, "--only", "S1")):
        assert share_of(as_image(page).crop((40, 60, 90, 120)), (255, 255, 255)) == is_white


@pytest.mark.parametrize(("focus", "colour"), [(0, BLUE), (100, (255, 0, 0)), (50, GREEN)])
def test_the_writer_says_which_part_of_a_portrait_stays(deck, folder, focus, colour):
    portrait, file = Image.new("RGB", (900, 6000), GREEN), io.BytesIO()
    portrait.paste(BLUE, (0, 0, 900, 2000))
    portrait.paste("red", (0, 4000, 900, 6000))
    portrait.save(file, "png")
    folder({"a.png": file.getvalue()})
    case = pictured("a.png")
    case["solutions"][0]["image_focus"] = focus
    image = as_image(pages_of(deck(case, "--single", "--bleed", 0, "--only", "S1"))[0])
    assert share_of(image.crop((20, 20, 300, 220)), colour) == 1
