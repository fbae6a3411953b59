"""One translation written into a PO file, with the bytes of all other entries kept."""

import codecs
import re
from contextlib import suppress

from undo_author.format.lines import Lines
from undo_author.model.finding import Span
from undo_author.translation.charsets import decode
from undo_author.translation.notes import Notes
from undo_author.translation.pairs import Pair, State
from undo_author.translation.po import FUZZY, Entry, entry_text
from undo_author.translation.translation import Translation
from undo_author.translation.update import fresh_entry, with_entries

_GOES_ON = re.compile(r'[ \t]*(#~)?[ \t]*("|msgstr)')
_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def with_forms(translation: Translation, old: bytes, pair: Pair, forms: tuple[str, ...]) -> bytes:
    """Return the file with `forms` as the finished translation of today's source of one text.

    The whole file is brought up to date only where the entry cannot be written by itself: the
    file's charset lacks a letter, or the entry would then be taken for another text's.
    """
    pairs, plurals = translation.pairs, translation.plurals
    notes = Notes(translation.deck, (each.text for each in pairs), plurals)
    fresh = fresh_entry(pair, plurals)
    flags = tuple(flag for flag in fresh.flags if flag != FUZZY)
    done = pair._replace(state=State.DONE)
    entry = fresh._replace(forms=forms, flags=flags, previous=None, notes=notes.on(done))
    with suppress(UnicodeEncodeError):
        new = _encoded(_in_place(translation, pair, entry), old)
        after = Translation(translation.language, new, translation.deck)
        wanted = [_words(entry if each is pair else each.entry) for each in pairs]
        if not after.fault and [_words(each.entry) for each in after.pairs] == wanted:
            return new
    entries = (entry if each is pair else fresh_entry(each, plurals) for each in pairs)
    return with_entries(translation, old, translation.deck, [*entries, *translation.unused])


def _words(entry: Entry | None) -> object:
    return entry and (entry.original[1:], entry.forms)


def _in_place(translation: Translation, pair: Pair, entry: Entry) -> str:
    """Return the file's text with the entry in place of the old one, or after its neighbour."""
    lines, file = translation.lines, translation.file
    every = [each for each in (file.header, *file.entries) if each]
    if pair.entry is None:
        earlier = (each.live_entry for each in translation.pairs[: translation.pairs.index(pair)])
        neighbour = [*every[:1], *filter(None, earlier)][-1:]
        at = lines.row_end(_last_row(lines, neighbour[0])) if neighbour else len(lines.text)
        span, text = Span(at, at), f"\n\n{entry_text(entry)}"
    else:
        if not pair.entry.is_obsolete:  # Its neighbours may still have the old numbers too.
            context = pair.entry.original.context
            entry = entry._replace(original=entry.original._replace(context=context))
        above = [each for each in every if each.span < pair.entry.span]
        first = _last_row(lines, max(above, key=lambda each: each.span)) + 1 if above else 0
        while not lines.rows[first]:
            first += 1
        span = Span(lines.starts[first], lines.row_end(_last_row(lines, pair.entry)))
        text = entry_text(entry)
    start, end = lines.in_original(span)
    return lines.original[:start] + text.replace("\n", lines.usual_end) + lines.original[end:]


def _last_row(lines: Lines, entry: Entry) -> int:
    last = lines.row_of(entry.span.start)
    for row in range(last + 1, len(lines.rows)):
        if _GOES_ON.match(lines.rows[row]):
            last = row
        elif lines.rows[row]:
            break
    return last


def _encoded(text: str, old: bytes) -> bytes:
    """Encode the text as the old file was, with its byte-order mark."""
    mark = next((mark for mark in (*_MARKS, codecs.BOM_UTF8) if old.startswith(mark)), b"")
    return mark + text.encode(_MARKS.get(mark) or decode(old).codec)
