"""Reads each PO file once, however many jobs follow an edit of another."""

from undo_author.document.document import Document
from undo_author.document.po_content import PoContent
from undo_author.document.translated import Translated

_known: dict[tuple[bytes, PoContent], Translated] = {}


def reuse_translations(document: Document) -> None:
    """Give the document those translations that were read for the same texts before."""
    keys = [(document.data, file) for file in document.po_files] if document.draft else []
    now = {key: _known.get(key) or document.translated_by(key[1]) for key in keys}
    _known.clear()
    _known.update(now)
    document.translations = [each for each in now.values() if not each.translation.is_foreign]
