"""A value given as plain data, as by a form, read by the file reader and refused in plain words."""

import json
from typing import Any

from undo_author.format.keys import Key, Kind, ListOf, Record, Role, Simple, Whole
from undo_author.format.lines import Lines
from undo_author.format.reader import parse
from undo_author.format.records import RecordReader
from undo_author.format.refusal import Refusal
from undo_author.format.source import Place
from undo_author.format.values import KINDS
from undo_author.format.writing.spelling import as_json
from undo_author.support.languages import is_tag

# For the kinds whose advice in a finding speaks of the file's syntax.
_WANTED = {
    Simple.TEXT: "text.",
    Simple.NAME: "names.",
    Simple.RULE: "the names of rules.",
    Simple.FLAG: "yes or no.",
    Simple.FACT: "the names of facts.",
    Simple.CARD: "a story's number with an option's label, such as 4B.",
    Simple.COLOUR: "a colour's hex code, such as #22364a.",
    Simple.CONDITION: "facts, or groups of facts. A group cannot be empty, or ask for more "
    "different facts than it has.",
}


def read_value(key: Key, value: object) -> Any:
    """The value as an outline holds it, or None for an empty one. Raises ValueError."""
    if isinstance(value, str):  # Spaces at the end of a line say nothing, and would need quotes.
        value = "\n".join(row.rstrip(" \t\r") for row in value.strip().split("\n"))
    if value is None or value in ("", [], ()):
        return None
    # A file may say `German`, but that picks no language, so a form does not write it.
    if key.kind is Simple.LANGUAGE and not is_tag(str(value)):
        raise ValueError(f"“{key.label}” takes {wanted(key.kind)}")
    try:
        lines = Lines(json.dumps({"value": as_json(value)}))
        reader, (node,) = RecordReader(lines), parse(lines)
        record = Record("", {"value": Key("", key.kind, Role.NONE, "", required=True)})
        fields = reader.record(record, node, Place(None, node))
        if fields and not reader.has_faults and not _has_gap(value):
            return fields["value"]
    except (Refusal, RecursionError):
        pass
    raise ValueError(f"“{key.label}” takes {wanted(key.kind)}")


def wanted(kind: Kind) -> str:
    """What a single value or a list of this kind may be, as the end of a sentence."""
    if isinstance(kind, ListOf):
        return (
            "facts, each with words of this card or none."
            if kind.takes_evidence
            else wanted(kind.item)
        )
    if isinstance(kind, Whole):
        lowest = -kind.limit if kind.lowest is None else kind.lowest
        return f"a whole number from {lowest:,} to {kind.limit:,}."
    assert isinstance(kind, Simple)
    return _WANTED.get(kind) or "{}. {}".format(*KINDS[kind][1:])


def _has_gap(value: object) -> bool:
    """Whether a list holds None, which the reader would take for the name `null`."""
    if isinstance(value, dict):
        return any(map(_has_gap, value.values())) or None in (
            value.get("any", 0),
            value.get("of", 0),
        )
    return isinstance(value, list | tuple) and any(v is None or _has_gap(v) for v in value)
