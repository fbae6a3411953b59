"""One of `tune`'s suggestions, written into the case's text."""

from collections.abc import Iterator

from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.values import Add, Change, Set, change_values
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import counted
from undo_author.words.catalogue import Words


def with_suggestion(document: Document, tuner: Tuner, number: int) -> Document:
    """`number` counts from 1."""
    if number > len(tuner.suggestions):
        have = counted(len(tuner.suggestions), "suggestion")
        why = "the case is inside its targets" if tuner.is_on_target else f"tune found {have}"
        raise UndoAuthorError(f"there is no suggestion {number} to apply: {why}")
    try:
        return change_values(document, _changes(document, tuner.suggestions[number - 1])).document
    except EditFailed as error:
        raise UndoAuthorError(f"cannot apply suggestion {number}: {error}") from None


def _changes(document: Document, suggestion: Suggestion) -> Iterator[Change]:
    draft, tuned = document.context.draft, suggestion.figures.case
    for key, _, new, fate, ending in suggestion.numbers:
        if fate:
            yield Set((*draft.fate_path(fate), key), new)
        elif ending is None:
            yield Set((key,), new)
        elif draft.endings:
            yield Set(("endings", draft.endings.index(ending), key), new)
    if tuned.endings and not draft.endings:
        texts = (ending.text for ending in Words(draft.label_language).endings(draft))
        own = [e.replace(text=text).given() for e, text in zip(tuned.endings, texts, strict=True)]
        yield Set(("endings",), own)
    for card, fact in suggestion.reveals:
        declared = next(place for place in document.index.of(card) if place.declares)
        yield Add((*declared.path, "reveals"), {fact: "TODO"})
