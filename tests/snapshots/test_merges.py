"""Pairs of small changes to one case, each with its conflicts and every way to end them."""

from pathlib import Path

import pytest

from tests.helpers.samples import document
from tests.helpers.snapshots import difference
from undo_author.edit import restructure
from undo_author.edit.apply import EditFailed
from undo_author.edit.merging.merge import merge
from undo_author.model.cards import FateId

BASE = """\
title: Lamp
targets:
  guessing: {max: 5}
stories:
  - number: 1
    when: Monday
    text: Ada buys a lamp at the market. It rains all day.
    needs: old
    options:
      A: Hide her purse in the flour.
      B: Lower the price of candles.
  - {number: 2, text: The stairs creak under her boots.}
  - {number: 3, text: A neighbour smells smoke at night.}
clues:
  - {number: 1, title: Tank, text: The tank is cracked., reveals: old}
fates:
  - {card: 1A, points: 1, text: She walks home., bonuses: [{points: 1, unless: 1B}]}
  - {card: 1B, points: 0, text: She buys both.}
facts:
  old: The lamp is old.
endings:
  - {max: 0, text: Ada dies.}
  - {min: 1, text: Ada lives., saved: true}
solutions:
  - {title: Oil, text: The oil ran down the steps.}
  - {title: Spark, text: A nail in her boot struck a spark.}
"""
OIL, SPARK = BASE.splitlines(keepends=True)[-2:]
LAST_STORY = "smoke at night.}\n"
A, B = FateId(1, "A"), FateId(1, "B")


def story(text):
    return LAST_STORY, f"{LAST_STORY}  - {{number: 4, text: {text}}}\n"


def option(text):
    return "of candles.\n", f"of candles.\n      C: {text}\n"


def solution(text):
    return OIL, f"{OIL}  - {{text: {text}}}\n"


# Each side is a list of edits: a text and its replacement, or a function with its arguments.
PAIRS = {
    "values": (
        [("max: 5", "max: 6"), ("Monday", "Friday")],
        [("max: 5", "max: 7"), ("    when: Monday\n", "")],
    ),
    "sentences": ([("market.", "fair."), ("all day", "at noon")], [("all day", "until night")]),
    "a text is cleared": ([("She buys both.", "She buys all.")], [(", text: She buys both.", "")]),
    "bonuses": ([("Lamp", "Wick")], [("1B}]", "1B}, {points: 2, if: 1B}]"), ("max: 5", "min: 1")]),
    "names in a conflict": (
        [(restructure.rename_fact, "old", "worn"), ("needs: worn", "needs: [worn, a]")],
        [("needs: old", "needs: {any: [old, b]}")],
    ),
    "two new ids": (
        [(restructure.rename_fact, "old", "worn")],
        [(restructure.rename_fact, "old", "aged")],
    ),
    "one id twice": (
        [(restructure.rename_fact, "old", "worn")],
        [("is old.\n", "is old.\n  worn: Her boots are.\n")],
    ),
    "two orders": ([(restructure.swap, 1, 2)], [(restructure.swap, 2, 3)]),
    "two letterings": ([(restructure.swap, A, B)], [("B: Lower", "C: Lower"), ("1B", "1C")]),
    "removed and changed": (
        [(restructure.remove_story, 1)],
        [("points: 0", "points: -1"), ("Tank", "Oil")],
    ),
    "an option is removed": (
        [("She buys both.", "She buys all.")],
        [("      B: Lower the price of candles.\n", "")],
    ),
    "a story is replaced": (
        [("The stairs creak under her boots.", "Ben mends a net.")],
        [("2, text", "2, where: Hall, text")],
    ),
    "a clue is replaced": (
        [("cracked.,", "cracked., notes: Too plain?,")],
        [("Tank, text: The tank is cracked.", "Price, text: It cost a penny.")],
    ),
    "two new stories": ([story("Ben mends a net.")], [story("The inquest opens on Friday.")]),
    "one new story, twice": (
        [story("Ben mends a net by the door.")],
        [story("Ben mends a sail by the door.")],
    ),
    "the same new story": ([story("TODO")], [story("Ben mends a net.")]),
    "new options": ([option("Call her sister.")], [option("Let the dog out.")]),
    "new solutions": (
        [solution("Ben saw it all.")],
        [solution("Nobody was to blame."), (SPARK, f"{SPARK}  - {{text: Last.}}\n")],
    ),
    "solutions change places": ([("ran down", "ran all down")], [(OIL + SPARK, SPARK + OIL)]),
    "endings": (
        [("Ada dies.", "Nothing is left of the house.")],
        [("max: 0", "max: -1"), ("Ada lives.", "All is well again.")],
    ),
    "an option is replaced": (
        [("She buys both.", "She buys them both.")],
        [("Lower the price of candles.", "Call the dog."), ("She buys both.", "It barks.")],
    ),
    "only an option's text is new": (
        [("She buys both.", "She buys them both.")],
        [("Lower the price of candles.", "Call the dog.")],
    ),
    "a new story says more": (
        [story("Ben mends a net by the door. He hums.")],
        [story("Ben mends a net by the door.")],
    ),
    "new solutions with one title": (
        [solution("Ben saw., title: What the neighbour knew")],
        [solution("Quite so!, title: What the neighbour knew")],
    ),
    "words between spaces": (
        [("rains all day", "snows all night now")],
        [("It rains all", "Wind blows all")],
    ),
    "both fill one gap": (
        [("number: 3", "number: 6"), story("Ben mends a net.")],
        [story("The inquest opens on Friday.")],
    ),
    "gaps in the row": ([("number: 3", "number: 5")], [story("Ben mends a net.")]),
    "people and facts": (
        [("is old.", "is very old.")],
        [("is old.\n", "is old.\n  wet: It rains.\npeople:\n  Ada: {born: 1901}\n")],
    ),
}


def edited(edits):
    text = BASE
    for first, *rest in edits:
        assert callable(first) or first in text
        text = (
            first(document(text), *rest).document.text
            if callable(first)
            else text.replace(first, *rest)
        )
    return document(text)


def marked(stretches):
    return "".join(f"«{text}»" if differs else text for text, differs in stretches)


def conflict_lines(conflict):
    both = "; or both" * conflict.may_keep_both
    yield f"{conflict.id}: {conflict.about}; {conflict.deeds}{both}\n"
    for row in conflict.differences:
        yield f"    {row.label} [{row.exported}] {marked(row.case)} | {marked(row.sheets)}\n"


def outcome(ours, theirs, shown=lambda pile, key: True):
    base, told = document(BASE).draft, []
    try:
        first = merge(ours, base, theirs.draft, shown)
    except EditFailed as failure:
        return f"refused: {failure}\n"
    told += [line for conflict in first.conflicts for line in conflict_lines(conflict)]
    told += [f"the {pile} are in another order\n" for pile in first.reordered]
    choices = ["case", "sheets"] if first.conflicts else [None]
    for choice in choices + ["both"] * any(each.may_keep_both for each in first.conflicts):
        after = merge(ours, base, theirs.draft, shown, choice).edited.document
        told.append(f"--- {choice or 'merged'}\n{difference(ours.text, after.text)}")
    return "".join(told)


def test_pairs(snapshot):
    told = [f"\n=== {name}\n{outcome(*map(edited, sides))}" for name, sides in PAIRS.items()]
    assert "".join([BASE, *told]) == snapshot


def test_a_placeholder_that_both_write_out_is_one_conflict():
    scene = "The stairs creak under her boots."
    base, ours, theirs = (
        document(BASE.replace(scene, text)) for text in ("TODO", scene, "Ben mends a net.")
    )
    (conflict,) = merge(ours, base.draft, theirs.draft, lambda *_: True).conflicts
    assert (conflict.id, conflict.deeds) == ("story:2", ("written out", "written out"))


def test_what_the_sheets_lack_is_neither_moved_nor_changed(snapshot):
    edits = [
        (restructure.swap, A, B),
        (restructure.swap, 1, 2),
        (restructure.rename_fact, "old", "worn"),
    ]
    theirs = edited([*edits, ("Tank,", "Crack, notes: Why?,")])
    lacks = [
        ("stories", "text"),
        ("options", "text"),
        ("facts", "text"),
        ("clues", "notes"),
        ("clues", ""),
    ]
    told = [
        f"=== without {lack}\n"
        + outcome(document(BASE), theirs, lambda *asked, lack=lack: asked != lack)
        for lack in lacks
    ]
    assert "".join(told) == snapshot


@pytest.fixture
def sheets(shown):
    Path("lamp.yaml").write_text(BASE)
    shown("export lamp.yaml -o sheets")


def test_refusals(sheets, shown, snapshot):
    def merged(*options):
        return shown(" ".join(["import sheets --into lamp.yaml", *options]))

    def change(path, old, new):
        Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")

    told = [merged("--choose story:1/when=case")]
    change("lamp.yaml", "Monday", "Friday")
    change("sheets/stories.csv", "Monday", "Sunday")
    told += [merged(f"--choose {choice}") for choice in ("story:9=case", "story:1/when=both")]
    change("sheets/clues.csv", '\n1,"Tank"', '\n,"Tank"')
    told.append(merged())
    Path("sheets/clues.csv").unlink()
    Path("sheets/options.csv").write_text("card,text\n")
    told.append(merged())
    Path("sheets/options.csv").unlink()
    Path("sheets/clues.csv").write_text("number,text\n")
    told += [merged(), shown("import sheets --into mill.yaml")]
    assert "".join(told) == snapshot
