"""JSON as we print it, and its published schemas."""

import json
import re
from importlib import import_module

# Each JSON output is described by the `Document` of views/json/NAME.py.
OUTPUTS = ["check", "graph", "score", "why", "tune", "diff", "playtests", "people"]
NAMES = ["case", *OUTPUTS]

# json escapes the C0 controls itself. These would still reach a terminal or break UTF-8.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def json_text(document: object) -> str:
    text = json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def schema_text(name: str) -> str:
    """Return the JSON schema of a case or of an output. `schemas/` holds a copy of each."""
    if name == "case":
        from undo_author.format.case_schema import case_schema
        from undo_author.rules.catalogue import RULES

        return json_text(case_schema(list(RULES)))
    from pydantic import TypeAdapter

    document = import_module(f"undo_author.views.json.{name}").Document
    schema = TypeAdapter(document).json_schema() | {"title": f"undo-author {name}"}
    return json_text({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema})
