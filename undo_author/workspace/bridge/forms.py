"""The table of keys, for forms that take their labels, limits and help from it."""

from typing import Literal, NamedTuple

from undo_author.format import keys
from undo_author.format.keys import Key, Kind, ListOf, MapOf, Record, Role, Whole
from undo_author.model.look import NAMED_SIZES, Size, Sizes
from undo_author.pictures.palette import USUAL_COLOURS
from undo_author.rules.catalogue import RULES
from undo_author.workspace.bridge.wording import Wording

_NOT_IN_FORMS = ("format", "clue", "fate")  # The page finds clues and fates in their own piles.


class Field(NamedTuple):
    key: str
    label: str
    help: str
    type: str  # "line", "prose", "whole", "record", "reveals", or a simple kind in lower case.
    many: Literal["", "list", "named"]
    lowest: int | None
    highest: int | None
    fields: list["Field"]  # Of a record.


class Forms(NamedTuple):
    fields: list[Field]
    sizes: dict[str, Size]
    usual_sizes: dict[str, str]
    rules: list[str]
    colours: dict[str, str]  # By pile, for a case that has none of its own.


def forms() -> Forms:
    return Forms(
        _fields(keys.CASE), NAMED_SIZES, dict(Sizes.defaults), list(RULES), USUAL_COLOURS.given()
    )


def _fields(record: Record) -> list[Field]:
    return [_field(name, key) for name, key in record.keys.items() if name not in _NOT_IN_FORMS]


def _field(name: str, key: Key) -> Field:
    kind: Kind = key.kind
    many: Literal["", "list", "named"] = ""
    if isinstance(kind, ListOf):
        kind, many = kind.item, "list"
    elif isinstance(kind, MapOf):
        kind, many = kind.value, "named"
    # A form has a tick for `true`, and needs no markup, quotes or paths.
    meaning = key.meaning.removesuffix(keys.MARKUP).removeprefix("true ").replace(" in quotes,", "")
    help = Wording(None).sentence(meaning.replace(": a path from this file's folder", ""))
    field = Field(name, key.label, help, "", many, None, None, [])
    if isinstance(kind, Record):
        return field._replace(type="record", fields=_fields(kind))
    if isinstance(kind, Whole):
        lowest = -kind.limit if kind.lowest is None else kind.lowest
        return field._replace(type="whole", lowest=lowest, highest=kind.limit)
    if key.kind is keys.REVEALS:
        return field._replace(type="reveals")
    if Role.PROSE in key.role:
        return field._replace(type="line" if Role.HEADING in key.role else "prose")
    return field._replace(type=getattr(kind, "name", "text").lower())
