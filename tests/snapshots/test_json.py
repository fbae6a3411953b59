"""What programs read. A change in one of these snapshots may break a promise."""

import re

from tests.helpers.snapshots import VERDICTS, each_command, written


@each_command(
    "check --hints mill.yaml faulty.yaml",
    "check --strict eis.yaml",
    "check missing.yaml",
    "score mill.yaml",
    "score mill.yaml --set 4B=-2 --time-cards 2 --magnifiers 0",
    "score eis.yaml",
    "score verdicts/fair.yaml --sweep",
    *(f"score {case}" for case in VERDICTS),
    "why mill.yaml flood",
    "why mill.yaml rival-away",
    "why mill.yaml story 2",
    "why mill.yaml clue 2",
    "why mill.yaml 1A",
    "why eis.yaml story 2",
    "tune mill.yaml",
    "tune mill.yaml --max-guessing 20",
    "tune verdicts/fair.yaml --min-attentive 90",
    "tune verdicts/fair.yaml --min-guessing 90 --max-attentive 10",
    "diff mill.yaml mill-edited.yaml",
    "diff verdicts/easy.yaml faulty.yaml",
    "graph mill.yaml --all",
    "graph mill.yaml --cards",
    "graph mill.yaml --focus story:2",
)
def test_json(command, shown, snapshot):
    assert shown(f"{command} --format json") == snapshot


@each_command("github", "sarif", "junit", "gitlab")
def test_ci(command, shown, snapshot):
    cases = "faulty.yaml mill.yaml verdicts/needs-luck.yaml"
    rules = "cut-text,unknown-fact,missing-fate,needs-luck,off-target"
    said = shown(f"check --hints --format {command} --select {rules} {cases}")
    # SARIF carries the page of every rule. One shows their shape.
    pages = r'(?s)("rules": \[\n( +)\{.*?\n\2\}),.*?\n\2\}(?=\n)'
    assert re.sub(pages, r"\1, …", said) == snapshot


def test_step_summary(shown, snapshot, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert shown("check --format github faulty.yaml mill.yaml") + written("summary.md") == snapshot
