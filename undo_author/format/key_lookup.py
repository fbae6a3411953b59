"""Which keys of a record a mapping has, lacks, repeats or misspells."""

from collections.abc import Callable, Collection

from undo_author.format import keys
from undo_author.format.entries import Entries
from undo_author.format.keys import Record
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Scalar
from undo_author.format.refusal import fault
from undo_author.format.scalars import folded
from undo_author.format.source import Place
from undo_author.format.unknown_keys import advice, meant_key, run_together
from undo_author.format.values import ValueReader
from undo_author.model.finding import Effect, Fix, Span
from undo_author.support.words import quoted


def find_keys(reader: ValueReader, record: Record, node: Mapping, place: Place) -> None:
    """Give `place` a child for each of the record's keys that is there, or is required."""
    entries = entries_of(reader, node, place, record.comma_cuts)
    for name, (key, value) in entries.by_name.items():
        if name in record.keys:
            place.children[name] = Place(key, value)
        else:
            _unknown_key(reader, record, name, Place(key, value), entries, place)
    for repeat, _ in entries.repeats:
        if child := place.children.get(folded(repeat.text)):
            child.unread = True
    for name in record.required:
        if name not in place.children:
            place.lacks += (name,)
            if not any(run_together(typed, record) == name for typed in entries.by_name):
                span = place.key.span if place.key else reader.lines.first_line(node.span)
                help = f"Add `{name}:`. {record.keys[name].meaning.removesuffix(keys.MARKUP)}"
                reader.report(place, "missing-key", span, f"has no `{name}`", help, about=name)


def _unknown_key(
    reader: ValueReader, record: Record, name: str, entry: Place, entries: Entries, place: Place
) -> None:
    assert isinstance(entry.key, Scalar)
    span, typed = entry.key.span, quoted(entry.key.text)
    message = f"has an unknown key {typed}"
    present = [key for key in record.keys if key in entries.by_name or key in place.children]
    meant = meant_key(name, record, present)
    if meant is None:
        if len(name) == 1 and "options" in record.keys:
            place.lacks += ("options",)
        elif joined := run_together(name, record):
            place.lacks += (joined,)
        spacing = _spacing(reader.lines, entry.key, record)
        reader.report(place, "unknown-key", span, message, advice(name, record), spacing, name)
        return
    help = meant.doubt or f"Did you mean `{meant.key}`?"
    fix = reader.lines.fix(f"Change {typed} to `{meant.key}`", span, meant.key)
    fix = fix._replace(effect=Effect.OFFER) if meant.is_far else fix
    reader.report(place, "unknown-key", span, message, help, None if meant.doubt else fix, name)
    # Reading on under the likely key spares the findings that its absence would cause.
    entry.unread = entry.is_guess = True
    place.children[meant.key] = entry


def _spacing(lines: Lines, key: Scalar, record: Record) -> Fix | None:
    """Add the space that `{needs:x}` lacks."""
    joined = run_together(key.text, record)
    if not (joined and lines.text.startswith(f"{joined}:", key.start)):
        return None
    end = key.start + len(joined) + 1
    return Fix("Add a space after the colon", (lines.edit(Span(end - 1, end), ": "),), Effect.OFFER)


def entries_of(
    reader: ValueReader,
    node: Mapping,
    place: Place,
    is_prose: Callable[[str], bool],
    names: Collection[str] = (),
) -> Entries:
    entries = Entries(reader.lines, node, is_prose, names)
    if entries.faults or entries.repeats:
        reader.has_faults = True
        place.faults += entries.faults
        place.unread |= entries.is_partial
    if entries.repeats:
        reader.has_duplicate_keys = True
        _repeated_keys(entries, place)
    return entries


def _repeated_keys(entries: Entries, place: Place) -> None:
    repeats, help = entries.repeats, "Keep one of the two, or give the second another name."
    names = {folded(repeat.text) for repeat, _ in repeats}
    if len(names) > 1 and names & {"number", "card"} and place.key is None:
        repeats, help = repeats[:1], "If a new card starts here, put `- ` before this key."
        place.unread = True
    for repeat, first in repeats:
        message = f"has the key {quoted(repeat.text)} twice"
        related = (("first given here", first.span),)
        place.faults.append(
            fault("duplicate-key", repeat.span, message, help, None, related, folded(repeat.text))
        )
