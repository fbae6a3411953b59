"""Sheets that `export` did not write."""

from pathlib import Path

import pytest

from tests.helpers.samples import rules_in
from tests.helpers.sheets import imported, refused, workbook

STORIES = [["number", "text"], [1, "A lamp."]]


@pytest.fixture(autouse=True)
def scratch(folder):
    folder({})


def test_a_whole_scene_in_one_row(run):
    header = ["#", "Place", "Text", "Clue", "Clue title", "Option A", "Points A", "B", "B: fate"]
    row = [1, "Shop", "A lamp.", "It leaks.", "Lamp", "Buy it.", -1, "Leave it.", "+2"]
    options = [["Story", "Letter", "Ruled out by"], [1, "a", "leak"]]
    draft, _ = imported(run, workbook(**{"Story cards": [header, row], "Options": options}))
    assert [(o.text, o.ruled_out_by) for o in draft.stories[0].options] == [
        ("Buy it.", "leak"),
        ("Leave it.", None),
    ]
    assert [(str(fate.id), fate.points) for fate in draft.fates] == [("1A", -1), ("1B", 2)]
    assert (draft.stories[0].where, draft.clues[0].title) == ("Shop", "Lamp")


@pytest.mark.parametrize(
    "settings",
    [
        [["Value", "Key"], ["Lamps", "Title"], [3, "Time cards"]],
        [["title:", "Lamps"], ["time_cards", 3]],
        [["My settings"], ["Title", "Time cards"], ["Lamps", 3]],
    ],
)
def test_settings_in_three_shapes(run, settings):
    draft, _ = imported(run, workbook(settings=settings))
    assert (draft.title, draft.time_cards) == ("Lamps", 3)


def test_all_that_is_left_out_is_named(run):
    stories = [["Draft 2"], ["number", "text", "Artist", "revaels", None], [1, "a", "Jo", "b", "c"]]
    settings = [["setting", "value"], ["magnifers", 2]]
    _, notes = imported(run, workbook(Ideas=[["later"]], stories=stories, settings=settings))
    assert "sheet Ideas: Left out" in notes
    assert "Left out row 1, above the header" in notes
    assert "C (`Artist`), D (`revaels`, which may mean `reveals`) and E (no heading)" in notes
    assert "Did you mean `magnifiers`?" in notes


def test_an_unfinished_case_imports_for_check_to_judge(run):
    path = workbook(
        stories=[["number", "text"], [1, None], [None, "Not placed yet."]],
        options=[["card", "text"], ["1A", "Buy it."], ["7A", "An idea for later."]],
        fates=[["card", "points"], ["1A", None]],
    )
    result = run("import", path, "-o", "case.yaml")
    assert (result.status, "There is no story 7" in result.err) == (0, True)
    text = Path("case.yaml").read_text()
    assert "An idea for later." in text
    assert rules_in(text).count("missing-key") == 4


@pytest.mark.parametrize(
    ("sheets", "said"),
    [
        ({"facts": [["id", "text"], ["a", "x"], ["A", "y"]]}, "row 3, column A (id): `A` is also"),
        ({"facts": [["id", "text"], [None, "x"]]}, "row 2, column A (id): This row has no `id`"),
        ({"options": [["card", "text"], ["1A", "x"], ["1a", "y"]]}, "Option 1A is given twice"),
        ({"options": [["text"], ["x"]]}, "Add a column `card`"),
        ({"clues": [["number", "text", "TEXT"], [1, "x", "y"]]}, "Column B has this heading too"),
        ({"clues": [[1, "No header."]]}, "sheet clues, row 1: No row names the columns"),
        ({"endings": [["text", "saved"], ["x", "maybe"]]}, "row 2, column B (saved): `maybe`"),
        ({"settings": [["title", "a"], ["title", "b"]]}, "`title` has another value"),
        ({"settings": [["time_cards", -1]]}, "Write 0 to 1,000"),
    ],
)
def test_a_fault_is_named_with_its_place(run, sheets, said):
    assert said in refused(run, workbook(stories=STORIES, **sheets))


@pytest.mark.parametrize(
    ("sheets", "said"),
    [
        ({"Budget": [["rent", 500]]}, "found no sheet of a case"),
        ({"stories": STORIES, "Story cards": STORIES[:1]}, "both hold the stories"),
        ({"settings": [["format", 2]]}, "upgrade undo-author"),
        ({"stories": [["number"], *([n] for n in range(1, 502))]}, "the limit is 500"),
    ],
)
def test_work_that_cannot_be_done(run, sheets, said):
    assert said in refused(run, workbook(**sheets), status=2)


def test_a_case_is_replaced_only_with_force_and_keeps_its_schema_line(run):
    run("new", "case.yaml")
    before, path = Path("case.yaml").read_text("utf-8"), workbook(stories=STORIES)
    assert run("import", path, "-o", "case.yaml").status == 2
    assert Path("case.yaml").read_text("utf-8") == before
    assert run("import", path, "-o", "case.yaml", "--force").status == 0
    after = Path("case.yaml").read_text("utf-8")
    assert (after.split("\n")[0], "A lamp." in after) == (before.split("\n")[0], True)


def test_a_column_that_counts_the_options_is_no_option(run):
    stories = [["number", "text", "options", "A", "B"], [1, "A lamp.", 2, "Buy it.", "Leave it."]]
    draft, notes = imported(run, workbook(stories=stories))
    assert (len(draft.stories[0].options), "extra column C" in notes) == (2, True)
