"""The deck, read back from its PDF. Cards are found by what is drawn, not by our own geometry."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

import pymupdf
import pytest

from tests.helpers.paper import HOSTILE, case_with, hostile_case, pdf_text, saved, squeezed
from tests.helpers.samples import CELLAR, NESTED_CASE, SCENE, cellar
from tests.helpers.samples import document as checked

MM = 72 / 25.4
FRAME = 3.5 * MM  # From the cut to the frame that is drawn on both sides of every card.
SIZES = {(80, 120), (56, 87)}


class Side(NamedTuple):
    cut: pymupdf.Rect
    spans: list

    @property
    def text(self):
        return " ".join(" ".join(span["text"] for span in self.spans).split())

    @property
    def size(self):
        return size_of(self.cut)


def size_of(rect):
    return round(rect.width / MM), round(rect.height / MM)


def grown(rect, by):
    return pymupdf.Rect(rect.x0 - by, rect.y0 - by, rect.x1 + by, rect.y1 + by)


def sides_on(page):
    cuts = (grown(shape["rect"], FRAME) for shape in page.get_drawings())
    blocks = page.get_text("dict")["blocks"]
    spans = [span for block in blocks for line in block["lines"] for span in line["spans"]]
    return [
        Side(cut, [span for span in spans if cut.intersects(span["bbox"])])
        for cut in cuts
        if size_of(cut) in SIZES
    ]


def cards_in(path, fold=False):
    """Each front, with whatever lies behind it once the sheet is flipped or folded."""
    cards = []
    with pymupdf.open(path) as document:
        for number in range(0, len(document), 1 if fold else 2):
            page = document[number]
            width, fronts = page.rect.width, sides_on(page)
            if fold:
                backs = [side for side in fronts if side.cut.x0 > width / 2]
                fronts = [side for side in fronts if side.cut.x1 < width / 2]
            else:
                assert width < page.rect.height  # So the long edge is the upright one.
                backs = sides_on(document[number + 1])
            assert len(fronts) == len(backs) > 0
            for front in fronts:
                x0, y0, x1, y1 = front.cut
                behind = pytest.approx((width - x1, y0, width - x0, y1), abs=0.05)
                [back] = [side for side in backs if tuple(side.cut) == behind]
                cards.append((front, back))
    return cards


@pytest.fixture
def deck(run, tmp_path):
    def write(case, *options):
        source = case if isinstance(case, Path) else saved(tmp_path, case)
        result = run("print", source, "-o", tmp_path / "deck.pdf", *options)
        assert result.status == 0, result.err
        return tmp_path / "deck.pdf"

    return write


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("fold", [[], ["--fold"]], ids=["duplex", "fold"])
@pytest.mark.parametrize("bleed", [0, 5])
def test_each_back_lies_behind_its_own_front_and_gives_nothing_away(deck, paper, fold, bleed):
    path = deck(case_with(str), "--paper", paper, "--bleed", bleed, *fold)
    cards = cards_in(path, bool(fold))
    assert [(front.text, back.text) for front, back in cards] == [
        ("1 heading1 when1 where1 story1 A optionA B optionB C optionC", "1 heading1 when1 where1"),
        ("2 † when2 story2 Circumstances of death", "2 † when2"),
        ("3 where3 story3", "3 where3"),
        ("1 solutiontitle solution", "1 Solution Read only when the game is over"),
        (
            "Endings 1 and below lost 2 and up · the death is prevented won",
            "Endings Read only when the game is over",
        ),
        ("1 instructiontitle instruction", "1 Instructions"),
        ("1 cluetitle1 clue1", "1 cluetitle1"),
        ("2 clue2", "2"),
        ("3 clue3", "3"),
        ("1A +2 fateA", "1A"),
        ("1B −1 fateB", "1B"),
        ("1C 0 fateC rule", "1C"),
        ("Time card", "Time card"),
        ("Magnifier", "Magnifier"),
    ]
    assert [front.size for front, _ in cards] == [(80, 120)] * 6 + [(56, 87)] * 8
    assert "-notes" not in pdf_text(path)


def test_a_full_deck_is_whole_lined_up_and_inside_its_frames(deck):
    case = checked(NESTED_CASE.read_bytes()).case
    cards = cards_in(deck(NESTED_CASE))
    assert len(cards) == 13 + 4 + 1 + 5 + 13 + 33 + 9 + 4
    for pile, name in ((case.stories, "number"), (case.clues, "number"), (case.fates, "id")):
        for card in filter(lambda card: card.text, pile):
            text = squeezed(card.text.replace("*", ""))
            [back] = [back for front, back in cards if text in squeezed(front.text)]
            assert back.text.split()[0] == str(getattr(card, name))
    for side in (side for card in cards for side in card):
        frame = grown(side.cut, -FRAME)
        assert all(frame.contains(span["bbox"]) and span["size"] >= 7 for span in side.spans)
    fronts = {back.text: front.text for front, back in cards}
    assert fronts["7A"].endswith("Nehmt 1 zusätzliche Zeitkarte.")


@pytest.mark.parametrize("bleed", [0, 3])
def test_crop_marks_point_at_every_cut_and_colour_covers_the_bleed(deck, bleed):
    with pymupdf.open(deck(CELLAR, "--only", "clues", "--bleed", bleed)) as document:
        page = document[1]
        cuts, shapes = [side.cut for side in sides_on(page)], page.get_drawings()
    marks = [s["rect"] for s in shapes if s["color"] == (0, 0, 0)]
    upright = {round(mark.x0) for mark in marks if mark.width == 0}
    level = {round(mark.y0) for mark in marks if mark.height == 0}
    assert upright == {round(x) for cut in cuts for x in (cut.x0, cut.x1)}
    assert level == {round(y) for cut in cuts for y in (cut.y0, cut.y1)}
    assert not any(
        cut.contains(end) for cut in cuts for mark in marks for end in (mark.tl, mark.br)
    )
    assert {size_of(s["rect"]) for s in shapes if s["fill"]} == {(56 + 2 * bleed, 87 + 2 * bleed)}


def test_the_death_card_has_its_own_colour_and_markup_is_set(deck):
    case = case_with(lambda name: "a **heavy** *slanted* word" if name == "story1" else name)
    spans = {s["text"]: s for front, _ in cards_in(deck(case)) for s in front.spans}
    assert spans["heading1"]["color"] == spans["where3"]["color"] != spans["† when2"]["color"]
    assert "Bold" in spans["heavy"]["font"]
    assert "Italic" in spans["slanted"]["font"]


def test_only_reprints_the_named_cards(deck):
    cards = cards_in(deck(CELLAR, "--only", "2b, 4,clue:1", "--only", "time cards,4"))
    assert [back.text for _, back in cards] == ["4", "1", "2B", "Time card", "Time card"]
    assert "ashes" in cards[0][0].text


def test_long_text_shrinks_and_long_words_break_inside_the_card(deck):
    text = "Ada buys a lamp. " * 75 + "W" * 80
    [(front, _)] = cards_in(deck(cellar(SCENE, f"text: {text}"), "--only", 1))
    assert squeezed(text) in squeezed(front.text)
    assert 7 <= min(span["size"] for span in front.spans) < 10
    assert all(front.cut.contains(span["bbox"]) for span in front.spans)


def test_text_that_cannot_fit_is_named_with_enough_to_cut(run, deck, tmp_path):
    text = "Ada buys a lamp. " * 200
    output = saved(tmp_path, "the old deck", "deck.pdf")
    case = cellar(SCENE, f"text: {text}", "The steps are slick.", text)
    result = run("print", saved(tmp_path, case), "-o", output)
    assert (result.status, output.read_text()) == (1, "the old deck")
    cuts = re.findall(r"error: (\w+ \d) is \d+ lines too long.* cut about ([\d,]+) ", result.err)
    assert [card for card, _ in cuts] == ["story 1", "clue 2"]
    story, clue = (text[: -int(cut.replace(",", ""))] for _, cut in cuts)
    assert cards_in(deck(cellar(SCENE, f"text: {story}", "The steps are slick.", clue)))


def test_endings_too_long_for_one_card_go_on_two(deck):
    text = "It all ends. " * 130
    case = cellar("Ada dies.", f"First. {text}", "Ada lives.", f"Second. {text}")
    fronts = [front.text for front, _ in cards_in(deck(case, "--only", "endings"))]
    assert [("First" in front, "Second" in front) for front in fronts] == [
        (True, False),
        (False, True),
    ]


def test_text_stays_text(deck):
    assert squeezed(pdf_text(deck(hostile_case()))).count(squeezed(" ".join(HOSTILE))) == 4


def test_a_character_that_no_font_has_is_named_until_a_font_is_added(run, tmp_path):
    path = saved(tmp_path, cellar(SCENE, "text: Zażółć Ελλάδα Привет ক"))
    result = run("print", path, "-o", tmp_path / "deck.pdf")
    assert result.status == 0
    assert re.findall(r"character (.) \(.*\) on (.*)", result.err) == [("ক", "story 1")]
    (tmp_path / "bengali.otf").write_bytes(pymupdf.Font(script=pymupdf.UCDN_SCRIPT_BENGALI).buffer)
    result = run("print", path, "-o", tmp_path / "deck.pdf", "--font", tmp_path / "bengali.otf")
    assert (result.status, "warning" in result.err) == (0, False)
    assert "ক" in pdf_text(tmp_path / "deck.pdf")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "deck.png"], "must end in .pdf"),
        (["-o", "case.yaml"], "also the input"),
        (["-o", "d.pdf", "--only", "1,9"], "no card `9`"),
        (["-o", "d.pdf", "--only", "1D"], "no card `1D`"),
        (["-o", "d.pdf", "--only", ","], "names no card"),
        (["-o", "d.pdf", "--bleed", "nan"], "from 0 to 5"),
        (["-o", "d.pdf", "--font", "gone.ttf"], "no font file"),
        (["-o", "d.pdf", "--font", "case.yaml"], "holds no font"),
    ],
)
def test_a_wrong_call_names_its_cause_and_writes_nothing(run, folder, arguments, cause):
    here = folder({"case.yaml": CELLAR})
    result = run("print", "case.yaml", *arguments)
    assert result.status == 2
    assert cause in result.err
    assert [path.read_text() for path in here.iterdir()] == [CELLAR]


def test_an_undefined_game_shows_its_errors(run, tmp_path):
    path = saved(tmp_path, cellar("  - {card: 1B, points: -1}\n", ""))
    result = run("print", path, "-o", tmp_path / "deck.pdf")
    assert (result.status, (tmp_path / "deck.pdf").exists()) == (1, False)
    assert "missing-fate" in result.err


def test_without_typst_one_line_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = run("print", saved(tmp_path, CELLAR), "-o", tmp_path / "deck.pdf")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert '"typst>=' in result.err
