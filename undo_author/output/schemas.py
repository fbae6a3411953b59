"""The published schemas. `schemas/` holds a copy of each, which `make generated` writes."""

from importlib import import_module

from undo_author.output.json_text import json_text

# Each JSON output is described by the `Document` of render/json/NAME.py.
OUTPUTS = [
    "check",
    "graph",
    "score",
    "why",
    "tune",
    "diff",
]
NAMES = ["case", *OUTPUTS]


def schema_text(name: str) -> str:
    if name == "case":
        from undo_author.format.case_schema import case_schema
        from undo_author.rules.catalogue import RULES

        return json_text(case_schema(list(RULES)))
    from pydantic import TypeAdapter

    document = import_module(f"undo_author.views.json.{name}").Document
    schema = TypeAdapter(document).json_schema() | {"title": f"undo-author {name}"}
    return json_text({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema})
