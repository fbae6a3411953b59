"""The JSON of a command, held against its published schema."""

import json

import jsonschema

from tests.helpers.samples import ROOT


def json_of(run, command, *arguments):
    result = run(command, *arguments, "--format", "json")
    assert (result.status, result.err) == (0, "")
    document = json.loads(result.out)
    schema = json.loads((ROOT / "schemas" / f"{command}.schema.json").read_bytes())
    jsonschema.Draft202012Validator(schema).validate(document)
    return document


def words(result):
    """What a command printed, without the wrapping."""
    return " ".join(result.out.split())
