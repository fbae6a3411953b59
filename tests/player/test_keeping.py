"""No game is lost, and none is shown to the next group. These run in Chromium."""

import json

import pytest

from tests.helpers.samples import CELLAR, FLAT_CASE, cellar
from undo_author.game.logs.code import codes_in
from undo_author.game.logs.following import picks_in

SOLVED = CELLAR + "solutions:\n  - text: The lamp did it.\n"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""


def sent(players, place=0):
    """The log of a game that the cover lists."""
    players.hit(players.button("player.send_kept").nth(place))
    return next(codes_in(players.page.locator("textarea.code").last.input_value()))


def one_turn(players, names="Ann"):
    players.begin(names)
    players.visit(1)
    players.choose(1, "A")
    return players


def test_a_second_group_sees_a_cover_and_the_first_keeps_its_game(shared, sit_down):
    first = one_turn(sit_down(shared(SOLVED)))
    first.visit(4)
    first.finish("The oil.")
    first.press("player.solution")
    first.press("player.do_solution")
    first.page.reload()
    german = sit_down(shared(f"language: de\n{SOLVED}"), language="de", context=first.page.context)
    for text in (first.text, german.text):
        assert [word in text for word in ("Ann", "lamp", "Ada", "oil")] == [True] + [False] * 3
    assert "The game is over · not sent yet" in first.text
    first.begin("Ben")
    first.visit(2)
    first.press("player.start_again")
    assert [sent(first, place).players for place in (0, 1)] == [("Ben",), ("Ann",)]
    first.hit(first.button("player.save").last)
    german.page.reload()
    assert german.text.count(german.words("player.unsent")) == 1
    first.hit(first.button("player.go_on").last)
    assert ("Score 2" in first.text, "The lamp did it." in first.text) == (True, False)


def test_new_names_after_back_take_over_no_game(shared, sit_down):
    players = one_turn(sit_down(shared(CELLAR)))
    while not players.page.locator(".cover").count():
        players.page.go_back()
    players.begin("Ben")
    assert "2 time cards" in players.text
    players.press("player.start_again")
    log = sent(players)
    assert (log.players, log.moves) == (("Ann",), ("visit 1", "choose A"))
    players.press("player.remove")
    players.press("player.do_remove")
    assert "Ann" not in players.text


def test_the_game_outlasts_a_reload_and_a_closed_tab_and_two_tabs_agree(shared, sit_down):
    page = shared(CELLAR)
    first = sit_down(page)
    first.begin("Ann")
    first.visit(1)
    first.hit(first.option("A"))
    first.write("player.why", "Candles are safer.")
    first.page.reload()
    second = sit_down(page, context=first.page.context)
    assert sent(second).remarks[1].why == "Candles are safer."
    second.press("player.go_on")
    first.choose(1, "A")
    second.page.get_by_text("She buys candles.").wait_for()
    for group in (first, second):
        group.page.close()
    third = sit_down(page, context=first.page.context)
    third.press("player.go_on")
    third.to_row()
    third.page.go_back()
    third.page.get_by_text("She buys candles.").wait_for()
    third.press("player.send_early")
    log = next(codes_in(third.code))
    assert (log.moves, log.remarks[1].why) == (("visit 1", "choose A"), "Candles are safer.")


def test_a_game_goes_on_after_a_mend_and_keeps_the_marks_of_what_was_seen(shared, sit_down):
    players = one_turn(sit_down(shared(CELLAR)))
    players.press("player.send_early")
    before = next(codes_in(players.code))
    shared(cellar("Lower the price.", "Lower the prices.", "Lock the", "Lock a"))
    players.page.reload()
    players.to_row()
    players.visit(2)
    players.press("player.send_early")
    after = next(codes_in(players.code))
    assert (after.id, after.seen[1]) == (before.id, before.seen[1])
    assert after.seen[2].options["A"] != before.unseen[2].options["A"]
    assert after.changes > before.changes


@pytest.mark.parametrize(
    "edits",
    [
        ("A: Hide", "C: Hide", "C: Do", "A: Do"),
        ("1A, points: +2", "1A, points: +3"),
        ("title: The Cellar", "title: The Attic", "time_cards: 2", "time_cards: 1"),
    ],
    ids=["swap", "points", "title and stocks"],
)
def test_a_game_that_cannot_go_on_can_be_sent(shared, sit_down, edits):
    players = one_turn(sit_down(shared(CELLAR)))
    shared(cellar(*edits))
    players.page.reload()
    assert (players.button("player.go_on").count(), "cards have changed" in players.text) == (0, 1)
    assert sent(players).seen[1].points == 2


def test_a_cold_read_outlasts_a_mend_and_a_second_reader(shared, sit_down):
    reader = sit_down(shared(CELLAR, "--cold-read"))
    reader.press("player.begin")
    reader.hit(reader.page.locator(".pick").first)
    reader.press("player.next")
    shared(cellar("Lower the price.", "Lower the prices.", "Lock the", "Lock a"), "--cold-read")
    reader.page.reload()
    assert "Decision 2 of 2" in reader.page.text_content("main")
    reader.press("player.start_again")
    reader.press("player.begin_anew")
    reader.write("player.why", "No idea.")
    reader.press("player.start_again")
    second, first = sent(reader, 0), sent(reader, 1)
    assert (len(picks_in(first)), picks_in(second), first.id == second.id) == (1, {}, False)
    assert [remark.why for remark in second.remarks.values()] == ["No idea."]


def test_the_games_of_another_case_are_not_offered(shared, sit_down):
    players = one_turn(sit_down(shared(CELLAR)))
    shared(FLAT_CASE)
    players.page.reload()
    assert (players.button("player.begin").count(), "Ann" in players.text) == (1, False)


def test_a_game_that_the_page_of_an_earlier_release_kept_goes_on(shared, sit_down):
    players = one_turn(sit_down(shared(CELLAR)))
    former = {
        **{"id": "0123456789ab", "place": {"screen": "row", "card": 0}, "players": ["Zoe"]},
        **{"moves": ["visit 2", "choose B"], "remarks": {"2": {"why": "Air."}}, "closing": {}},
        **{"told": False, "picks": {}},
    }
    players.page.evaluate(
        """(former) => {
            const {cards} = JSON.parse(localStorage[localStorage.key(0)]).log.case;
            localStorage.clear();
            localStorage[`undo-author game ${cards}`] = former;
        }""",
        json.dumps(former),
    )
    players.page.reload()
    players.press("player.go_on")
    players.press("player.send_early")
    log = next(codes_in(players.code))
    assert (log.id, log.players, log.remarks[2].why) == ("0123456789ab", ("Zoe",), "Air.")


def test_it_plays_where_storage_is_blocked(shared, sit_down):
    players = sit_down(shared(CELLAR), before=NO_STORAGE)
    assert "Keep this tab open" in players.text
    one_turn(players).page.reload()
    players.visit(4)
    players.finish()
    players.page.reload()
    assert sent(players).score == 2


@pytest.mark.parametrize(
    "change",
    ['"{"', "JSON.stringify({...old, session: {...old.session, moves: ['visit 9']}})", "'null'"],
)
def test_damaged_storage_leads_to_the_cover(shared, sit_down, change):
    players = one_turn(sit_down(shared(CELLAR)))
    players.page.evaluate(
        "key = localStorage.key(0); old = JSON.parse(localStorage[key]);"
        f"localStorage[key] = {change}"
    )
    players.page.reload()
    players.begin()
    assert "2 time cards" in players.text
