"""`edit`: what moves, what stays, and what the writer is told."""

import io
import sys
from pathlib import Path

import pytest

NESTED = """\
title: Mini
stories:
  # The start.
  - number: 1
    text: The lamp. See story 3.
    reveals: lit
    options:
      A: {text: Help., fate: {points: +2, bonuses: [{points: 1, if: 2b}, {points: 3, unless: 2A}]}}
      B: {text: Wait., fate: 0}  # Dull.
      C: {text: Not like option B., fate: -1}

  # The middle.
  - number: 2   # Too long?
    text: The stove.
    clue: {text: Cold., reveals: cold}
    options: {A: {text: Stoke it., fate: -1}, B: {text: Douse it., fate: +1}}
      # More options to come.

  - {number: 3, death: true, text: She dies., needs: [Lit, 'cold']}
facts: {lit: It burns., cold: It is cold.}
solutions:
  - text: >-
      Of the 3 stories, the second matters: lest Schicksal
      2B. Flat 9B is empty.
"""
FLAT = """\
title: Mini
stories:
- {number: 1, text: One., options: {A: Go., B: Stay.}}
- {number: 2, text: Two., death: true}
clues:
- {number: 1, text: First.}
- {number: 2, text: Second.}
fates:
- {card: 1A, points: 1}  # Good.
- {card: 1B, points: 0}
"""


@pytest.fixture
def edit(folder, run):
    def call(text, verb, *arguments):
        folder({"c.yaml": text})
        return run("edit", verb, "c.yaml", *arguments), Path("c.yaml").read_bytes().decode()

    return call


def test_a_story_moves_with_its_comments_and_bonuses_follow(edit):
    result, text = edit(NESTED, "move", 2, 1)
    head, start, middle, rest = NESTED.replace("stories:\n", "stories:\n\n", 1).split("\n\n")
    start = start.replace("number: 1", "number: 2").replace("2b", "1b").replace("2A", "1A")
    assert text == f"{head}\n{middle.replace('number: 2', 'number: 1')}\n\n{start}\n\n{rest}"
    assert result.out.splitlines()[:4] == [
        "Story 2 is now story 1; 1 is now 2.",
        "",
        "Prose to change by hand",
        '  c.yaml:24: solution 1 still says "Schicksal 2B", and should say "Schicksal 1B"',
    ]


def test_options_swap_with_their_comments_and_listed_fates(edit):
    result, text = edit(NESTED, "swap", "1b", "1C")
    assert (
        "B: {text: Not like option B., fate: -1}\n      C: {text: Wait., fate: 0}  # Dull." in text
    )
    assert 'c.yaml:9: option 1B still says "option B", and should say "option C"' in result.out
    _, text = edit(FLAT, "swap", "1A", "1B")
    assert "{A: Stay., B: Go.}" in text
    assert text.endswith("- {card: 1A, points: 0}\n- {card: 1B, points: 1}  # Good.\n")


def test_a_new_story_takes_the_layout_and_language_of_the_file(edit):
    result, text = edit(f"language: de\n{FLAT}", "insert", 2)
    assert result.out == "Inserted story 2; 2 is now 3.\n"
    cards = [row.split(",")[0].split()[-1] for row in text.splitlines() if row.startswith("-")]
    assert cards == ["1", "2", "3", "1", "2", "3", "1A", "1B", "2A", "2B", "2C"]
    assert "TODO Ort" in text
    result, text = edit(NESTED, "insert", 1)
    assert "clues:" not in text
    assert '"story 3", and should say "story 4"' in result.out
    assert '"3 stories", and may have to say "4 stories"' in result.out
    assert "9B" not in result.out


def test_remove_shows_what_went_and_what_suffers(edit, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    result, text = edit(NESTED, "remove", "story 2")
    assert "bonuses: [{points: 3}]" in text
    assert "middle" not in text
    assert NESTED.split("\n\n")[1] in result.out
    for said in (
        "Fact `cold` has lost its only source; it is used by story 2.",
        "Fate 1A loses its bonus of +1, which needed the old 2B.",
        "Fate 1A has a bonus of +3 that the old 2A no longer stops, so it always counts.",
        '"Schicksal 2B", but that card is gone',
    ):
        assert said in result.out


def test_rename_reaches_every_spelling_and_keeps_quotes(edit):
    _, text = edit(NESTED, "rename", "LIT", "on: fire")
    assert text == NESTED.replace("lit", '"on: fire"').replace("Lit", '"on: fire"')
    _, text = edit(NESTED, "rename", "cold", "icy")
    assert "[Lit, 'icy']" in text
    assert "icy: It is cold." in text


def test_numbers_keep_their_zeros_and_an_unfinished_case_its_gaps(edit):
    text = "stories:\n  - number: 09\n  - number: 10\n    txt: Typo.\n  - text: No number.\n"
    text += "fates: [{card: 11A}]\n"
    _, moved = edit(text, "remove", 9)
    assert moved == text.replace("  - number: 09\n", "").replace("10", "09").replace("11A", "10A")


def test_an_anchor_keeps_the_cards_in_their_places(edit):
    text = FLAT.replace("One.", "&t One.").replace("Two.", "*t ")
    result, moved = edit(text, "move", 1, 2)
    assert "- {number: 2, text: &t One." in moved.splitlines()[2]
    assert "keep their places" in result.out


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        (NESTED, ("rename", "lit", "COLD"), "another fact has the id `cold`"),
        (NESTED.replace("cold: It", "icy: It"), ("rename", "lit", "cold"), "a card already names"),
        (NESTED, ("rename", "colt", "x"), "did you mean `cold`?"),
        (NESTED, ("rename", "lit", " "), "one line of visible text"),
        (NESTED, ("insert", 5), "from 1 to 4"),
        (NESTED, ("insert", "five"), "not a story's number"),
        (NESTED, ("remove", 0), "no story 0; the case has 1 to 3"),
        (NESTED, ("move", 1, 4), "go from 1 to 3"),
        (NESTED, ("move", 1, 0), "go from 1 to 3"),
        (NESTED, ("swap", "1A", "2A"), "different stories"),
        (NESTED, ("swap", "2A", "2C"), "no option 2C; story 2 has A and B"),
        (NESTED, ("swap", "1A", "2"), "two options"),
        (NESTED.replace("number: 3", "number: 2"), ("move", 2, 1), "story 2 is there twice"),
        (f"{FLAT}fates: []\n", ("insert", 1), "line 11 repeats a key"),
        ("stories: [{number: 1}]", ("remove", 1), "only story"),
        ("stories: [{number: &n 1}]\ntime_cards: *n", ("insert", 1), "the anchor `&n`"),
        ("stories: [{number: 1, text: &t a}, {number: 2, text: *t }]", ("remove", 1), "`&t`"),
        (
            "stories: [{number: 1, options: &o {A: a, B: b}}, {number: 2, options: *o }]",
            ("swap", "2A", "2B"),
            "the anchor `&o`",
        ),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(edit, text, arguments, cause):
    result, after = edit(text, *arguments)
    assert (result.status, result.out, after) == (2, "", text)
    assert cause in result.err


def test_diff_writes_nothing_and_standard_input_goes_to_standard_output(edit, run, monkeypatch):
    result, text = edit(FLAT, "move", 1, 2, "--diff")
    assert text == FLAT
    assert "+- {card: 2A, points: 1}  # Good." in result.out
    assert "Story 1 is now story 2" in result.err
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FLAT.encode())))
    assert run("edit", "move", "-", 1, 2).out == edit(FLAT, "move", 1, 2)[1]


def test_a_file_that_is_no_case_shows_its_error(edit):
    result, _ = edit("title: a: b", "insert", 1)
    assert result.status == 1
    assert "yaml-syntax" in result.err


@pytest.mark.parametrize(
    ("change", "now"),
    [
        ("move 1 3", None),
        ("swap 2 4", 'may have to say "stories 1, 3, 4"'),
        ("insert 1", 'should say "stories 2 to 4"'),
        ("remove 2", 'may have to say "stories 1, 2"'),
    ],
)
def test_a_range_in_prose_follows_all_its_stories(edit, change, now):
    stories = "".join(f"- {{number: {n}, text: Part {n}.}}\n" for n in range(1, 5))
    result, _ = edit(f"title: Read stories 1 to 3.\nstories:\n{stories}", *change.split())
    said = [line.split(": ")[1] for line in result.out.splitlines() if "c.yaml:" in line]
    assert said == ([f'the case still says "stories 1 to 3", and {now}'] if now else [])


def test_a_piece_of_a_line_that_is_taken_out_has_its_own_heading(edit):
    fate = "- {card: 2A, points: 0, bonuses: [{points: 1, if: 1A}]}\n"
    result, _ = edit(FLAT + fate, "remove", 1)
    assert "Taken out at line 11\nbonuses: [{points: 1, if: 1A}]" in result.out


@pytest.mark.parametrize(
    "prose", ["See story 2.", "See story 2", "See story 2. Cards lie.", "It is story 2's lamp."]
)
def test_a_name_in_prose_is_found_whatever_follows_it(edit, prose):
    story = f"  - number: 1\n    text: {prose}\n    clue: {{text: Hot.}}\n"
    result, _ = edit(f"title: Mini\nstories:\n{story}  - {{number: 2}}\n", "swap", 1, 2)
    assert '"story 2", and should say "story 1"' in result.out
