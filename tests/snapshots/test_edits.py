"""What edits do to a file, and all that they say when they refuse.

Each snapshot is a list of small edits, each followed by what comes of it.
"""

from pathlib import Path

import pytest

from tests.helpers.samples import document
from tests.helpers.snapshots import difference
from undo_author.edit.apply import EditFailed
from undo_author.edit.blanks import blank_at
from undo_author.edit.fact_edits import new_fact_id, without_fact
from undo_author.edit.overwriting import lost_by_replacing
from undo_author.edit.restructure import swap
from undo_author.edit.skeleton import skeleton_text
from undo_author.edit.values import Add, Remove, Set, change_values
from undo_author.format.writing.outline import outline_of
from undo_author.format.writing.yaml_text import yaml_text
from undo_author.workspace.restructuring import restructured

BLOCK = """\
title: &name Lamp  # For now.
notes: *name
skill:
  prepared: 80
people:
  Ada: {born: 1901}
stories:
- number: 1  # First.
  text: >-
    Ada buys
    a lamp.
  reveals:
    - old  # Plain to see.
    - leak: a lamp
  needs: {any: [old, leak]}
  ignore: [a, B]
  clue: It leaks.
  options:
    A: Hide it.
    B:
      text: 'Sell it.'
      fate: -1

# The end.
- number: 2
  death: true
  when:
fates:
  - {card: 1A, points: +1, bonuses: {points: 1, if: 1B}}
facts:
  old: It is old.
endings:
  - {min: 1, max: 2}
"""
FLOW = """\
{
    "title": "Lamp",
    "skill": {"prepared": 80},
    "people": {"Ada": {"born": "1901"}},
    "stories": [
        {"number": 1, "text": "Ada buys a lamp.", "reveals": ["old"], "options": {"A": "Hide it."}},
        {
            "number": 2,
            "death": true
        }
    ],
    "clues": [{"number": 1}],
    "fates": [{"card": "1A", "points": 1, "bonuses": [{"points": 1}]}],
    "facts": {},
    "endings": [{"min": 1, "max": 2}]
}
"""
ONE = ("stories", 0)
CHANGES = [
    Set(("title",), "Wick"),
    Set(("authors",), ["Zoë", "B: b"]),
    Set(("skill", "unprepared"), "33.5"),
    Set(("skill",), None),
    Set(("targets", "guessing", "max"), 5),
    Set(("deck",), {"sizes": {"large": "tarot"}}),
    Set((*ONE, "text"), "One.\n\nTwo: " + "and so on, " * 12 + "to the end."),
    Set((*ONE, "text"), "Ada buys a lamp."),
    Set((*ONE, "number"), 3),
    Set((*ONE, "needs"), {"at_least": 2, "of": ["a", ["b", "c"], "d"]}),
    Set((*ONE, "reveals"), ["leak", "new"]),
    Set((*ONE, "reveals", "OLD"), ["Ada", "buys"]),
    Add((*ONE, "reveals"), {"leak": "buys"}),
    Remove((*ONE, "reveals", "Old")),
    Remove((*ONE, "ignore", "b")),
    Add((*ONE, "ignore"), "c"),
    Set((*ONE, "options", "a", "notes"), "No"),
    Set((*ONE, "options", 0), "Drop it."),
    Set((*ONE, "options", "C"), "Wait."),
    Set((*ONE, "options"), {"A": "Hide it.", "D": {"text": "Go.", "tempted_by": "old"}}),
    Remove((*ONE, "options", "A")),
    Remove(ONE),
    Set(("stories", 1, "when"), None),
    Set(("stories", 1), {"text": "Fire."}),
    Set(("stories", 1, "options"), {"A": "Run."}),
    Add(("stories",), {"number": 3, "text": "After.", "decision": False}),
    Set(("clues", 0, "number"), 2),
    Set(("clues",), [{"number": 2, "text": "Glass."}]),
    Add(("fates", 0, "bonuses"), {"points": -1, "unless": ["1A"]}),
    Remove(("fates", 0, "bonuses", 0)),
    Add(("facts",), {"leak": {"text": "It leaks.", "follows_from": "old"}}),
    Set(("people", "Ben"), {"also": ["B"]}),
    Add(("people",), {"Cleo": None}),
    Set(("endings",), [{"max": 0, "text": "No."}, {"min": 1, "text": "Yes."}]),
    Add(("solutions",), {"text": "Oil."}),
]
REFUSED = [
    Set((), 1),
    Set(("format",), 1),
    Set((*ONE, "clue"), "x"),
    Set((*ONE, "text", "x"), 1),
    Set(("stories", 9, "text"), "x"),
    Add(ONE, "x"),
    Set(ONE, "x"),
    Set(ONE, {"colour": 1}),
    Set(("stories",), []),
    Set(("stories",), "x"),
    Set((*ONE, "number"), 2),
    Set((*ONE, "number"), None),
    Add(("stories",), {"text": "x"}),
    Add(("title",), "x"),
    Add(("facts",), {"OLD": "x"}),
    Add(("facts",), {"new": {"colour": 1}}),
    Add((*ONE, "options"), {"": "x"}),
    Add((*ONE, "ignore"), {"a": 1}),
    Add((*ONE, "reveals"), [[]]),
    Set(("endings", 0, "min"), 3),
    Set(("endings", 0, "max"), 0),
    Set(("endings", 0, "max"), 1),
    Set(("people", "Ada", "died"), "1900"),
    Set(("skill", "prepared"), 0.85),
]


COMMENTED = """\
stories:
  - &first {number: 1, text: "a # b", when: &day Monday}

  # About two.
  - {number: 2, ignore: [a,  # Why a.
      b, c],
     text: b}
    # Below two.

  # - number: 9
  #   text: Parked.

  - <<: *first
    number: 3
    when: *day  # Again.
    text: |  # Beside.
      c # d
    reveals: {a: c, b: }
    options: {
      A: x,  # First.
      # Above B.
      B: y,
    }
  # - {number: 8}
  - number: 4
    ignore: [
      a,
      b
    ]
    options:
      <<: {A: x}
      B: y
endings:
- max: 0

- min: 1  # Good.
- min: 2
"""
AMID_COMMENTS = [
    *(Remove(("stories", place)) for place in (0, 1, 2, 3)),
    *(Remove(("stories", place, "ignore", name)) for place in (1, 3) for name in "ab"),
    *(Remove(("stories", 2, "options", label)) for label in "AB"),
    *(Remove(("endings", place)) for place in range(3)),
    *(Remove((*ONE, key)) for key in ("when", "notes")),
    Remove(("stories", 1, "ignore", "c")),
    Remove(("stories", 2, "reveals", "a")),
    Set(("stories", 1, "ignore"), ["z", "a", "c", "d"]),
    Set(("stories", 3, "ignore"), ["z", "a", "y"]),
    Set(("stories", 1, "text"), "Two\nlines."),
    Set(("stories", 1, "title"), "T"),
    Set(("stories", 2, "text"), "One line."),
    Set(("stories", 2, "when"), "Tuesday"),
    Set(("stories", 2, "reveals", "b"), "d"),
    Add(("stories", 2, "options"), {"C": "z"}),
    Set(("stories", 3, "options", "A"), {"text": "x", "notes": "n"}),
    Set(("stories", 3, "number"), 7),
    Add(("stories",), {"number": 5, "text": "e"}),
    Set(("endings", 1, "min"), None),
    Set(("endings", 0, "text"), "yes"),
    Set(("title",), "1e3"),
]


@pytest.mark.parametrize(
    ("text", "changes"),
    [(BLOCK, CHANGES), (FLOW, CHANGES), (BLOCK, REFUSED), (COMMENTED, AMID_COMMENTS)],
    ids=["yaml", "json", "refused", "comments"],
)
def test_values(text, changes, snapshot):
    told = [text]
    for each in changes:
        try:
            outcome = difference(text, change_values(document(text), [each]).document.text)
        except EditFailed as failure:
            outcome = f"    at {failure.path}: {failure}\n"
        told.append(f"{each}\n{outcome}")
    assert "".join(told) == snapshot


def test_refusals(shown, snapshot):
    odd = {
        "one.yaml": "stories: [{number: 1, reveals: stray}]\npeople: {Adele: }\n",
        "twice.yaml": "stories: [{number: 1}, {number: 1}, {number: 2}, {number: 3}, {text: x}]\n",
        "key.yaml": "title: a\ntitle: b\nstories: [{number: 1}]\n",
        "broken.yaml": "stories: [\n",
    }
    for name, text in odd.items():
        Path(name).write_text(text)
    edits = [
        *("insert mill.yaml 7", "move mill.yaml 1 6", "move mill.yaml 9 1", "remove one.yaml 1"),
        *("swap mill.yaml 1 1A", "swap mill.yaml 1A 2A", "swap mill.yaml 1A 1D"),
        *(
            "swap mill.yaml 3A 3B",
            "swap mill.yaml 1 9",
            "remove twice.yaml 1",
            "remove twice.yaml 7",
        ),
        *("rename mill.yaml rains x", "rename mill.yaml rain ' '", "rename mill.yaml rain MUD"),
        *("rename one.yaml Adela x", "insert key.yaml 1", "insert broken.yaml 1"),
    ]
    assert "".join(shown(f"edit {edit}") for edit in edits) == snapshot


LINKED = """\
stories:
  - {number: 1, reveals: [a, b], options: {A: {fate: 1}, B: {fate: 0}}}
  - number: 2
    needs: c
    options:
      A: {fate: {points: 0, bonuses: [{points: 1, if: 1A}, {points: 2, unless: [1A, 1B]}]}}
      B: {fate: {points: 0, bonuses: {points: 3, unless: [1A, 3A]}}}
      C: {fate: {points: 0, bonuses: {points: 4, if: 3A, unless: 1B}}}
  - {number: 3, reveals: d, options: {A: {fate: 0}}}
  - {number: 4, death: true}
facts: {a: , b: {follows_from: d}, c: {follows_from: a}, d: }
"""


def test_what_a_removal_costs(shown, snapshot):
    Path("linked.yaml").write_text(LINKED)
    assert shown("edit remove linked.yaml 1") + shown("edit remove linked.yaml 3") == snapshot


def test_what_an_import_would_overwrite():
    base = Path("mill.yaml").read_text("utf-8").partition("\n")[2]
    ours = base.replace("Wake the dog.", "Wake the cat.").replace("time_cards: 3", "time_cards: 2")
    ours = ours.replace("title: The Mill Race", "# Mine.\ntitle: &t The Mill Race  # Or Weir?")
    ours += "colour: *t\nsize: *t\nmagnifiers: 1\n"
    swapped = swap(document(base), 1, 2).document
    sheets = document(f"# Mine.\n{base}")

    def lost(old, memory=sheets.draft):
        return list(lost_by_replacing(old, sheets, memory))

    assert lost(document(ours)) == [
        *("1 comment", "1 anchor", "3 keys that could not be read"),
        "your changes since the export to the settings and option 4C",
    ]
    assert lost(document(ours), None)[-1] == "its own version of the settings and option 4C"
    assert lost(swapped) == ["what you have moved or renamed since the export"]
    assert list(lost_by_replacing(swapped, swapped, sheets.draft)) == []
    assert lost(document("stories: [")) == ["its text, which cannot be read as a case"]
    assert lost(document("\n")) == lost(document(base), None) == []


def test_the_box_of_a_new_case(snapshot):
    lines = []
    for count in (2, 3, 4, 5, 9, 12, 13, 14, 20):
        case = document(skeleton_text("T", count, "en", flat=True)).case
        targets = [target.bounds for target in case.targets.given().values()]
        best = "".join(case.best_labels(story)[0] for story in case.decisions)
        lines.append(
            f"{count} stories, death {case.death_card.number}, best {best}: {case.time_cards} time "
            f"cards, {case.magnifiers} magnifiers, win {case.endings[-1].bounds}; "
            f"{', '.join([*targets, *case.ignore])}\n"
        )
    assert "".join(lines) == snapshot


def test_blank_cards(snapshot):
    text = Path("mill.yaml").read_text("utf-8").partition("endings:")[0]
    text = text.replace("clue: A crow sits on the fence.", "").replace(", fate: +3", "")
    paths = [("stories", 2, "clue"), ("stories", 3, "options", 1, "fate"), (*ONE, "options")]
    paths += [("fates", 5, "bonuses"), ("endings",), ("solutions",), ("instructions",)]
    told = []
    for path in paths:
        changes, field = blank_at(document(text).draft, path)
        after = change_values(document(text), changes).document.text
        told.append(f"{path}, and on at {field}\n{difference(text, after)}")
    assert "".join(told) == snapshot
    with pytest.raises(EditFailed, match=r"^nothing can be added there$"):
        blank_at(document(text).draft, ("title",))


def test_removing_each_fact(snapshot):
    case, told = document(Path("mill.yaml").read_bytes()), []
    for index, fact in enumerate(case.draft.facts):
        changes, losses = without_fact(case.draft, index)
        after = change_values(case, changes).document.text
        told.append(f"{fact.id}: {'; '.join(losses)}\n{difference(case.text, after)}")
    assert "".join(told) == snapshot


@pytest.mark.parametrize(
    ("sentence", "taken", "name"),
    [
        ("The Sluice pin is much too soft, too soft.", [], "sluice-much-soft"),
        ("Donaudampfschifffahrt!", ["Fact-Donaudampfschiff"], "fact-donaudampfschiff-2"),
        ("It rains", [], "it-rains"),
        ("1961", [], "fact-1"),
    ],
)
def test_the_id_of_a_new_fact(sentence, taken, name):
    assert new_fact_id(sentence, taken) == name


SPELLINGS = """\
revision: Teo's draft
people: {Teo: {also: [T], born: 1925, died: 1990}}
stories:
  - number: 01
    text: Teo waits for story 2. Take option B of story 1, or option A.
    when: "Teo\\u00e9 and Teo\\tTeo"
    where: 'Teo''s'
    notes: Teo
      again
    reveals: ["old", 'old2', "no"]
    options: {a: x, b: {text: y, fate: {points: 1, bonuses: {points: 1, if: [1 a, '01B']}}}}
  - {number: "2", title: &t Teo, notes: *t, text: See stories 1 to 2 and fate 01b.}  # Teo
facts: {old: , old2: , "no": }
"""


def test_new_names_are_spelt_like_the_old(snapshot):
    edits = ["rename Teo Zoë", "rename Teo D'Arcy:", "swap 1 2", "swap 1A 1B", "insert 1"]
    edits += ["rename old yes", "rename old2 it's", "rename no né"]
    told = [SPELLINGS]
    for edit in edits:
        followed = restructured(document(SPELLINGS), edit.split(), prose=True)[1]
        told.append(f"=== {edit}\n{difference(SPELLINGS, followed.document.text)}")
        told += [
            f"line {c.line}, {c.card}: {c.old}, {c.new}, {c.is_made}\n" for c in followed.prose
        ]
    assert "".join([*told, yaml_text(outline_of(document(SPELLINGS).draft))]) == snapshot
