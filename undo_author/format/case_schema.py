"""The JSON Schema of a case file, made from the reader's table of keys. It keeps to draft 7.

Other programs let YAML guess types, so wherever text is wanted a number or a yes/no is accepted.
"""

from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Key, Kind, ListOf, MapOf, Record, Simple, Whole
from undo_author.format.scalars import COLOUR, FLAGS, SIZE
from undo_author.model import limits
from undo_author.model.look import NAMED_SIZES

Schema = dict[str, Any]

_NEVER_BLANK = {"type": ["string", "number", "boolean"], "pattern": r"\S"}
_BLANK = {"type": ["null", "string"], "pattern": r"^\s*$"}
_QUOTE = {"type": ["string", "number", "boolean", "null"]}
_EVIDENCE = {
    "type": "object",
    "additionalProperties": {
        "description": "The evidence: words of this card that tell the fact, or a list of such.",
        "anyOf": [_QUOTE, {"type": "array", "items": _QUOTE}],
    },
}
_LABEL = rf"[^0-9\s](?:.{{0,{limits.LABEL_LENGTH - 2}}}\S)?"
_ONE = r"^\s*\+?0*1(\.00?)?\s*$"
_MOST_COUNTED = 8  # A schema cannot compare `at_least` with a list's length, only list the cases.


def _any_case(word: str) -> str:
    return "".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word)


_SIMPLE: dict[Simple, Schema] = {
    Simple.TEXT: _NEVER_BLANK,
    Simple.NAME: _NEVER_BLANK,
    Simple.LANGUAGE: {
        "type": ["string", "boolean"],
        "pattern": r"^\s*[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*\s*$",
        "examples": ["en", "de"],
    },
    Simple.FLAG: {
        "type": ["boolean", "string"],
        "pattern": rf"^\s*({'|'.join(map(_any_case, FLAGS))})\s*$",
    },
    Simple.PERCENT: {
        "type": ["number", "string"],
        "minimum": 0,
        "maximum": 100,
        "pattern": r"^\s*\+?0{0,6}(100([.,]0{1,20})?|[0-9]{1,2}([.,][0-9]{1,20})?)\s*%?\s*$",
    },
    Simple.CARD: {"type": "string", "pattern": rf"^\s*0*[1-9][0-9]{{0,8}}\s*{_LABEL}\s*$"},
    Simple.LABEL: {"pattern": rf"^\s*{_LABEL}\s*$"},
    # A fact may be called `null`.
    Simple.FACT: {"type": ["string", "number", "boolean", "null"], "pattern": r"\S"},
    Simple.FILE: _NEVER_BLANK,
    Simple.SIZE: {
        "type": "string",
        "pattern": rf"^\s*({'|'.join(map(_any_case, NAMED_SIZES))}|{SIZE})\s*$",
        "examples": [*NAMED_SIZES, "80 x 120"],
    },
    Simple.COLOUR: {"type": ["string", "number"], "pattern": rf"^\s*{COLOUR}\s*$"},
    Simple.DATE: {"type": ["string", "integer"], "pattern": "[0-9]", "minimum": 0, "maximum": 9999},
    Simple.CONDITION: {"$ref": "#/definitions/condition"},
}


def case_schema(rule_names: list[str]) -> Schema:
    builder = _Builder(rule_names)
    version = {
        "description": keys.CASE.keys["format"].meaning,
        "anyOf": [{"const": limits.FORMAT}, {"type": "string", "pattern": _ONE}, _BLANK],
    }
    top = _mapping(builder.properties(keys.CASE) | {"format": version}, keys.CASE.required)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Undo case, format 1",
        "description": "One case for the card game Undo, as undo-author reads it.",
        **top,
        "definitions": builder.definitions,
    }


class _Builder:
    def __init__(self, rule_names: list[str]) -> None:
        self.definitions: Schema = {
            "rule": {"type": "string", "pattern": r"\S", "examples": rule_names},
            "condition": _condition(),
            "reveal": {"anyOf": [_SIMPLE[Simple.FACT], _EVIDENCE]},
        }

    def of(self, kind: Kind) -> Schema:
        if isinstance(kind, Simple):
            return {"$ref": "#/definitions/rule"} if kind is Simple.RULE else _SIMPLE[kind]
        if isinstance(kind, Whole):
            return _whole(kind)
        if isinstance(kind, ListOf):
            item = {"$ref": "#/definitions/reveal"} if kind.takes_evidence else self.of(kind.item)
            return {"anyOf": [{"type": "array", "items": item, "maxItems": kind.limit}, item]}
        if isinstance(kind, MapOf):
            return {
                "type": ["object", "array"],
                "maxItems": 0,
                "maxProperties": kind.limit,
                "propertyNames": self.of(kind.key),
                "additionalProperties": {
                    "description": kind.value.noun.capitalize()
                    + (": its text, or its keys." if kind.value.short else "."),
                    "allOf": [self.of(kind.value)],
                },
            }
        name = "-".join(word for word in kind.noun.strip("`").split() if word not in ("a", "an"))
        if name not in self.definitions:
            forms = [self.of(kind.keys[kind.short].kind)] if kind.short else []
            forms += [_BLANK] * (kind is keys.PERSON)
            mapping = _mapping(self.properties(kind), kind.required)
            self.definitions[name] = {"anyOf": [mapping, *forms]} if forms else mapping
        return {"$ref": f"#/definitions/{name}"}

    def properties(self, record: Record) -> Schema:
        return {name: self._key(key) for name, key in record.keys.items()}

    def _key(self, key: Key) -> Schema:
        value = self.of(key.kind)
        forms = value.get("anyOf", [value])
        if key.kind is Simple.CONDITION:
            forms = [*forms, {"type": "array", "maxItems": 0}]
        return {"description": key.meaning, "anyOf": forms if key.required else [*forms, _BLANK]}


def _mapping(properties: Schema, required: list[str]) -> Schema:
    """Returns the schema of a mapping whose keys may be written in any letter case."""
    respelt = {name: rf"^(?!{name}$)\s*{_any_case(name)}\s*$" for name in properties}
    needed = [
        {"if": {"propertyNames": {"not": {"pattern": respelt[name]}}}, "then": {"required": [name]}}
        for name in required
    ]
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {respelt[name]: value for name, value in properties.items()},
        "additionalProperties": False,
    } | ({"allOf": needed} if needed else {})


def _whole(kind: Whole) -> Schema:
    """Returns the schema of a whole number, which other parsers may leave as text (`−1`, `08`)."""
    digits = len(str(kind.limit)) - 1
    size = f"{kind.limit}|[1-9][0-9]{{0,{digits - 1}}}"
    if kind.limit % 10 == 9:
        size = f"[1-9][0-9]{{0,{digits}}}"
    sign = "[-+\u2212\u2013]" if kind.lowest is None else r"\+"
    return {
        "type": ["integer", "string"],
        "minimum": -kind.limit if kind.lowest is None else kind.lowest,
        "maximum": kind.limit,
        "pattern": rf"^\s*{sign}?0*({size}{'' if kind.lowest else '|0'})(\.00?)?\s*$",
    }


def _condition() -> Schema:
    itself = _SIMPLE[Simple.CONDITION]
    several = {"type": "array", "minItems": 1, "items": itself}

    def group(*names: str) -> Schema:
        values = {"any": itself, "of": itself, "at_least": _whole(Whole(1))}
        meanings = {name: keys.GROUP.keys[name].meaning for name in names}
        described = {n: {"description": meanings[n], "allOf": [values[n]]} for n in names}
        return _mapping(described, list(names))

    enough = [
        {
            "if": {
                "required": ["at_least"],
                "properties": {"at_least": {"type": "integer", "minimum": count}},
            },
            "then": {"properties": {"of": {"type": "array", "minItems": count}}},
        }
        for count in range(2, _MOST_COUNTED + 1)
    ]
    return {
        "description": "A fact, a list of which all must hold, an `any` or an `at_least`.",
        "anyOf": [
            _SIMPLE[Simple.FACT],
            several,
            group("any"),
            {"allOf": [group("at_least", "of"), *enough]},
        ],
    }
