import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from scripts.generate import generated
from tests.helpers.samples import CELLAR, ROOT, cellar, document

SCHEMA = json.loads((ROOT / "schemas" / "case.schema.json").read_bytes())
CASES = sorted((ROOT / "cases").glob("*.yaml"))


def is_valid(text):
    return jsonschema.Draft7Validator(SCHEMA).is_valid(as_an_editor_sees(text))


def as_an_editor_sees(text):
    return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))


def test_generated_files_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `make generated`"


def test_the_command_prints_the_published_schema(run):
    assert json.loads(run("schema").out) == SCHEMA
    assert run("schema", "nothing").status == 2


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda p: p.name)
def test_each_schema_is_one(path):
    schema = json.loads(path.read_bytes())
    jsonschema.validators.validator_for(schema, default=None).check_schema(schema)


def test_every_key_is_described():
    def undescribed(schema):
        if isinstance(schema, list):
            return [key for part in schema for key in undescribed(part)]
        if not isinstance(schema, dict):
            return []
        keys = schema.get("properties", {}) if schema.get("type") == "object" else {}
        own = [name for name, key in keys.items() if not key.get("description")]
        return own + undescribed(list(schema.values()))

    assert undescribed(SCHEMA) == []


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_our_cases_are_valid_and_clean(path, run):
    assert is_valid(path.read_text("utf-8"))
    assert run("check", "--strict", path).status == 0


@pytest.mark.parametrize(
    "text",
    [
        (ROOT / "tests/frozen/format-1/every-key.yaml").read_text("utf-8"),
        cellar("The Cellar", "1.10", "Monday", "1961-05-03", "points: +2", 'points: "+02"'),
        cellar("points: -1", "points: –1", "death: true", "death: Yes", "card: 1A", "card: 1 a"),
        cellar("when: Monday", "when:\n    clue:\n    ignore: []", "[lamp-unsafe]", "[]"),
        cellar("card: 1C, points", "Card: 1C, POINTS", "title:", "Title:"),
        CELLAR.replace("oil-spilt", "1e3"),
        cellar("[lamp-unsafe]", "{At_Least: 1, of: [lamp-unsafe]}"),
        "title: One\nstories: {number: 1, death: true, text: x, clue: y}\nendings: {text: z}",
    ],
    ids=range(8),
)
def test_every_short_form_is_valid(text):
    assert document(text).reading.faults == []
    assert is_valid(text)


@pytest.mark.parametrize(
    "swap",
    [
        ("points: +2", "points: 1.5"),
        ("points: +2", "points: true"),
        ("points: +2", "points: 1001"),
        ("points: +2", "pionts: 2"),
        ("points: +2, ", ""),
        ("card: 1A", "card: A1"),
        ("death: true", "death: maybe"),
        ("[lamp-unsafe]", "[lamp-unsafe, []]"),
        ("[lamp-unsafe]", "{at_least: 3, of: [a, b]}"),
        ("time_cards: 2", "format: 2"),
        ("A: Hide her purse.", "A:"),
    ],
)
def test_what_the_reader_refuses_is_invalid(swap):
    assert document(cellar(*swap)).reading.faults
    assert not is_valid(cellar(*swap))
