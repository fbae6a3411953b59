"""`report --manuscript`."""

import html
import re

import pymupdf
import pytest
from markdown_it import MarkdownIt

from tests.helpers.decks import spans_on
from tests.helpers.paper import HOSTILE, case_with, hostile_case, pdf_text, saved, squeezed
from tests.helpers.samples import NESTED_CASE, cellar, document
from undo_author.views.manuscript import count_words
from undo_author.words.card_markup import plain

FORMATS = ["pdf", "html", "md"]


@pytest.fixture
def manuscript(run, tmp_path):
    def write(case, format, *options, status=0):
        path = tmp_path / f"out.{format}"
        result = run("report", saved(tmp_path, case), "--manuscript", "-o", path, *options)
        assert result.status == status, result.err
        return path

    return write


def as_html(path):
    text = path.read_text("utf-8")
    return MarkdownIt().enable("table").render(text) if path.suffix == ".md" else text


def text_of(path):
    if path.suffix == ".pdf":
        return pdf_text(path)
    return html.unescape(
        re.sub("(?s)<nav.*?</nav>|<[^>]*>", "", as_html(path).split("</style>")[-1])
    )


@pytest.mark.parametrize("format", FORMATS)
def test_a_scene_stands_together_and_all_is_in_reading_order(manuscript, format):
    text = text_of(manuscript(case_with(lambda name: f"={name}="), format))
    assert " ".join(name for name in re.findall(r"=(\S+?)=", text) if name != "title") == (
        "author instructiontitle instruction heading1 when1 where1 story1 cluetitle1 clue1 "
        "optionA fateA optionB fateB optionC fateC rule when2 story2 clue2 where3 story3 clue3 "
        "lost won solutiontitle solution"
    )
    assert "4 words · 13 in the whole scene" in text
    assert "Inall16254" in squeezed(text)
    assert "=fateA-notes=" in text_of(manuscript(case_with("={}=".format), format, "--notes"))


@pytest.mark.parametrize("format", FORMATS)
def test_no_word_of_a_full_case_is_lost(manuscript, format):
    def letters(text):
        return "".join(filter(str.isalnum, text))

    source = NESTED_CASE.read_text("utf-8")
    case, text = document(source).case, text_of(manuscript(source, format))
    text = letters(re.sub(r"\S+ · Manuskript \d+ / \d+", "", text))
    options = [option for story in case.stories for option in story.options]
    for card in (*case.stories, *case.clues, *options, *case.fates, *case.endings, *case.solutions):
        assert letters(plain(card.text)) in text


@pytest.mark.parametrize("format", FORMATS)
def test_text_stays_text(manuscript, format):
    text = re.sub('[“”"]', "", squeezed(text_of(manuscript(hostile_case(), format))))
    assert text.count(squeezed(" ".join(HOSTILE)).replace('"', "")) >= 4


@pytest.mark.parametrize("format", ["html", "md"])
def test_bold_and_italics_are_set_wherever_they_stand(manuscript, format):
    texts = {"story1": 'a**"b"**c *d* **e***.* ***f***\n- g\n\nh', "heading1": "The *Marigold*"}
    page = as_html(manuscript(case_with(lambda name: texts.get(name, name)), format))
    page = html.unescape(re.sub("strong>", "b>", page).replace("em>", "i>"))
    assert 'a<b>"b"</b>c <i>d</i>' in page
    assert "The <i>Marigold</i>" in page
    assert re.search(r"f</[bi]></[bi]>\s*(<br>)?- g</p>\s*<p[^>]*>h</p>", page)


def test_the_pdf_sets_markup_and_keeps_its_margin(manuscript):
    texts = {"story1": "a **heavy** word " + "W" * 90, "when1": "*May*"}
    with pymupdf.open(manuscript(case_with(lambda name: texts.get(name, name)), "pdf")) as pages:
        spans = [span for page in pages for span in spans_on(page)]
    fonts = {span["text"]: span["font"] for span in spans}
    assert ("Bold" in fonts["heavy"], "Ital" in fonts["May"]) == (True, True)
    assert max(span["bbox"][2] for span in spans) < 162 * 72 / 25.4


def test_an_unfinished_case_keeps_its_stray_cards(manuscript):
    case = cellar("{card: 1B, points: -1}", "{card: 9B, points: -1, text: Astray.}")
    assert re.search("(?s)to no story.*Fate 9B.*Astray", text_of(manuscript(case, "md", status=1)))
    assert not manuscript("title: [", "html", status=1).exists()


def test_it_cannot_be_free_of_spoilers(manuscript):
    assert not manuscript(cellar(), "md", "--spoiler-free", status=2).exists()


@pytest.mark.parametrize(
    ("text", "count"),
    [("It's a **well**-known fact – 42!", 5), ("one—two\n\n- three", 3), ("漢字 ok", 3), ("", 0)],
)
def test_words_are_counted_as_an_editor_would(text, count):
    assert count_words(text) == count
