"""From the cursor to a card or fact, and from there to the other places that name it."""

from typing import NamedTuple

from undo_author.assist.buffer import Buffer, LastGood
from undo_author.assist.spot import spot_at, unquoted
from undo_author.format.card_names import find_item
from undo_author.format.index import Occurrence
from undo_author.format.keys import Simple
from undo_author.model.finding import Span
from undo_author.model.ref import Ref
from undo_author.support.errors import UndoAuthorError

PARTNERS = {"option": "fate", "fate": "option", "story": "clue", "clue": "story"}


class Named(NamedTuple):
    ref: Ref
    span: Span
    declares: bool


def named_at(buffer: Buffer, offset: int) -> Named | None:
    """The id, number or label under the cursor."""
    good = buffer.last_good
    if good is None:
        return None
    if buffer.is_broken and (typed := _typed_since(buffer, good, offset)):
        return typed
    for occurrence in good.document.index.at(good.shift.back(offset)):
        for span in map(good.shift.forward, filter(None, (occurrence.alias, occurrence.span))):
            is_one_word = "\n" not in buffer.text[span.start : span.end]
            if span.start <= offset <= span.end and is_one_word:
                return Named(occurrence.ref, span, occurrence.declares)
    return None


def _typed_since(buffer: Buffer, good: LastGood, offset: int) -> Named | None:
    spot = spot_at(buffer.lines, offset)
    if spot is None or not spot.may_be_value or spot.keys[-1:] == ("card",):
        return None
    kinds = {Simple.FACT: "fact", Simple.CONDITION: "fact", Simple.CARD: "fate"}
    if not isinstance(spot.kind, Simple) or spot.kind not in kinds:
        return None
    word = unquoted(buffer.text[spot.word.start : spot.word.end])
    try:
        return Named(find_item(good.draft, f"{kinds[spot.kind]}:{word}").ref, spot.word, False)
    except UndoAuthorError:
        return None


def definitions(buffer: Buffer, offset: int) -> list[Span]:
    """Of a name, where it is declared. Of a card, its partner: an option's fate, a clue's story."""
    good, named = buffer.last_good, named_at(buffer, offset)
    if good is None:
        return []
    if named and not (named.declares and named.ref.kind in PARTNERS):
        wanted = named.ref
    else:
        around = [named.ref] if named else [symbol.ref for symbol in good.symbols_at(offset)]
        if not around or around[0].kind not in PARTNERS:
            return []
        wanted = around[0]._replace(kind=PARTNERS[around[0].kind])
    return _spans(good, [each for each in good.document.index.of(wanted) if each.declares])


def references(buffer: Buffer, offset: int, with_declaration: bool) -> list[Span]:
    """An option and its fate share a name. A story's number is in the names of all its cards."""
    good, named = buffer.last_good, named_at(buffer, offset)
    if good is None or named is None:
        return []
    found = [
        occurrence
        for occurrence in good.document.index.occurrences
        if _bears_name(occurrence.ref, named.ref)
        and (with_declaration or not (occurrence.declares and occurrence.ref == named.ref))
    ]
    return _spans(good, found)


def _bears_name(other: Ref, ref: Ref) -> bool:
    if ref.kind in ("story", "clue") and other.kind in ("option", "fate"):
        return other.number == ref.number != 0
    return other.name == ref.name and other.kind in (ref.kind, PARTNERS.get(ref.kind))


def _spans(good: LastGood, occurrences: list[Occurrence]) -> list[Span]:
    moved = (good.shift.forward(occurrence.alias or occurrence.span) for occurrence in occurrences)
    return sorted({span for span in moved if span.start < span.end})
