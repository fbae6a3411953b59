import json
from fractions import Fraction

import pytest

import undo_author
from tests.helpers.samples import CELLAR, ROOT, cellar
from undo_author.model.cards import Frozen


def test_the_public_names():
    promised = "Case CaseError Finding Score UndoAuthorError check graph load score"
    assert undo_author.__all__ == promised.split()
    assert all(getattr(undo_author, name).__doc__ for name in undo_author.__all__)
    assert not hasattr(undo_author, "Draft")


def test_load_check_graph_score(folder):
    path = folder({"case.yaml": CELLAR}) / "case.yaml"
    case = undo_author.load(path)
    assert undo_author.check(path) == []
    assert [finding.rule for finding in undo_author.check(path, hints=True)] == ["idle-clue"]
    graph = undo_author.graph(case)
    assert graph.nodes["fact:lamp-old"]["kind"] == "fact"
    assert ("clue:1", "fact:tank-cracked", "reveals") in graph.edges(data="kind")
    score = undo_author.score(case)
    assert (score.range, score.guaranteed) == ((-3, 3), (2, 2))
    # Stories 1 and 2 win with 1A and not 2A, stories 1 and 4 with 1A.
    assert score.guessing_win == (Fraction(2, 9) + Fraction(1, 3)) / 3
    assert {(turn.story, turn.option) for turn in score.best_route} == {(1, "A"), (2, "B")}


def test_a_text_that_is_in_no_file(folder):
    text = cellar("card: 2C", "card: 2D")
    assert [finding.rule for finding in undo_author.check(text=text)] == ["stray-fate"]
    folder({"drafts/undo-author.toml": 'severity = {stray-fate = "warning"}'})
    assert [f.severity for f in undo_author.check("drafts/unsaved.yaml", text=text)] == ["warning"]


def test_failures(folder):
    folder({"case.yaml": cellar("card: 2C", "card: 2D")})
    with pytest.raises(undo_author.CaseError, match=r"case\.yaml:48:12: Fate 2D") as raised:
        undo_author.load("case.yaml")
    assert [finding.rule for finding in raised.value.findings] == ["stray-fate"]
    with pytest.raises(undo_author.UndoAuthorError, match="cannot read gone"):
        undo_author.check("gone.yaml")


def test_the_frozen_case_opens_whole():
    frozen = ROOT / "tests" / "frozen" / "format-1"
    case = undo_author.load(frozen / "every-key.yaml")
    stored = json.loads((frozen / "every-key.json").read_text("utf-8"))
    dumped = json.dumps(case, default=lambda v: v.given() if isinstance(v, Frozen) else str(v))
    assert json.loads(dumped) == stored
