"""`import --into`: a co-author's sheets, merged into a case that has changed too."""

import os
from pathlib import Path
from random import Random

import pytest
from openpyxl.comments import Comment

from tests.helpers.awkward_cases import awkward_case
from tests.helpers.coauthor import CASE, Book, rewrite
from tests.helpers.samples import CELLAR, ROOT, cellar, document
from tests.helpers.sheets import draft_of, imported, needs_libreoffice, save_again
from tests.helpers.styles import comments_of, styled_case
from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import OURS, THEIRS
from undo_author.edit.merging.merge import merge
from undo_author.edit.restructure import insert_story, move_story, remove_story, rename_fact, swap
from undo_author.edit.values import Add, Remove, Set, change_values
from undo_author.model.cards import FateId

SEEDS = range(int(os.environ.get("EXAMPLES", 32)))
FROZEN = ROOT / "tests" / "frozen"


@pytest.mark.parametrize("seed", SEEDS)
def test_an_untouched_export_changes_no_byte(run, exported, seed):
    data = awkward_case(seed) if seed % 3 == 2 else styled_case(seed, anchors=seed % 3)
    target = "csv" if seed % 7 else "w.xlsx"
    exported(data, *["--scenes"] * (seed % 5 < 2), to=target)
    assert imported(run, target) == (draft_of("c.yaml"), "")
    assert "Nothing to merge" in run("import", target, "--into", "c.yaml").out
    assert Path("c.yaml").read_bytes() == data


def restructured(document, rng):
    count = len(document.draft.stories)
    document = move_story(document, rng.randint(1, count), rng.randint(1, count)).document
    for story in [story for story in document.draft.stories if len(story.options) > 1][:1]:
        document = swap(
            document, *(FateId(story.number, o.label) for o in story.options[:2])
        ).document
    return rename_fact(document, "f0", "other").document


def reworded(document, rng):
    draft = document.draft
    changes = [
        Set((pile, index, "notes"), f"On {card.text!r}")
        for pile in ("stories", "clues", "facts", "endings")
        for index, card in enumerate(getattr(draft, pile))
        if rng.random() < 0.5
    ]
    changes += [
        Set(("fates", i, "points"), 9) for i in range(len(draft.fates)) if rng.random() < 0.3
    ]
    changes += [Remove(("clues", 0))] * bool(draft.clues)
    changes += [Add(("solutions",), {"text": "So it was."}), Set(("targets", "guessing", "max"), 5)]
    return change_values(document, changes).document


def merge_of(ours, base, theirs):
    conflicts, edited, *_ = merge(ours, base.draft, theirs.draft, lambda pile, key: True)
    assert conflicts == []
    assert comments_of(edited.document.data) == comments_of(ours.data)
    return edited.document.draft


def test_a_card_with_no_name_keeps_its_notes_when_the_one_before_it_is_removed():
    def with_solutions(*cards):
        return document(f"{CELLAR.partition('solutions:')[0]}solutions: [{', '.join(cards)}]\n")

    cards = ["{text: The lamp was old.}", "{text: Oil ran down.}", "{text: Nobody came.}"]
    ours = with_solutions(*cards[:2], "{text: Nobody came., notes: Sad.}")
    merged = merge_of(ours, with_solutions(*cards), with_solutions(*cards[1:]))
    assert [(card.text, card.notes) for card in merged.solutions] == [
        ("Oil ran down.", ""),
        ("Nobody came.", "Sad."),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_one_side_moves_and_the_other_rewrites_and_both_count(seed):
    base = Document("", styled_case(seed))
    moved, written = restructured(base, Random(seed)), reworded(base, Random(seed))
    both = restructured(written, Random(seed)).draft
    assert merge_of(moved, base, written) == both
    assert merge_of(written, base, moved) == both


@pytest.mark.parametrize("seed", SEEDS)
def test_a_case_that_has_not_changed_becomes_theirs_and_stays_so(seed):
    base, rng = Document("", styled_case(seed)), Random(seed)
    theirs = reworded(insert_story(base, rng.randint(1, len(base.draft.stories))).document, rng)
    theirs = remove_story(theirs, rng.randint(1, len(theirs.draft.stories))).document
    theirs = restructured(theirs, rng) if seed % 2 else theirs
    assert merge_of(base, base, theirs) == theirs.draft
    assert merge(theirs, base.draft, theirs.draft, lambda pile, key: True).edited.edits == []


def test_cells_and_rows_become_edits_and_sorting_is_none(exported, merged):
    exported()
    with Book() as book:
        book.set("fates", "1A", "points", 1)
        book.set("settings", "time_cards", "value", 4)
        book.set("endings", 3, "text", "All is well.")
        book.delete("facts", "only-tea")
        book.book["facts"].append(["fog", "There is fog."])
        book.sort()
    rewrite("Hide the flask.", "Steal the flask.")
    said, text = merged()
    assert "fate 1A, points: was 0, now +1" in said
    ending = next(row for row in CASE.splitlines() if "Someone hammers" in row)
    assert text == (
        CASE.replace("Hide the flask.", "Steal the flask.")
        .replace("fate: 0   #", "fate: +1   #")
        .replace("time_cards: 3", "time_cards: 4")
        .replace(ending, "    text: All is well.")
        .replace("  only-tea: Her flask holds tea.\n", "")
        .replace("exposes it.\n", "exposes it.\n  fog: There is fog.\n")
    )
    assert "Nothing to merge" in merged()[0]


def test_a_change_finds_its_card_after_the_author_has_inserted_a_story(run, exported, merged):
    exported(CASE, "--scenes")
    with Book() as book:
        book.set("stories", 3, "fate text C", "She trips.")
        book.book["stories"].append([7, None, None, None, "Years later.", None, "no"])
    run("edit", "insert", "c.yaml", 2)
    merged()
    draft = draft_of("c.yaml")
    assert draft.fate_by_id[4, "C"].text == "She trips."
    assert draft.story_by_number[8].text == "Years later."


def test_a_conflict_shows_both_and_writes_nothing_unless_a_side_wins(exported, merged):
    exported()
    with Book() as book:
        book.set("options", "2B", "text", "Drink the flask.")
        book.set("settings", "magnifiers", "value", 2)
    rewrite("Hide the flask.", "Steal the flask.")
    mine = Path("c.yaml").read_text("utf-8")
    said, text = merged(status=1)
    assert text == mine
    assert 'exported: "Hide the flask." case: "Steal the flask." sheets: "Drink the flask."' in said
    assert merged("--prefer", "sheets", "--diff")[1] == mine
    assert merged("--prefer", "case")[1] == mine.replace("magnifiers: 1", "magnifiers: 2")
    assert "Drink the flask." in merged("--prefer", "sheets")[1]


@pytest.mark.parametrize(("side", "fates"), [("case", 12), ("sheets", 9)])
def test_a_story_removed_on_one_side_and_changed_on_the_other_stays_or_goes_whole(
    exported, merged, side, fates
):
    exported(CASE, "--scenes")
    with Book() as book:
        book.delete("stories", 4)
    rewrite("a shriek", "a scream")
    assert "case: changed in fate 4C (text) sheets: removed" in merged(status=1)[0]
    merged("--prefer", side)
    assert len(draft_of("c.yaml").fates) == fates


def test_both_sides_renumbering_is_a_conflict(run, exported, merged):
    exported(CASE, "--scenes")
    with Book() as book:
        book.set("stories", 1, "number", 9)
    run("edit", "swap", "c.yaml", 2, 3)
    assert "case: 2 is now 3; 3 is now 2 sheets: 1 is now 9" in merged(status=1)[0]


def test_what_is_hidden_or_missing_is_not_deleted(exported, merged):
    exported()
    with Book() as book:
        book.book["fates"].row_dimensions[3].hidden = True
        book.book["stories"].delete_cols(book.column("stories", "needs"))
        book.delete("settings", "time_cards")
        del book.book["clues"]
    assert merged()[1] == CASE


def test_a_comment_on_a_cell_becomes_a_note(exported, merged):
    exported(CASE, "--scenes")
    with Book() as book:
        book.book["stories"].cell(2, book.column("stories", "points B")).comment = Comment(
            "Much?", ""
        )
    merged()
    assert draft_of("c.yaml").fate_by_id[1, "B"].notes == "Much?"


def test_a_row_that_has_lost_its_number_is_refused(run, exported):
    exported(CASE, "--scenes")
    with Book() as book:
        book.set("stories", 2, "number", None)
    result = run("import", "w.xlsx", "--into", "c.yaml")
    assert (result.status, Path("c.yaml").read_text("utf-8")) == (2, CASE)
    assert "a row of the stories has no `number`" in result.err


def test_one_csv_file_is_enough_beside_its_memory(exported, merged):
    exported(to="csv")
    fates = Path("csv/fates.csv")
    fates.write_bytes(fates.read_bytes().replace(b'"2A",1', b'"2A",2'))
    assert "fate 2A, points: was +1, now +2" in merged(source=fates)[0]
    assert len(draft_of("c.yaml").stories) == 6


def test_sheets_with_no_memory_only_show_the_differences(folder, merged):
    case = (FROZEN / "format-1/every-key.yaml").read_text("utf-8")
    folder({"c.yaml": case})
    source = FROZEN / "format-1/every-key.xlsx"
    assert "does not remember" in merged(source=source)[0]
    rewrite("time_cards: 03", "time_cards: 13")
    said, text = merged(source=source, status=1)
    assert "case, time_cards: was 13, now 3" in said
    assert text != case
    assert merged("--prefer", "case", source=source)[1] == text
    assert merged("--prefer", "sheets", source=source)[1] == case.replace(": 03", ": 3")


def test_a_damaged_memory_is_not_trusted(exported, merged):
    exported()
    with Book() as book:
        book.book["undo-author memory"].delete_rows(3)
        book.set("fates", "1A", "points", 1)
    assert "damaged memory" in merged(status=1)[0]


def test_the_sheets_of_another_case_are_refused(run, exported, folder):
    exported()
    folder({"other.yaml": (ROOT / "cases/osterwasser.yaml").read_bytes()})
    result = run("import", "w.xlsx", "--into", "other.yaml")
    assert result.status == 2
    assert "exported from another case, `The Fog Bell`" in result.err


def test_force_says_what_it_loses(run, exported):
    exported()
    with Book() as book:
        book.set("fates", "1A", "points", 1)
    rewrite("Hide the flask.", "Steal the flask.")
    assert "+" in run("import", "w.xlsx", "-o", "c.yaml", "--diff").out
    said = run("import", "w.xlsx", "-o", "c.yaml", "--force").err
    assert "comments; your changes since the export to option 2B. To merge" in said
    assert "loses" not in run("import", "w.xlsx", "-o", "c.yaml", "--force").err


def test_scenes_in_the_place_of_an_earlier_export(run, exported):
    exported(to="csv")
    exported(CASE, "--scenes", to="csv")
    assert imported(run, "csv") == (draft_of("c.yaml"), "")


@pytest.mark.parametrize("sample", ["piles.xlsx", "scenes.xlsx", "scenes-csv", "libreoffice.ods"])
def test_the_frozen_samples_open_whole_and_remember(run, folder, merged, sample):
    case = FROZEN / "format-1/every-key.yaml"
    assert imported(run, FROZEN / "sheets-2" / sample) == (draft_of(case), "")
    folder({"c.yaml": case.read_bytes()})
    rewrite("time_cards: 03", "time_cards: 13")
    said, _ = merged(source=FROZEN / "sheets-2" / sample)
    assert said == "Nothing to merge: c.yaml stays as it is."


@needs_libreoffice
def test_the_memory_survives_libreoffice(run, exported, merged):
    for name, form in (("piles.xlsx", ()), ("scenes.xlsx", ("--scenes",))):
        exported(CASE, *form, to=name)
        with Book(name) as book:
            book.set("stories", 2, "where", "The inn")
            book.sort()
    for kind in ("xlsx", "ods"):
        save_again(["piles.xlsx", "scenes.xlsx"], "saved", "--convert-to", kind)
    mine = CASE.replace("Hide the flask.", "Steal the flask.")
    saved = sorted(Path("saved").iterdir())
    assert len(saved) == 4
    for source in saved:
        Path("c.yaml").write_bytes(mine.encode())
        assert merged(source=source)[1] == mine.replace("The post office in the valley", "The inn")


@pytest.mark.parametrize("seed", range(12))
def test_placeholders_that_are_written_out_have_not_moved(run, exported, merged, seed):
    run("new", "new.yaml")
    exported(Path("new.yaml").read_text("utf-8"), "--scenes")
    rng, before = Random(seed), draft_of("c.yaml")
    mine, *theirs = rng.sample([story.number for story in before.stories if story.options], 5)
    with Book() as book:
        for number in theirs:
            for column in ("text", *rng.sample(["when", "clue", "option A", "option B"], 3)):
                book.set("stories", number, column, f"Bob's {column} {number}")
    _, tail = Path("c.yaml").read_text("utf-8").split(f"number: {mine}\n")
    rewrite(tail, tail.replace("TODO place", "Ann's place", 1))
    said, _ = merged()
    after = draft_of("c.yaml")
    assert "Moves" not in said
    assert [s.number for s in after.stories if s.where == "Ann's place"] == [mine]
    assert after.fates == before.fates


def test_a_conflict_names_cards_as_each_side_wrote_them(run, exported, merged):
    exported(
        CASE.replace(
            "points: +2\n", "points: +2\n          bonuses: [{points: 1, unless: 2A}]\n", 1
        )
    )
    with Book() as book:
        book.set("fates", "1B", "bonuses", "+1 unless 2B")
    run("edit", "remove", "c.yaml", 2)
    said, _ = merged(status=1)
    assert "exported: [{points: +1, unless: [2A]}]" in said
    assert "sheets: [{points: +1, unless: [2B]}]" in said


def test_a_merge_says_where_one_side_names_what_the_other_cut(run, exported, merged):
    exported()
    with Book() as book:
        book.set("fates", "1B", "bonuses", "+1 if 2A")
    assert "To mend" not in merged("--diff")[0]
    run("edit", "remove", "c.yaml", 2)
    assert "fate 1B" in merged()[0].partition("To mend after the merge")[2]


@pytest.mark.parametrize("change", ["insert c.yaml 2", "move c.yaml 1 3"])
def test_sheets_that_are_merged_again_add_their_story_once(run, exported, merged, change):
    exported(CASE, "--scenes")
    with Book() as book:
        book.book["stories"].append([7, None, None, None, "Years later.", None, "no"])
    run("edit", *change.split())
    _, once = merged()
    assert merged()[1] == once


def test_a_comment_on_a_cell_goes_behind_the_authors_own_notes(exported, merged):
    exported(CASE.replace("points: +2\n", "points: +2\n          notes: Mine.\n", 1))
    with Book() as book:
        book.book["fates"].delete_cols(book.column("fates", "notes"))
        cell = book.book["fates"].cell(book.row("fates", "1B"), book.column("fates", "points"))
        cell.comment = Comment("Much?", "")
    merged()
    assert draft_of("c.yaml").fate_by_id[1, "B"].notes == "Mine.\nMuch?"


@pytest.mark.parametrize("remover", [OURS, THEIRS])
@pytest.mark.parametrize("winner", [OURS, THEIRS])
@pytest.mark.parametrize("worked_on", ["1C, points: 0", "C: Do nothing"])
def test_an_option_and_its_fate_stay_or_go_together(remover, winner, worked_on):
    removed = ("      C: Do nothing.\n", "", "  - {card: 1C, points: 0}\n", "")
    changed = cellar(worked_on, worked_on + "1")
    sides = {remover: document(cellar(*removed)), OURS + THEIRS - remover: document(changed)}
    base, theirs = document(CELLAR).draft, sides[THEIRS].draft
    prefer = "case" if winner == OURS else "sheets"
    conflicts, edited, *_ = merge(sides[OURS], base, theirs, lambda pile, key: True, prefer)
    assert [conflict.about for conflict in conflicts] == ["option 1C"]
    assert edited.document.draft == sides[winner].draft
