"""What spreadsheets make of cells, and workbooks that are no good."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.helpers.sheets import imported, refused, workbook

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture(autouse=True)
def scratch(folder):
    folder({})


def with_part(path, name, change):
    with ZipFile(path) as archive:
        parts = {entry: archive.read(entry) for entry in archive.namelist()}
    parts[name] = change(parts.get(name))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for entry, data in parts.items():
            archive.writestr(entry, data)
    return path


WHENS = [
    (date(1961, 5, 3), "1961-05-03"),
    (datetime(1961, 5, 3, 23, 59), "1961-05-03 23:59"),
    ((date(2026, 3, 4), "d-mmm"), "03-04"),
    ((date(1961, 5, 1), "mmm-yy"), "1961-05"),
    (time(23, 59), "23:59"),
    (timedelta(hours=25, minutes=5), "25:05"),
    (1961.0, "1961"),
    ((900, "0000"), "0900"),
    ((1.1, "0.00"), "1.10"),
    ("dusk_x000D_\nor later ", "dusk\nor later"),
]


def test_a_when_that_became_a_date_or_a_number(run):
    rows = [[number, when, "Scene."] for number, (when, _) in enumerate(WHENS, 1)]
    draft, notes = imported(run, workbook(stories=[["number", "when", "text"], *rows]))
    assert [story.when for story in draft.stories] == [text for _, text in WHENS]
    assert "sheet stories, row 2, column B (when): The spreadsheet holds a date" in notes


def test_percent_cells_and_ticks(run):
    settings = [["guessing max", (0.125, "0.0%")], ["attentive min", 40]]
    endings = [["text", "saved"], ["a", True], ["b", False], ["c", "x"], ["d", 1], ["e", "Nein"]]
    draft, _ = imported(run, workbook(settings=settings, endings=endings))
    assert (draft.targets.guessing.max, draft.targets.attentive.min) == (Decimal("12.5"), 40)
    assert [ending.saved for ending in draft.endings] == [True, False, True, True, False]


def test_formulas_give_their_saved_values(run):
    path = workbook(fates=[["card", "points", "text"], ["1A", "=1+1", '=""']])
    said = refused(run, path)
    assert "row 2, column B (points): The formula `=1+1` has no saved result" in said

    def calculated(xml):
        xml = xml.replace(b"<v></v>", b"<v />").replace(b"<v/>", b"<v />")
        return xml.replace(b"<v />", b"<v>2</v>", 1).replace(b'r="C2"', b'r="C2" t="str"')

    (fate,) = imported(run, with_part(path, SHEET, calculated))[0].fates
    assert (fate.points, fate.text) == (2, "")


def test_every_doubtful_cell_is_named_in_one_run(run):
    rows = [[1e5, 1], ["1A", 1.5], ["1B", date(2026, 1, 2)], ["1C", "#DIV/0!"], ["2A", 1001]]
    said = refused(run, workbook(Fates=[["Card", "Points"], *rows]))
    assert "sheet Fates, row 2, column A (Card): This is the number 100000" in said
    assert all(f"sheet Fates, row {row}, column B (Points)" in said for row in range(3, 7))


def far_right(xml):
    rows = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(3, 200))
    return xml.replace(b"</sheetData>", rows + b"</sheetData>")


@pytest.mark.parametrize(
    ("part", "change", "said"),
    [
        ("padding", lambda _: bytes(51 * 1024 * 1024), "bytes unpacked"),
        (SHEET, lambda xml: xml.replace(b"</row>", b"<c/>" * 300_001 + b"</row>"), "XML tags"),
        ("xl/styles.xml", lambda _: b"<xf/>" * 60_001, "tags for styles"),
        ("xl/workbook.xml", lambda _: b'<sheet sheetId="1"/>' * 101, "100 sheets"),
        (SHEET, far_right, "limit is 2,000,000 cells"),
        (SHEET, lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml, "is damaged"),
        (SHEET, lambda xml: xml[: xml.index(b"</sheetData>") - 9], "is damaged"),
        ("xl/workbook.xml", lambda _: b"", "is damaged"),
    ],
    ids=["bytes", "tags", "styles", "sheets", "cells", "entities", "cut", "hollow"],
)
def test_a_workbook_that_is_too_large_or_damaged(run, part, change, said):
    path = with_part(workbook(stories=[["number", "text"], [1, "Scene."]]), part, change)
    assert said in refused(run, path, status=2)


def test_a_formatted_last_row_is_no_burden(run):
    path = workbook(stories=[["number", "text"], [1, "Scene."]])
    last = b'<row r="1048576"><c r="A1048576"/></row></sheetData>'
    with_part(path, SHEET, lambda xml: xml.replace(b"</sheetData>", last))
    assert len(imported(run, path)[0].stories) == 1


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("case.xlsx", "is no .xlsx workbook"),
        ("case.ods", "is no .ods workbook"),
        ("case.xls", "save it as an .xlsx"),
        ("case.yaml", "did you mean `export`"),
    ],
)
def test_another_kind_of_file(run, name, said):
    Path(name).write_text("title: Not a workbook")
    assert said in refused(run, name, status=2)
