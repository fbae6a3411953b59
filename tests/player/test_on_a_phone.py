"""Slips of the finger, small screens and frames, in Chromium."""

import html

import pytest
from PIL import Image

from tests.helpers.browser_game import PHONE
from tests.helpers.samples import CELLAR, NESTED_CASE, cellar
from undo_author.game.logs.code import codes_in

SMALL = PHONE | {"viewport": {"width": 390, "height": 664}}
LANDSCAPE = PHONE | {"viewport": {"width": 664, "height": 320}}
# One tap, and then every control that a second tap could reach anywhere on the screen.
TAP = """(target) => {
    target.click();
    return [...document.querySelectorAll("button, textarea")].filter((control) => {
        control.scrollIntoView({block: "center"});
        const {x, y, width, height} = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((control) => control.textContent);
}"""


def within_reach(players, target):
    players.settle()
    return target.evaluate(TAP)


def is_in_view(target):
    return target.evaluate(
        """(element) => {
            const {top, bottom} = element.getBoundingClientRect();
            return top >= 0 && bottom <= innerHeight + 1;
        }"""
    )


def test_a_second_tap_never_lands_on_the_next_screen(shared, sit_down):
    players = sit_down(shared(CELLAR), SMALL)
    players.begin()
    players.visit(1)
    assert within_reach(players, players.option("A")) == []
    assert "Certain" not in within_reach(players, players.button("table.sure_3"))
    assert within_reach(players, players.button("player.not_yet")) == []
    players.choose(1, "A")
    players.visit(4)
    assert within_reach(players, players.button("player.to_ending")) == []
    assert within_reach(players, players.button("player.do_without")) == []
    assert "Turn up the ending" in within_reach(players, players.page.locator("h1"))


def test_a_double_tap_skips_no_decision_of_a_cold_read_and_undoes_no_pick(shared, sit_down):
    reader = sit_down(shared(CELLAR, "--cold-read"), SMALL)
    reader.press("player.begin")
    pick = reader.page.locator(".pick").first
    assert pick.text_content() not in within_reach(reader, pick)
    assert within_reach(reader, reader.button("player.next")) == []


def test_a_magnifier_is_not_forfeited_unasked_and_its_turn_keeps_its_number(shared, sit_down):
    players = sit_down(shared(cellar("time_cards: 2", "time_cards: 3")), SMALL)
    players.begin("Ann, Ben")
    players.visit(1)
    players.choose(1, "A")
    players.visit(2)
    players.choose(2, "A")
    players.leaf_to(1)
    assert players.page.inner_text(".prompt h2") == "Turn 2: Ben has the last word"
    assert players.page.locator("button.mini").first.bounding_box()["width"] >= 44
    players.visit(4)
    players.press("player.to_ending")
    assert "open one of these stories: 1, 2" in players.text
    players.press("player.not_yet")
    players.read_clue(1)
    players.press("player.to_ending")
    assert (players.is_asked, "Before you read the ending" in players.text) == (False, True)


def test_a_bonus_is_explained_whenever_it_moves_the_score(shared, sit_down):
    players = sit_down(shared(NESTED_CASE), SMALL, "de")
    players.begin()
    for number, label, key in ((2, "C", "bonus_counts"), (11, "A", "bonus_idle")):
        players.visit(number)
        players.choose(number, label)
        note = players.page.locator(".as-it-stands")
        assert players.words(f"player.{key}", id="2C", points="−1") in note.inner_text()
        assert is_in_view(note)


@pytest.mark.parametrize("device", [SMALL, LANDSCAPE], ids=["upright", "landscape"])
def test_what_matters_is_in_view(shared, sit_down, tmp_path, device):
    Image.new("RGB", (700, 1400), "teal").save(tmp_path / "tall.png")
    clue = "text: The tank is cracked."
    players = sit_down(shared(cellar(clue, f"{clue}\n    image: tall.png")), device)
    players.begin()
    players.visit(1)
    players.read_clue(1)
    players.page.locator("img").evaluate("image => image.decode()")
    assert is_in_view(players.page.locator(".clue.front .prose"))
    players.page.keyboard.press("Tab")
    assert "Hide her purse" in players.page.evaluate("document.activeElement.textContent")
    players.hit(players.option("A"))
    assert is_in_view(players.page.locator("dialog .actions"))


def test_the_deck_lends_its_colours_and_backs(shared, sit_down, tmp_path):
    Image.new("RGB", (900, 1400), "teal").save(tmp_path / "back.png")
    look = "deck: {colours: {stories: '#f0e0a0'}, backs: {stories: back.png}}\n"
    players = sit_down(shared(look + CELLAR), SMALL)
    players.begin()
    players.to_row()
    style = "card => getComputedStyle(card)"
    back = players.page.locator(".back.story").first
    assert back.evaluate(f"{style}.backgroundImage").startswith('url("data:image/')
    assert back.evaluate(f"{style}.backgroundColor") == "rgb(240, 224, 160)"
    assert back.evaluate(f"{style}.color") != "rgb(247, 241, 227)"


def test_it_plays_in_a_frame_that_allows_only_scripts(shared, sit_down, tmp_path):
    game = html.escape(shared(CELLAR).read_text("utf-8"))
    page = f'<meta charset="utf-8"><iframe sandbox="allow-scripts" srcdoc="{game}" height="700">'
    (tmp_path / "outer.html").write_text(f"{page}</iframe>", "utf-8")
    players = sit_down(tmp_path / "outer.html")
    frame, steps = players.page.frame_locator("iframe"), players.page.evaluate("history.length")
    frame.get_by_label("Who is playing").fill("Ann")
    frame.get_by_label("Who is playing").press("Enter")
    for name in ("Start the game", "Stop and send"):
        frame.get_by_role("button", name=name).click()
    assert next(codes_in(frame.locator("textarea.code").input_value())).players == ("Ann",)
    assert players.page.evaluate("history.length") == steps
