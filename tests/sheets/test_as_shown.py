"""`import` reads what a person sees: as openpyxl writes it, and as LibreOffice saves it again."""

import random
from contextlib import chdir
from decimal import Decimal
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from tests.helpers.sheets import imported, needs_libreoffice, refused, save_again
from undo_author.sheets.number_formats import number_as_shown
from undo_author.sheets.rich_text import with_markup
from undo_author.words.card_markup import Run, paragraphs

BOOKS = {}
NUMBERS = {
    '"$"#,##0.00': (1500, "$1,500.00"),
    "#,##0.00\\ [$€-407]": (12.5, "12.50 €"),
    '0.0" km"': (3.25, "3.3 km"),
    "0%": (0.126, "13%"),
    "#,##0;[Red]\\(#,##0\\)": (-1200, "(1,200)"),
    '"Room "000': (7, "Room 007"),
    "General": (1961, "1961"),
}


def built(fill):
    BOOKS[fill.__name__] = fill
    return fill


def sheet(book, title, *rows, merged=""):
    made = book.create_sheet(title)
    for row in rows:
        made.append(row)
    for cells in merged.split():
        made.merge_cells(cells)
    return made


def rich(*pieces):
    """A piece is a text, or a text with the letters b, i and s for its look."""

    def block(text, look):
        return TextBlock(InlineFont(b="b" in look, i="i" in look, strike="s" in look), text)

    return CellRichText([x if isinstance(x, str) else block(*x) for x in pieces])


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    root = tmp_path_factory.mktemp("books")
    for name, fill in BOOKS.items():
        book = Workbook()
        book.remove(book.active)
        fill(book)
        book.save(root / f"{name}.xlsx")
    return root


@pytest.fixture(
    scope="module",
    params=["", *(pytest.param(kind, marks=needs_libreoffice) for kind in ("xlsx", "ods"))],
)
def saved(request, books):
    if kind := request.param:
        with chdir(books):
            save_again(sorted(books.glob("*.xlsx")), kind, "--convert-to", kind)
    return lambda fill: books / kind / f"{fill.__name__}.{kind or 'xlsx'}"


@built
def merged(book):
    sheet(
        book,
        "stories",
        ["The Mill"],
        ["number", "when", "where", "text", "needs", "A", "B", "points A", "points B"],
        [1, "Monday", "Mill", "One.", "rust", "Go.", "Stay.", 1],
        [2, "Tuesday", None, "Two."],
        [3, "Friday at the race", None, "Three."],
        [None, None, None, "And more."],
        merged="A1:E1 C3:C4 E3:E4 H3:I3 A5:A6 B5:C6",
    )
    options = [[2, "A", "Oil."], [None, "B", "Wait."], [None, "C", "Run."]]
    sheet(book, "options", ["story", "letter", "text"], *options, merged="A2:A4")
    sheet(book, "clues", ["number", "text"], [1, "Tall."], [], [2, "Low."], merged="A2:A3 B2:B3")


def test_a_merged_cell_counts_for_each_row(run, saved):
    draft, notes = imported(run, saved(merged))
    assert [(s.number, s.where, s.needs, s.text) for s in draft.stories[:2]] == [
        (1, "Mill", "rust", "One."),
        (2, "Mill", "rust", "Two."),
    ]
    assert [story.text for story in draft.stories[2:]] == ["Three.\nAnd more."]
    assert [option.text for option in draft.stories[1].options] == ["Oil.", "Wait.", "Run."]
    assert [(str(fate.id), fate.points) for fate in draft.fates] == [("1A", 1), ("1B", 1)]
    assert [clue.text for clue in draft.clues] == ["Tall.", "Low."]
    assert notes.count("(when): This cell is merged with column C") == 1


@built
def an_option_a_row(book):
    sheet(
        book,
        "stories",
        ["number", "text", "option", "option text", "points"],
        [1, "One.", "B", "Stay.", 2],
        [None, None, "A", "Go.", -1],
        [2, "Two.", None, "Oil.", 0],
        [None, None, None, "Wait.", 1],
        [2, "Two.", None, "Run.", None],
        [3, "Three."],
        merged="A2:A3 B2:B3",
    )


def test_a_story_stands_over_its_options(run, saved):
    draft, notes = imported(run, saved(an_option_a_row))
    assert [{o.label: o.text for o in story.options} for story in draft.stories] == [
        {"A": "Go.", "B": "Stay."},
        {"A": "Oil.", "B": "Wait.", "C": "Run."},
        {},
    ]
    assert {str(f.id): f.points for f in draft.fates} == {"1A": -1, "1B": 2, "2A": 0, "2B": 1}
    assert notes.count("were given A, B, C") == 1


@built
def formatted(book):
    clues = sheet(
        book,
        "clues",
        ["number", "title", "text", "reveals"],
        [
            1,
            "Gate",
            rich("At the ", ("gate ", "b"), "for ", ("Tom", "s"), " a ", ("man", "i"), "."),
        ],
        [2, "Cut", "All of this is cut."],
        [3, rich("A ", ("key", "i")), "A letter.", rich(("rust", "b"), (", oil", "s"))],
        [4, "Gone", rich("5 * 3 is ", ("so\n\nvery", "bi"), " odd", (" indeed", "s"), ".")],
        [5, None, rich(("Mühl", "i"), "e")],
    )
    clues["B2"].font = Font(b=True)
    clues["C4"].font = Font(i=True)
    for cell in (*clues[3], clues["B5"]):
        cell.font = Font(strike=True)


def test_formatted_words(run, saved):
    draft, notes = imported(run, saved(formatted))
    assert [(clue.title, clue.text) for clue in draft.clues] == [
        ("Gate", "At the **gate** for a *man*."),
        ("A *key*", "A letter."),
        ("", "5 * 3 is ***so***\n\n***very*** odd."),
        ("", "Mühle"),
    ]
    assert draft.clues[1].reveals == ("rust",)
    for said in ("`Tom`", "`Gone`", "struck-out row 3", "A whole cell", "cannot mark them"):
        assert said in notes


@pytest.mark.parametrize("seed", range(5))
def test_markup_reads_back_as_the_cell_looked(seed):
    def looks(runs):
        return [(x, run.bold, run.italic) for run in runs for x in run.text if not x.isspace()]

    dice = random.Random(seed)
    for _ in range(200):
        texts = dice.choices(["mill", " ", "old ", " gate", ".", "\n", "\n\n", "Ab"], k=6)
        runs = [Run(text, dice.random() < 0.4, dice.random() < 0.4) for text in texts]
        read_back = [run for block in paragraphs(with_markup(runs)) for run in block]
        assert looks(read_back) == looks(runs)


@built
def hidden(book):
    sheet(book, "Stories", ["number", "text"], [1, "Old."]).sheet_state = "hidden"
    rows = [[1, "Was.", "One.", "rust"], [2, "Was.", "Cut."], [2, "Was.", "Two."]]
    stories = sheet(book, "Rewrite", ["number", "text", "text", "needs"], *rows)
    stories.row_dimensions[3].hidden = True
    stories.column_dimensions["B"].hidden = stories.column_dimensions["D"].hidden = True
    sheet(book, "Clues", ["number", "text"], [1, "Old."]).sheet_state = "hidden"
    sheet(book, "Clues reworked", ["number", "text"], [1, "New."])
    sheet(book, "Facts", ["id", "text"], ["rust", "It rusts."]).sheet_state = "hidden"


def test_what_is_visible_wins(run, saved):
    draft, notes = imported(run, saved(hidden))
    assert [(story.text, story.needs) for story in draft.stories] == [
        ("One.", "rust"),
        ("Two.", None),
    ]
    assert ([clue.text for clue in draft.clues], len(draft.facts)) == (["New."], 1)
    for said in (
        "sheet Stories: Left out, since it is hidden. The stories were read from sheet Rewrite",
        "sheet Facts: Read as the facts, though it is hidden",
        "Left out the hidden row 3",
        "Read the hidden column D",
        "B (`text`, hidden)",
    ):
        assert said in notes


@built
def rivals(book):
    sheet(book, "Stories", ["number", "text"], [1, "One."])
    sheet(book, "Stories (2)", ["number", "text"], [1, "Another."])


def test_two_visible_versions_are_an_error(run, saved, folder):
    folder({})
    assert "sheet Stories and sheet Stories (2) both hold" in refused(run, saved(rivals), status=2)


@built
def commented(book):
    threaded = "[Threaded comment]\n\nSee https://example.org/?linkid=870924\n\nComment:\n    Why?"
    header = ["number", "text", "notes", "clue", "A", "when"]
    stories = sheet(book, "stories", header, [1, "One.", "Mine.", "Rust.", "Go."])
    said = {"B1": "Short!", "B2": "Redo.", "D2": threaded, "E2": "Weak.", "F2": "When?", "A9": "Hm"}
    for place, text in said.items():
        stories[place].comment = Comment(text, "An editor")
    sheet(book, "settings", ["title", "Mill"])["B1"].comment = Comment("Dull.", "An editor")


def test_comments_go_to_notes(run, saved):
    draft, notes = imported(run, saved(commented))
    (story,) = draft.stories
    assert (story.notes, story.options[0].notes) == ("Mine.\nRedo.\nWhen?", "Weak.")
    assert (draft.clues[0].notes, draft.notes) == ("Why?", "Dull.")
    assert all(said in notes for said in ("Put 4 comments", "comment `Short!`", "comment `Hm`"))


@built
def numbers(book):
    rows = [[n, value] for n, (value, _) in enumerate(NUMBERS.values(), 1)]
    clues = sheet(book, "clues", ["number", "text"], *rows)
    for row, code in enumerate(NUMBERS, 2):
        clues.cell(row, 2).number_format = code
    sheet(book, "fates", ["card", "points"], ["1A", 2])["B2"].number_format = '+0" points"'


def test_a_number_in_a_text_column_reads_as_shown(run, saved):
    draft, _ = imported(run, saved(numbers))
    assert [clue.text for clue in draft.clues] == [shown for _, shown in NUMBERS.values()]
    assert draft.fates[0].points == 2


@pytest.mark.parametrize("code", ["# ?/?", "0.00E+00", "000-0000", "[>5]0;0.0", "0,", ";;;"])
def test_a_number_format_beyond_us_is_not_guessed_at(code):
    assert number_as_shown(Decimal("1.5"), code) == ""


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    header = "<table:table-cell><text:p>text</text:p></table:table-cell>"
    table = f"<table:table-row>{header}</table:table-row>{rows}"
    with ZipFile("case.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet {spaces}><table:table table:name="clues">{table}</table:table>'
            "</office:spreadsheet>",
        )
    return "case.ods"


@pytest.mark.parametrize(
    ("row", "cell", "text", "said"),
    [
        ('table:number-rows-repeated="999999999"', "", "a", "20,000 filled rows"),
        ("", 'table:number-columns-repeated="999999999"', "a", "16,384 columns"),
        ("", "", '<text:s text:c="999999999"/>', "4,000,000 characters"),
        ('table:number-rows-repeated="many"', "", "a", "is damaged"),
    ],
)
def test_repeats_in_an_ods_file_are_bounded(run, folder, row, cell, text, said):
    folder({})
    cells = f"<table:table-cell {cell}><text:p>{text}</text:p></table:table-cell>"
    assert said in refused(run, ods(f"<table:table-row {row}>{cells}</table:table-row>"), status=2)
