"""A PO file brought up to the case as it is today, with nothing of the translator's lost."""

import re
import time
from collections.abc import Collection, Iterable, Iterator

from undo_author.model.cards import FateId
from undo_author.model.case import Deck
from undo_author.model.renaming import Renaming
from undo_author.support.words import shortened, visible
from undo_author.translation.notes import Notes, is_typed_over
from undo_author.translation.own_words import gaps_of
from undo_author.translation.pairs import Pair, pairs_of
from undo_author.translation.plurals import Plurals
from undo_author.translation.po import FUZZY, Entry, PoFile, header_of, po_text
from undo_author.translation.texts import OF_A_STORY, WORDS, slot_in
from undo_author.translation.translation import FORMAT, FORMAT_FIELD, Translation
from undo_author.words.card_markup import plain_line

_BRACES = "python-brace-format"  # This flag makes translators' tools check each {gap}.
_WELCOME = (
    " The words of a case for the card game Undo. This file gives the case away.",
    " Write each translation between the quotes of its msgstr, or use a PO editor.",
    " **bold** and *italic* are the only markup, and \\n\\n starts a paragraph.",
)


def updated(translation: Translation, old: bytes) -> bytes:
    """Return the PO file brought up to date, or `old` if only its line wrapping would change."""
    entries = _entries(translation.deck, translation.pairs, translation.unused, translation.plurals)
    return _saved(translation, translation.deck, entries, old)


def restructured(
    translation: Translation, old: bytes, after: Deck, renaming: Renaming, gone: Collection[int]
) -> bytes:
    """Return the PO file with its entries moved as `renaming` moved their cards."""
    entries = _entries(translation.deck, translation.pairs, translation.unused, translation.plurals)
    return with_entries(translation, old, after, [_renamed(e, renaming, gone) for e in entries])


def with_entries(translation: Translation, old: bytes, after: Deck, entries: list[Entry]) -> bytes:
    """Return the PO file for `after`, with these entries in place of all that it has."""
    pairs, unused = pairs_of(after, translation.language, tuple(entries), translation.plurals)
    return _saved(translation, after, _entries(after, pairs, unused, translation.plurals), old)


def _renamed(entry: Entry, renaming: Renaming, gone: Collection[int]) -> Entry:
    slot = slot_in(entry.original.context)
    if entry.is_obsolete or slot is None or slot.kind not in OF_A_STORY:
        return entry
    if slot.number in gone:
        return entry._replace(is_obsolete=True)
    number, label = renaming.fate(FateId(slot.number, slot.label))
    context = str(slot._replace(number=number, label=label))
    return entry._replace(original=entry.original._replace(context=context))


def _saved(translation: Translation, deck: Deck, entries: list[Entry], old: bytes) -> bytes:
    was = translation.file
    file = PoFile(_header(translation, deck), tuple(entries), was.last_comments)
    is_plain_utf_8 = translation.lines.original.encode() == old
    if is_plain_utf_8 and po_text(file) == po_text(was):
        return old
    return po_text(file).replace("\n", "\r\n" if b"\r\n" in old else "\n").encode(errors="replace")


def _header(translation: Translation, deck: Deck) -> Entry:
    was = translation.file
    language, rest = re.findall("([A-Za-z]*)(.*)", translation.language.replace("-", "_"))[0]
    usual = {
        "Project-Id-Version": visible(shortened(plain_line(deck.title))) or "Undo",
        "PO-Revision-Date": time.strftime("%Y-%m-%d %H:%M+0000", time.gmtime()),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.lower() + rest,
        "MIME-Version": "1.0",
    }
    ours = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": translation.plural_rule,
        "X-Source-Language": deck.language.replace("-", "_"),
        FORMAT_FIELD: FORMAT,
    }
    fields = was.fields | {name: v for name, v in usual.items() if name not in was.fields} | ours
    return header_of(fields, was.header.comments if was.header else _WELCOME)


def _entries(deck: Deck, pairs: list[Pair], unused: list[Entry], plurals: Plurals) -> list[Entry]:
    notes = Notes(deck, (pair.text for pair in pairs), plurals)
    live = [fresh_entry(pair, plurals)._replace(notes=notes.on(pair)) for pair in pairs]
    return [*live, *_retired(unused, live)]


def fresh_entry(pair: Pair, plurals: Plurals) -> Entry:
    """Return the entry for today's source of a text, without notes."""
    text = pair.text
    entry = pair.entry or Entry(text.original, ())
    flags, previous = [flag for flag in entry.flags if flag != _BRACES], entry.previous
    if pair.has_changed and is_typed_over(entry):
        entry = entry._replace(forms=(entry.original.text,))
        flags, previous = [*dict.fromkeys([FUZZY, *flags])], None
    elif entry.is_blank:
        entry = entry._replace(forms=("",) * (1 if text.plural is None else plurals.number))
        flags, previous = [flag for flag in flags if flag != FUZZY], None
    elif pair.has_changed:
        # After several changes, the source to show is still the one that was translated.
        if FUZZY not in flags or previous is None or previous[1:] == text.original[1:]:
            previous = entry.original
        flags = [FUZZY, *(flag for flag in flags if flag != FUZZY)]
    elif FUZZY not in flags:
        previous = None
    flags += [_BRACES] * (text.slot.kind == WORDS and bool(gaps_of(text)))
    return Entry(text.original, entry.forms, entry.comments, (), (*flags,), previous)


def _retired(unused: Iterable[Entry], live: list[Entry]) -> Iterator[Entry]:
    """Yield the unused entries as obsolete ones, without the duplicates that gettext refuses."""
    taken = {entry.original[:2] for entry in live}
    for entry in unused:
        if is_typed_over(entry):
            entry = entry._replace(forms=(entry.original.text,))
        if entry.comments or not entry.is_blank:
            original, count = entry.original, 1
            while original[:2] in taken:
                count += 1
                context = slot_in(entry.original.context) or entry.original.context or ""
                original = original._replace(context=f"{context} ({count})")
            taken.add(original[:2])
            yield entry._replace(original=original, notes=(), is_obsolete=True)
