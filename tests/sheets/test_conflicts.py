"""What a merge takes from both sides, what it calls a conflict, and how each is settled."""

import json
import os
import zipfile
from pathlib import Path

import pytest
from openpyxl.comments import Comment

from tests.helpers.coauthor import CASE, Book, rewrite
from tests.helpers.sheets import draft_of
from undo_author.edit.merging.prose import merged_text
from undo_author.project.discovery import open_file
from undo_author.sheets.importing import merged_into
from undo_author.sheets.rich_text import comment_words
from undo_author.workspace.bridge import call
from undo_author.workspace.spreadsheets import read_sheets

A, B, C = "Ada lights the lamp.", "Bruno shuts the door.", "Clara counts the coins."
A2, B2, B3, NEW = (
    "Ada lights the candle.",
    "Bruno bolts the door.",
    "Bruno shuts the gate.",
    "Rain!",
)


@pytest.mark.parametrize(
    ("ours", "theirs", "result", "disputed"),
    [
        (f"{A2} {B} {C}", f"{A} {B2} {C}", f"{A2} {B2} {C}", []),
        (f"{A} {C}", f"{A2} {B} {C} {NEW}", f"{A2} {C} {NEW}", []),
        (f"{A}\n\n{B} {C}", f"{A} {B} {C} {NEW}", f"{A}\n\n{B} {C} {NEW}", []),
        (f"{A2} {NEW} {B} {C}", f"{A} {NEW} {B} {C}", f"{A2} {NEW} {B} {C}", []),
        (f"{A2} {B2} {C}", f"{A} {B3}", f"{A2} {B3}", [(B, B2, B3)]),
        (f"{A} {B2} {C}", f"{A} {C}", f"{A} {C}", [(B, B2, "")]),
        (f"{A} {B} {C} Hail.", f"{A} {B} {C} {NEW}", f"{A} {B} {C} {NEW}", [("", "Hail.", NEW)]),
    ],
)
def test_sentences_merge_one_by_one(ours, theirs, result, disputed):
    asked = []
    assert (
        merged_text(f"{A} {B} {C}", ours, theirs, lambda *v: asked.append(v) or "sheets") == result
    )
    assert asked == disputed


@pytest.mark.parametrize(
    "text", ["Ada is 19. She counts.", "Ada ist 19. Sie counts.", "Ada। She counts।"]
)
def test_a_sentence_may_end_in_a_number_or_in_another_scripts_stop(text):
    ours, theirs = text.replace("Ada", "Eva"), text.replace("counts", "waits")
    assert merged_text(text, ours, theirs, None) == ours.replace("counts", "waits")


def test_sentences_without_spaces_between_them():
    assert (
        merged_text("雨が降る。犬が走る。", "雪が降る。犬が走る。", "雨が降る。猫が走る。", None)
        == "雪が降る。猫が走る。"
    )


def test_each_conflict_has_a_name_and_marked_words_and_is_settled_alone(exported, merged):
    exported()
    text = draft_of("c.yaml").stories[2].text
    with Book() as book:
        book.set("stories", 3, "text", text.replace("one more", "a last").replace("worm", "grub"))
        book.set("fates", "1A", "points", 1)
    rewrite("one more job", "one small job")
    rewrite("a worm", "a beetle")
    rewrite("red rings on", "blue rings on")
    said, _ = merged(status=1)
    assert "(story:3/text.2): open" in said
    assert "[-beetle-] {+grub+}" in said
    assert "foreman" not in said
    found, _ = read_sheets(Path("w.xlsx"), None, for_merge=True)
    outcome = merged_into(open_file("c.yaml"), found, None, {"story:3/text": "case"})
    preview = outcome.merged
    assert [(c.id, c.chosen) for c in preview.conflicts] == [
        ("story:3/text", "case"),
        ("story:3/text.2", None),
    ]
    (last,) = preview.conflicts[1].differences
    assert [s.text for s in (*last.case, *last.sheets) if s.differs] == ["beetle", "grub"]
    assert (outcome.after, preview.edited.document.draft.fates[0].points) == (None, 1)
    merged("--choose", "story:3/text=case", status=1)
    assert "no conflict is called `story:3`" in merged("--choose", "story:3=case", status=2)[0]
    merged("--choose", "story:3/text.2=sheets", "--prefer", "case")
    wanted = (
        text.replace("one more", "one small").replace("worm", "grub").replace("red r", "blue r")
    )
    assert draft_of("c.yaml").stories[2].text == wanted


def test_the_workbench_gets_the_merged_file_once_every_conflict_is_settled(exported):
    exported()
    with Book() as book:
        book.set("options", "2B", "text", "Drink the flask.")
    rewrite("Hide the flask.", "Steal the flask.")
    request = {"case": "c.yaml", "source": "w.xlsx"}
    answer = json.loads(call("merge", json.dumps(request))[0])["answer"]
    (conflict,) = answer["conflicts"]
    assert (answer["files"], conflict["differences"][0]["case"][0]["text"]) == ([], "Steal")
    _, (content,) = call("merge", json.dumps(request | {"chosen": {conflict["id"]: "sheets"}}))
    assert content.decode() == CASE.replace("Hide the flask.", "Drink the flask.")


@pytest.mark.parametrize("side", ["case", "sheets"])
def test_a_replaced_story_takes_nothing_of_the_old_one(run, exported, merged, side):
    exported(CASE, "--scenes")
    with Book() as book:
        book.set("stories", 3, "title", "The Road")
        book.set("stories", 3, "points A", 2)
    run("edit", "remove", "c.yaml", 3)
    run("edit", "insert", "c.yaml", 3)
    said, _ = merged(status=1)
    assert "case: replaced by another sheets: changed in story 3 (title), fate 3A (points)" in said
    assert "cannot keep both" in merged("--choose", "story:3=both", status=2)[0]
    merged("--prefer", side)
    draft = draft_of("c.yaml")
    story = draft.stories[2]
    found = (story.title, "menders" in story.text, draft.fate_by_id[3, "A"].points)
    assert found == {"case": ("", False, 0), "sheets": ("The Road", True, 2)}[side]


def add_seventh(mine, theirs):
    with Book() as book:
        book.book["stories"].append([7, None, "1927", None, theirs, None, "no"])
    rewrite("  - number: 6\n", f"  - {{number: 7, decision: false, text: {mine}}}\n  - number: 6\n")


def test_both_sides_add_a_story_under_one_number(exported, merged):
    exported(CASE, "--scenes")
    add_seventh("A child finds a sock.", "The priest reads aloud.")
    _, once = merged()
    added = [(s.number, s.when, s.text) for s in draft_of("c.yaml").stories[6:]]
    assert added == [(7, "", "A child finds a sock."), (8, "1927", "The priest reads aloud.")]
    assert merged()[1] == once


@pytest.mark.parametrize(
    ("choice", "added"),
    [("case", [("", A)]), ("sheets", [("1927", A2)]), ("both", [("", A), ("1927", A2)])],
)
def test_two_versions_of_an_added_story_are_never_fused(exported, merged, choice, added):
    exported(CASE, "--scenes")
    add_seventh(A, A2)
    merged(status=1)
    merged("--choose", f"story:7={choice}")
    assert [(s.when, s.text) for s in draft_of("c.yaml").stories[6:]] == added


def test_options_and_solutions_that_both_add(exported, merged):
    exported()
    with Book() as book:
        book.book["options"].append(["2D", "Sing to her."])
        book.book["solutions"].append([None, A])
    rewrite("      C:\n        text: Sort the", "      D: Run.\n      C:\n        text: Sort the")
    merged()
    rewrite(A, f"{A} {B}")
    merged()
    draft = draft_of("c.yaml")
    assert [(o.label, o.text) for o in draft.stories[1].options if o.label > "C"] == [
        ("D", "Run."),
        ("E", "Sing to her."),
    ]
    assert [card.text for card in draft.solutions if A in card.text] == [f"{A} {B}"]


@pytest.mark.parametrize("pile", ["stories", "fates", "endings"])
def test_a_sheet_that_has_lost_its_rows_is_refused(exported, merged, pile):
    exported(to="csv")
    sheet = Path(f"csv/{pile}.csv")
    sheet.write_bytes(sheet.read_bytes().partition(b"\n")[0])
    said, text = merged("--prefer", "sheets", source="csv", status=2)
    assert (f"would remove all {pile}" in said, text) == (True, CASE)


@pytest.mark.parametrize(
    ("pile", "key"),
    [("fates", "points"), ("clues", "text"), ("endings", "text"), ("facts", "text")],
)
def test_a_column_that_has_lost_its_cells_is_refused(exported, merged, pile, key):
    exported()
    with Book() as book:
        for row in list(book.book[pile].rows)[1:]:
            row[book.column(pile, key) - 1].value = None
    said, text = merged("--prefer", "sheets", status=2)
    assert (f"would remove the `{key}` of all {pile}" in said, text) == (True, CASE)


def test_accents_that_are_stored_apart_from_their_letters_are_no_change(run, folder, merged):
    folder({"c.yaml": CASE.replace("The last mile", "Zoë's last mile")})
    run("export", "c.yaml", "-o", "csv")
    sheet = Path("csv/stories.csv")
    sheet.write_bytes(sheet.read_bytes().replace("ë".encode(), "e\u0308".encode()))
    rewrite("Zoë's last mile", "Zoë's first mile")
    assert merged(source="csv")[1] == CASE.replace("The last mile", "Zoë's first mile")


def test_a_lone_sheet_of_fates_follows_stories_that_have_moved(run, exported, merged):
    exported(to="csv")
    fates = Path("csv/fates.csv")
    fates.write_bytes(fates.read_bytes().replace(b'"2A",1', b'"2A",2'))
    run("edit", "insert", "c.yaml", 1)
    run("edit", "swap", "c.yaml", "3A", "3B")
    assert "fate 3B, points: was +1, now +2" in merged(source=fates)[0]


@pytest.mark.parametrize(
    "text",
    [
        "[Fil]\n\nVoir ?linkid=870924.\n\nCommentaire :\n    Why?\nRéponse :\n    So.",
        "[线程批注]\n\n?linkid=870924\n\n注释：\n    Why?\n答复：\n    So.",
    ],
)
def test_the_preamble_of_a_thread_goes_in_any_language(text):
    assert comment_words(text) == "Why?\nSo."


def test_a_thread_is_read_from_its_own_part(exported, merged):
    exported()
    with Book() as book:
        book.book["stories"]["E2"].comment = Comment("Some other preamble. Why? So.", "")
    posts = "".join(
        f'<threadedComment ref="E2"><text>{t}</text></threadedComment>' for t in ("Why?", "So.")
    )
    kind = "http://schemas.microsoft.com/office/2017/10/relationships/threadedComment"
    link = f'<Relationship Id="t" Type="{kind}" Target="../thread.xml"/></Relationships>'
    with zipfile.ZipFile("w.xlsx") as old, zipfile.ZipFile("t.xlsx", "w") as new:
        new.writestr("xl/thread.xml", f'<ThreadedComments xmlns="urn:t">{posts}</ThreadedComments>')
        for name in old.namelist():
            data, is_links = old.read(name), name.startswith("xl/worksheets/_rels")
            new.writestr(
                name, data.replace(b"</Relationships>", link.encode()) if is_links else data
            )
    merged(source="t.xlsx")
    assert draft_of("c.yaml").stories[0].notes == "Why?\nSo."


@pytest.mark.parametrize(
    "parked",
    [
        "#  - number: 7\n#    text: Later.\n",
        "  # - number: 7\n  #   text: >-\n  #     Much later.\n",
        "  # - {number: 7, text: Later.}\n",
        "  #- number: 7\n  #  text: Later.\n",
        "  #- text: >-\n  #    Later.\n  #  number: 7\n",
        "  # number: 7\n  # text: Later.\n",
        "#  - number: 7\n\n#    text: Later.\n",
    ],
)
def test_a_scene_that_was_commented_out_stays_when_its_neighbour_goes(run, folder, parked):
    folder({"c.yaml": CASE.replace("  - number: 3\n", f"{parked}  # The road.\n  - number: 3\n")})
    assert run("edit", "remove", "c.yaml", 3).status == 0
    text = Path("c.yaml").read_text("utf-8")
    assert (parked in text, "# The road." in text) == (True, False)


@pytest.mark.parametrize("is_after", [False, True])
@pytest.mark.parametrize("step", [1, 2, 9])
def test_an_interrupted_export_leaves_every_sheet_in_its_place(
    run, exported, monkeypatch, step, is_after
):
    exported(to="csv")
    before, replace, calls = {p: p.read_bytes() for p in Path("csv").iterdir()}, os.replace, []
    rewrite("Odile", "Olga")

    def interrupted(source, target):
        calls.append(all(map(Path.exists, before)))
        if len(calls) != step or is_after:
            replace(source, target)
        if len(calls) == step:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", interrupted)
    assert run("export", "c.yaml", "-o", "csv", "--force").status == 130
    assert ({p: p.read_bytes() for p in Path("csv").iterdir()}, all(calls)) == (before, True)


def test_the_workbench_shows_a_conflict_over_facts_as_their_sentences(exported):
    exported()
    with Book() as book:
        book.set("stories", 1, "needs", "eyes-failing")
        book.delete("clues", 2)
    rewrite("needs: bell-muffled ", "needs: {any: [bell-muffled, only-tea]} ")
    rewrite("title: Flask", "title: Tin flask")
    request = {"case": "c.yaml", "source": "w.xlsx"}
    conflicts = json.loads(call("merge", json.dumps(request))[0])["answer"]["conflicts"]
    rows = [row for conflict in conflicts for row in conflict["differences"]]
    shown = ["".join(s["text"] for s in row[side]) for row in rows for side in ("case", "sheets")]
    facts = draft_of("c.yaml").fact_by_id
    assert not [text for text in shown if {*"[]{}"} & {*text} or any(f in text for f in facts)]
    assert any(f"” or “{facts['only-tea'].text[:-1]}”" in text for text in shown)
    assert any("in the words: Cold plum tea" in text for text in shown)


def test_the_workbench_shows_the_emphasis_in_a_conflict_and_never_its_stars(exported):
    exported()
    with Book() as book:
        book.set("options", "2B", "text", "*Drink* the flask.")
    rewrite("Hide the flask.", "Hide the **flask**.")
    request = {"case": "c.yaml", "source": "w.xlsx"}
    (conflict,) = json.loads(call("merge", json.dumps(request))[0])["answer"]["conflicts"]
    (row,) = conflict["differences"]
    marked = [
        (each["text"], each["bold"], each["italic"])
        for each in row["case"] + row["sheets"]
        if each["differs"]
    ]
    assert marked == [
        ("Hide", False, False),
        ("flask", True, False),
        ("Drink", False, True),
        ("flask", False, False),
    ]
