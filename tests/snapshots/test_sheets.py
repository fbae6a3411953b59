"""All that `import` says of untidy sheets, and how an exported workbook is laid out.

Each snapshot is a list of small inputs, each followed by what comes of it.
"""

import datetime
import shutil
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from tests.helpers.sheets import workbook
from tests.helpers.snapshots import each_command, written
from undo_author.sheets import limits
from undo_author.sheets.cells import cell_value
from undo_author.sheets.grid import Cell, column_name
from undo_author.sheets.names import HEADINGS, SETTING_NAMES
from undo_author.sheets.remarks import Remarks

# A sheet and a heading, and the texts that stand under it, between bars.
CELLS = {
    "stories number": "4|4,0|0|four|1E+02|9999999999",
    "fates points": "+ 2|−1|-1,0E+01|half|-9999999999",
    "settings magnifiers": "0|many|-1",
    "stories death": "X|nein|perhaps",
    "settings guessing max": "12,5 %|101",
    "settings language": "de-CH|German!",
    "settings deck colours clues": "#0f5a60|teal-ish",
    "people born": "1942|soon",
    "fates card": "4 b|1E+05|1,0E+05|B|999999999A|1000000000A",
    "stories needs": "a, b and c|a oder b|a)|a or b and c|a or b, c|(a|a (b)|a and|a,, b"
    '|2 of (a, b, c)|2 of (a, b and c)|2 of (a and b)|2 of a, b and c|2 of (a, b and c or d)|""'
    f"|all of (a, A, b)|Three of (a, b)|0 of (a)|any: [a, b]|{'(' * 70}a|{'any of ' * 70}a",
    "stories reveals": '[a; b]|a, b: "x" "y", c|a: some words|: x|a:|“salt and pepper”',
    "fates bonuses": "+1 Punkt, wenn 4A und 5B außer 6C; -1 unless 7B|1 if 4A IF 5B|if 4A|1 if"
    "|1 if 4A OR 5B|1 unless 4A and 5B",
    "stories text": "a<U+0009>b|<U+D800><U+DFFF><U+D7FF>|<U+0020>",
}


def test_cells(snapshot):
    lines = []
    for column, texts in CELLS.items():
        pile, name = column.split(" ", 1)
        heading = (SETTING_NAMES if pile == "settings" else HEADINGS[pile]).meaning(name)
        for text in texts.split("|"):
            value = cell_value(Cell(text), heading, "here", remarks := Remarks())
            said = [f"{place}: {message}" for place, message in remarks.errors] or [ascii(value)]
            lines.append(f"{column}: {text[:60]}\n    {' '.join(said)}\n")
    assert "".join(lines) == snapshot


def test_columns_are_lettered_as_in_a_spreadsheet():
    numbers = range(800)
    letters = [openpyxl.utils.get_column_letter(number + 1) for number in numbers]
    assert list(map(column_name, numbers)) == letters


# Each is a folder of CSV files. A bar ends a line.
FOLDERS = {
    "headers": [
        {"clues": "a,b|c,d", "fates": "", "options": "|text|x", "facts": "text|x"},
        {
            "stories": "Draft||By me|text,id,number,reveal,,colour|x,7,1,a,b,c|"
            "text,id,number,reveal,,colour"
        },
        {"clues": "Draft|text,colour|x,y", "fates": "card,text"},
        {"clues": "number,text,Text|1,a,b|2,a,b,c"},
        {"clues": "number,text,notes,title|1,It is red, and wet,|2,x,, Y|3,x,y,z,"},
        {
            "clues": "number, text, notes|1, It is red, and wet|2, Red., and wet|"
            '3, "a""b", "c"|4, a, B'
        },
        {"clues": "sep=;|number;text|1;a,b", "fates": "card\tpoints|1A\t2"},
        {"clues": 'number,text|1,"a" |2,"b'},
        {"clues": "number,text|1,#REF!"},
    ],
    "rows": [
        {"stories": "number,text,option,points|1,a,x,1|,,y,2|1,,z,3|2,b,,|,c,w,"},
        {"stories": "number,option,option text,ruled out by|1,B,x,f|,C,y,|,C,z,"},
        {
            "stories": "number,label,option,points|1,a label of very many words and more,x,1|"
            "2,A,y,1|,A,,2"
        },
        {
            "stories": "number,clue title,A,A points,choice B,fate B,option C text,ruled out by C|"
            "1,t,x,1,y,2,z,f"
        },
        {"stories": "text,clue,death,decision|a,b,no,yes", "endings": "min,saved|1,no"},
        {"fates": 'card,label,points|"4,0",b,1|4C,c,1|4D,e,1|,5A,1|6A,,1'},
        {"fates": "card,label,points|4,?!,1", "options": "card,text|,x", "facts": "text,id|x,"},
        {"stories": "number,A|1,x|1,y", "options": "card,points,copy|1A,1,|1A,2,2|1B,3,9|2A,4,"},
        {"stories": "number,A|1,x", "options": "card,text|1A,y"},
        {"facts": "id,text|Lamp,a|lamp,b"},
        {"clues": "number|1", "people": "name,born|Ada,1901|ada,1902"},
        {"clues": "number|1", "people": "name,born,shoes|Ada,1901,38"},
    ],
    "settings": [
        {
            "settings": "value,setting,by|T,title|3,time card|x,|,notes|"
            "5,Target guessing max|80,skill prepared"
        },
        {"settings": "title,magnifiers,language|T,2,en"},
        {"settings": "title,magnifiers|T,two"},
        {"settings": ",magnifiers,2,only two,or three|language,de|deck sizes large,tarot"},
        {"settings": "title,A|title,A|titel,B"},
        {"settings": "format,2"},
    ],
    "names": [
        {"Mill - Clue cards v2": "number|1", "Clues (old)": "number|2", "Mill clues": "number|3"},
        {
            "Fatecards": "card|1A",
            "Clues reworked": "number,text|1,x",
            "facts to do": "x",
            "Lunch": "x",
        },
        {"clues": "number|1", "clues (1)": "number|1", "old fates": "card|1A"},
        {"clues": "number|1", "clues (1)": "number|2"},
        {"Sheet1": "number,text|1,x", "Sheet1 (2)": "number,text|1,x", "Sheet2": "number,text|2,y"},
        {"Lunch": "x", "~$clues": "number|1", ".clues": "number|1"},
        {},
    ],
}


@pytest.mark.parametrize("topic", FOLDERS)
def test_csv(topic, shown, snapshot):
    told = []
    for files in FOLDERS[topic]:
        shutil.rmtree("mine", ignore_errors=True)
        Path("mine").mkdir()
        for name, text in files.items():
            Path("mine", f"{name}.csv").write_text(text.replace("|", "\n") + "\n", "utf-8")
        told.append(written("mine") + shown("import mine -o - --layout flat"))
    assert "\n".join(told) == snapshot


ENCODED = [
    ("Größe, Übel, süß, Tür, Bär", "cp1252", ""),
    ("Größe café", "mac-roman", ""),
    ("Größe café", "cp850", ""),
    ("Лампа стара", "cp1251", ""),
    ("Żółć gęślą", "cp1250", ""),
    ("Größe", "utf-16", "--encoding cp850"),
    ("灯油", "shift-jis", "--encoding shift-jis"),
    ("Größe", "cp1252", "--encoding ascii"),
    ("Größe", "cp1252", "--encoding klingon"),
    ("\0\0\0\0", "ascii", ""),
]


def test_encodings(shown, snapshot):
    told = []
    for text, codec, option in ENCODED:
        Path("clues.csv").write_bytes(f'number,text\n1,"{text}"\n'.encode(codec))
        told.append(f"{text!r} in {codec}\n" + shown(f"import clues.csv -o - {option}"))
    assert "\n".join(told) == snapshot


def test_files_that_are_refused(shown, snapshot):
    for name in ("a.XLS", "a.xlsx", "a.ODS"):
        Path(name).write_text("x")
    Path("clues.csv").write_bytes(b"x" * (2 * 1024 * 1024 + 1))
    imports = [
        f"import {name} -o -" for name in ("a.XLS", "a.xlsx", "a.ODS", "mill.yaml", "clues.csv")
    ]
    exports = [f"export mill.yaml -o {name}" for name in ("b.csv", "-", "v1.2", "c.xlsx/")]
    assert "".join(map(shown, [*imports, *exports, "export faulty.yaml -o d"])) == snapshot


def edited_workbook(change, **sheets):
    book = openpyxl.load_workbook(workbook("mine.xlsx", **sheets))
    change(book)
    book.save("mine.xlsx")


def test_values_in_a_workbook(shown, snapshot):
    day = datetime.datetime(1961, 5, 3, 9, 30)
    values = [(day, "yyyy-mm-dd h:mm"), (day.date(), "mmm yy"), (day.date(), 'd "day" mmm')]
    values += [datetime.time(9, 30), datetime.time(9, 30, 5), True, 1961, 1.5, "a_x000D_\nb"]
    values += [datetime.timedelta(hours=26, minutes=3), datetime.timedelta(seconds=61)]
    codes = ['0.0;(0.0);"nil"', "#,##0 [$€-407-x]", "#.##_)", "0.0%", "0.0E+00", "0,", "General\\!"]
    values += [(number, code) for code in codes for number in (1234.5, -0.75, 0)]
    rows = [("title", "text"), *((f"{value}", value) for value in values)]
    workbook("mine.xlsx", solutions=rows)
    told = shown("import mine.xlsx -o -")
    bad = [
        ("card", "points"),
        (15, day),
        ("=1+1", "#N/A"),
        (1e5, (0.5, "0%")),
        ("1A", (1.5, "00.00")),
    ]
    workbook("mine.xlsx", fates=bad)
    assert told + shown("import mine.xlsx -o -") == snapshot


def test_what_is_hidden_struck_merged_or_commented(shown, snapshot):
    def words(text, **font):
        return TextBlock(InlineFont(**font), text)

    def change(book):
        clues, stories, settings = book["clues"], book["stories"], book["settings"]
        for cell in ("A1", "B2", "F2", "C3", "A9", "B11"):
            clues[cell].comment = Comment(f"On {cell}", "")
        settings["A1"].comment = settings["B2"].comment = Comment("Too short?", "")
        clues.row_dimensions[4].hidden = True
        clues.column_dimensions.group("D", "E", hidden=True)
        clues["A6"].font = clues["B6"].font = Font(strike=True)
        clues["B7"].font = clues["C7"].font = Font(italic=True)
        clues["B2"] = CellRichText(
            "A ",
            words("very ", strike=True),
            words("bad", strike=True),
            ", ",
            words("red", b=True),
            " 2*3",
        )
        clues["B8"] = CellRichText(words("a", b=True), words("b*", i=True), words("\n\nc", i=True))
        for cells in ("A2:A3", "B2:C2", "D2:F2"):
            stories.merge_cells(cells)
        book["facts"].sheet_state = book["clues 2"].sheet_state = "hidden"

    edited_workbook(
        change,
        clues=[("number", "text", "title", "notes", "colour"), *((n, "x") for n in range(1, 8))],
        stories=[
            ("number", "text", "when", "points A", "points B", "option B", "reveals"),
            (1, "First.", None, 1, None, None, "a"),
            (None, "Second.", None, None, None, None, "b"),
        ],
        settings=[("setting", "value"), ("title", "T")],
        facts=[("id",), ("a",)],
        **{"clues 2": [("number",), (1,)]},
    )
    assert shown("import mine.xlsx -o - --layout flat") == snapshot


def test_limits(shown, snapshot, monkeypatch):
    """The sheet has 3 rows, 2 columns, 6 cells and 14 characters."""
    workbook("mine.xlsx", clues=[("number", "text"), (1, "a"), (2, "b")], fates=[])
    most = {"ROWS": 3, "COLUMNS": 2, "CELLS": 6, "CHARACTERS": 14, "SHEETS": 2}
    told = []
    for name, limit in (most | {"TAGS": 9, "STYLE_TAGS": 9, "BYTES": 10_000}).items():
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, limit)
            assert ("status 0" in shown("import mine.xlsx -o -")) == (name in most)
            patch.setattr(limits, name, limit - 1)
            told.append(shown("import mine.xlsx -o -"))
    monkeypatch.setattr(limits, "CELL_LENGTH", 40)
    assert "".join([*told, shown("export mill.yaml -o mill.xlsx")]) == snapshot


@each_command("mill.yaml", "mill.yaml --scenes")
def test_layout(command, shown, snapshot):
    shown(f"export {command} -o mill.xlsx")
    book, lines = openpyxl.load_workbook("mill.xlsx"), []
    for sheet in book.worksheets[:-1]:
        heights = [row.height for row in sheet.row_dimensions.values()]
        lines.append(f"--- {sheet.title}, frozen at {sheet.freeze_panes}, rows of {heights}")
        for head in sheet[1]:
            column = sheet.column_dimensions[head.column_letter]
            kinds = {
                (c.number_format, c.alignment.wrap_text) for c in sheet[column.index][1:] if c.value
            }
            assert (head.font.b, head.fill.patternType, head.fill.fgColor.rgb) == (
                True,
                "solid",
                "00DDE5F0",
            )
            assert column.alignment.wrap_text
            lines.append(
                f"{head.value}: {column.width:g} wide, {column.number_format}, {sorted(kinds)}"
            )
        tips = sheet.data_validations.dataValidation
        lines += [f"{tip.sqref}: {tip.prompt}" for tip in tips if tip.showInputMessage]
    lines.append(f"{book.worksheets[-1].sheet_state}, by {book.properties.creator}\n")
    assert "\n".join(lines) == snapshot


ODD_SCENES = """\
title: Odd
skill: {prepared: 80.5}
stories:
  - {number: 1, image: a.png, options: {A: a, B: b, C: c, D: d, E: e, F: {text: f, fate: 1}}}
  - {number: 2, options: {A: a, X: {text: x, fate: 2}}}
  - {number: 3, options: {A: "", B: b}}
  - {number: 4, options: {A: first}}
  - {number: 4, options: {A: second}}
clues: [{number: 3}]
fates: [{card: 3B}]
"""


def test_scenes_that_do_not_fit_a_row(shown, snapshot):
    Path("odd.yaml").write_text(ODD_SCENES)
    said = shown("export odd.yaml --scenes -o sheets")
    Path("sheets/undo-author.memory").unlink()
    assert said + written("sheets") == snapshot
