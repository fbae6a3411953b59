import json
import re

import jsonschema
import pytest
from ruamel.yaml import YAML

from tests.helpers.samples import document
from tests.helpers.sheets import draft_of
from undo_author.cli.new import MOST_STORIES


@pytest.mark.parametrize("stories", [*range(2, 17), 40, MOST_STORIES])
def test_only_placeholders_are_left_to_do_one_finding_a_story(run, stories):
    case = document(run("new", "-", "--stories", stories).out)
    assert [finding.rule for finding in case.findings] == ["placeholder"] * stories
    assert case.figures.secures(case.figures.lowest_win)


@pytest.mark.parametrize("language", ["en", "de", "pt-BR"])
def test_both_layouts_give_the_usual_box(run, language):
    nested, flat = (
        run("new", "-", "--language", language, "--layout", layout).out
        for layout in ("nested", "flat")
    )
    assert ("\nfates:" in nested, "\nfates:" in flat) == (False, True)
    case = document(flat).case
    assert case == document(nested).case
    assert {finding.rule for finding in document(flat).findings} == {"placeholder"}
    assert (len(case.stories), len(case.clues), len(case.fates)) == (13, 13, 33)
    assert (case.time_cards, case.magnifiers, case.death_card.number) == (9, 4, 12)
    assert (case.language, "Erzähle" in nested) == (language, language == "de")


def test_the_schema_line_leads_to_a_schema_that_accepts_the_case(run, folder):
    case = folder({"my cases/notes.txt": ""}) / "my cases" / "late-train.yaml"
    result = run("new", "my cases/late-train.yaml")
    assert (result.status, draft_of(case).title) == (0, "Late train")
    text = case.read_text("utf-8")
    schema = case.parent / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
    jsonschema.validate(YAML(typ="safe").load(text), json.loads(schema.read_bytes()))


def test_the_commented_solution_can_be_taken_into_use(run):
    before, marker, after = run("new", "-").out.partition("# solutions:")
    case = document(before + re.sub("(?m)^# ", "", marker + after)).case
    assert [card.title for card in case.solutions] == ["What happened"]


@pytest.mark.parametrize("title", ["No", "1.10", "Death: a #1 'hit'", '"Fähre"', "a\nb", "- x"])
def test_any_title_stays_as_typed(run, title):
    assert document(run("new", "-", "--title", title).out).case.title == title


def test_nothing_is_replaced_without_force(run, folder):
    root = folder({"case.yaml": "mine", "case.schema.json": "mine too"})
    result = run("new", "case.yaml")
    assert (result.status, "--force" in result.err) == (2, True)
    assert (root / "case.yaml").read_text() == "mine"
    assert run("new", "case.yaml", "--force").status == 0
    assert len(draft_of("case.yaml").stories) == 13
    assert (root / "case.schema.json").read_text() == "mine too"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["x.yaml", "--stories", 1], "--stories"),
        (["x.yaml", "--stories", MOST_STORIES + 1], "--stories"),
        (["x.yaml", "--language", "plain words"], "no language tag"),
        (["nowhere/x.yaml"], "there is no folder nowhere"),
        ([".", "--force"], "is a folder"),
    ],
)
def test_a_wrong_call_writes_nothing(run, folder, arguments, cause):
    root = folder({})
    result = run("new", *arguments)
    assert (result.status, cause in result.err, list(root.iterdir())) == (2, True, [])
