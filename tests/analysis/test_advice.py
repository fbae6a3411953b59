"""Advice works when it is followed, on generated full cases with and without targets."""

import json

import pytest

from bench.advice import MOST_ROUNDS, rounds, tuned, varied_case
from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.samples import document
from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.reveals import first_told
from undo_author.model.cards import Targets
from undo_author.views.advice import all_is_well
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace import advising

RANKS = [
    "unwinnable",
    "needs_luck",
    "luck_wins",
    "unknown",
    "thought_is_wasted",
    "route_decides",
    "hard",
    "fair",
]


def rank(figures):
    return RANKS.index(figures.verdict.kind.replace("easy", "hard"))


def held(figures):
    return {
        (name, table)
        for name, target in (figures.case.targets or Targets()).given().items()
        for table, win in figures.wins_aimed_at(name).items()
        if (target.min or 0) <= 100 * win.share <= (target.max or 100)
    }


def written_out(case, nested):
    data = as_data(case, nested)
    for name, target in (case.targets or Targets()).given().items():
        data.setdefault("targets", {})[name] = {key: int(n) for key, n in target.given().items()}
    return document(as_yaml(data) if nested else json.dumps(data), hints=True)


def rules(case):
    return {finding.rule for finding in case.findings}


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_the_first_advice_does_no_harm_and_keeps_its_word(first):
    edited = 0
    for seed in range(first, first + 20):
        before = written_out(varied_case(seed), nested=seed % 5 == 0)
        pieces = advising.advice(before)
        advice = next((piece for piece in pieces if piece["edits"]), None)
        if advice is None:
            assert (
                pieces
                or all_is_well(before.figures, ENGLISH)
                or before.figures.verdict.kind == "unknown"
            ), seed
            continue
        followed, _ = advising.apply_edits(before, advice["edits"])
        after = document(followed.document.data, hints=True)
        old, new = before.figures, after.figures
        assert rank(new) >= rank(old), seed
        assert held(new) >= held(old), seed
        assert advice["verdict"] == new.verdict.kind, seed
        stated = {
            move["figure"]: move["new"] for move in advice["figures"] + advice["other_tables"]
        }
        real = new.wins | new.wins_aimed_at("every_route")
        assert all(stated[table] == float(win.share) for table, win in real.items()), seed
        assert (stated["min"], stated["max"]) == (new.range.min, new.range.max), seed
        if advice["card"] and not advice["card"].startswith("ending"):
            unnamed = rules(after) - rules(before) - {*advice["warnings"], *advice["hints"]}
            assert unnamed <= {"lost-evidence", "route-bias"}, seed
        edited += 1
    assert edited > 3


@pytest.mark.parametrize("seed", range(204, 216))
def test_taking_the_first_suggestion_again_and_again_ends(seed):
    taken = [suggestion.figures.case for suggestion in rounds(Figures(varied_case(seed)))]
    assert len(set(taken)) == len(taken) <= MOST_ROUNDS


@pytest.mark.parametrize("seed", [11, 12, 13, 17, 18, 22, 29, 38])
def test_suggestions_are_different_ideas_in_the_promised_order(seed):
    figures = Figures(varied_case(seed))
    told, places, facts = first_told(figures.case), [], []
    for each in tuned(figures).suggestions:
        has_stock = any(change.key in ("time_cards", "magnifiers") for change in each.numbers)
        is_early = any(card.number < told[fact] for card, fact in each.reveals)
        places.append((rank(each.figures) < rank(figures), has_stock, is_early))
        facts += {fact for _, fact in each.reveals}
    assert places
    assert places == sorted(places)
    assert len(facts) == len(set(facts))
