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
        [[f"{int(x):.2E}" if x.lstrip("-").isdigit() else x for x in row] for row in rows]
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
