"""Of a log that was sent twice the later copy counts, and what the other said is named."""

from random import Random

import pytest

from bench.players import cold_read, log_of, simulated_game
from tests.helpers.logs import as_version_2
from tests.helpers.samples import CELLAR, document
from undo_author.game.logs.code import to_code
from undo_author.game.logs.inbox import Source, logs_in
from undo_author.game.logs.log import Closing, Remark
from undo_author.game.logs.recording import with_game
from undo_author.game.logs.sorting import sort_logs
from undo_author.game.progress import Game, Move, Step

CASE = document(CELLAR).case
GAME = as_version_2(log_of(simulated_game(CASE, Random(1))))
READ = cold_read(CASE, lambda story: "A").model_copy(update={"players": ("Dora",)})


def saying(log=GAME, changes=0, **closing):
    return log.model_copy(update={"closing": Closing(**closing), "changes": changes})


def repicked(*players):
    moves = ("visit 1", "choose A", "visit 2", "choose C")
    return READ.model_copy(update={"moves": moves, "players": players})


def outcome(received):
    accepted, left_out, _ = sort_logs(received, CASE)
    return [str(game.source) for game in accepted], [f"{s} {why}" for s, why, _ in left_out]


def chat(*logs):
    return logs_in("chat", "\n".join(map(to_code, logs)).encode())


def test_the_later_code_in_a_chat_counts_even_if_it_says_less():
    assert outcome(chat(saying(rating=2, comment="Too\nhard."), saying(rating=5))) == (
        ["chat #2"],
        [
            "chat #1 is the same game as chat #2, and counts once. The later copy counts; "
            "this one differs in the rating (here 2) and the comment (here “Too hard.”)"
        ],
    )


def test_every_kind_of_difference_is_named():
    story = GAME.visits[0]
    first = {"players": ("Ann",), "remarks": {story: Remark(sure=1, why="Hm.")}}
    (said,) = outcome(chat(GAME.model_copy(update=first), saying(theory="Oil.")))[1]
    assert said.partition("differs in ")[2] == (
        f"the names (here “Ann”), the sureness at story {story} (here 1), "
        f"the reason at story {story} (here “Hm.”) and the theory (here none)"
    )


def test_the_count_of_changes_goes_before_the_order_and_a_quoted_code_is_older():
    assert outcome(chat(saying(changes=8, rating=1), saying(changes=7, rating=2)))[0] == ["chat #1"]
    reply = f"{to_code(saying(rating=5))}\n> {to_code(saying(rating=2))}"
    assert outcome(logs_in("reply", reply.encode()))[0] == ["reply #1"]


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ((saying(rating=1), 9), (saying(rating=2), 5), "a"),
        ((saying(rating=1), 5), (saying(rating=2), 5), "b"),
        ((saying(rating=1, comment="More."), 5), (saying(rating=2), 9), "a"),
        ((GAME, 5), (GAME, 9), "a"),
        ((chat(GAME)[0][1], 9), (GAME, 5), "b"),
    ],
    ids=["date", "order", "more answers", "no difference", "a file before its code"],
)
def test_of_two_files(first, second, kept):
    files = zip("ab", (first, second), strict=True)
    assert outcome([(Source(name, sent=sent), log) for name, (log, sent) in files])[0] == [kept]


def test_a_game_that_went_on_counts_and_one_that_went_another_way_too():
    def played(*moves):
        game = Game.start(CASE)
        for step, _, card in (move.partition(" ") for move in moves):
            game = game.after(Move(Step(step), card))
        return with_game(GAME.model_copy(update={"seen": {}}), game)

    start = ("visit 1", "choose A", "end", "visit 2")
    logs = [played(*start, "clue 1", "choose B"), played(*start), played(*start, "clue 2")]
    logs += [played(*start, "clue 1", "choose C")]
    assert outcome(chat(saying(logs[0], rating=3), *logs[1:])) == (
        ["chat #1", "chat #3", "chat #4"],
        ["chat #2 is the same game as chat #1, and counts once"],
    )


@pytest.mark.parametrize("names", [("Dora",), ("dora M.",), ("Doro",), ()])
def test_a_corrected_cold_read_replaces_the_first(names):
    kept, (said,) = outcome(chat(READ, repicked(*names)))
    assert (kept, "the pick at story 2 (here A)" in said) == (["chat #2"], True)


def test_a_second_reader_on_one_device_counts_too():
    assert outcome(chat(READ, repicked("Emil"))) == (["chat #1", "chat #2"], [])
