"""Reports, and the printed deck."""

from pathlib import Path

from tests.helpers.snapshots import (
    VERDICTS,
    each_command,
    pdf_shapes,
    pdf_text,
    readable_html,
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
    assert said + readable_html(written("report.html")) == snapshot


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
    assert shown(f"print {command} -o deck.pdf") + pdf_text("deck.pdf", places=True) == snapshot


# None of these has a fact graph, whose shapes are placed by Graphviz.
@each_command(
    "report verdicts/no-needs.yaml",
    "report mill.yaml --spoiler-free",
    "print mill.yaml --bleed 3 --only 1,5,1A",
)
def test_shapes(command, shown, snapshot):
    assert shown(f"{command} -o paper.pdf") + pdf_shapes("paper.pdf") == snapshot
