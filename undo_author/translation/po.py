"""The entries of a PO file, and how they are written."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from undo_author.model.finding import Span

FUZZY = "fuzzy"
ESCAPES = dict(zip('\\"ntrabfv', '\\"\n\t\r\a\b\f\v', strict=True))

_WIDTH = 79  # As gettext wraps, so that its tools rewrap little.
_ESCAPED = {code: f"\\{code:03o}" for code in (*range(32), 127)} | {
    ord(character): f"\\{letter}" for letter, character in ESCAPES.items()
}
_WORD = re.compile(r"[^ ]+ *| +")


class Original(NamedTuple):
    """The context and source text of an entry, which together identify it in its file."""

    context: str | None
    text: str
    plural: str | None = None


class Entry(NamedTuple):
    original: Original
    forms: tuple[str, ...]  # The translation, or one for each plural form.
    comments: tuple[str, ...] = ()  # The translator's own, each as it stands after its `#`.
    notes: tuple[str, ...] = ()  # Our own comments, written for the translator.
    flags: tuple[str, ...] = ()
    previous: Original | None = None  # What a fuzzy entry is the translation of.
    is_obsolete: bool = False
    span: Span = Span(0, 0)  # The first line of its translation.

    @property
    def is_blank(self) -> bool:
        return not any(form.strip() for form in self.forms)


class PoFile(NamedTuple):
    header: Entry | None = None
    entries: tuple[Entry, ...] = ()
    last_comments: tuple[str, ...] = ()  # Those below the last entry.

    @property
    def fields(self) -> dict[str, str]:
        """The header's fields by name. Where `msgcat` has repeated one, its first value counts."""
        fields: dict[str, str] = {}
        for row in self.header.forms[0].split("\n") if self.header else ():
            name, colon, value = row.partition(":")
            if colon and not name.startswith("#-#"):
                fields.setdefault(name.strip(), value.strip())
        return fields


def header_of(fields: dict[str, str], comments: Iterable[str]) -> Entry:
    text = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return Entry(Original(None, ""), (text,), tuple(comments))


def po_text(file: PoFile) -> str:
    blocks = [_rows(entry) for entry in (file.header, *file.entries) if entry]
    if file.last_comments:
        blocks.append(map(_comment_row, file.last_comments))
    return "\n".join("".join(f"{row}\n" for row in rows) for rows in blocks)


def entry_text(entry: Entry) -> str:
    return "\n".join(_rows(entry))


def _comment_row(comment: str) -> str:
    """Write a translator's comment, with a space before any sign that has a meaning after `#`."""
    return "#" + " " * comment.startswith(("~", "|")) + comment


def _rows(entry: Entry) -> Iterator[str]:
    yield from map(_comment_row, entry.comments)
    yield from (f"#. {note}" for note in entry.notes)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    lead = "#~ " if entry.is_obsolete else ""
    if entry.previous:
        yield from _original_rows("#~| " if entry.is_obsolete else "#| ", entry.previous)
    yield from _original_rows(lead, entry.original)
    for place, form in enumerate(entry.forms):
        keyword = "msgstr" if entry.original.plural is None else f"msgstr[{place}]"
        yield from _string_rows(lead, keyword, form)


def _original_rows(lead: str, original: Original) -> Iterator[str]:
    for keyword, text in zip(("msgctxt", "msgid", "msgid_plural"), original, strict=True):
        if text is not None:
            yield from _string_rows(lead, keyword, text)


def _string_rows(lead: str, keyword: str, text: str) -> list[str]:
    whole = f'{lead}{keyword} "{text.translate(_ESCAPED)}"'
    if len(whole) <= _WIDTH and "\n" not in text[:-1]:
        return [whole]
    rows = []
    for line in re.findall(r"[^\n]*\n|[^\n]+", text):
        row = ""
        for word in _WORD.findall(line.translate(_ESCAPED)):
            if row and len(lead + row + word) > _WIDTH - 2:
                rows.append(row)
                row = ""
            row += word
        rows.append(row)
    return [f'{lead}{keyword} ""', *(f'{lead}"{row}"' for row in rows)]
