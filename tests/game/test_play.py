"""The rules of play, against games worked out by hand. Every other test leans on these."""

import pytest

from tests.helpers.enumeration import replay
from tests.helpers.samples import CELLAR, cellar, document
from undo_author.game import play
from undo_author.game.play import IllegalMove, Turn


def case_with(*swaps):
    return document(cellar(*swaps)).case


def test_setup_and_the_first_turns():
    case = document(CELLAR).case
    state = play.setup(case)
    assert (state.stories, state.clues, state.time_cards, state.magnifiers) == ({3}, {3}, 2, 1)
    assert play.face_down_stories(case, state) == [1, 2, 4]
    later = replay(case, [Turn(4)])
    assert play.readable_clues(case, play.visit(case, later, 1)) == [1, 4]


@pytest.mark.parametrize(
    ("turns", "reason"),
    [
        ([Turn(3)], "already face up"),
        ([Turn(9)], "no story 9"),
        ([Turn(1)], "needs a decision"),
        ([Turn(1, None, "D")], "offers A, B or C"),
        ([Turn(4, None, "A")], "no decision"),
        ([Turn(4, 1)], "Story 1 is face down"),
        ([Turn(4, 3)], "Clue 3 is already face up"),
        ([Turn(4, 4), Turn(1, 1, "A")], "No magnifier"),
        ([Turn(4), Turn(1, None, "A"), Turn(2, None, "A")], "over"),
    ],
)
def test_illegal_moves(turns, reason):
    with pytest.raises(IllegalMove, match=reason):
        replay(document(CELLAR).case, turns)


def test_one_magnifier_a_turn_before_or_after_the_fate():
    case = case_with("magnifiers: 1", "magnifiers: 2")
    decided = play.choose(case, play.visit(case, replay(case, [Turn(4)]), 1), "A")
    state = play.read_clue(case, decided, 4)
    with pytest.raises(IllegalMove, match="Only one"):
        play.read_clue(case, state, 1)


@pytest.mark.parametrize(("change", "left", "is_over"), [("+1", 1, False), ("-3", 0, True)])
def test_time_won_or_lost_on_the_last_turn(change, left, is_over):
    case = case_with("1C, points: 0", f"1C, points: 0, time_cards: {change}, magnifiers: -5")
    state = replay(case, [Turn(4), Turn(1, None, "C")])
    assert (state.time_cards, state.magnifiers, play.is_over(case, state)) == (left, 0, is_over)


def test_the_game_ends_with_the_last_story_or_before_the_first():
    case = case_with("time_cards: 2", "time_cards: 9")
    assert play.is_over(case, replay(case, [Turn(4), Turn(1, None, "C"), Turn(2, None, "C")]))
    case = case_with("time_cards: 2", "time_cards: 0")
    assert play.is_over(case, play.setup(case))


@pytest.mark.parametrize(
    ("own", "other", "score"), [("A", "A", 100), ("A", "B", 13), ("A", "C", 102), ("C", "B", 1)]
)
def test_bonuses_count_in_either_order(own, other, score):
    bonuses = "bonuses: [{points: 10, if: 2B}, {points: 100, unless: 2B}]"
    case = case_with("points: +2", f"points: +2, {bonuses}")
    turns = [Turn(1, None, own), Turn(2, None, other)]
    assert [play.score(case, replay(case, order)) for order in (turns, turns[::-1])] == [score] * 2
