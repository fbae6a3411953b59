import json

import pytest

from tests.helpers.samples import SCENE, cellar

TARGET = ("stories:", "targets: {guessing: {max: 1}}\nstories:")


@pytest.fixture
def fingerprints(run, folder):
    def of(text):
        folder({"case.yaml": text})
        found = json.loads(run("check", "--format=gitlab", "--ignore=needs-luck", "case.yaml").out)
        return {entry["fingerprint"]: entry["description"] for entry in found}

    return of


@pytest.mark.parametrize(
    ("fault", "edit"),
    [
        (TARGET, ("card: 1A, points: +2", "card: 1A, points: +1")),
        (("points: -1", "points: few"), ("few", "some")),
        (("{min: 2,", "{min: 9,", "max: 1,", "max: 8,"), ("points: +2", "points: +3")),
        ((SCENE, "text: TODO"), ("Hide her purse.", "TODO")),
    ],
)
def test_a_fingerprint_outlasts_a_change_of_wording(fingerprints, fault, edit):
    before, after = fingerprints(cellar(*fault)), fingerprints("\n\n" + cellar(*fault, *edit))
    assert before.keys() == after.keys()
    assert before != after


def test_mending_one_fault_leaves_the_fingerprint_of_its_neighbour(fingerprints):
    both = fingerprints(cellar(SCENE, f"{SCENE}\n    mood: dark\n    smell: oil"))
    (left,) = fingerprints(cellar(SCENE, f"{SCENE}\n    smell: oil"))
    assert len(both) == 2
    assert "smell" in both[left]
