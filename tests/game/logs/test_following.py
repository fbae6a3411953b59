"""Single edits between a game and today, where a rule of following decides."""

from random import Random

import pytest

from bench.players import results_of
from tests.helpers.logs import as_version_2
from tests.helpers.samples import CELLAR, cellar, document
from undo_author.edit import restructure
from undo_author.game.logs.code import codes_in, to_code
from undo_author.game.logs.following import follow, renamed
from undo_author.game.logs.log import BadLog, Closing, Kind, Remark
from undo_author.game.logs.recording import new_log, with_game, with_pick
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import FateId

CASE = document(CELLAR).case
NEW_SCENE = ("Ada buys a lamp.", "Ben mends a net by the door.")
NEW_OPTIONS = ("Hide her purse.", "Sing.", "Lower the price.", "Whistle loudly.")


def played(*moves, case=CASE):
    game = Game.start(case)
    for step, _, card in (move.partition(" ") for move in moves):
        game = game.after(Move(Step(step), card))
    return with_game(new_log(case, Kind.GAME), game)


LOG = played("visit 1", "clue 1", "choose A", "end", "visit 2")


def swapped(text, first=1, second=2):
    return restructure.swap(document(text), first, second).document.case


@pytest.mark.parametrize(
    ("edits", "number", "same_text", "same_options"),
    [
        (NEW_SCENE, 2, False, True),
        (NEW_OPTIONS, 2, True, False),
        ((*NEW_SCENE, "Do nothing.", "Sing to her."), 2, False, False),
        ((*NEW_SCENE, *NEW_OPTIONS), None, False, False),
        (("buys a", "buy a", *NEW_OPTIONS), 2, True, False),
        (("buys a", "buy a", *NEW_OPTIONS, "Do nothing.", "Dance a jig."), None, False, False),
    ],
)
def test_a_story_that_has_moved_is_known_by_its_text_or_its_options(
    edits, number, same_text, same_options
):
    trace = follow(LOG, swapped(cellar(*edits)))[1]
    assert (trace.number, trace.same_text, trace.same_options) == (number, same_text, same_options)
    assert trace.clue.number == 2


def test_a_mended_story_in_its_place_needs_no_option_to_speak_for_it():
    edits = ("buys a", "buy a", *NEW_OPTIONS, "Do nothing.", "Dance a jig.")
    assert follow(LOG, document(cellar(*edits)).case)[1].number == 1


def test_a_cold_read_follows_options_that_were_all_mended():
    log = with_pick(new_log(CASE, Kind.COLD_READ), CASE, CASE.stories[0], "B")
    mended = cellar("her purse", "her purses", "the price", "the prices", "Do nothing", "Do nothin")
    assert follow(log, document(mended).case)[1].chosen == "B"


def test_a_game_goes_on_under_todays_names_with_its_words():
    log = LOG.model_copy(update={"remarks": {1: Remark(why="Hm.")}})
    now = restructure.swap(document(CELLAR), FateId(1, "A"), FateId(1, "C")).document.text
    case = swapped(now.replace("Stay away.", "Call the dog."))
    moved = renamed(log, case)
    assert moved.moves == ("visit 2", "clue 2", "choose C", "end", "visit 1")
    assert moved.remarks == {2: Remark(why="Hm.")}
    today = played(*moved.moves, case=case)
    assert moved.seen == today.seen


@pytest.mark.parametrize(
    ("case", "said"),
    [
        (
            swapped(cellar(*NEW_SCENE, *NEW_OPTIONS)),
            "has visited story 1, which cannot be found in the changed case",
        ),
        (
            swapped(cellar("Hide her purse.", "Sing."), FateId(1, "B"), FateId(1, "C")),
            "has chosen 1A, which the changed case no longer offers",
        ),
    ],
    ids=["story", "option"],
)
def test_a_rewritten_card_among_moved_ones_stops_a_game(case, said):
    with pytest.raises(BadLog, match=f"^{said}$"):
        renamed(LOG, case)


def test_a_rewritten_card_keeps_its_name_and_its_old_mark_where_nothing_moved():
    moved = renamed(LOG, document(cellar(*NEW_SCENE, *NEW_OPTIONS)).case)
    assert (moved.moves, moved.seen) == (LOG.moves, LOG.seen)


def inserted(case, number):
    return restructure.insert_story(document(case), number).document


@pytest.mark.parametrize(
    ("case", "stories", "clues", "unsure"),
    [
        (inserted(CELLAR, 1).case, {2, 3, 5}, {2, 3, 5}, set()),
        (inserted(CELLAR, 5).case, {1, 2}, {1, 2}, {4, 5}),
        (swapped(CELLAR, 1, 4), {1, 2, 4}, {1, 2, 4}, set()),
        (swapped(inserted(CELLAR, 5).text, 1, 3), {3}, {3}, {2, 4, 5}),
        (document(cellar(*NEW_SCENE, *NEW_OPTIONS)).case, {2, 4}, {1, 2, 4}, set()),
    ],
    ids=["before", "beside an unseen one", "swap", "swap and insertion", "rewritten"],
)
def test_what_a_game_of_version_2_had(case, stories, clues, unsure):
    (game,) = results_of(case, [as_version_2(played("visit 1", "clue 1", "choose A"))]).games
    assert game.row == (stories, clues, unsure, stories != {3})


def test_other_logs_of_the_same_cards_tell_what_a_game_of_version_2_had():
    case, old = inserted(CELLAR, 5).case, as_version_2(played("visit 1"))
    for other, is_inferred in ((as_version_2(played("visit 4")), True), (LOG, False)):
        row = results_of(case, [old, other]).games[0].row
        assert row == ({1, 2, 4}, {1, 2, 4}, set(), is_inferred)


def test_stories_that_say_the_same_are_named_and_not_guessed():
    twins = inserted(inserted(CELLAR, 5).text, 5)
    log = played("visit 1", case=twins.case)
    row = results_of(inserted(twins.text, 1).case, [log]).games[0].row
    assert (row.stories, row.unsure) == ({2, 3, 5}, {1, 6, 7})


def test_a_code_holds_any_labels_numbers_and_words():
    case = document(cellar("C: Do", "GO: Do", "1C, points: 0", "1GO, points: -200")).case
    rng = Random(1)
    for size in (0, 63, 64, 127, 128, 500):
        words = "".join(rng.choices("aß🙂", k=size))
        said = {"closing": Closing(comment=words), "remarks": {1: Remark(why=words)}}
        log = played("visit 1", "choose GO", "end", "visit 4", case=case)
        log = log.model_copy(update=said | {"changes": size**3, "players": (words,)})
        (read,) = codes_in(to_code(log))
        assert (read.model_copy(update={"case": log.case}), read.score) == (log, -200)
