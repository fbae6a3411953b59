"""Export, then import, loses nothing."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.helpers.awkward_cases import awkward_case
from tests.helpers.samples import FLAT_CASE, NESTED_CASE, ROOT, cellar, document, rules_in
from tests.helpers.sheets import draft_of, imported, needs_libreoffice, save_again
from undo_author.format.reader import read

FROZEN = ROOT / "tests" / "frozen" / "format-1"


@pytest.mark.parametrize("seed", range(20))
def test_awkward_cases_come_back_equal(run, folder, seed):
    folder({"case.yaml": awkward_case(seed)})
    target, layout = "csv" if seed % 5 else "case.xlsx", "nested" if seed % 2 else "flat"
    assert run("export", "case.yaml", "-o", target).status == 0
    assert imported(run, target, "--layout", layout) == (draft_of("case.yaml"), "")


@pytest.mark.parametrize(("case", "target"), [(FLAT_CASE, "csv"), (NESTED_CASE, "CASE.XLSX")])
def test_diff_shows_no_change_and_the_yaml_looks_hand_written(run, folder, case, target):
    folder({})
    run("export", case, "-o", target)
    assert run("import", target, "-o", "back.yaml").status == 0
    assert "No difference" in run("diff", case, "back.yaml").out
    text = Path("back.yaml").read_text("utf-8")
    assert "    text: >-\n" in text
    assert "          points: +2\n" in text
    assert "\\" not in text


def test_other_yaml_parsers_read_text_as_text(run, folder):
    texts = ["No", "1.10", "23:59", "2024-02-30", "null", "1e3", "0x10", "~", "=", "<<"]
    folder({"solutions.csv": "text\n" + "\n".join(texts)})
    parser = YAML(typ="safe", pure=True)
    parser.version = (1, 1)
    cards = parser.load(run("import", ".", "-o", "-").out)["solutions"]
    assert [card["text"] for card in cards] == texts


def test_an_id_too_long_for_a_plain_yaml_key(run, folder):
    folder({"facts.csv": f"id,text\n{'long' * 300},Short."})
    assert [(f.id, f.text) for f in imported(run, ".")[0].facts] == [("long" * 300, "Short.")]


@pytest.mark.parametrize("target", ["csv", "case.xlsx"])
def test_gaps_stay_gaps(run, folder, target):
    text = cellar(
        *(
            "title: The Cellar\n",
            "",
            "1B, points: -1",
            "1B",
            "  - number: 4\n    text: Not",
            "  - text: Not",
        ),
        *("A: Lock the door.", "A:", "    text: The cellar burns.\n", "", "points: -2", "points: "),
    )
    folder({"case.yaml": text})
    assert run("export", "case.yaml", "-o", target).status == 0
    back = run("import", target, "-o", "-").out
    assert read(back.encode()).draft == document(text).draft
    assert rules_in(back).count("missing-key") == 6


@pytest.mark.parametrize("sample", ["every-key.xlsx", "every-key-csv"])
def test_the_frozen_samples_open_whole(run, sample):
    assert imported(run, FROZEN / sample) == (draft_of(FROZEN / "every-key.yaml"), "")


@needs_libreoffice
def test_both_forms_survive_libreoffice(run, folder):
    root = folder({f"{seed}.yaml": awkward_case(seed) for seed in range(3)})

    for seed in range(3):
        assert run("export", f"{seed}.yaml", "-o", f"{seed}.xlsx").status == 0
    save_again(sorted(root.glob("*.xlsx")), "books", "--convert-to", "xlsx")
    save_again(sorted(root.glob("*.xlsx")), "books", "--convert-to", "ods")
    for seed in range(3):
        assert imported(run, f"books/{seed}.xlsx") == (draft_of(f"{seed}.yaml"), "")
        assert imported(run, f"books/{seed}.ods") == (draft_of(f"{seed}.yaml"), "")

    run("export", "0.yaml", "-o", "csv")
    # Semicolons and spaces separate too.
    finds_dates = "--infilter=CSV:44/59/32,34,76,1,,1033,false,true"
    with_semicolons = "csv:Text - txt - csv (StarCalc):59,34,76"
    save_again(sorted(root.glob("csv/*")), "saved", finds_dates, "--convert-to", with_semicolons)
    assert imported(run, "saved") == (draft_of("0.yaml"), "")
