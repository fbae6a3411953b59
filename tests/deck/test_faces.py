"""What the cards look like, and how their text is set."""

import io
from itertools import combinations

import pymupdf
import pytest
from PIL import Image, ImageStat

from tests.helpers.decks import MM, as_image, share_of, spans_on
from tests.helpers.paper import case_with, pdf_text
from tests.helpers.samples import CELLAR, SCENE, cellar, document
from undo_author.assets.case_folder import CaseFolder
from undo_author.deck.products import preview
from undo_author.words.catalogue import Words
from undo_author.words.quotes import with_own_quotes


@pytest.fixture
def faces(deck):
    """The pages of the named cards, cut to size: each front, then its back."""

    def pages(case, cards, *options):
        path = deck(case, "--single", "--bleed", 0, "--only", cards, *options)
        return list(pymupdf.open(stream=path.read_bytes()))

    return pages


def with_texts(language="en", **texts):
    return case_with(lambda name: texts.get(name, name)) | {"language": language}


def lightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def lines_on(page):
    return [line.strip().replace("\xad", "-") for line in page.get_text().splitlines()]


def test_plus_zero_and_minus_differ_in_grey_and_their_backs_do_not(faces):
    pages = faces(case_with(str), "fates")
    field = pymupdf.Rect(5, 12, 51, 45) * MM
    greys = [lightness(as_image(page, field)) for page in pages[::2]]
    assert all(abs(a - b) > 60 for a, b in combinations(greys, 2))
    backs = [lightness(as_image(page)) for page in pages[1::2]]
    assert max(backs) - min(backs) < 1


def test_the_death_cards_back_stands_out_in_grey(faces):
    first, death, third = (lightness(as_image(p)) for p in faces(case_with(str), "stories")[1::2])
    assert death - max(first, third) > 90


def test_a_short_text_does_not_leave_the_card_blank(faces):
    for page in faces(case_with(str), "3,clue:2,1C,S1")[::2]:
        assert share_of(as_image(page), (252, 249, 242)) < 0.6


def test_markup_is_set_in_prose_and_titles(faces):
    case = with_texts(
        story1="a **heavy** *slanted* word",
        heading1="The *Marigold*",
        when1="**May**",
        title="*Wreck*",
    )
    front, back = ({s["text"].strip(): s["font"] for s in spans_on(p)} for p in faces(case, "1"))
    assert "Bold" in front["heavy"]
    assert "Ital" in front["slanted"]
    for fonts in (front, back):
        assert ("Ital" in fonts["Marigold"], "Ital" in fonts["The"]) == (True, False)
        assert ("Bold" in fonts["May"], "Ital" in fonts["Wreck"]) == (True, True)


@pytest.mark.parametrize("gap", ["\xad", "\u200b", "-", "–", "/"])
def test_a_word_breaks_at_its_own_marks_first(faces, gap):
    parts = ["Kraftfahrzeug", "Haftpflicht", "Versicherungs", "Bescheinigung", "Durchschlag"]
    lines = lines_on(faces(with_texts("de", clue1=gap.join(parts)), "clue:1")[0])[2:-1]
    assert len(lines) > 1
    assert all(line.rstrip("-–/\u200b").endswith(tuple(parts)) for line in lines)


def test_words_are_hyphenated_by_the_language(faces):
    word = "Bezirksschornsteinfegermeisterinnenversammlung"
    syllables = "Be zirks schorn stein fe ger meis te rin nen ver samm lung".split()  # noqa: SIM905
    starts = {"".join(syllables[:n]) + "-" for n in range(len(syllables))}
    front, back = faces(with_texts("de", clue1=word, cluetitle1=word), "clue:1")
    assert len(starts.intersection(lines_on(front))) >= 1
    assert len(starts.intersection(lines_on(back))) == 1


@pytest.mark.parametrize("word", ["W" * 30, "**WWWWWWW**" + "W" * 9, "1234-" * 9, "—" * 30])
def test_no_word_runs_over_the_frame(faces, word):
    for page in faces(
        with_texts(clue1=word, cluetitle1=word, fateA=word, rule=word), "clue:1,fates"
    ):
        assert all(4 * MM < s["bbox"][0] < s["bbox"][2] < 52 * MM for s in spans_on(page))


@pytest.mark.parametrize(
    ("language", "typed", "set"),
    [
        (
            "en",
            """"It's 'odd'," she said—"the '68 one.\"""",
            "“It’s ‘odd’,” she said—“the ’68 one.”",
        ),
        ("en", """"'Run'" and the boys' dog""", "“‘Run’” and the boys’ dog"),
        (
            "de",
            """"Geht's?" Sie sagt: "Er rief 'Halt'.\"""",
            "„Geht’s?“ Sie sagt: „Er rief ‚Halt‘.“",
        ),
        ("de", "„Halb getippt\", so'n Fall", "„Halb getippt“, so’n Fall"),
        ("zh", '他说："你好。"她说"再见"。', "他说：“你好。”她说“再见”。"),
        ("ja", '彼は"はい"と言った', "彼は「はい」と言った"),
        ("fr", '" Oui ", dit-il. Puis : " Non "', "« Oui », dit-il. Puis : « Non »"),
        ("en", 'A 2"x4" beam. "...and so "on"', "A 2”x4” beam. “...and so “on”"),
        ("de_CH", '"Grüezi"', "«Grüezi»"),
        ("he", 'צה"ל', 'צה"ל'),
    ],
)
def test_quotes_are_the_languages_own(language, typed, set):
    assert with_own_quotes(typed, language) == set


def test_quotes_reach_the_card_around_markup(faces):
    assert "„Halt!“" in lines_on(faces(with_texts("de", clue1='"**Halt**!"'), "clue:1")[0])


def test_right_to_left_text_starts_at_the_right_and_signs_stay_whole(faces):
    hebrew = with_texts("he", story1="השער חלוד", heading1="הטחנה", optionA="שמנו", fateB="בחוץ")
    story, back, fate, fate_back = faces(hebrew, "1,1B")
    spans = {span["text"].strip(): pymupdf.Rect(span["bbox"]) for span in spans_on(story)}
    assert spans["השער חלוד"].x1 > 72 * MM
    assert min(spans["1"].x0, spans["A"].x0) > 65 * MM
    assert "−1" in lines_on(fate)
    english = as_image(faces(with_texts(), "1B")[1])
    assert as_image(fate_back).tobytes() == english.tobytes()
    assert "1" in lines_on(back)


@pytest.mark.parametrize(("language", "marks"), [("en", "R1 R2 R3"), ("de", "A1 A2 A3")])
def test_a_case_without_instructions_can_have_the_usual_rules(faces, language, marks):
    pages = faces(f"language: {language}\ndeck: {{usual_rules: true}}\n{CELLAR}", "instructions")
    assert [lines_on(page)[0] for page in pages[1::2]] == marks.split()
    assert Words(language)("count.time_cards", n=2) in " ".join(lines_on(pages[0]))


@pytest.mark.parametrize("colour", ["#ffffff", "#ffe000", "#777777", "#000000"])
def test_type_is_legible_on_any_colour(faces, colour):
    front, back = faces(case_with(str) | {"deck": {"colours": {"clues": colour}}}, "clue:1")
    ground = tuple(bytes.fromhex(colour[1:]))
    assert as_image(back).getpixel((3, 3)) == pytest.approx(ground, abs=2)
    for page in (front, back):
        [title] = [span for span in spans_on(page) if span["text"] == "cluetitle1"]
        dark, light = as_image(page, title["bbox"]).convert("L").getextrema()
        assert light - dark > 100


def test_own_fonts_are_used_from_the_cases_folder_only(run, faces, folder):
    # Both have digits, which the built-in font would set if they were only a fallback.
    bengali, devanagari = (
        pymupdf.Font(script=s).buffer
        for s in (pymupdf.UCDN_SCRIPT_BENGALI, pymupdf.UCDN_SCRIPT_DEVANAGARI)
    )
    case = "deck:\n  fonts: {text: fonts, headings: b.otf}\n" + cellar(SCENE, "text: '42'")
    here = folder(
        {
            "case/fonts/a.otf": bengali,
            "case/b.otf": devanagari,
            "a.otf": devanagari,
            "case/a.yaml": case,
        }
    )
    fonts = {s["text"]: s["font"] for s in spans_on(faces(here / "case/a.yaml", "1")[0])}
    assert ("Bengali" in fonts["42"], "Devanaga" in fonts["1"]) == (True, True)
    (here / "case/a.yaml").write_text(f"deck:\n  fonts: {{text: ../a.otf}}\n{CELLAR}")
    result = run("print", here / "case/a.yaml", "-o", "deck.pdf")
    assert (result.status, "outside the case's folder" in result.err) == (2, True)


def test_print_warns_of_placeholders(deck):
    path = deck(with_texts(story3="TODO the scene", optionB="TODO", clue1="No TODO here"))
    assert "warning: TODO is still printed on story 1 and story 3\n" in deck.said
    assert "TODO the scene" in pdf_text(path)


@pytest.mark.parametrize(("text", "fits"), [("Short.", True), ("Ada buys a lamp. " * 200, False)])
def test_a_preview_is_two_images_and_says_whether_the_text_fits(text, fits):
    case = document(cellar(SCENE, f"text: {text}")).case
    shown = preview(case, Words("en"), CaseFolder("case.yaml"), "story", 0)
    assert [Image.open(io.BytesIO(face)).size for face in shown[:2]] == [(945, 1417)] * 2
    assert (not shown.overflows) == fits
