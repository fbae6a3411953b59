"""OpenDocument workbooks that are written by hand, so that these tests need no LibreOffice."""

import io
from zipfile import ZipFile

import pytest

from undo_author.sheets.grid import EMPTY, Cell, Form, Grid, Merge, Row
from undo_author.sheets.read_ods import ods_sheets
from undo_author.support.errors import UndoAuthorError
from undo_author.words.card_markup import Run

PREFIXES = {"o": "office", "t": "table", "x": "text", "s": "style", "fo": "xsl-fo-compatible"}
SPACES = " ".join(
    [
        *(
            f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"'
            for k, v in PREFIXES.items()
        ),
        'xmlns:c="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"',
    ]
)


def style(family, name, properties, parent=""):
    names = f's:family="{family}" s:name="{name}" s:parent-style-name="{parent}"'
    return f"<s:style {names}><s:other/><s:text-properties {properties}/></s:style>"


WEIGHTS = ("bold", "600", "700", "800", "900")
NAMED = style("table-cell", "Heading", 'fo:font-weight="bold"')
OWN = "".join(
    [
        style("table", "gone", 't:display="false"'),
        style("table-cell", "heir", "", parent="Heading"),
        style("table-cell", "loop", "", parent="loop"),
        style("table-cell", "struck", 's:text-line-through-type="single"'),
        *(style("text", weight, f'fo:font-weight="{weight}"') for weight in (*WEIGHTS, "400")),
        style("text", "italic", 'fo:font-style="italic"'),
        style("text", "upright", 'fo:font-style="normal"'),
        style("text", "struck", 's:text-line-through-style="solid"'),
        style("text", "unstruck", 's:text-line-through-style="none"'),
    ]
)


def sheets(*tables):
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        body = f"{OWN}<o:spreadsheet>{''.join(tables)}</o:spreadsheet>"
        archive.writestr("content.xml", f"<o:content {SPACES}>{body}</o:content>")
        archive.writestr("styles.xml", f"<o:styles {SPACES}>{NAMED}</o:styles>")
    return ods_sheets("case.ods", file.getvalue())


def grid(*lines):
    return sheets(f'<t:table t:name="clues">{"".join(lines)}</t:table>')[0].grid()


def row(*cells, more=""):
    return f"<t:table-row {more}>{''.join(cells)}</t:table-row>"


def cell(text="", more=""):
    return f"<t:table-cell {more}>{text and f'<x:p>{text}</x:p>'}</t:table-cell>"


def span(name, text):
    return f'<x:span x:style-name="{name}">{text}</x:span>'


def number(kind, value, shown=""):
    return cell(shown, f'o:value-type="{kind}" o:value="{value}"')


def test_sheets_have_their_names_and_may_be_hidden():
    found = sheets('<t:table t:name="a"/>', '<t:table t:name="b" t:style-name="gone"/>')
    assert [(s.name, s.title, s.is_hidden) for s in found] == [
        ("sheet a", "a", False),
        ("sheet b", "b", True),
    ]


CELLS = {
    "signs": (
        cell('a<x:s x:c="2"/>b<x:tab/>c<x:line-break/>d<x:s x:c="0"/>e'),
        Cell("a  b\tc\nd e"),
    ),
    "paragraphs": (cell("a</x:p><x:p>b"), Cell("a\nb")),
    "number": (number("float", 0.1 + 0.2, "0,30"), Cell("0.3", Form.NUMBER, "0,30", True)),
    "bare number": (number("currency", 12), Cell("12", Form.NUMBER, "12")),
    "percentage": (number("percentage", 0.125, "13%"), Cell("12.5%", Form.NUMBER, "13%", True)),
    "date": (cell("1 May", 'o:value-type="date"'), Cell("1 May", Form.DATE, "1 May", True)),
    "bare time": (cell("", 'o:value-type="time" o:time-value="PT9H"'), Cell("PT9H", Form.DATE)),
    "truth": (cell("WAHR", 'o:value-type="boolean" o:boolean-value="true"'), Cell("TRUE")),
    "stored text": (cell("", 'o:value-type="string" o:string-value="a"'), Cell("a")),
    "shown text": (cell("b", 'o:value-type="string" o:string-value="a"'), Cell("b")),
    "error": (cell("#REF!", 'c:value-type="error"'), Cell("#REF!", Form.ERROR)),
    "unsaved formula": (cell("", 't:formula="of:=1"'), Cell("=1", Form.UNSAVED_FORMULA)),
    "formula of text": (cell("a", 't:formula="of:=A1"'), Cell("a")),
    "formula": (
        cell("", 't:formula="=1" o:value-type="float" o:value="1"'),
        Cell("1", Form.NUMBER, "1"),
    ),
    "inherited": (cell("a", 't:style-name="heir"'), Cell("a", is_emphasised=True)),
    "circle of styles": (cell("a", 't:style-name="loop"'), Cell("a")),
    "struck words": (cell(f"a {span('struck', 'b<x:s/>c')}, d"), Cell("a, d", struck=("b c",))),
    "struck cell": (
        cell(f"a{span('unstruck', 'b')}", 't:style-name="struck"'),
        Cell("b", struck=("a",)),
    ),
    "comment": (
        cell("a</x:p><o:annotation><x:p>b<x:s/>c</x:p><x:p>d</x:p></o:annotation><x:p>"),
        Cell("a", comment="b c\nd"),
    ),
}


@pytest.mark.parametrize("name", CELLS)
def test_a_cell(name):
    written, expected = CELLS[name]
    assert grid(row(written)).rows == [Row(1, [expected])]


@pytest.mark.parametrize("weight", WEIGHTS)
def test_words_take_the_look_of_what_is_around_them(weight):
    inner = span("400", "c") + span("upright", "d")
    (found,) = grid(row(cell(span(weight, "a" + span("italic", f"b{inner}"))))).rows[0].cells
    looks = [("a", True, False), ("b", True, True), ("c", False, True), ("d", True, False)]
    assert found.runs[:4] == tuple(Run(*look) for look in looks)


def test_repeats_merges_hidden_lines_and_the_styles_of_whole_lines():
    a, bold = Cell("a"), Cell("a", is_emphasised=True)
    down, across = a._replace(merge=Merge(7, 8, 0, 0)), a._replace(merge=Merge(7, 7, 2, 3))
    assert grid(
        '<t:table-column t:number-columns-repeated="2" t:visibility="visible"/>',
        '<t:table-column t:number-columns-repeated="2" t:visibility="collapse"/>',
        '<t:table-column t:default-cell-style-name="Heading"/>',
        '<t:table-column t:number-columns-repeated="999999"/>',
        row(
            cell(more='t:number-columns-repeated="3"'),
            cell("a", 't:number-columns-repeated="0"'),
            cell("a"),
        ),
        row(cell(), more='t:number-rows-repeated="2" t:visibility="collapse"'),
        row(
            cell("a", 't:number-columns-repeated="2"'),
            more='t:number-rows-repeated="2" t:visibility="filter"',
        ),
        row(cell("a"), cell("a", 't:style-name="loop"'), more='t:default-cell-style-name="heir"'),
        row(
            cell("a", 't:number-rows-spanned="2"'),
            cell(),
            cell("a", 't:number-columns-spanned="2"'),
            cell("x"),
            cell("a"),
        ),
        row(cell(), cell("a")),
        row(cell("a")),
    ) == Grid(
        [
            Row(1, [EMPTY, EMPTY, EMPTY, a, bold]),
            *(Row(number, [a, a]) for number in (4, 5)),
            Row(6, [bold, a]),
            Row(7, [down, EMPTY, across, EMPTY, bold]),
            Row(8, [down, a]),
            Row(9, [a]),
        ],
        hidden_rows=frozenset({4, 5}),
        hidden_columns=frozenset({2, 3}),
    )


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (cell("a", 't:number-columns-repeated="16385"'), "the limit is 16,384 columns"),
        (cell('<x:s x:c="2000001"/>' * 2), "the limit is 4,000,000 characters"),
    ],
    ids=["columns", "spaces"],
)
def test_repeats_have_limits(written, said):
    with pytest.raises(UndoAuthorError, match=f"^sheet clues is too large: {said}$"):
        grid(row(written))


def test_damage_is_one_error_wherever_it_lies():
    said = r"^case.ods is damaged or is no \.ods workbook; open it"
    with pytest.raises(UndoAuthorError, match=said):
        sheets("<t:table")
    with pytest.raises(UndoAuthorError, match=said):
        grid(row(number("float", "many")))
