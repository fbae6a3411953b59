"""The picture of each decision, and the order of decisions in the whole graph."""

import re

import pytest

from tests.helpers.samples import CELLAR, FLAT_CASE, FROZEN_GAMES, NESTED_CASE
from undo_author.document.document import Document
from undo_author.facts.subgraphs import with_unknown_facts
from undo_author.pictures.grounds import Grounds
from undo_author.pictures.grounds_svg import in_pieces
from undo_author.words.catalogue import ENGLISH

SECOND_CUP = (FROZEN_GAMES / "the-second-cup.yaml").read_text("utf-8")


def trees_of(text):
    document = Document("case.yaml", text)
    grounds = Grounds(with_unknown_facts(document.draft), ENGLISH)
    return {story.number: grounds.of(document.case, story) for story in document.case.decisions}


def test_a_tree_has_what_bears_on_its_decision_and_shared_grounds_once():
    trees = trees_of(SECOND_CUP)
    needed, excluding, herring = trees[2].branches
    assert (needed.head, needed.foot, needed.branches) == ("Needed", "Clue\xa02", ())
    assert (excluding.head, excluding.arrow) == ("Rules out A", "rules_out")
    assert [(ground.text, ground.arrow) for ground in excluding.branches] == [
        ("Maud was to speak at the firm's dinner the next day.", "needed"),
        ("The famous verdicts are Harun's.", "needed"),
    ]
    assert [ground.arrow for ground in herring.branches] == ["refutes"] * 3
    again = trees[4].branches[-1]
    assert (again.text, again.branches) == (herring.text, ())
    assert again.foot.endswith("see decision 2")
    assert [ground.arrow for ground in trees[4].branches[1].branches] == ["needed"] + ["helps"] * 4


def test_facts_that_are_left_out_are_counted():
    names = [f"f{n}" for n in range(15)]
    text = CELLAR.replace("needs: oil-spilt", f"needs: [{', '.join(names)}]")
    *shown, rest = trees_of(text)[2].branches
    assert [(branch.text, branch.foot) for branch in shown] == [
        (name, "unlearnable fact") for name in names[:12]
    ]
    assert rest.text == "and 3 more facts"


def test_the_pieces_of_a_tall_tree_hold_each_fact_once():
    tree = trees_of(SECOND_CUP)[3]
    pieces = in_pieces(tree, 500, 120, "continued")
    assert len(pieces) > 1
    assert [branch for piece in pieces for branch in piece.branches] == list(tree.branches)


@pytest.mark.parametrize("case", [FLAT_CASE, NESTED_CASE])
def test_a_graph_has_its_decisions_in_order(run, tmp_path, case):
    assert run("graph", case, "-o", tmp_path / "g.svg").status == 0
    svg = (tmp_path / "g.svg").read_text("utf-8")
    found = re.findall(r'y="([\d.]+)"[^>]*>(?:Decision|Entscheidung) (\d+)</text>', svg)
    assert [int(n) for _, n in sorted(found, key=lambda f: float(f[0]))] == list(range(1, 12))
