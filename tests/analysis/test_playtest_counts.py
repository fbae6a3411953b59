"""Each count of real games, against a plain tally of the games themselves."""

from fractions import Fraction
from random import Random

import pytest

from bench.players import log_of, results_of, simulated_game
from tests.helpers.logs import as_version_2
from tests.helpers.samples import FROZEN_GAMES, cellar, document
from undo_author.analysis.playtests.playtest import Preparation
from undo_author.facts.knowledge import is_believed, is_prepared, known_facts, open_options
from undo_author.game.progress import Game, Move, Step

CUP = document((FROZEN_GAMES / "the-second-cup.yaml").read_bytes()).case


def decisions_in(game):
    """Each story, the label that was chosen there, and the facts known at that moment."""
    replay = Game.start(game.case)
    for move in game.moves:
        if move.step is Step.CHOOSE:
            story = game.case.story_by_number[replay.state.visiting]
            yield story, move.card, known_facts(game.case, replay.state)
        replay = replay.after(move)


def rate(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes), len(outcomes)


@pytest.mark.parametrize("seed", range(4))
def test_every_count_is_that_of_a_plain_tally(seed):
    rng = Random(seed)
    games = [simulated_game(CUP, rng, prepared=0.6) for _ in range(12)]
    results = results_of(CUP, map(log_of, games))
    made = [decision for game in games for decision in decisions_in(game)]
    assert results.scores == [game.score for game in games]
    assert results.wins == rate(CUP.is_win(game.score) for game in games)
    assert results.clues == {
        clue.number: rate(clue.number in game.state.clues for game in games)
        for clue in CUP.clues
        if clue.number != CUP.death_card.number
    }
    for counted in results.stories:
        story, best = counted.story, CUP.best_labels(counted.story)
        assert counted.visits == rate(story.number in game.state.stories for game in games)
        for preparation, prepared in (
            (Preparation.PREPARED, True),
            (Preparation.UNPREPARED, False),
        ):
            own = [d for d in made if d[0] == story and is_prepared(story, d[2]) == prepared]
            odds = [Fraction(len(best), len(open_options(CUP, story, d[2]))) for d in own]
            decisions = counted.decisions.made(preparation)
            assert decisions.best == rate(label in best for _, label, _ in own)
            assert decisions.chance * len(own) == sum(odds)
            assert sorted(decisions.taken.elements()) == sorted(label for _, label, _ in own)
    for herring, counted in results.herrings.items():
        assert counted == rate(
            label in tempting
            for story, label, known in made
            if (tempting := [o.label for o in story.options if herring in o.tempted_by])
            and is_believed(CUP, herring, known)
        )


def test_a_forced_decision_says_nothing_of_skill():
    ruled_out = [
        text
        for option in ("B: Lower the price.", "C: Do nothing.")
        for text in (option, f"{option[:3]}{{text: {option[3:]}, ruled_out_by: lamp-old}}")
    ]
    case = document(cellar(*ruled_out)).case
    game = Game.start(case)
    for story, label in ((1, "A"), (2, "A")):
        game = game.after_visit(story).after(Move(Step.CHOOSE, label))
    results = results_of(case, [log_of(game)])
    assert results.decisions.made(Preparation.UNPREPARED).best == (1, 2)
    assert results.skill(Preparation.UNPREPARED) == (0, 1)


@pytest.mark.parametrize(
    ("visits", "is_early"),
    [
        ((13, 1, 2), True),
        ((1, 13, 10), False),
        ((8, 7, 1), True),
        ((2, 3, 10, 13), True),
        ((6, 7), False),
        ((5, 7), True),
    ],
)
def test_an_early_start_goes_by_the_first_three_visits(visits, is_early):
    game = Game.start(CUP)
    for number in visits:
        game = game.after_visit(number)
        game = game.after(Move(Step.CHOOSE, "A")) if game.choices else game
    assert results_of(CUP, [log_of(game)]).early_starts == (is_early, 1)


def test_an_early_start_goes_by_the_row_of_the_time():
    """The log has no marks of face-down cards, and today the row has lost its first story."""
    game = Game.start(CUP).after_visit(5).after(Move(Step.CHOOSE, "A")).after_visit(7)
    shorter = CUP.replace(stories=CUP.stories[1:])
    assert results_of(shorter, [as_version_2(log_of(game))]).early_starts == (1, 1)
