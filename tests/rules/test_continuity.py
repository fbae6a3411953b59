"""What edits by hand leave behind: a doubled number, stale prose, dates out of order."""

import json

import pytest

from tests.helpers.styles import styled_case
from undo_author.document.document import Document
from undo_author.document.settings import Settings
from undo_author.edit.apply import apply_editable, editable_case
from undo_author.edit.fixes import mend
from undo_author.edit.restructure import insert_story
from undo_author.words.dates import period_of


def found(rule, **keys):
    story = {"number": 1, "text": "x", "options": dict.fromkeys("ABC", "x")}
    data = {"title": "T", "time_cards": 7, "stories": [story, {"number": 2, "text": "x"}]} | keys
    document = Document("", json.dumps(data, ensure_ascii=False), Settings(hints=True))
    return [finding for finding in document.findings if finding.rule == rule]


@pytest.mark.parametrize(
    ("text", "stale"),
    [
        ("See story 9, clue 17 and fate 8B.", ["9", "17", "8B"]),
        ("Read stories 1, 2 and 3, then Story card **4**.", ["3", "4"]),
        ("Fates 1A, 1D or 2A; option 1C.", ["1D", "2A"]),
        ("Lest Geschichte 3, Hinweiskarte Nr. 4 und Schicksal\n5B.", ["3", "4", "5B"]),
        ("Weiter bei Anleitung 2. Die Hinweise 1 bis 3.", ["2", "3"]),
        ("Take nine time cards and 4 magnifiers.", ["nine time cards"]),
        ("Legt 7 Zeitkarten und drei Lupen bereit.", ["drei Lupen"]),
        ("Give up 2 time cards. Take 1 magnifier. Gebt 2 Lupen ab.", []),
        ("Take 7 time cards. Children take 9 time cards.", []),
        ("A story 20 years old. Die Geschichte 1945. Der Hinweis 3 Tage später.", []),
        ("Flat 4B, history 9, scene 7. Read story 2, 3 times. Story 1 and 5 clues.", []),
    ],
)
def test_stale_references(text, stale):
    findings = found("stale-reference", instructions=[{"text": text}])
    assert [f.end_column - f.column for f in findings] == [len(name) for name in stale]
    assert len({finding.identity for finding in findings}) == len(stale)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2 May 1926, noon", "Monday, May 3rd, 1926"),
        ("16. September 1934, Kirchweih", "1. Okt. 1934"),
        ("1926-05-02", "3.5.1926"),
        ("February 1910", "the 1st of March 1910"),
        ("Summer 1917", "Berlin, 1918"),
        ("13/05/1926", "06/07/1926"),
        ("9 October 1926, 9 am", "9 October 1926, 21:30"),
        ("5. April 1980, 9 Uhr", "6. April 1980"),
    ],
)
def test_dates_that_are_certain(earlier, later):
    assert period_of(earlier).is_before(period_of(later))
    assert not period_of(later).is_before(period_of(earlier))


@pytest.mark.parametrize(
    "when",
    [
        *("2 May", "Ten years after 1917", "Before 2 May 1926", "The 1920s", "1914–1918"),
        *("Mittwoch nach Ostern 1917", "Room 1204", "1200 BC", "um 1900", "Winter 1944"),
        *("April–May 1926", "2 May 1926?", "30 April/1 May 1926", "40.13.1926", "1800 hours"),
    ],
)
def test_dates_that_are_not(when):
    assert period_of(when) is None


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("02/05/1926", "1 April 1926"),
        ("May 1926", "2 May 1926"),
        ("2 May 1926, 9:30", "2 May 1926, 2 pm"),
    ],
)
def test_dates_that_may_lie_either_way(one, other):
    assert not period_of(one).is_before(period_of(other))
    assert not period_of(other).is_before(period_of(one))


def test_one_misplaced_story_is_one_finding():
    years = [1901, 1902, 1909, 1903, 1904, 1905]
    stories = [{"number": n, "when": f"May {y}", "text": "x"} for n, y in enumerate(years, 1)]
    (finding,) = found("dates-out-of-order", stories=stories)
    assert finding.message == "Story 3 is set after story 6: `May 1909` against `May 1905`"
    assert "edit move CASE 3 6" in finding.help


def _is_in_order(seed):
    source = Document("", styled_case(seed)).source
    starts = [place.value.start for place in source.place(("stories",)).children.values()]
    return starts == sorted(starts)


@pytest.mark.parametrize("seed", [seed for seed in range(40) if _is_in_order(seed)])
def test_the_fix_for_an_inserted_story_does_what_edit_insert_does(seed):
    document = Document("", styled_case(seed))
    number = 1 + seed % len(document.draft.stories)
    new = {"number": number, "text": "TODO New.", "decision": False, "clue": {"text": "New."}}
    editable = editable_case(document)
    editable.add_card("stories", new)
    manual = apply_editable(document, editable).document
    # The new story stands behind its twin, so it gets the next number.
    meant = insert_story(document, number + 1).document.draft
    mended = Document("", mend(manual, unsafe=True).data).draft
    assert [f for f in mended.fates if f.text != "TODO"] == [
        f for f in meant.fates if f.story != number + 1
    ]
    assert [s.number for s in mended.stories if s.text == "TODO New."] == [number + 1]


FLAT = """\
title: T
stories:
  - {number: 1, text: One., options: {A: a, B: b, C: c}}
  - {number: 2, text: The new **key**., options: {A: a, B: b, C: c}}
  - {number: 2, text: The old **door**., options: {A: a, B: b, C: c}}
  - {number: 3, text: End., death: true}
clues: [{number: 1, text: x}, {number: 2, title: Door, text: x}, {number: 3, text: x}]
fates: [{card: 1A, points: 0, bonuses: {points: 1, if: 2B}}, {card: 1B, points: 0},
  {card: 1C, points: 0}, {card: 2A, points: 1}, {card: 2B, points: 2}, {card: 2C, points: 3}]
"""


@pytest.mark.parametrize(("title", "heir"), [("Door", 3), ("Key", 2)])
def test_listed_cards_and_bonuses_stay_with_the_story_that_had_them(title, heir):
    document = Document("", FLAT.replace("Door", title))
    (finding,) = document.obstacles
    assert "this 2 becomes 3 and 3 becomes 4" in finding.help
    draft = Document("", mend(document, unsafe=True).data).draft
    assert draft.clue_by_number[heir].title == title
    assert [fate.points for fate in draft.fates if fate.story == heir] == [1, 2, 3]
    assert draft.fates[0].bonuses[0].if_up == ((heir, "B"),)
    assert draft.story_by_number[4].death


def test_cards_that_were_renumbered_already_stay():
    text = FLAT.replace("{number: 3, text: x}", "{number: 3, text: x}, {number: 4, text: y}")
    draft = Document("", mend(Document("", text), unsafe=True).data).draft
    assert [clue.text for clue in draft.clues] == ["x", "x", "x", "y"]
    assert [story.number for story in draft.stories] == [1, 2, 3, 4]
