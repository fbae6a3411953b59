"""Reports, and the printed deck."""

from pathlib import Path

from tests.helpers.snapshots import (
    VERDICTS,
    charts_picture,
    deck_text,
    each_command,
    html_outline,
    pages_picture,
    pdf_text,
    written,
)

REPORTS = ("mill.yaml --notes", "eis.yaml", "mill.yaml eis.yaml faulty.yaml --spoiler-free")


@each_command(
    *REPORTS,
    "faulty.yaml",
    "verdicts --spoiler-free",
    "verdicts/no-needs.yaml",
    "verdicts/needs-luck.yaml",
)
def test_markdown(command, shown, snapshot):
    assert shown(f"report {command} -o report.md") + written("report.md") == snapshot


def test_german_verdicts(shown, snapshot):
    for case in map(Path, VERDICTS):
        case.write_text(case.read_text("utf-8") + "language: de\n", "utf-8")
    assert shown("report verdicts --spoiler-free -o report.md") + written("report.md") == snapshot


@each_command(*REPORTS)
def test_html(command, shown, snapshot):
    said = shown(f"report {command} -o report.html")
    assert said + html_outline(Path("report.html").read_text("utf-8")) == snapshot


@each_command(*REPORTS)
def test_pdf(command, shown, snapshot):
    assert shown(f"report {command} -o report.pdf") + pdf_text("report.pdf") == snapshot


@each_command(
    "mill.yaml",
    "eis.yaml --paper letter",
    "mill.yaml --fold --only 2,2C,clue:2,solution:1,endings",
    "mill.yaml --bleed 3 --only 1,1A",
)
def test_deck(command, shown, snapshot):
    said = shown(f"print {command} -o deck.pdf")
    cover = "" if "--only" in command else pdf_text("deck.pdf", slice(2))
    assert said + cover + deck_text("deck.pdf", "--fold" in command) == snapshot


@each_command("mill.yaml", "mill.yaml eis.yaml faulty.yaml --spoiler-free")
def test_charts(command, shown, picture):
    shown(f"report {command} -o report.html")
    assert charts_picture(written("report.html")) == picture


# Neither has a fact graph, whose shapes are placed by Graphviz.
@each_command("report mill.yaml --spoiler-free", "print mill.yaml --bleed 3 --only 1,5,1A")
def test_pages(command, shown, picture):
    shown(f"{command} -o paper.pdf")
    assert pages_picture("paper.pdf") == picture
