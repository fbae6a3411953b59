"""Remedies for the example of every rule in the manual."""

import pytest

from tests.helpers.decks import picture
from tests.helpers.samples import CELLAR, SCENE, cellar, document
from undo_author.assets.case_folder import CaseFolder
from undo_author.assist.actions import remedies
from undo_author.document.document import Document
from undo_author.format.writing.splicing import spliced
from undo_author.model.finding import Span
from undo_author.rules.catalogue import RULES, page_of


def _findings(text, rule):
    case = document(text, hints=True)
    return case, [finding for finding in case.findings if finding.rule == rule]


EXAMPLES = {name: page_of(rule).failing for name, rule in RULES.items()}


def test_the_fix_and_the_widest_ignore_each_end_a_finding():
    tried = 0
    for rule, example in EXAMPLES.items():
        case, found = _findings(example, rule)
        if not found:  # Its example needs another file.
            continue
        offered = list(remedies(case, found[0]))
        ignores = [remedy for remedy in offered if remedy.title.startswith("Ignore")]
        fixes = offered[: len(offered) - len(ignores)]
        may_ignore = bool(case.case if found[0].severity == "error" else case.draft)
        own = fixes[: bool(found[0].fix)]
        assert (len(own), bool(ignores)) == (bool(found[0].fix), may_ignore), rule
        assert all(fix.title.endswith("(a guess)") != fix.is_safe for fix in own)
        for title, edits, _ in fixes + ignores[-1:]:
            text = spliced(case.text, Span(0, len(case.text)), sorted(edits, key=lambda e: e.span))
            assert len(_findings(text, rule)[1]) < len(found), title
            tried += 1
    assert tried > 40


@pytest.mark.parametrize(
    ("line", "title", "mended"),
    [
        ("text: Room #4", "Keep what follows the `#` as part of the text", 'text: "Room #4"'),
        ("txet: A room.", "Change `txet` to `text`", "text: A room."),
        (
            "text: >-\n      A room and\n      image: art/the room.PNG",
            "Move this key out of the text",
            "text: >-\n      A room and\n    image: art/the room.PNG",
        ),
    ],
)
def test_a_fix_says_what_it_does(line, title, mended):
    text = "title: T\nstories:\n  - number: 1\n    death: true\n    clue: C\n    {}\n"
    case = Document("", text.format(line))
    offered = next(remedies(case, case.findings_without_search[0]))
    assert offered.title == f"{title} (a guess)"
    assert spliced(case.text, Span(0, len(case.text)), offered.edits) == text.format(mended)


def after_each_remedy(case):
    whole, finding = Span(0, len(case.text)), case.findings_without_search[0]
    return {title: spliced(case.text, whole, edits) for title, edits, _ in remedies(case, finding)}


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("needs: oil-spilt", "needs:oil-spilt"),
        ("points: -1", "points:-1"),
        ("  - number: 2\n    text: Ada", "  -number: 2\n    text: Ada"),
        ("  - number: 1\n    when", "  -number: 1\n    when"),
        ("    when: Monday", "\twhen: Monday"),
        ("stories:", "storys:"),
    ],
)
def test_what_the_message_spells_out_is_offered(right, slip):
    assert CELLAR in after_each_remedy(document(cellar(right, slip))).values()


@pytest.mark.parametrize("typed", ["art/lmap.png", "Art/Lamp.png", "'atr/lamp.png'"])
def test_a_pictures_right_name_is_offered(folder, typed):
    folder({"art/lamp.png": picture()})
    slip, right = (cellar(SCENE, f"{SCENE}\n    image: {name}") for name in (typed, "art/lamp.png"))
    case = Document("a.yaml", slip, folder=CaseFolder("a.yaml"))
    assert after_each_remedy(case)["Change it to `art/lamp.png` (a guess)"] == right


def test_a_new_fact_can_be_declared():
    offered = after_each_remedy(document(cellar("needs: oil-spilt", "needs: [oil-spilt, wind]")))
    assert "wind" in document(offered["Add `wind` to the facts"]).draft.fact_by_id


def test_an_error_that_leaves_no_game_cannot_be_ignored_from_the_menu():
    assert after_each_remedy(document(cellar("points: -1", "points: much"))) == {}


@pytest.mark.parametrize(
    ("more", "promise"),
    [
        ("", "--fix can mend 1."),
        ("\n   B: Go.", None),
        ("\n\twhere: Here", "can mend 2 by guessing"),
    ],
)
def test_check_promises_only_what_fix_will_do(run, folder, more, promise):
    folder({"a.yaml": cellar(SCENE, f"text: **Nobody** moves.{more}")})
    promises = [line for line in run("check").out.splitlines() if "can mend" in line]
    assert [promise in line for line in promises] == [True] * bool(promise)
    assert ("Mended" in run("check", "--fix", "--unsafe-fixes").err) == bool(promise)
