"""The edges of changing a text: refusals, edits between two texts, advice and replacing."""

from random import Random

import pytest

from tests.helpers.samples import CELLAR, SCENE, cellar, document
from undo_author.analysis.tuning.knobs import NewReveal, NumberChange
from undo_author.edit import restructure
from undo_author.edit.apply import EditFailed, apply_edits, editable_case, edits_between
from undo_author.edit.fixes import apply_fix, mendable
from undo_author.edit.replacing import find, replace, search_pattern
from undo_author.edit.suggestions import with_edits
from undo_author.edit.values import Remove, Set, change_values
from undo_author.format.writing.splicing import spliced
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.model.finding import Edit, Span
from undo_author.model.ref import Ref

CASE = document(CELLAR)
LATIN = document(cellar(SCENE, "text: Zoë buys a lamp.").encode("cp1252"))
ALONE = document("stories: [{number: 1}]\npeople: {Adele: }")
REFUSALS = {
    "two changes fall on the same text": lambda: apply_edits(
        CASE, [Edit(Span(0, 2), "a"), Edit(Span(1, 3), "b")], bool
    ),
    "the file would not read back as it should": lambda: apply_edits(CASE, [], lambda _: False),
    "the file would not read back as it should; mend what `undo-author check` finds first": (
        lambda: apply_edits(ALONE, [], lambda _: False)
    ),
    "the file's encoding lacks one of the letters; save it as UTF-8": lambda: change_values(
        LATIN, [Set(("title",), "Лампа")]
    ),
    "the file is larger than 2 MiB": lambda: apply_edits(
        CASE, [Edit(Span(0, 0), "#" * limits.BYTES)], lambda _: False
    ),
    "the file cannot be read as a case; `undo-author check` says why": lambda: editable_case(
        document("[")
    ),
    "“Stories” cannot be empty.": lambda: change_values(ALONE, [Remove(("stories", 0))]),
    "there is no such person; did you mean `Adele`?": lambda: restructure.rename_person(
        ALONE, "Adela", "Ida"
    ),
}


@pytest.mark.parametrize("said", REFUSALS)
def test_a_refusal_names_its_cause(said):
    with pytest.raises(EditFailed) as refusal:
        REFUSALS[said]()
    assert str(refusal.value) == said


def test_the_edits_between_two_texts_turn_one_into_the_other():
    rng = Random(1)
    for _ in range(200):
        old, new = ("".join(rng.choices(["a\n", "b\r\n", "c\r", "\n", "d"], k=6)) for _ in "ab")
        assert spliced(old, Span(0, len(old)), edits_between(old, new)) == new
    assert edits_between("a\nb\r\nc", "a\nx\ny\nc") == [Edit(Span(2, 5), "x\ny\n")]


def test_each_fix_applies_alone_and_they_are_counted():
    text = cellar(SCENE, "text: Ada buys lamp #4.", "when: Monday", "wen: Monday")
    case = document(text.replace("text: She buys candles.", "text: She buys, and goes."))
    fixes = [finding.fix for finding in case.findings if finding.fix]
    left = [len(apply_fix(case, fix).reading.faults) for fix in fixes]
    assert (left, mendable(case), mendable(CASE)) == ([2, 2, 2], (1, 2), (0, 0))
    with pytest.raises(EditFailed):
        apply_fix(case, fixes[0]._replace(edits=()))


def test_every_kind_of_advice_is_written_into_the_case():
    lost, won = CASE.draft.endings
    numbers = [NumberChange("points", 0, 3, FateId(2, "C")), NumberChange("magnifiers", 1, 2)]
    numbers += [NumberChange("max", 1, 2, ending=lost), NumberChange("min", 2, 3, ending=won)]
    after = with_edits(CASE, numbers, [NewReveal(Ref("clue", 4), "lamp-old")])
    assert after.text == cellar(
        *("2C, points: 0", "2C, points: +3", "magnifiers: 1", "magnifiers: 2"),
        *("max: 1", "max: 2", "min: 2", "min: 3"),
        *("was stolen.\n", "was stolen.\n    reveals:\n      lamp-old: TODO\n"),
    )


def test_advice_on_the_usual_endings_writes_them_out():
    case = document(CELLAR.partition("endings:")[0])
    assert with_edits(case, [NumberChange("time_cards", 2, 3)], []).draft.endings == ()
    endings = with_edits(
        case, [NumberChange("min", 9, 10, ending=case.draft.bands[-1])], []
    ).draft.endings
    assert [ending.min for ending in endings] == [None, 0, 3, 5, 7, 10]
    assert endings[0].text == "Your meddling has made things worse."


@pytest.mark.parametrize(
    ("typed", "match_case", "whole_words", "after"),
    [
        ("ada's", False, False, "X **old** lamp, “ADA”.\n\nAdam *waits*."),
        ('"ada"', False, False, "Ada’s **old** lamp, X.\n\nAdam *waits*."),
        ("Ada", True, False, "X’s **old** lamp, “ADA”.\n\nXm *waits*."),
        ("Ada", False, True, "X’s **old** lamp, “X”.\n\nAdam *waits*."),
        ("old lamp", True, True, "Ada’s **X**, “ADA”.\n\nAdam *waits*."),
        ("", False, False, "Ada’s **old** lamp, “ADA”.\n\nAdam *waits*."),
    ],
)
def test_replacing(typed, match_case, whole_words, after):
    case = document('stories: [{number: 1, text: "Ada’s **old** lamp, “ADA”.\\n\\nAdam *waits*."}]')
    pattern = search_pattern(typed, match_case, whole_words)
    places = list(find(case.draft, pattern))
    assert (replace(case, places, pattern, "X") if places else case).draft.stories[0].text == after


def test_a_case_has_room_for_so_many_stories(monkeypatch):
    monkeypatch.setattr(limits, "STORIES", 5)
    full = restructure.insert_story(CASE, 1).document
    with pytest.raises(EditFailed, match=r"^a case has at most 5 stories$"):
        restructure.insert_story(full, 1)
