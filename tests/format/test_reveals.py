"""Evidence, people and the revision: read, changed, exported and merged."""

from random import Random

import pytest

from tests.helpers.samples import ROOT
from tests.helpers.styles import comments_of, styled_case
from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.restructure import rename_fact
from undo_author.edit.values import Add, Remove, Set, change_values
from undo_author.format.reveals import by_fact
from undo_author.game.logs.fingerprints import fingerprint
from undo_author.sheets.reveals import parse_reveals, reveals_text

CASE = """\
title: Mini
revision: 3
people:
  Ada: {born: 1861, also: [Miss Ash]}   # the maid
  Bo:
facts: {oil: The lamp was full., wick: The wick was long., Door: It was shut.}
stories:
  - number: 1
    death: true
    text: The cellar burns. It smells of oil, and the door is shut.
    clue: A lamp.
    reveals:
      oil: smells of oil   # the evidence
      wick:
"""
HEAD = CASE[: CASE.index("    reveals")]


def told(document):
    card = document.draft.stories[0]
    return by_fact([*card.reveals, *card.evidence])


@pytest.mark.parametrize(
    "written",
    [
        "\n      oil: [a, b]\n      door:",
        "\n      - oil:\n          - a\n          - b\n      - door",
        " [oil: a, door, {oil: b}]",
        " {oil: [a, b, a], door}",
        " {oil: [a, b], door: ~}",
    ],
)
def test_every_spelling_gives_the_same_evidence(written):
    document = Document("", f"{HEAD}    reveals:{written}\n")
    assert not document.reading.faults
    assert told(document) == {"oil": ("a", "b"), "Door": ()}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "\n      oil: smells of oil   # the evidence\n      wick:",
            " {oil: oil, and the}",
            "cuts",
        ),
        ("smells of oil   #", "{a: b} #", "takes plain text"),
        ("1861", "about 1861", "a year or a date"),
        ("1861", "1861, died: 1 May 1860", "Person `Ada` has a `died` that lies before"),
        ("    clue: A lamp.", "    evidence: oil", "unknown key `evidence`"),
    ],
)
def test_a_slip_is_one_error(old, new, said):
    [(_, problem)] = Document("", CASE.replace(old, new)).reading.faults
    assert said in problem.message


def test_older_notes_may_hold_the_new_keys_as_prose():
    text = CASE.replace("revision: 3\n", "notes: |-\n  revision: 3\n")
    assert not Document("", text).reading.faults


def test_one_fact_changes_and_its_neighbours_stay():
    at = ("stories", 0, "reveals")
    changes = [Set((*at, "OIL"), "of oil"), Add(at, {"Door": "is shut"}), Remove((*at, "wick"))]
    after = change_values(Document("", CASE), changes).document
    assert (
        after.text
        == HEAD + "    reveals:\n      oil: of oil   # the evidence\n      Door: is shut\n"
    )
    assert rename_fact(after, "oil", "fuel").document.text == after.text.replace("oil:", "fuel:")


def test_a_person_is_changed_by_name_and_refused_for_the_field():
    document = Document("", CASE)
    after = change_values(document, [Set(("people", "Bo", "born"), 1870)]).document
    assert after.text == CASE.replace("Bo:", "Bo: {born: 1870}")
    with pytest.raises(EditFailed, match="cannot lie before") as refusal:
        change_values(document, [Set(("people", "Ada", "died"), "1850")])
    assert refusal.value.path == ("people", "Ada", "died")


@pytest.mark.parametrize("seed", range(12))
def test_any_series_of_changes_to_evidence_does_what_a_dictionary_would(seed):
    rng, document = Random(seed), Document("", styled_case(seed))
    at, comments, meant = ("stories", 0, "reveals"), comments_of(document.data), told(document)
    for _ in range(12):
        fact = rng.choice(["p", "q", "no", *meant])
        words = rng.choice(["a, b: #c", "3", 'so "it\'s"', "Long " * 30 + "one", "null"])
        change = rng.choice([Add(at, {fact: words}), Set((*at, fact), None), Remove((*at, fact))])
        if isinstance(change, Add):
            meant[fact] = tuple(dict.fromkeys([*meant.get(fact, ()), words]))
        elif isinstance(change, Set):
            meant[fact] = ()
        else:
            meant.pop(fact, None)
        document = change_values(document, [change]).document
        assert (told(document), comments_of(document.data)) == (meant, comments)
        card = document.draft.stories[0]
        assert by_fact(parse_reveals(reveals_text((*card.reveals, *card.evidence)))) == meant


def test_a_cell_takes_evidence_as_people_type_it():
    cell = 'door, oil: smells of oil, and more\nwick: “a” "b", "x: y"'
    expected = {"door": (), "oil": ("smells of oil, and more",), "wick": ("a", "b"), "x: y": ()}
    assert by_fact(parse_reveals(cell)) == expected


def test_saved_games_do_not_see_the_new_keys():
    bare = HEAD[HEAD.index("facts") :] + "    reveals: [oil, wick]\ntitle: Mini\n"
    assert fingerprint(Document("", CASE).case) == fingerprint(Document("", bare).case)


@pytest.mark.parametrize("target", [("s.xlsx",), ("s/",), ("s/", "--scenes")])
def test_the_new_keys_survive_a_spreadsheet(folder, run, target):
    here = folder({"c.yaml": CASE})
    run("export", "c.yaml", "-o", *target)
    run("import", target[0], "-o", "back.yaml")
    assert Document("", (here / "back.yaml").read_bytes()).draft == Document("", CASE).draft


def test_a_merge_takes_new_facts_from_one_side_and_evidence_from_the_other(folder, run):
    here = folder({"c.yaml": CASE})
    run("export", "c.yaml", "-o", "s/")
    for name, old, new in (("stories", "\nwick", "\nwick, Door"), ("people", "Bo", "Cy")):
        sheet = here / "s" / f"{name}.csv"
        sheet.write_text(sheet.read_text("utf-8").replace(old, new), "utf-8")
    ours = CASE.replace("wick:\n", "wick: burns\n")
    (here / "c.yaml").write_text(ours)
    assert run("import", "s/", "--into", "c.yaml").status == 0
    assert (here / "c.yaml").read_text() == ours.replace("Bo:", "Cy: {}") + "      Door:\n"


def test_a_writers_own_sheet_of_people_stops_no_import(folder, run):
    folder({"s/stories.csv": "number,text\n1,Fire.\n", "s/people.csv": "name,born\nAda,c. 1860\n"})
    result = run("import", "s/", "-o", "c.yaml")
    assert result.status == 0
    assert "is not a year or a date" in result.err


@pytest.mark.parametrize(
    "written",
    [
        "{oil: a, wick: }",
        "{wick: , oil: a}",
        "{oil: a, wick}",
        "[wick, oil: a]",
        "{oil: a,\n      wick:\n    }",
    ],
)
def test_a_fact_with_no_words_in_brackets_takes_any_change(written):
    document, at = Document("", f"{HEAD}    reveals: {written}\n"), ("stories", 0, "reveals")
    for change, now in (
        (Add(at, "Door"), {"oil": ("a",), "wick": (), "Door": ()}),
        (Add(at, {"wick": "b"}), {"oil": ("a",), "wick": ("b",)}),
        (Remove((*at, "oil")), {"wick": ()}),
        (Remove((*at, "wick")), {"oil": ("a",)}),
    ):
        assert told(change_values(document, [change]).document) == now


def test_the_frozen_case_and_its_sheets_open_whole(folder, run):
    frozen = ROOT / "tests" / "frozen" / "format-1-people"
    draft = Document("", (frozen / "case.yaml").read_bytes()).draft
    assert (draft.revision, draft.people[0].also) == ("Draft 3", ("the maid",))
    assert draft.stories[0].evidence[1] == ("door", ("the door", "is shut, says Bo"))
    here = folder({})
    run("import", frozen / "sheets", "-o", "back.yaml")
    assert Document("", (here / "back.yaml").read_bytes()).draft == draft
