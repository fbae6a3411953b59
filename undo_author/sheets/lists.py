"""Several names in one cell: `letter, diary, "salt and pepper"`."""

import re
from collections.abc import Iterable

from undo_author.sheets.grid import BadCell
from undo_author.support.words import quoted

AND, OR = ("and", "und", "&"), ("or", "oder")
# Inside quotes a quote is doubled. Spreadsheets turn typed quotes into curly ones.
QUOTED = r'"(?:[^"]|"")*+"|[“„][^“”„]*+[“”]'
JOINER = rf"(?<![^\s,;)\]}}])(?:{'|'.join(AND + OR)})(?![^\s(\[{{])"

_PLAIN = re.compile(r"\w+(?:(?:[-./'’ ]|\. )\w+)*")
_HAS_A_MEANING = re.compile(rf"{JOINER}|(?:^| )(?:of|von|if|unless|wenn|außer)(?: |$)", re.I)
_ITEM = re.compile(
    rf"\s*+(?:(?P<quoted>{QUOTED})\s*?(?=[,;\n]|{JOINER}|\Z)|[,;]|{JOINER}"
    rf"|(?P<plain>(?:(?!{JOINER})[^,;\n])++))",
    re.IGNORECASE,
)


def name_text(name: str) -> str:
    """Write a name for a cell, in quotes if it would otherwise be read as several names."""
    if _PLAIN.fullmatch(name) and not _HAS_A_MEANING.search(name):
        return name
    return in_quotes(name)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def list_text(names: Iterable[object]) -> str:
    return ", ".join(name_text(str(name)) for name in names)


def without_quotes(token: str) -> str:
    name = token[1:-1].replace('""', '"') if token[0] == '"' else token[1:-1]
    if not name.strip():
        raise BadCell(f"{quoted(token)} has nothing in its quotes. Delete it.")
    return name


def parse_list(text: str) -> tuple[str, ...]:
    """Split a cell into names at commas, semicolons, line breaks, `and` and `or`."""
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    items = _ITEM.finditer(text.strip())
    names = (
        without_quotes(m["quoted"]) if m["quoted"] else (m["plain"] or "").strip() for m in items
    )
    return tuple(filter(None, names))
