"""The way into this package: `read` turns any bytes into a Reading, and never raises."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format import keys, scalars
from undo_author.format.compose import NotYaml, compose
from undo_author.format.encoding import WINDOWS, Decoded, decode
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Node, Scalar
from undo_author.format.piles import build_draft
from undo_author.format.records import RecordReader
from undo_author.format.refusal import Fault, Refusal, fault
from undo_author.format.source import Place, Source
from undo_author.format.stray_characters import stray_characters
from undo_author.format.swallowed import Facts, swallowed_key
from undo_author.model import limits
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Effect, Fix, Span
from undo_author.model.ref import address, name_of
from undo_author.support.actions import how
from undo_author.support.words import capitalised


class Reading(NamedTuple):
    draft: Draft | None  # None where the file could not be read as a case at all.
    source: Source
    faults: list[Fault]


def read(data: bytes) -> Reading:
    decoded, lines = Decoded(), Lines("")
    faults: list[Fault] = []
    try:
        decoded = decode(data)
        lines = Lines(decoded.text)
        faults += _encoding_faults(decoded, lines)
        top = _first_case(parse(lines), lines, faults)
        _refuse_newer_format(top)
        root, reader = Place(None, top), RecordReader(lines)
        draft = build_draft(reader.record(keys.CASE, top, root) or {}, root)
    except Refusal as refusal:
        return Reading(None, Source(decoded, lines), [*faults, *refusal.faults])
    source = Source(decoded, lines, root, reader.names)
    _note_swallowed_keys(reader, draft)
    if reader.has_faults:
        unread: set[KeyPath] = set()
        for path, place in source.walk():
            faults += _named_faults(draft, path, place)
            unread.update([path] if place.unread else [], ((*path, key) for key in place.lacks))
        draft = draft.replace(
            unread=frozenset(unread), has_duplicate_keys=reader.has_duplicate_keys
        )
    return Reading(draft, source, faults)


def _note_swallowed_keys(reader: RecordReader, draft: Draft) -> None:
    if reader.blocks:
        used = {scalars.folded(name) for _, name, _ in reader.names if isinstance(name, str)}
        facts = Facts({scalars.folded(fact.id) for fact in draft.facts}, used)
        for block in reader.blocks:
            if found := swallowed_key(reader.lines, block, facts):
                block.place.faults.append(found)
                reader.has_faults = True


def _encoding_faults(decoded: Decoded, lines: Lines) -> Iterator[Fault]:
    if decoded.encoding != WINDOWS:
        return
    first = next(i for i, character in enumerate(lines.text) if not character.isascii())
    # Saving a file that is partly UTF-8 would garble that part for good.
    is_mixed = not decoded.to_bytes()[len(decoded.mark) :].decode("utf-8", "ignore").isascii()
    yield fault(
        "encoding",
        Span(first, first + 1),
        "The file is not UTF-8, so it was read as Windows-1252",
        "Parts of it are UTF-8. Type the garbled letters anew, and save the file as UTF-8."
        if is_mixed
        else "Save it as UTF-8. In Notepad that is File, Save as, Encoding.",
        None if is_mixed else Fix("Save the file as UTF-8", (), Effect.UTF_8),
    )


def _first_case(roots: list[Node], lines: Lines, faults: list[Fault]) -> Mapping:
    filled = [root for root in roots if not isinstance(root, Scalar) or root.text.strip()]
    if not filled:
        what = "holds only comments" if re.search(r"(?m)^ *#", lines.text) else "is empty"
        raise Refusal(fault("missing-key", Span(0, 0), f"The file {what}", _start()))
    top = filled[0]
    if not isinstance(top, Mapping):
        what = "plain text" if isinstance(top, Scalar) else "a list"
        message = f"The file holds {what}, not the keys of a case"
        raise Refusal(fault("bad-value", lines.first_line(top.span), message, _start()))
    if len(filled) > 1:
        faults.append(
            fault(
                "extra-document",
                lines.first_line(filled[1].span),
                "A second document starts here, after `---`, and is not read",
                "Give each case a file of its own. If this is all one case, delete the `---`.",
                related=(("the first one starts here", lines.first_line(top.span)),),
            )
        )
    _refuse_second_case(top)
    return top


def _start() -> str:
    return f"A case starts with `title:` and `stories:`. {how('start a case')}"


def _top_keys(top: Mapping) -> list[tuple[str, Node, Node]]:
    return [(scalars.folded(k.text), k, v) for k, v in top.pairs if isinstance(k, Scalar)]


def _refuse_second_case(top: Mapping) -> None:
    firsts: dict[str, Node] = {}
    repeats: dict[str, Node] = {}
    for name, key, _ in _top_keys(top):
        (repeats if name in firsts else firsts).setdefault(name, key)
    if {"title", "stories"} <= repeats.keys():
        name, key = next(iter(repeats.items()))
        raise Refusal(
            fault(
                "duplicate-key",
                key.span,
                "A second case starts here: the file has `title` and `stories` twice",
                "Give each case a file of its own.",
                related=(("first given here", firsts[name].span),),
            )
        )


def _refuse_newer_format(top: Mapping) -> None:
    for name, _, value in _top_keys(top):
        if name == "format" and isinstance(value, Scalar):
            number = scalars.whole_number(value.text) or 0
            if limits.FORMAT < number < 10**limits.DIGITS:
                message = f"The case has format {number}, and this version reads {limits.FORMAT}"
                help = "Upgrade undo-author to read it."
                raise Refusal(fault("bad-value", value.span, message, help))


def _named_faults(draft: Draft, path: KeyPath, place: Place) -> Iterator[Fault]:
    for rule, problem in place.faults:
        # A value that does not fit a guessed key says more about the guess than about the value.
        if not (place.is_guess and rule == "bad-value"):
            message = f"{capitalised(name_of(draft, path))} {problem.message}"
            about = f"{address(draft, path)}/{problem.about}" if problem.about else ""
            yield Fault(rule, problem._replace(at=path, message=message, about=about))


def parse(lines: Lines) -> list[Node]:
    """The root of each document. Raises Refusal where the text is not YAML."""
    if stray := stray_characters(lines):
        raise Refusal(stray)
    try:
        return compose(lines.text, fast=True)
    except NotYaml as failure:
        from undo_author.format.diagnosis import parse_again  # Its patterns are slow to load.

        return parse_again(lines, failure)
