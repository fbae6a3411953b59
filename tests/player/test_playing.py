"""Whole games in Chromium. Only files are opened."""

from random import Random

import pytest
from PIL import Image

from tests.helpers.browser_game import AXE, DESKTOP, PHONE, Players
from tests.helpers.decks import svg
from tests.helpers.paper import HOSTILE, case_with, hostile_case, saved, squeezed
from tests.helpers.samples import CELLAR, FATE, FLAT_CASE, NESTED_CASE, SCENE, cellar, document
from undo_author.game.logs.code import codes_in
from undo_author.game.logs.following import picks_in
from undo_author.game.logs.log import from_json
from undo_author.game.progress import Game, Move, Step

SOLVED = CELLAR + "solutions:\n  - text: The lamp did it.\n"


class Inspectors(Players):
    """They hold each kind of screen against axe-core and the width of the window."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.screens = set()
        if not AXE.exists():
            pytest.skip("run `make tools`")
        self.page.evaluate(AXE.read_text("utf-8"))

    def look(self, screen):
        if screen not in self.screens:
            self.screens.add(screen)
            self.settle()
            found = self.page.evaluate(
                "axe.run({resultTypes: ['violations']}).then(r => r.violations)"
            )
            assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], screen
            width = self.page.evaluate("document.documentElement.scrollWidth")
            assert width == self.page.viewport_size["width"], screen


class Typists(Players):
    """They have no mouse."""

    def hit(self, target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")


@pytest.mark.parametrize(("path", "device"), [(FLAT_CASE, DESKTOP), (NESTED_CASE, PHONE)])
def test_a_whole_game_comes_back_as_it_was_played(shared, sit_down, tmp_path, path, device):
    rng, case = Random(1), document(path.read_bytes()).case
    game, players = (
        Game.start(case),
        sit_down(shared(path), device, case.label_language, Inspectors),
    )
    players.begin("Ann, Jörg")
    while not game.is_decided:
        number = rng.choice([s.number for s in case.stories if s.number not in game.state.stories])
        game = game.after_visit(number)
        players.visit(number)
        assert ["Jörg", "Ann"][game.visits % 2] in players.page.inner_text(".prompt h2")
        if game.readable_clues and game.visits % 3 == 0:
            clue = rng.choice(game.readable_clues)
            game = game.after(Move(Step.CLUE, str(clue)))
            players.read_clue(clue)
        if game.choices:
            label = rng.choice(game.choices)
            said = () if game.state.fates else (3, "It <b>felt</b> right.")
            game = game.after(Move(Step.CHOOSE, label))
            players.choose(number, label, *said)
        assert players.page.inner_text(".score b").replace("−", "-") == str(game.score)
    players.finish("It was the gas.")
    assert squeezed(case.ending_for(game.score).text) in squeezed(players.text)
    players.hit(players.page.get_by_role("button", name="4", exact=True))
    players.write("player.comment", "Schön 🙂")

    log = from_json(players.download(tmp_path).read_text("utf-8"))
    assert (log.played, log.score) == (list(game.with_turn_ended.moves), game.score)
    assert [(r.sure, r.why) for r in log.remarks.values()] == [(3, "It <b>felt</b> right.")]
    assert tuple(log.closing.model_dump().values()) == ("It was the gas.", 4, "Schön 🙂")
    (pasted,) = codes_in(players.code)
    assert (pasted.model_copy(update={"case": log.case}), len(players.code) < 800) == (log, True)
    players.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    players.press("player.copy")
    players.page.get_by_text(players.words("player.copied")).wait_for()
    assert players.page.evaluate("navigator.clipboard.readText()") == players.code
    players.press("player.solution")
    players.press("player.do_solution")
    players.look("solution")
    assert len(players.screens) == 13


def test_by_keyboard_alone_and_with_every_question_skipped(shared, sit_down):
    players = sit_down(shared(SOLVED), players=Typists)
    players.begin()
    players.visit(1)
    assert "Ada buys a lamp" in players.page.evaluate("document.activeElement.textContent")
    players.choose(1, "A")
    players.visit(2)
    players.choose(2, "B")
    players.read_clue(1)
    players.finish()
    assert "Ada lives." in players.text
    players.press("player.solution")
    players.press("player.do_solution")
    assert "The lamp did it." in players.text


def test_nothing_face_down_is_ever_in_the_page(shared, sit_down):
    players = sit_down(shared(case_with(lambda name: f"«{name}»")))
    seen = set()

    def newly_seen():
        now = {part.partition("»")[0] for part in players.page.content().split("«")[1:]}
        fresh = now - seen
        seen.update(now)
        return fresh

    assert newly_seen() == {"title", "author"}
    players.press("player.begin")
    assert newly_seen() == {"instruction", "instructiontitle"}
    players.press("player.to_death")
    assert newly_seen() == {"story2", "when2", "clue2"}
    players.to_row()
    players.hit(players.story(1))
    assert newly_seen() == {"heading1", "when1", "where1", "cluetitle1", "where3"}
    players.press("player.do_visit")
    players.hit(players.page.locator("button.lying"))
    assert newly_seen() == {"story1", "optionA", "optionB", "optionC"}
    players.press("player.not_yet")
    players.hit(players.option("C"))
    assert newly_seen() == set()
    players.press("player.do_choice", id="1C")
    assert newly_seen() == {"fateC", "rule"}
    players.press("player.to_ending")
    players.press("player.do_without")
    assert newly_seen() == set()
    players.press("player.do_ending")
    assert "The special rule of 1C is not counted" in players.text
    players.press("player.solution")
    assert newly_seen() == {"lost"}
    players.press("player.do_solution")
    assert newly_seen() == {"solution", "solutiontitle"}


def test_card_text_and_names_stay_text(shared, sit_down):
    players = sit_down(shared(hostile_case()), PHONE)
    assert players.page.title() == " ".join(HOSTILE)
    players.begin("<img src=x> {n}")
    players.visit(1)
    assert players.text.count(" ".join(HOSTILE)) == 4
    assert "Turn 1: <img src=x> {n} has" in players.text
    assert players.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_slip_spends_nothing(shared, sit_down):
    players = sit_down(shared(CELLAR), PHONE)
    players.begin()
    players.to_row()
    players.hit(players.story(1))
    players.page.keyboard.press("Enter")
    players.page.keyboard.press("Escape")
    # What the second tap of a double tap would meet, were the button right under the finger.
    is_hit = players.story(1).evaluate(
        """(story) => {
            document.querySelector("dialog")?.remove();
            story.click();
            const yes = document.querySelector("dialog .primary");
            const box = yes.getBoundingClientRect();
            return yes === document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        }"""
    )
    players.press("player.not_yet")
    assert (is_hit, "2 time cards" in players.text) == (False, True)
    players.visit(1)
    for target in (players.page.locator("button.lying"), players.option("A")):
        players.hit(target)
        players.press("player.not_yet")
    players.to_row()
    players.hit(players.story(2))
    players.press("player.to_decision", id=1)
    assert "1 time card 1 magnifier Score 0" in players.text


def test_a_fate_that_gives_time_lets_the_game_go_on(shared, sit_down):
    players = sit_down(shared(cellar(FATE, "time_cards: +1, bonuses: {points: 2, if: 2C}")))
    players.begin()
    assert "The cellar burns." in players.text
    players.visit(4)
    players.visit(1)
    players.choose(1, "A")
    assert "Take 1 extra time card." in players.text
    players.visit(2)
    players.choose(2, "C")
    players.finish()
    assert "Score 4 Ada lives. Fate 1A +2 Fate 2C 0 bonus of 1A +2" in players.text


def test_a_picture_turns_up_with_its_card(run, tmp_path, sit_down):
    Image.new("RGB", (3000, 1000), "teal").save(tmp_path / "lamp.png")
    text = cellar(SCENE, f"{SCENE}\n    image: lamp.png", FATE, "image: gone.png")
    result = run("share", saved(tmp_path, text), "-o", tmp_path / "game.html")
    assert (result.status, "of fate 1A is not there, so it is left out" in result.err) == (0, True)
    players = sit_down(tmp_path / "game.html")
    players.begin()
    players.to_row()
    assert players.page.locator("img").count() == 0
    players.visit(1)
    players.choose(1, "A")
    assert players.page.locator("img").evaluate("i => i.decode().then(() => i.naturalWidth)") == 640


def test_an_svg_is_drawn_and_neither_runs_nor_loads(shared, tmp_path, sit_down):
    body = """<script>console.error("ran")</script><image href="other.png"/><rect width="9"/>"""
    (tmp_path / "lamp.svg").write_text(svg(body))
    players = sit_down(shared(cellar(SCENE, f"{SCENE}\n    image: lamp.svg")))
    players.begin()
    players.visit(1)
    image = players.page.locator("img")
    assert image.evaluate("i => i.decode().then(() => i.naturalWidth)") == 1000
    drawn = image.evaluate("i => atob(i.src.split(',')[1])")
    assert [word in drawn for word in ("<rect", "script", "other.png")] == [True, False, False]


@pytest.mark.parametrize(("path", "device"), [(FLAT_CASE, PHONE), (NESTED_CASE, DESKTOP)])
def test_a_cold_read_records_what_was_picked_wherever_it_stood(shared, sit_down, path, device):
    case = document(path.read_bytes()).case
    cards = {squeezed(o.text): (s.number, o.label) for s in case.stories for o in s.options}
    reader = sit_down(shared(path, "--cold-read"), device, case.label_language, Inspectors)
    reader.look("cover")
    reader.press("player.begin")
    reader.press("cold.skip")
    picked = []
    for _ in case.decisions[1:]:
        first = reader.page.locator(".pick").first
        picked.append(cards[squeezed(first.inner_text())])
        reader.hit(first)
        reader.look("options")
        reader.press("player.next")
    reader.look("end")
    (log,) = codes_in(reader.code)
    assert (log.kind, picks_in(log)) == ("cold-read", dict(picked))


def test_a_cold_read_is_shuffled_evenly(shared, sit_down):
    reader = sit_down(shared(CELLAR, "--cold-read"))
    reader.press("player.begin")
    orders = reader.page.evaluate(
        """() => Array.from({length: 600}, (_, n) => {
            const kept = JSON.parse(localStorage[localStorage.key(0)]);
            const key = `undo-author cold-read ${window.id ?? kept.session.id}`;
            kept.session.id = window.id = (n * 7158277).toString(16).padStart(8, "0");
            localStorage.clear();
            localStorage[key] = JSON.stringify(kept);
            dispatchEvent(new StorageEvent("storage", {key}));
            return document.querySelector(".picks").textContent;
        })"""
    )
    counts = [orders.count(order) for order in set(orders)]
    assert (len(counts), min(counts) > 28, max(counts) < 72) == (12, True, True)
