"""`check` plays few games where that leaves no doubt, and finds what all the games would."""

from random import Random

import pytest

from tests.helpers.samples import FLAT_CASE, document
from undo_author.analysis.figures import Figures

CASE = FLAT_CASE.read_text("utf-8")


def test_a_target_that_clearly_holds_takes_no_full_sample():
    checked = document(CASE)
    assert not checked.findings
    assert "attentive" not in vars(checked.figures)


@pytest.mark.parametrize("seed", range(24))
def test_the_findings_are_those_of_all_the_games(seed, monkeypatch):
    rng = Random(seed)
    name, low = rng.choice(["attentive", "every_route"]), rng.randint(40, 75)
    target = f"{name}: {{min: {low}, max: {low + rng.randint(1, 25)}}}"
    text = CASE.replace("attentive: {min: 40, max: 80}", target)
    text = text.replace("magnifiers: 4", f"magnifiers: {rng.choice([0, 1, 4, 4, 4, 5])}")
    quick = document(text).findings
    monkeypatch.setattr(Figures, "first_games", None)
    assert quick == document(text).findings
