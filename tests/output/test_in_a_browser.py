"""The HTML report in Chromium, and our Mermaid in Mermaid itself. Only files are opened."""

import re
from itertools import combinations

import pytest

from tests.helpers.paper import HOSTILE, hostile_case, saved, squeezed
from tests.helpers.samples import CELLAR, FROZEN_GAMES, NESTED_CASE, ROOT

MERMAID = ROOT / "node_modules" / "mermaid" / "dist" / "mermaid.min.js"


@pytest.fixture
def opened(browser):
    """Open a file, and hold that it complains of nothing and asks for nothing else."""
    page, events = browser.new_page(offline=True), []
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", lambda error: events.append(error))
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.is_navigation_request() or events.append(r.url))

    def open_file(path, width=1200):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path.as_uri())
        return page

    yield open_file
    page.close()
    assert events == []


def test_choosing_a_node_lights_up_what_it_needs_and_what_needs_it(run, tmp_path, opened):
    run("report", saved(tmp_path, CELLAR), "-o", tmp_path / "r.html")
    page = opened(tmp_path / "r.html")

    def lit():
        return set(page.locator(".node.lit text").all_text_contents())

    page.locator(".node", has_text="tank-cracked").click()
    assert lit() == {"Clue 1", "tank-cracked", "lamp-unsafe", "Decision 1"}
    assert page.locator(".edge.lit").count() == 3
    assert page.inner_text(".chosen") == "tank-cracked: Its tank is cracked."
    dimmed = page.locator(".node", has_text="oil-spilt")
    assert float(dimmed.evaluate("node => getComputedStyle(node).opacity")) < 0.5
    dimmed.press("Enter")
    assert lit() == {"Story 4", "Clue 2", "oil-spilt", "Decision 2"}
    page.keyboard.press("Escape")
    assert lit() == set()


def test_a_phone_needs_no_sideways_scrolling_and_text_stays_text(run, tmp_path, opened):
    run("report", saved(tmp_path, hostile_case()), NESTED_CASE, "-o", tmp_path / "r.html")
    page = opened(tmp_path / "r.html", width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("figure:visible").count() == 6
    assert page.locator("h1").nth(1).inner_text() == " ".join(HOSTILE)
    assert page.locator("script").count() == 1


@pytest.mark.parametrize("width", [320, 1200])
def test_no_label_runs_into_another_or_out_of_its_box(run, tmp_path, opened, width):
    cases = (FROZEN_GAMES / f"{name}.yaml" for name in ("the-second-cup", "osterwasser"))
    run("report", *cases, "-o", tmp_path / "r.html")
    page = opened(tmp_path / "r.html", width=width)
    groups = page.evaluate(
        """() => {
            const edges = (part) => part.getBoundingClientRect().toJSON();
            const label = (text) => ({...edges(text), says: text.textContent});
            const groups = document.querySelectorAll("figure svg, .tree .box");
            return [...groups].filter((group) => edges(group).width).map((group) => [
                edges(group.matches("svg") ? group : group.firstElementChild),
                [...group.querySelectorAll("text")].map(label),
            ]);
        }"""
    )
    assert len(groups) > 100
    for box, labels in groups:
        assert [a for a in labels if a["left"] < box["left"] - 1 or a["right"] > box["right"]] == []
        for a, b in combinations(labels, 2):
            if abs(a["y"] - b["y"]) < a["height"] / 2:
                assert a["right"] + 1 < b["left"] or b["right"] + 1 < a["left"], (a, b)
    # The narrowest ending, 10 to 12, still has its label.
    assert any(re.match("10( bis |–)", label["says"]) for _, labels in groups for label in labels)


@pytest.mark.skipif(not MERMAID.exists(), reason="run `make tools`")
def test_mermaid_draws_our_diagrams_with_the_text_as_typed(run, tmp_path, opened):
    (tmp_path / "blank.html").write_text("<!doctype html><body>")
    page = opened(tmp_path / "blank.html")
    page.add_script_tag(content=MERMAID.read_text("utf-8"))

    def drawn(diagram):
        return page.evaluate(
            """async (diagram) => {
                document.body.innerHTML = (await mermaid.render("drawn", diagram)).svg;
                return [...document.querySelectorAll(".node")].map(n => n.textContent).join(" ");
            }""",
            diagram,
        )

    hostile = saved(tmp_path, hostile_case())
    for options in ([], ["--all"], ["--cards"], ["--focus", "clue:1"]):
        text = squeezed(drawn(run("graph", hostile, "--format", "mermaid", *options).out))
        assert [piece for piece in HOSTILE if squeezed(piece) not in text] == []
    run("report", NESTED_CASE, "-o", tmp_path / "r.md")
    diagrams = re.findall("```mermaid\n(.*?)```", (tmp_path / "r.md").read_text("utf-8"), re.S)
    assert "FalscheFährte,verleitetzu" in squeezed("".join(map(drawn, diagrams)))
