"""Remedies for the example of every rule in the manual."""

import pytest

from tests.helpers.samples import document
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
        assert (len(fixes), bool(ignores)) == (bool(found[0].fix), bool(case.draft)), rule
        assert all(fix.title.endswith("(a guess)") != fix.is_safe for fix in fixes)
        for title, edits, _ in fixes + ignores[-1:]:
            text = spliced(case.text, Span(0, len(case.text)), sorted(edits, key=lambda e: e.span))
            assert len(_findings(text, rule)[1]) < len(found), title
            tried += 1
    assert tried > 50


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
