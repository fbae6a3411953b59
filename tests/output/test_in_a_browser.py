"""The HTML report in Chromium, and our Mermaid in Mermaid itself. Only files are opened."""

import re

import pytest

from tests.helpers.paper import HOSTILE, hostile_case, saved, squeezed
from tests.helpers.samples import CELLAR, NESTED_CASE, ROOT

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
    assert page.locator("figure:visible").count() == 5
    assert page.locator("h1").nth(1).inner_text() == " ".join(HOSTILE)
    assert page.locator("script").count() == 1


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
    diagram = re.search("```mermaid\n(.*?)```", (tmp_path / "r.md").read_text("utf-8"), re.S)[1]
    assert "falsche Fährte" in drawn(diagram)
