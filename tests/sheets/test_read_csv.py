"""CSV files as people keep them."""

import csv
import io
from pathlib import Path

import pytest

from tests.helpers.samples import SCENE, cellar
from tests.helpers.sheets import draft_of, imported, refused

CASE = cellar(SCENE, r'text: "Käthe’s lamp; 5 €, \"new\".\n\nOr is it?"')


def saved(rows, encoding="utf-8", before="", **dialect):
    text = io.StringIO(newline="")
    csv.writer(text, **dialect).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def with_decimals(rows, mark):
    return [[f"{x}{mark}0" if x.lstrip("-").isdigit() else x for x in row] for row in rows]


HABITS = {
    "semicolons in Windows-1252": lambda rows: saved(rows, "cp1252", delimiter=";"),
    "tabs in UTF-16": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "a sep line": lambda rows: saved(rows, before="sep=;\r\n", delimiter=";"),
    "old line ends": lambda rows: saved(rows).replace(b"\r\n", b"\r").replace(b"\n", b"\r"),
    "spaces after quotes": lambda rows: saved(rows, quoting=csv.QUOTE_ALL, lineterminator="  \n"),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    "loud headers": lambda rows: saved(
        [[f" {name.upper().replace('_', ' ')} " for name in rows[0]], *rows[1:]]
    ),
    "a title, with commas": lambda rows: saved(
        rows, before="Notes, draft 2, by Jo\n\n", delimiter=";"
    ),
    "empty rows and columns": lambda rows: saved([x for r in rows for x in (["", *r], [], [" "])]),
    "the header again": lambda rows: saved([*rows, rows[0]]),
    "decimal points": lambda rows: saved(with_decimals(rows, ".")),
    "exponents": lambda rows: saved(
        [
            [f"{int(x):.{int(x) % 2 * 2}E}" if x.lstrip("-").isdigit() else x for x in row]
            for row in rows
        ]
    ),
    "decimal commas": lambda rows: saved(with_decimals(rows, ","), delimiter=";"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_the_same_case_however_it_is_saved(run, folder, habit):
    root = folder({"case.yaml": CASE})
    run("export", "case.yaml", "-o", "csv")
    for file in list(root.glob("csv/*")):
        rows = list(csv.reader(io.StringIO(file.read_bytes().decode("utf-8-sig"), newline="")))
        file.unlink()
        file.with_name(f"My case - {file.name.upper()}").write_bytes(HABITS[habit](rows))
    assert imported(run, "csv")[0] == draft_of("case.yaml")


def test_one_file_alone_is_a_case_begun(run, folder):
    folder({"first-try.csv": "No.;Text;A;B\n1;A lamp.;Buy it.;Leave it."})
    draft, notes = imported(run, "first-try.csv")
    assert (draft.title, len(draft.stories[0].options)) == ("First try", 2)
    assert "Read as the stories" in notes


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("1A,1,Yes, he does", "fates.csv, row 2, column D: This row has more cells"),
        ("1.00E+05,1,", "fates.csv, row 2, column A (card): `1.00E+05` is a number"),
        ("1A,1,\n\n1B,1.000,", "fates.csv, row 4, column B (points): `1.000` is not a whole"),
        ("1A,1,#REF!", "row 2, column C (text): The spreadsheet shows the error #REF!"),
    ],
)
def test_a_doubtful_cell_is_named(run, folder, rows, said):
    folder({"fates.csv": f"card,points,text\n{rows}"})
    assert said in refused(run, ".")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('card,text\n1A,ok\n1B,"Run," she says', "row 3: a cell starts with a quote"),
        ('card,text\n1A,"never closed\n1B,ok', "row 2: a cell starts with a quote"),
        (b"%PDF-1.7", "is not text"),
        (b"x" * (2 * 1024 * 1024 + 1), "limit for a CSV file is 2 MiB"),
        ("card\n" + "1A\n" * 20_000, "limit is 20,000 filled rows"),
    ],
    ids=["quote", "unclosed", "pdf", "bytes", "rows"],
)
def test_a_file_that_cannot_be_read(run, folder, content, said):
    folder({"fates.csv": content})
    assert said in refused(run, ".", status=2)


def test_no_input_is_written_over(run, folder):
    folder({"csv/stories.csv": "number,text\n1,Mine."})
    result = run("import", "csv", "-o", "csv/stories.csv", "--force")
    assert (result.status, "Mine." in Path("csv/stories.csv").read_text()) == (2, True)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Grüße aus Köln", "windows-1252"),
        ("She’s “here” – at last…", "windows-1252"),
        ("Zoë and José meet Søren at the café", "windows-1252"),
        ("À côté, l’été a déjà commencé", "windows-1252"),
        ("A ação é à noite", "windows-1252"),
        ("¿Qué pasó, señor?", "windows-1252"),
        ("Grüße aus Köln", "mac-roman"),
        ("She’s “here” at last", "mac-roman"),
        ("Le café est fermé à côté", "mac-roman"),
        ("Носок", "windows-1251"),
        ("Она ждёт у ворот.", "windows-1251"),
        ("Młynarz czeka przy śluzie, już późno", "windows-1250"),
        ("Mlynář čeká u řeky", "windows-1250"),
        ("Grüße aus Köln", "cp850"),
    ],
)
def test_a_code_page_is_guessed_and_the_guess_is_said(run, folder, text, encoding):
    folder({"clues.csv": saved([["number", "text"], [1, text]], encoding)})
    draft, notes = imported(run, ".")
    assert (draft.clues[0].text, f"guessed: {encoding}" in notes) == (text, True)


@pytest.mark.parametrize(
    ("text", "encoding"), [("水車が止まる", "Shift-JIS"), ("Ο μύλος", "cp1253")]
)
def test_a_named_encoding_holds_for_all_that_is_not_unicode(run, folder, text, encoding):
    rows = [["number", "text"], [1, text]]
    folder({"clues.csv": saved(rows, encoding), "stories.csv": saved(rows, "utf-8-sig")})
    draft, notes = imported(run, ".", "--encoding", encoding)
    assert (draft.clues[0].text, draft.stories[0].text, "guess" in notes) == (text, text, False)


@pytest.mark.parametrize(
    ("encoding", "said"),
    [("klingon", "there is no encoding"), ("hex", "there is no encoding"), ("utf-8", "is not in")],
)
def test_a_wrong_encoding(run, folder, encoding, said):
    folder({"clues.csv": saved([["number", "text"], [1, "Köln"]], "cp1252")})
    result = run("import", ".", "-o", "-", "--encoding", encoding)
    assert (result.status, said in result.err) == (2, True)


@pytest.mark.parametrize(
    ("lines", "is_noted"),
    [
        ("number,text,notes\n1,Yes, he does", True),
        ('number,title,text,reveals\n1,"A ""b"",\nc",Yes, Tom', True),
        ("number;text;notes\n1;He waits; she does not", True),
        ("number,text,notes\n1,It cost 1,500 marks,", True),
        ("number, text, notes\n1, Yes, he does", True),
        ("number, text, notes\n1, He does., shorten", False),
        ("number,text,notes\n1,He does,shorten", False),
        ('number,text,notes\n1,"Yes, he does", "shorten"', False),
    ],
)
def test_prose_that_a_comma_pushed_into_the_next_column(run, folder, lines, is_noted):
    folder({"clues.csv": lines})
    assert ("may be the rest of the text" in imported(run, ".")[1]) == is_noted


@pytest.mark.parametrize(
    "names",
    [
        ("Mill - clues", "Mill - clues (1)"),
        ("clues", "clues(2)"),
        ("clues", "clues - Copy"),
        ("clues", "Copy of clues"),
        ("clues", "clues_v2"),
        ("clues", "Mill - clues"),
        ("Mill", "Mill (1)"),
    ],
)
def test_a_second_download_that_differs_is_an_error(run, folder, names):
    folder({f"{name}.csv": f"number,text\n1,{name}" for name in names})
    said = refused(run, ".", status=2)
    assert all(f"{name}.csv" in said for name in names)
    folder({f"{name}.csv": "number,text\n1,Alike." for name in names})
    assert f"read from {names[0]}.csv" in imported(run, ".")[1]


def test_a_second_download_alone_is_read_and_an_old_file_is_not(run, folder):
    folder({"Mill - clues (1).csv": "number,text\n1,New.", "clues old.csv": "number,text\n1,Old."})
    draft, notes = imported(run, ".")
    assert [clue.text for clue in draft.clues] == ["New."]
    assert "clues old.csv: Left out" in notes
