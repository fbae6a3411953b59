"""Values set, added and removed by key path."""

import json
import os
from random import Random

import pytest

from tests.helpers.styles import STYLES, comments_of, styled_case
from undo_author.document.document import Document, PoContent
from undo_author.edit.apply import EditFailed
from undo_author.edit.values import Add, Remove, Set, change_values
from undo_author.model.cards import AtLeast

SEEDS = range(int(os.environ.get("EXAMPLES", 80)))
CASE = """\
title: Mini  # A working title.
stories:
  - number: 1
    text: A lamp.
    reveals: lit
    options:
      A: Help.
      B:
        text: Wait.
        fate: 0  # What happened.
fates: [{card: 1A, points: +1}]
facts: {lit: It burns., hot: It is hot.}
"""


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (Set(("title",), "Mini: Two"), "Mini  #", '"Mini: Two"  #'),
        (Set(("time_cards",), 3), "stories:", "time_cards: 3\nstories:"),
        (Set(("fates", 1, "points"), 2), "fate: 0", "fate: +2"),
        (Add(("stories", 0, "reveals"), "hot"), "reveals: lit", "reveals: [lit, hot]"),
        (Add(("fates", 0, "reveals"), "hot"), "points: +1", "points: +1, reveals: [hot]"),
        (
            Add(("fates", 1, "reveals"), "hot"),
            "fate: 0  # What happened.",
            "fate:  # What happened.\n          points: 0\n          reveals: [hot]",
        ),
        (Remove(("stories", 0, "reveals", "lit")), "    reveals: lit\n", ""),
        (Remove(("facts", 0)), "lit: It burns., ", ""),
        (Remove(("fates", 1)), "fate: 0  # What", "# What"),
        (Set(("endings",), [{"text": "End."}]), "hot.}\n", "hot.}\nendings:\n  - text: End.\n"),
    ],
)
def test_only_the_value_changes(change, old, new):
    assert change_values(Document("", CASE), [change]).document.text == CASE.replace(old, new)


@pytest.mark.parametrize(
    ("change", "field", "message"),
    [
        (Set(("title",), " "), ("title",), "“Title” cannot be empty."),
        (Set(("colour",), 1), ("colour",), "There is no such field."),
        (Set(("stories", 7, "text"), "A"), ("stories", 7, "text"), "“Stories” has no such entry."),
        (Add(("facts",), {"LIT": "A"}), ("facts", "LIT"), "Give it a name that no other has."),
        (Add(("clues",), {"number": 1}), ("clues", 0, "text"), "“Text” cannot be empty."),
        (
            Set(("fates", 1, "card"), "1a"),
            ("fates", 1, "card"),
            "Another of the fates is 1A already.",
        ),
        (
            Set(("fates", 0, "points"), "two"),
            ("fates", 0, "points"),
            "“Points” takes a whole number from -1,000 to 1,000.",
        ),
    ],
)
def test_a_refusal_names_the_field(change, field, message):
    with pytest.raises(EditFailed) as refusal:
        change_values(Document("", CASE), [change])
    assert (refusal.value.path, str(refusal.value)) == (field, message)


def test_an_unfinished_case_can_be_finished():
    text = "title:\nstories:\n  - number: x\n    needs: {a: b}\n    clue:\n    options:\n      A:\n"
    changes = [
        Set(("title",), "Mini"),
        Set(("stories", 0, "number"), "1"),
        Set(("stories", 0, "text"), "A lamp."),
        Set(("stories", 0, "needs"), None),
        Set(("stories", 0, "options", "a", "text"), "Help."),
        Add(("clues",), {"number": 1, "text": "Soot."}),
        Add(("fates",), {"card": "1A", "points": "+3"}),
    ]
    assert change_values(Document("", text), changes).document.text == (
        "title: Mini\nstories:\n  - number: 1\n    text: A lamp.\n    clue: Soot.\n"
        "    options:\n      A:\n        text: Help.\n        fate: +3\n"
    )


def test_an_edit_keeps_the_translations():
    document = Document("", CASE, po_files=[PoContent("c.de.po", "de", b"")])
    assert change_values(document, [Set(("title",), "New")]).document.translations


def test_an_anchor_that_is_shared_is_named():
    text = CASE.replace("stories:", "time_cards: &n 3\nmagnifiers: *n\nstories:")
    with pytest.raises(EditFailed, match=r"line 2 shares its text with line 3 .* `&n`"):
        change_values(Document("", text), [Set(("time_cards",), 4)])
    after = change_values(Document("", text), [Set(("magnifiers",), 4)]).document
    assert after.text == text.replace("*n", "4")


def _random_changes(draft, rng):
    facts = [fact.id for fact in draft.facts]
    values = {
        "text": lambda: rng.choice(["New, and: odd", "Long " * 30 + "one.", "Two\nrows"]),
        "notes": lambda: "A note.",
        "reveals": lambda: tuple(rng.sample(facts, rng.randint(1, 2))),
        "needs": lambda: rng.choice([facts[0], AtLeast(count=1, of=tuple(facts[:2]))]),
        "points": lambda: rng.randint(-3, 3),
        "bonuses": lambda: [{"points": 1, "if": (draft.fates[0].id,)}],
        "min": lambda: -99,
    }
    piles = {
        "stories": ("text", "notes", "reveals", "needs"),
        "clues": ("text", "notes", "reveals"),
        "fates": ("text", "reveals", "points", "bonuses"),
        "facts": ("text", "notes"),
        "endings": ("min", "text"),
    }
    for pile, keys in piles.items():
        for index in range(len(getattr(draft, pile))):
            if pile != "stories" and rng.random() < 0.15:
                yield Remove((pile, index))
                continue
            for key in (key for key in keys if rng.random() < 0.2):
                if key in ("reveals", "needs", "bonuses") and rng.random() < 0.4:
                    yield Remove((pile, index, key))
                else:
                    yield Set((pile, index, key), values[key]())
    yield Add(("endings",), {"min": 99, "text": "Far out."})
    yield Set(("facts", "fresh"), {"text": "A fresh fact."})


@pytest.mark.parametrize("seed", SEEDS)
def test_any_changes_read_back_in_any_style_and_lose_no_comment(seed):
    data = styled_case(seed)
    document = Document("", data)
    assert not document.reading.faults
    after = change_values(document, list(_random_changes(document.draft, Random(seed)))).document
    assert not after.reading.faults
    assert after.draft.facts[-1].id == "fresh"
    assert comments_of(after.data) == comments_of(data)
    assert ("\r\n" in after.text) == ("\r\n" in document.text)
    if STYLES[seed % len(STYLES)] == "json":
        assert json.loads(after.text)["facts"]["fresh"]
