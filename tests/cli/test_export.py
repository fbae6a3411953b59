import csv
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.helpers.process import spawn
from tests.helpers.samples import CELLAR, FATE, SCENE, cellar

TEMPTING = cellar(
    *(SCENE, 'text: "=1+1"', "when: Monday", "when: 3-4", "card: 1B", "card: 1E5"),
    *(FATE, 'text: "@home", bonuses: {points: 1, if: [2A, 2B], unless: 2C}'),
    *("needs: oil-spilt", "needs: [lamp-old, {any: [oil-spilt, tank-cracked]}]"),
)


def test_the_workbook_is_made_for_writing_and_text_stays_text(run, folder):
    folder({"case.yaml": TEMPTING})
    assert run("export", "case.yaml", "-o", "case.xlsx").status == 0
    book = load_workbook("case.xlsx")
    assert book.sheetnames[:5] == ["stories", "options", "clues", "fates", "facts"]
    assert all(sheet.freeze_panes[1:] == "2" for sheet in book if sheet.sheet_state == "visible")
    cells = {cell.value: cell for sheet in book for row in sheet.iter_rows() for cell in row}
    condition, bonus = "lamp-old and (oil-spilt or tank-cracked)", "+1 if 2A and 2B unless 2C"
    for text in ("=1+1", "3-4", "1E5", "@home", condition, bonus):
        assert (cells[text].data_type, cells[text].number_format) == ("s", "@")
        assert cells[text].alignment.wrap_text
    assert book["stories"].column_dimensions[cells["=1+1"].column_letter].width > 50


def test_csv_guards_text_and_leaves_numbers_alone(run, folder):
    root = folder({"case.yaml": TEMPTING})
    run("export", "case.yaml", "-o", "csv")
    texts = [file.read_text("utf-8-sig").splitlines() for file in root.glob("csv/*")]
    cells = {cell for lines in texts for row in csv.reader(lines) for cell in row}
    assert {"'=1+1", "'3-4", "'1E5", "'@home", "-1", "1A", "The cellar burns."} <= cells


def test_the_same_case_gives_the_same_bytes(run, folder):
    folder({"case.yaml": TEMPTING})
    run("export", "case.yaml", "-o", "1.xlsx")
    spawn("export", "case.yaml", "-o", "2.xlsx", PYTHONHASHSEED="7", TZ="UTC-7")
    assert Path("1.xlsx").read_bytes() == Path("2.xlsx").read_bytes()


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (cellar(SCENE, "text: Room #4"), "cut-text"),
        (cellar(SCENE, f"{SCENE}\n    mood: grim"), "unknown-key"),
        (cellar(SCENE, f"{SCENE}\n    mood: grim") + "ignore: unknown-key", "unknown-key"),
        (cellar(SCENE, f"{SCENE}\n    {SCENE}"), "duplicate-key"),
        (cellar("points: -1", "points: many"), "bad-value"),
        (cellar("needs: oil-spilt", "needs: {of: [oil-spilt]}"), "missing-key"),
        (cellar("- number: 1\n    when", "- when"), "missing-key"),
        (cellar(FATE, "bonuses: {if: 2A}"), "missing-key"),
        (cellar(SCENE, "text: a: b"), "yaml-syntax"),
        (CELLAR + "---\ntitle: Another", "extra-document"),
        ("", "missing-key"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_what_would_be_lost_stops_the_export(run, folder, text, rule):
    root = folder({"case.yaml": text})
    result = run("export", "case.yaml", "-o", "csv")
    assert (result.status, f"[{rule}]" in result.err, (root / "csv").exists()) == (1, True, False)


def test_an_ignored_cut_text_is_a_comment(run, folder):
    folder({"case.yaml": cellar(SCENE, "text: A room #shorten") + "ignore: cut-text"})
    assert run("export", "case.yaml", "-o", "csv").status == 0


def test_nothing_is_replaced_without_force(run, folder):
    root = folder({"case.yaml": CELLAR, "csv/fates.csv": "mine", "csv/todo.txt": "mine"})
    assert run("export", "case.yaml", "-o", "csv").status == 2
    assert len(list(root.glob("csv/*"))) == 2
    assert run("export", "case.yaml", "-o", "csv", "--force").status == 0
    assert [file.name for file in root.glob("csv/*") if file.read_bytes() == b"mine"] == [
        "todo.txt"
    ]


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("case.yaml", "also the input"),
        ("case.csv", "several sheets"),
        ("case.ods", "ends in .xlsx"),
        ("nowhere/case.xlsx", "no folder"),
        ("nowhere/csv", "cannot make the folder"),
    ],
)
def test_a_wrong_output(run, folder, output, cause):
    root = folder({"case.yaml": CELLAR})
    result = run("export", "case.yaml", "-o", output, "--force")
    assert (result.status, cause in result.err) == (2, True)
    assert [file.read_text() for file in root.iterdir()] == [CELLAR]


def test_a_text_too_long_for_a_cell_is_not_cut(run, folder):
    folder({"case.yaml": cellar(SCENE, "text: " + "long " * 7000)})
    result = run("export", "case.yaml", "-o", "case.xlsx")
    assert (result.status, "sheet stories, row 2, column E" in result.err) == (2, True)


def test_csv_text_is_in_quotes_for_programs_that_cut_at_semicolons(run, folder):
    root = folder({"case.yaml": cellar(SCENE, "text: He waits; she does not.")})
    run("export", "case.yaml", "-o", "csv")
    assert ',"He waits; she does not.",' in (root / "csv/stories.csv").read_text("utf-8")


def test_a_case_without_stories_can_be_exported_as_scenes(run, folder):
    folder({"case.yaml": "title: Begun\nfacts: {lit: It burns.}\n"})
    run("export", "case.yaml", "-o", "sheets", "--scenes")
    assert "It burns." in Path("sheets/facts.csv").read_text("utf-8")
