"""The one way in which a case's text is changed: edit it, read it back, and compare."""

from collections.abc import Callable, Iterable

from undo_author.document.document import Document
from undo_author.model.finding import Edit
from undo_author.support.errors import UndoAuthorError


class EditFailed(UndoAuthorError):
    """The edits would not do what was meant. The message can follow "cannot …: "."""


def apply_edits(
    document: Document, edits: Iterable[Edit], is_meant: Callable[[Document], bool]
) -> Document:
    """Every other byte stays. Edits at one place go in the order given."""
    pieces, done = [], 0
    for span, text in sorted(edits, key=lambda edit: edit.span):
        if span.start < done:
            raise EditFailed("two changes fall on the same text")
        pieces += [document.text[done : span.start], text]
        done = span.end
    edited = document.source.decoded._replace(text="".join([*pieces, document.text[done:]]))
    try:
        after = Document(document.path, edited.to_bytes(), document.settings)
    except UnicodeEncodeError:
        raise EditFailed("the file's encoding lacks one of the letters; save it as UTF-8") from None
    if not is_meant(after):
        raise EditFailed("the file would not read back as it should")
    return after
