"""Prose follows an edit, a merge and a new name, in translations too."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.helpers.styles import styled_case
from tests.helpers.translating import fill
from undo_author.document.document import Document
from undo_author.edit.values import Set, change_values
from undo_author.workspace.following import follow
from undo_author.workspace.restructuring import restructured

CASE = """\
title: Mini
time_cards: 2
people:
  Teo Brandt: {born: 1925}
  Anna:
  Anna Maria:
  Will:
facts: {oil: Teo spilt oil.}
stories:
  - number: 1
    text: >-
      Teo's lamp leaks. TEO! cries Anna, and Teo
      Brandt runs. Teodor and Anna Maria stay.
    image: Teo.png
    reveals: {oil: teo’s lamp leaks}
    options:
      A: {text: Help Teo., fate: {points: 1, text: Better than option B.}}
      B: {text: 'Will you wait for ''Teo''?', fate: 0}
      C: {text: "Ask Will.\\nTeo nods.", fate: 0}
  - {number: 2, decision: false, text: Flat 1A is dark.}   # leads to story 3
  - {number: 3, death: true, text: The cellar burns.}
endings:
  - {max: 0, text: She dies.}
  - {min: 1, saved: true, text: She lives.}
solutions:
  - text: See stories 1 to 3, fate 1a and scene 2.
instructions:
  - text: >-
      Lay out the three stories. Take 2 time cards. Read story
      **3**. With 1 or more, she lives.
"""


def edited(request, text=CASE, prose=True):
    return restructured(Document("c.yaml", text), request.split(), prose)[1]


def test_what_is_certain_is_rewritten_and_the_rest_is_listed():
    after, places, _ = edited("insert 1")
    for words in (
        "leads to story 4",
        "stories 1 to 4, fate 2a and scene 2",
        "four stories",
        "**4**",
    ):
        assert words in after.text
    left = [(place.old, place.new) for place in places if not place.is_made]
    assert left == [("1A", "2A"), ("scene 2", "scene 3")]
    rows = after.text.splitlines()
    assert all(place.old in rows[place.line - 1] for place in places if not place.is_made)


def test_without_the_flag_nothing_is_rewritten_or_said_to_be(folder, run):
    folder({"c.yaml": CASE})
    said = run("edit", "swap", "c.yaml", "1A", "1B").out
    assert 'fate 1B still says "option B", and should say "option A"' in said
    assert "Rewritten" not in said
    assert "Better than option B." in Path("c.yaml").read_text("utf-8")


@pytest.mark.parametrize("seed", range(10))
def test_an_edit_and_its_opposite_give_the_same_bytes_in_any_style(seed):
    rng, document = Random(seed), Document("", styled_case(seed))
    last = len(document.draft.stories)
    one, other, low = (rng.randint(1, last) for _ in range(3))
    said = (
        f'It\'s stories {one} and {other}, "clue {low}", stories {low} to {last}: fate {one}B. ' * 3
    )
    document = change_values(document, [Set(("solutions",), [{"text": said}])]).document
    for there, back in (
        (f"insert {one}", f"remove {one}"),
        (f"move {one} {other}", f"move {other} {one}"),
        (f"swap {one} {other}", f"swap {one} {other}"),
    ):
        after = edited(there, document.data).document
        assert edited(back, after.data).document.data == document.data
        if there.startswith("insert"):
            assert f"fate {one + 1}B" in after.draft.solutions[0].text


def test_a_new_stock_and_winning_score_reach_the_instructions():
    before = Document("", CASE)
    changes = [
        Set(("time_cards",), 3),
        Set(("endings", 0, "max"), 1),
        Set(("endings", 1, "min"), 2),
    ]
    after = follow(before, change_values(before, changes).document, prose=True).document
    assert "Take 3 time cards. Read story **3**. With 2 or more" in after.draft.instructions[0].text


def test_a_name_changes_in_prose_facts_and_evidence_and_nowhere_else():
    after = edited("rename Teo D'Arcy", prose=False).document
    story = after.draft.stories[0]
    assert story.text.startswith(
        "D'Arcy's lamp leaks. D'ARCY! cries Anna, and D'Arcy Brandt runs. Teodor"
    )
    texts = ["Help D'Arcy.", "Will you wait for 'D'Arcy'?", "Ask Will.\nD'Arcy nods."]
    assert [option.text for option in story.options] == texts
    assert (story.image, after.draft.facts[0].text) == ("Teo.png", "D'Arcy spilt oil.")
    assert after.draft.people[0].name == "D'Arcy Brandt"
    assert "lost-evidence" not in [finding.rule for finding in after.findings]
    assert (
        edited("rename Matti Teo", edited("rename Teo Matti").document.data).document.text == CASE
    )


@pytest.mark.parametrize(
    ("request_", "kept", "changed"),
    [
        (["Anna", "Eva"], "Anna Maria stay", "cries Eva"),
        (["Will", "Bo"], "Will you wait", "Ask Bo."),
        (
            ["Teo Brandt", "Jo Ek"],
            "Teodor",
            "Jo's lamp leaks. JO! cries Anna, and Jo\n      Ek runs",
        ),
        (["Teo", "Bo, Jr."], "Teodor", 'text: "Help Bo, Jr.."'),
    ],
)
def test_a_name_is_told_from_other_words(request_, kept, changed):
    text = restructured(Document("", CASE), ["rename", *request_])[1].document.text
    assert kept in text
    assert changed in text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Teo", "anna", "already a name"),
        ("Tea", "Bo", "did you mean `Teo`"),
        ("Teo", " ", "a letter"),
    ],
)
def test_a_bad_rename_is_refused(folder, run, old, new, said):
    folder({"c.yaml": CASE})
    result = run("edit", "rename", "c.yaml", old, new)
    assert (result.status, Path("c.yaml").read_text("utf-8")) == (2, CASE)
    assert said in result.err


def translated(run, language, texts):
    """Returns the PO file, in which each text is translated by its context or else as `x`."""
    run("translate", "c.yaml", "--to", language)
    fill(f"c.{language}.po", translate=lambda entry, _: texts.get(entry.original.context, "x"))
    run("translate", "c.yaml", "--to", language)
    return Path(f"c.{language}.po")


def test_translations_follow_in_any_language_or_become_stale(folder, run):
    folder({"c.yaml": CASE})
    rules, solution = "instruction:1/text", "solution:1/text"
    german = translated(run, "de", {rules: "Legt die drei Geschichten aus. Lest Geschichte 3."})
    french = translated(run, "fr", {solution: "Voir 1 à 3, 1a et 2.", rules: "Lisez la dernière."})
    before = german.read_bytes(), french.read_bytes()
    said = run("edit", "insert", "c.yaml", "1", "--prose").out
    assert "die vier Geschichten aus. Lest Geschichte 4." in german.read_text("utf-8")
    assert "Voir 1 à 4, 2a et 2." in french.read_text("utf-8")
    assert 'instruction 1 still says "story 3", which a translator has to change' in said
    assert french.read_text("utf-8").count("fuzzy") == 1
    run("edit", "remove", "c.yaml", "1", "--prose")
    assert (german.read_bytes(), french.read_bytes()) == before


def test_a_name_follows_in_a_translation_unless_it_is_inflected(folder, run):
    folder({"c.yaml": CASE})
    option = "option:1A/text"
    german = translated(run, "de", {option: "Nimm Teos Lampe."})
    polish = translated(run, "pl", {option: "Pomóż Teowi."})
    run("edit", "rename", "c.yaml", "Teo", "Hans")
    assert (
        'msgctxt "option:1A/text"\nmsgid "Help Hans."\nmsgstr "Nimm Hans\' Lampe."'
        in german.read_text("utf-8")
    )
    assert '#| msgid "Help Teo."' in polish.read_text("utf-8")
    run("edit", "rename", "c.yaml", "Hans", "Teo")
    assert "Nimm Teos Lampe." in german.read_text("utf-8")


def test_a_merge_renumbers_each_sentence_as_the_side_that_wrote_it_meant(folder, run):
    folder({"c.yaml": CASE})
    run("export", "c.yaml", "-o", "s/")
    run("edit", "insert", "c.yaml", "1", "--prose")
    sheet = Path("s/instructions.csv")
    sheet.write_text(sheet.read_text("utf-8").replace("lives.", "lives. Skip story 2."), "utf-8")
    said = run("import", "s/", "--into", "c.yaml", "--diff")
    assert 'still says "story 2", and should say "story 3"' in said.out + said.err
    run("import", "s/", "--into", "c.yaml", "--prose")
    rules = Document("", Path("c.yaml").read_bytes()).draft.instructions[0].text
    assert rules.endswith("Read story **4**. With 1 or more, she lives. Skip story 3.")


def test_a_new_name_that_the_prose_has_already_is_pointed_out():
    done, _ = restructured(Document("", CASE), ["rename", "Will", "Teodor"])
    assert done.consequences[0].startswith("`Teodor` stood in story 1 already")


@pytest.mark.parametrize("seed", range(8))
def test_a_new_name_means_the_same_in_any_style(seed):
    said = 'Ada\'s "Ada"\t😀 Ada, Adam. ' * 6 + "So.\n\n- Ada"
    changes = [Set(("people",), {"Ada": {}}), Set(("stories", 0, "text"), said)]
    document = change_values(Document("", styled_case(seed)), changes).document
    for new in ("Eva", "O'Hara", 'Bo "B", Jr: #1'):
        after = restructured(document, ["rename", "Ada", new])[1].document
        assert after.draft.stories[0].text == re.sub(r"Ada\b", new, said)
        assert after.draft.people[0].name == new


def test_a_translation_that_will_not_fit_gets_the_hint(folder, run):
    folder({"c.yaml": CASE})
    translated(run, "de", {"solution:1/text": "Ein langer Satz. " * 300})
    assert "Solution 1 is too long for its card" in run("check", "c.yaml", "--hints").out


def test_a_text_that_gains_quotes_keeps_its_paragraphs():
    document = Document("", f"notes: Teo\n\n  again\n{CASE}")
    after = restructured(document, ["rename", "Teo", "Bo: B"])[1].document
    assert after.draft.notes == "Bo: B\n\nagain"


def test_a_label_that_stands_apart_is_listed():
    places = edited("swap 1A 1B", f"notes: See fate 1 b.\n{CASE}").prose
    assert (places[0].old, places[0].new, places[0].is_made) == ("fate 1 b", "fate 1 a", False)
