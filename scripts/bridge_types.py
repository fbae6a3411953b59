"""TypeScript's types of the bridge's requests and answers, from Python's."""

import inspect
import json
import types
from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from undo_author.views import blocks
from undo_author.workspace import bridge
from undo_author.workspace.bridge.prose import Prose
from undo_author.workspace.bridge.refusals import Refusal

FILE = Path(__file__).parents[1] / "workbench/src/core/bridge.d.ts"
_SIMPLE: dict[Any, str] = dict.fromkeys((int, float, Fraction, Decimal), "number") | {
    str: "string",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    Any: "unknown",
    object: "unknown",
    type(None): "null",
}
# Some of ours would hide a type of the browser's.
_RENAMED = {"File": "CaseFile", "Text": "CardText", "Comment": "CellComment", "Range": "ScoreRange"}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._names: dict[type, str] = {}

    def type_of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, types.UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, parts)))
        if origin in (dict, Mapping):
            return f"Record<string, {self.type_of(parts[1])}>"
        if origin is tuple and parts[-1] is not Ellipsis:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin in (list, tuple, set, frozenset, Sequence):
            item = self.type_of(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if issubclass(hint, Enum):
            return " | ".join(json.dumps(member.value) for member in hint)
        return self._names.get(hint) or self._interface(hint)

    def _interface(self, record: Any) -> str:
        name = _RENAMED.get(record.__name__, record.__name__)
        if name in self._names.values():
            name = record.__module__.rpartition(".")[2].title().replace("_", "") + name
        self._names[record] = name
        optional = getattr(record, "__optional_keys__", ())
        rows = [f'kind: "{name.lower()}"'] if record in get_args(blocks.TextBlock) else []
        rows += [self.member(n, hint, n in optional) for n, hint in get_type_hints(record).items()]
        self.interfaces[name] = "".join(f"  {row};\n" for row in rows)
        return name

    def member(self, name: str, hint: Any, is_optional: bool) -> str:
        return f"{name}{'?' * is_optional}: {self.type_of(hint)}"

    def job(self, name: str) -> str:
        function = bridge.job_named(name)
        hints = get_type_hints(function)
        request = [
            "case: string"
            if n == "document"
            else self.member(n, hints[n], p.default is not p.empty)
            for n, p in inspect.signature(function).parameters.items()
        ]
        asked = f"{{ {'; '.join(request)} }}" if request else "Record<never, never>"
        answer = self.type_of(hints["return"])
        return f"  {name}: {{\n    request: {asked};\n    answer: {answer};\n  }};\n"


def text() -> str:
    writer = _Writer()
    jobs = "".join(map(writer.job, sorted(bridge.JOBS)))
    block = writer.type_of(blocks.TextBlock)
    for record in (Prose, Refusal):
        writer.type_of(record)
    interfaces = {"Jobs": jobs} | dict(sorted(writer.interfaces.items()))
    return "\n".join(
        [
            "// `make generated` writes this file from undo_author/workspace/bridge/.\n",
            f"export type Block = {block};\n",
            *(f"export interface {name} {{\n{rows}}}\n" for name, rows in interfaces.items()),
        ]
    )
