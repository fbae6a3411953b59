"""The edits of a piece of advice, written into the case's text."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.tuning.knobs import NewReveal, NumberChange
from undo_author.document.document import Document
from undo_author.edit.values import Add, Change, Set, change_values
from undo_author.words.catalogue import Words


def with_edits(
    document: Document, numbers: Sequence[NumberChange], reveals: Sequence[NewReveal]
) -> Document:
    return change_values(document, _changes(document, numbers, reveals)).document


def _changes(
    document: Document, numbers: Sequence[NumberChange], reveals: Sequence[NewReveal]
) -> Iterator[Change]:
    draft = document.context.draft
    defaults = [ending.given() for ending in Words(draft.label_language).endings(draft)]
    for key, _, new, fate, ending in numbers:
        if fate:
            yield Set((*draft.fate_path(fate), key), new)
        elif ending is None:
            yield Set((key,), new)
        elif draft.endings:
            yield Set(("endings", draft.endings.index(ending), key), new)
        else:
            defaults[draft.bands.index(ending)][key] = new
    if not draft.endings and any(change.ending for change in numbers):
        yield Set(("endings",), defaults)
    for card, fact in reveals:
        declared = next(place for place in document.index.of(card) if place.declares)
        yield Add((*declared.path, "reveals"), {fact: "TODO"})
