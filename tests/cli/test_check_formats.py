import json
import os
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

from tests.helpers.samples import CELLAR, ROOT, SCENE, cellar

ODD_NAME = "my cases/a,b #1 100%ä.yaml"
HOSTILE = r"[/x] :skull: %s {0} ::error:: ##[error] \e[31m"
BROKEN = cellar(
    *("card: 2C", "card: 2B", "when: Monday", f'"{HOSTILE}": x'),
    *(SCENE, "text: Room #4", "The Cellar", '"::error::title"'),
)
RULES = ["unknown-key", "cut-text", "duplicate-card"]


@pytest.fixture(autouse=True)
def repository(folder):
    return folder({"good.yaml": CELLAR, ODD_NAME: BROKEN, "other.yaml": "jobs: {}\n"})


@pytest.mark.parametrize("name", ["text", "concise", "json", "github", "sarif", "junit", "gitlab"])
def test_every_format_has_the_status_and_no_control_character(run, name):
    status, out, _ = run("check", "--format", name)
    assert (status, "\x1b" in out) == (1, False)
    assert all(rule in out for rule in RULES)
    assert run("check", "--format", name, "good.yaml").status == 0
    shown = run("check", "--format", name, "-o", "out.txt")
    assert (shown.status, "Found 2 errors and 1 warning in 2 cases." in shown.out) == (1, True)
    assert out.startswith(Path("out.txt").read_text("utf-8"))


def test_text_marks_the_place_and_sums_up(run):
    out = run("check").out
    assert (
        f"  --> {ODD_NAME}:48:12\n   |\n48 |   - {{card: 2B, points: 0}}\n   |            ^^\n"
        in out
    )
    assert HOSTILE.replace(r"\e", r"\x1b") in out
    assert "  cards    4 stories, 4 clues, 6 fates\n" in out
    assert "  facts    4 facts; the longest chain of deductions has 1 step" in out
    assert "  endings  reaches 2 of 2\n    lost   1 and below\n    won    2 and up\n" in out
    rows = [row.split() for row in out.splitlines()]
    assert ["good.yaml", "0", "0", "-3", "to", "3", "18.5%"] in rows


@pytest.mark.parametrize(("before", "width"), [("鍵😀", 4), ("e\u0301", 1), ("x" * 5000, None)])
def test_the_mark_stands_under_its_place(folder, run, before, width):
    folder(
        {
            "x.yaml": cellar(
                "{card: 1B, points: -1}",
                f"{{text: {before}, card: 1B, points: Q, notes: {before}}}",
            )
        }
    )
    source, marks = run("check", "x.yaml").out.splitlines()[3:5]
    assert marks.index("^") == source.index("Q") + (width - len(before) if width else 0)
    assert len(source) <= 100


def test_concise_is_one_line_a_finding(run):
    rows = run("check", "--format", "concise").out.splitlines()
    assert len(rows) == 3
    assert rows[2].startswith(f"{ODD_NAME}:48:12: error[duplicate-card] Fate 2B is there twice")


def test_json_follows_its_schema(run):
    document = json.loads(run("check", "--format", "json").out)
    jsonschema.validate(document, json.loads((ROOT / "schemas/check.schema.json").read_bytes()))
    good, broken = document["cases"]
    assert good == {
        "path": "good.yaml",
        "title": "The Cellar",
        "range": {"min": -3, "max": 3},
        "findings": [],
    }
    assert broken["range"] is None
    assert broken["findings"][2]["related"] == [
        {"message": "the other fate 2B", "line": 47, "column": 12, "end_line": 47, "end_column": 14}
    ]


def test_github_escapes_and_card_text_is_no_command(run, monkeypatch, repository):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    Path("summary.md").write_text("Earlier.\n")
    rows = run("check", "--format", "github", repository).out.splitlines()
    commands = [row for row in rows if row.lstrip().startswith("::")]
    assert [row.split()[0] for row in commands] == ["::error", "::warning", "::error"]
    assert commands[2].startswith(
        "::error file=my cases/a%2Cb #1 100%25ä.yaml,line=48,endLine=48,col=12,endColumn=14,"
        "title=duplicate-card::Fate 2B is there twice, and there is no fate 2C%0A"
    )
    assert not any("##[" in row for row in rows if row not in commands)
    summary = Path("summary.md").read_text("utf-8")
    assert summary.startswith("Earlier.\n## undo-author")
    assert r"\[/x\] \:skull:" in summary


def test_sarif(run):
    document = json.loads(run("check", "--format", "sarif").out)
    # The official schema is not ours to ship. docs/testing.md says where it is.
    if official := os.environ.get("SARIF_SCHEMA"):
        jsonschema.Draft4Validator(json.loads(Path(official).read_bytes())).validate(document)
    (only_run,) = document["runs"]
    rules = only_run["tool"]["driver"]["rules"]
    assert only_run["columnKind"] == "unicodeCodePoints"
    assert all(
        r["shortDescription"]["text"] and r["fullDescription"]["text"] and r["help"]["text"]
        for r in rules
    )
    assert [rules[result["ruleIndex"]]["id"] for result in only_run["results"]] == RULES
    assert "{{0}}" in only_run["results"][0]["message"]["text"]
    assert only_run["results"][2]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20cases/a%2Cb%20%231%20100%25%C3%A4.yaml"},
        "region": {"startLine": 48, "startColumn": 12, "endLine": 48, "endColumn": 14},
    }


def test_gitlab_fingerprints_are_unique_and_survive_a_shift(folder, run):
    def issues(text):
        folder({"x.yaml": text, "y.yaml": text})
        return json.loads(run("check", "--format", "gitlab", "./x.yaml", "y.yaml").out)

    twins = CELLAR + "solutions:\n" + "  - text: x\n" + "ignore: [a-b]\n" + "zzz: 1\n"
    twins = twins.replace("  - number: 1\n", "  - number: x\n").replace(
        "  - number: 2\n", "  - number: x\n"
    )
    before, after = issues(twins), issues("# A remark.\n\n" + twins)
    prints = [issue["fingerprint"] for issue in before]
    assert len(set(prints)) == len(prints) == 12
    assert prints == [issue["fingerprint"] for issue in after]
    assert (after[0]["location"], after[0]["severity"]) == (
        {"path": "x.yaml", "lines": {"begin": 8, "end": 8}},
        "major",
    )


@pytest.mark.parametrize(("options", "failures"), [([], "2"), (["--strict"], "3")])
def test_junit_fails_what_fails_the_run(run, options, failures):
    root = ElementTree.fromstring(run("check", "--format", "junit", *options, ".", "gone.yaml").out)
    names = [test.get("name") for test in root.iter("testcase")]
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("5", failures, "1")
    assert len(set(names)) == len(names)
    assert len(root.find(".//testcase[@name='good.yaml']")) == 0


def test_the_name_of_the_output_chooses_its_format(run):
    run("check", "-o", "out.SARIF")
    assert json.loads(Path("out.SARIF").read_bytes())["version"] == "2.1.0"


def test_the_output_never_replaces_an_input(run):
    status, _, err = run("check", "-o", "good.yaml")
    assert (status, Path("good.yaml").read_text()) == (2, CELLAR)
    assert "also the input" in err


@pytest.mark.parametrize(
    "options",
    [["--unsafe-fixes"], ["--watch", "-"], ["--diff", "--format", "json"], ["--select", "x"]],
)
def test_a_wrong_call(run, options):
    status, out, err = run("check", *options)
    assert (status, out, err.startswith("error: ")) == (2, "", True)
