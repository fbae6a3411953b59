import json
from datetime import date
from pathlib import Path
from random import Random

from undo_author.analysis.people import lives
from undo_author.model.cards import Person, Story
from undo_author.model.case import Draft

CASE = """\
title: Mini
people:
  Pip: {born: 1949}
  Roza Marosi: {also: [the dresser], born: 3 May 1908, died: 1950}
  Bo:
stories:
  - {number: 1, when: 2 May 1948, decision: false, text: Roza dreams of Pip.}
  - {number: 2, when: around 1949, decision: false, text: The dresser sews., clue: Pip's cap.}
  - {number: 3, when: March 1958, death: true, text: Pip has a pipe of Roza's.}
solutions: [{text: Pip did it.}]
"""


def test_each_person_is_shown_with_their_cards_and_ages(folder, run):
    folder({"c.yaml": CASE})
    rows = [" ".join(row.split()) for row in run("people", "c.yaml").out.splitlines()]
    for row in (
        "1 2 May 1948 not yet born Story 1",
        "2 around 1949 – Clue 2",
        "3 March 1958 8–9 Story 3",
        "Outside the stories: Solution 1.",
        "1 2 May 1948 39 Story 1",
        "2 around 1949 – Story 2",
        "3 March 1958 dead Story 3",
        "No card names this person.",
    ):
        assert row in rows
    pip = json.loads(run("people", "c.yaml", "--format", "json").out)["people"][0]
    age = {"low": 8, "high": 9}
    assert pip["scenes"][2] == {"story": 3, "cards": ["story:3"], "age": age, "absence": None}


def test_only_a_full_report_shows_the_people(folder, run):
    folder({"c.yaml": CASE})
    run("report", "c.yaml", "-o", "full.md")
    run("report", "c.yaml", "-o", "free.md", "--spoiler-free")
    assert "| **Pip** | \\* | (●) | 8–9 |" in Path("full.md").read_text("utf-8")
    assert "Pip" not in Path("free.md").read_text("utf-8")


def test_an_age_spans_just_what_the_calendar_allows():
    rng = Random(1)
    for _ in range(100):
        days = [
            date(rng.randint(low, low + 3), rng.randint(1, 12), rng.randint(1, 28))
            for low in (1900, 1904)
        ]
        forms = [rng.choice(["%Y", "%B %Y", "%d %B %Y"]) for _ in days]
        born, when = map(date.strftime, days, forms)
        births, scenes = (
            [
                d
                for n in range(-366, 367)
                if (d := date.fromordinal(day.toordinal() + n)).strftime(form) == text
            ]
            for day, form, text in zip(days, forms, (born, when), strict=True)
        )
        ends = [(b, s) for b in (births[0], births[-1]) for s in (scenes[0], scenes[-1])]
        ages = [s.year - b.year - ((s.month, s.day) < (b.month, b.day)) for b, s in ends]
        deck = Draft(people=(Person(name="A", born=born),), stories=(Story(number=1, when=when),))
        assert lives(deck)[0].scenes[0].age == (min(ages), max(ages))
