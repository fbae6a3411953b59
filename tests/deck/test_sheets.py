"""The deck on sheets, for a printer at home."""

import re
import sys

import pymupdf
import pytest
from PIL import ImageStat

from tests.helpers.decks import (
    FRAME,
    MM,
    NAMED,
    as_image,
    cards_in,
    grown,
    named_size,
    sides_on,
    size_of,
    spans_on,
)
from tests.helpers.paper import HOSTILE, case_with, hostile_case, pdf_text, saved, squeezed
from tests.helpers.samples import CELLAR, NESTED_CASE, SCENE, cellar
from tests.helpers.samples import document as checked
from undo_author.workspace import printing

ADD_UP, SEALED = "First add up the points of your fates", "Read only when the game is over"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("fold", [[], ["--fold"]], ids=["duplex", "fold"])
@pytest.mark.parametrize("bleed", [0, 5])
def test_each_back_lies_behind_its_own_front_and_gives_nothing_away(deck, paper, fold, bleed):
    path = deck(case_with(str), "--paper", paper, "--bleed", bleed, *fold)
    cards = cards_in(path, bool(fold))
    # The case's title is `title`.
    assert [(front.text, back.text) for front, back in cards] == [
        (
            "1 heading1 when1 where1 story1 A optionA B optionB C optionC title",
            "1 Story heading1 when1 where1 title",
        ),
        (
            "2 † Circumstances of death when2 story2 title",
            "2 † Circumstances of death † when2 title",
        ),
        ("3 where3 story3 title", "3 Story where3 title"),
        ("R1 instructiontitle instruction title", "R1 Instructions title"),
        (
            f"Endings {ADD_UP} 1 and below lost 2 and up ★ the death is prevented won title",
            f"Endings {SEALED} {ADD_UP} title",
        ),
        ("1 cluetitle1 clue1 title", "1 Clue cluetitle1 title"),
        ("2 Clue clue2 title", "2 Clue title"),
        ("3 Clue clue3 title", "3 Clue title"),
        ("+2 1A fateA title", "1A Fate title"),
        ("−1 1B fateB title", "1B Fate title"),
        ("0 1C fateC rule title", "1C Fate title"),
        ("Time card title", "Time card title"),
        ("Magnifier title", "Magnifier title"),
        ("S1 solutiontitle solution title", f"S1 Solution {SEALED} title"),
    ]
    assert [front.size for front, _ in cards] == [(80, 120)] * 5 + [(56, 87)] * 8 + [(80, 120)]
    assert [front.page for front, _ in cards].count(cards[-1][0].page) == 1
    assert "-notes" not in pdf_text(path)


@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize(
    "way", [["--paper", "letter"], ["--fold", "--bleed", 3]], ids=["duplex", "fold"]
)
def test_backs_lie_behind_their_fronts_at_every_named_size(deck, name, way):
    case = case_with(str) | {"deck": {"sizes": {"large": name, "small": name}}}
    cards = cards_in(deck(case, *way), "--fold" in way, [named_size(name)])
    assert len(cards) == 14
    for front, back in cards:
        assert back.text.split()[0] in front.text.split()[:2]
    with pymupdf.open(deck(case, *way, "--only", "solutions,stories")) as document:
        assert not [
            page
            for page in document
            if "S1" in page.get_text() and "story" in page.get_text().lower()
        ]


def test_offset_moves_the_backs_and_the_ring_on_the_cover(deck):
    path = deck(CELLAR, "--offset", "-1.5,2")
    assert cards_in(path, offset=(-1.5, 2))
    with pymupdf.open(path) as document:
        front, back = ([s["rect"] for s in document[n].get_drawings()] for n in (0, 1))
        width = document[0].rect.width
    [across], [upright] = ([r for r in front if size_of(r) == s] for s in ((28, 0), (0, 28)))
    [ring] = [rect for rect in back if size_of(rect) == (2, 2)]
    middle = (ring.tl + ring.br) / 2
    assert middle.x == pytest.approx(width - upright.x0 - 1.5 * MM, abs=0.05)
    assert middle.y == pytest.approx(across.y0 + 2 * MM, abs=0.05)
    ticks = {round((r.x0 - width + upright.x0) / MM, 1) for r in back if r.width == 0}
    assert ticks == set(range(-5, 6))


@pytest.mark.parametrize("way", [[], ["--fold", "--low-ink", "--paper", "letter"]])
def test_the_cover_has_a_true_ruler_and_gives_nothing_away(deck, way):
    with pymupdf.open(deck(case_with(str), *way)) as document:
        text, spans = document[0].get_text(), spans_on(document[0])
        [ruler] = [
            s for s in document[0].get_drawings() if len(s["items"]) > 100 and s["rect"].width > 200
        ]
    ticks = [start.x for _, start, end in ruler["items"] if end.y < start.y]
    assert [(x - ticks[0]) / MM for x in ticks] == pytest.approx(range(101), abs=0.01)
    assert "without reading" in text
    assert not re.search("story1|optionA|clue1|fateA|solutiontitle", text)
    boxes = [grown(pymupdf.Rect(span["bbox"]), -2.5) for span in spans]
    assert not [a for n, a in enumerate(boxes) for b in boxes[:n] if a.intersects(b)]


def test_low_ink_uses_a_fraction_of_the_ink(deck):
    def ink(*options):
        with pymupdf.open(deck(CELLAR, *options)) as document:
            return sum(255 - ImageStat.Stat(as_image(p).convert("L")).mean[0] for p in document)

    assert ink("--low-ink") < ink() / 6


def test_a_deck_set_in_batches_is_the_same_deck(deck, monkeypatch):
    whole = [(front.text, back.text) for front, back in cards_in(deck(CELLAR))]
    monkeypatch.setattr(printing, "BATCH", 3)
    assert [(front.text, back.text) for front, back in cards_in(deck(CELLAR))] == whole


def letters(text):
    return "".join(filter(str.isalnum, text))


def test_a_full_deck_is_whole_lined_up_and_inside_its_frames(deck):
    case = checked(NESTED_CASE.read_bytes()).case
    cards = cards_in(deck(NESTED_CASE))
    assert len(cards) == pytest.approx(82, abs=3)
    for pile, name in ((case.stories, "number"), (case.clues, "number"), (case.fates, "id")):
        for card in filter(lambda card: card.text, pile):
            text = letters(card.text)
            [back] = [back for front, back in cards if text in letters(front.text)]
            assert back.text.split()[0] == str(getattr(card, name))
    for side in (side for card in cards for side in card):
        frame = grown(side.cut, -FRAME)
        assert all(frame.contains(span["bbox"]) for span in side.spans)
        assert side.spans[-1]["text"] == case.title
        assert all(span["size"] >= 7 for span in side.spans[:-1])
    assert {"A1", "L1"} <= {back.text.split()[0] for _, back in cards}
    assert any("Nehmt 1 zusätzliche Zeitkarte." in front.text for front, _ in cards)


@pytest.mark.parametrize("bleed", [0, 3])
def test_crop_marks_point_at_every_cut_and_colour_covers_the_bleed(deck, bleed):
    with pymupdf.open(deck(CELLAR, "--only", "clues", "--bleed", bleed)) as document:
        page = document[1]
        cuts, shapes = [side.cut for side in sides_on(page)], page.get_drawings()
    marks = [
        pymupdf.Rect(a, b) for s in shapes if s["color"] == (0, 0, 0) for _, a, b in s["items"]
    ]
    upright = {round(mark.x0) for mark in marks if mark.width == 0}
    level = {round(mark.y0) for mark in marks if mark.height == 0}
    assert upright == {round(x) for cut in cuts for x in (cut.x0, cut.x1)}
    assert level == {round(y) for cut in cuts for y in (cut.y0, cut.y1)}
    inked = [grown(cut, (bleed + 0.5) * MM) for cut in cuts]
    assert not any(
        area.contains(end) for area in inked for mark in marks for end in (mark.tl, mark.br)
    )
    grounds = [
        s for s in shapes if s["fill"] and size_of(s["rect"]) == (56 + 2 * bleed, 87 + 2 * bleed)
    ]
    assert len(grounds) == len(cuts)


def test_only_reprints_the_named_cards(deck):
    cards = cards_in(deck(CELLAR, "--only", "2b, 4,clue:1", "--only", "time cards,4"))
    assert [back.text.split()[0] for _, back in cards] == ["4", "1", "2B", "Time", "Time"]
    assert "ashes" in cards[0][0].text
    assert (cards[0][0].page, len(cards_in(deck(case_with(str), "--only", "s1,R1")))) == (0, 2)


def test_long_text_shrinks_and_long_words_break_inside_the_card(deck):
    text = "Ada buys a lamp. " * 75 + "W" * 80
    [(front, _)] = cards_in(deck(cellar(SCENE, f"text: {text}"), "--only", 1))
    assert letters(text) in letters(front.text)
    assert 7 <= min(span["size"] for span in front.spans[:-1]) < 10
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
    assert [("First." in front, "Second." in front) for front in fronts] == [
        (True, False),
        (False, True),
    ]


def test_text_stays_text(deck):
    def plainly(text):
        return re.sub('[-\xad“”"]', "", squeezed(text))

    assert plainly(pdf_text(deck(hostile_case()))).count(plainly(" ".join(HOSTILE))) == 4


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
        (["-o", "d.pdf", "--only", ","], "is empty"),
        (["-o", "d.pdf", "--bleed", "nan"], "from 0 to 5"),
        (["-o", "d.pdf", "--offset", "2"], "two numbers"),
        (["-o", "d.pdf", "--offset", "nan,9"], "two numbers"),
        (["-o", "d.pdf", "--offset", "1,1", "--fold"], "choose one"),
        (["-o", "d.pdf", "--single", "--png"], "choose one"),
        (["-o", "d.pdf", "--png"], "name a folder"),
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
