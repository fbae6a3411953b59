"""The keys `deck` and `image`."""

from pathlib import Path

import pytest

from tests.helpers.samples import CELLAR, ROOT, document
from tests.helpers.sheets import draft_of, imported

FROZEN = ROOT / "tests" / "frozen" / "format-1"
EVERY_LOOK = FROZEN / "every-look.yaml"


def with_deck(lines):
    return document(f"deck:\n  {lines}\n{CELLAR}")


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("Tarot", (69.85, 120.65)),
        ("70x120", (70, 120)),
        ("63,5 × 88 mm", (63.5, 88)),
        ("90mm X 60mm", (90, 60)),
    ],
)
def test_a_size_is_a_name_or_millimetres(typed, size):
    look = with_deck(f"sizes:\n    large: {typed}").case.look
    assert (look.size_of("stories"), look.size_of("fates")) == (size, (56, 87))


@pytest.mark.parametrize(
    "line",
    [
        "sizes: {small: 20 x 30}",
        "sizes: {small: 2.5 x 3.5 in}",
        "sizes: poker",
        "colours: {clues: red}",
    ],
)
def test_a_value_that_cannot_be_meant_is_refused(line):
    assert [finding.rule for finding in with_deck(line).obstacles] == ["bad-value"]


@pytest.mark.parametrize("typed", ['"#CC0000"', "cc0000", "'#c00'", "#c00", "#cc0000  # Blood."])
def test_a_colour_is_read_even_where_yaml_sees_a_comment(typed):
    read = with_deck(f"colours:\n    clues: {typed}")
    assert read.case.look.colours.clues == "#cc0000"
    assert ("cut-text" in [f.rule for f in read.findings]) == typed.startswith("#")


@pytest.mark.parametrize("target", ["csv", "case.xlsx"])
def test_the_look_survives_export_and_import(run, folder, target):
    folder({})
    assert run("export", EVERY_LOOK, "-o", target).status == 0
    assert imported(run, target) == (draft_of(EVERY_LOOK), "")


def test_the_frozen_sheets_open_whole(run):
    draft, said = imported(run, FROZEN / "every-look-csv")
    assert (draft, said) == (draft_of(EVERY_LOOK), "")
    assert (draft.fates[0].image, draft.look.backs.death) == ("art/1A, new.jpg", "art/death.svg")


def test_a_case_with_no_look_gets_no_cells_for_one(run, folder):
    folder({"case.yaml": CELLAR})
    run("export", "case.yaml", "-o", "csv")
    cells = "".join(path.read_text("utf-8") for path in Path("csv").iterdir())
    assert ("image" in cells, "deck " in cells) == (False, False)


def test_diff_names_a_changed_picture_and_size(run, folder):
    text = EVERY_LOOK.read_text("utf-8").replace("tarot", "poker").replace("1.png", "one.png")
    out = run("diff", EVERY_LOOK, folder({"new.yaml": text}) / "new.yaml").out
    assert all(word in out for word in ("deck: sizes: large", "poker", "image", "art/one.png"))
