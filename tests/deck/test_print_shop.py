"""`--single` and `--png`."""

import pymupdf
import pytest
from PIL import Image

from tests.helpers.decks import MM, NAMED, grown, spans_on
from tests.helpers.paper import case_with, saved
from tests.helpers.samples import CELLAR, SCENE, cellar


def sized(name, text=str):
    return case_with(text) | {"deck": {"sizes": {"large": name, "small": name}}}


def wordy(name):
    return f"{name} Donaudampfschifffahrtsgesellschaft jogs" if name != "author" else name


@pytest.mark.parametrize("name", NAMED)
def test_each_face_has_its_page_its_boxes_and_its_safe_margin(deck, name):
    width, height = (inches * 72 for inches in NAMED[name])
    with pymupdf.open(deck(sized(name, wordy), "--single")) as document:
        assert len(document) == 2 * 14
        for page in document:
            assert tuple(page.trimbox) == pytest.approx((9, 9, width + 9, height + 9), abs=0.01)
            assert "/BleedBox" in document.xref_object(page.xref)
            assert tuple(page.bleedbox) == pytest.approx(tuple(grown(page.trimbox, 9)), abs=0.01)
            safe = grown(page.trimbox, -9)
            assert [s["text"] for s in spans_on(page) if not safe.contains(s["bbox"])] == []
        assert ["story1" in document[n].get_text() for n in (0, 1)] == [True, False]


def test_the_bleed_is_as_asked(deck):
    with pymupdf.open(deck(CELLAR, "--single", "--bleed", 2, "--only", "1,1A")) as document:
        sizes = [(round(page.rect.width / MM), round(page.trimbox.width / MM)) for page in document]
    assert sizes == [(84, 80)] * 2 + [(60, 56)] * 2


@pytest.mark.parametrize("name", NAMED)
def test_images_have_300_dpi_and_colour_to_their_edges(deck, name):
    folder = deck(sized(name), "--png", "--only", "1A", output="cards")
    back, front = map(Image.open, sorted(folder.iterdir()))
    for image in (back, front):
        assert image.size == tuple(round((inches + 0.25) * 300) for inches in NAMED[name])
        assert [round(dpi) for dpi in image.info["dpi"]] == [300, 300]
    assert back.getpixel((0, 0)) == back.getpixel((back.width - 1, back.height - 1))
    assert sum(back.getpixel((0, 0))[:3]) < 300


def test_names_sort_and_pair_and_a_reprint_keeps_them(deck):
    folder = deck(CELLAR, "--png", "--bleed", 0, output="cards")
    names = sorted(path.name for path in folder.iterdir())
    assert names[:2] == ["001-story-1-back.png", "001-story-1-front.png"]
    assert [name.replace("back", "front") for name in names[::2]] == names[1::2]
    assert f"with {len(names) // 2} cards" in deck.said
    assert Image.open(folder / names[0]).size == (945, 1417)

    (folder / "099-story-9-front.png").write_bytes(b"of an older deck")
    deck(CELLAR, "--png", "--only", "2B,time", output="cards")
    assert sorted(path.name for path in folder.iterdir()) == [*names, "099-story-9-front.png"]
    assert "not of this deck: 099-story-9-front.png" in deck.said


def test_no_image_is_written_while_a_text_is_too_long(run, tmp_path):
    case = saved(tmp_path, cellar(SCENE, "text: " + "Ada buys a lamp. " * 200))
    result = run("print", case, "--png", "--only", "1,2", "-o", tmp_path / "cards")
    assert (result.status, (tmp_path / "cards").exists()) == (1, False)
    assert "story 1 is" in result.err


def test_a_card_too_large_for_the_sheet_is_for_the_shop(run, deck, tmp_path):
    case = saved(tmp_path, sized("150 x 180"))
    result = run("print", case, "--fold", "-o", tmp_path / "deck.pdf")
    assert (result.status, "does not fit on the sheet" in result.err) == (2, True)
    assert deck(case, "--single", "--only", 1).exists()
