"""One state of the text in an editor, with the last reading that was good."""

from functools import cached_property
from pathlib import Path

from undo_author.assets.case_folder import CaseFolder
from undo_author.assist.shift import Shift
from undo_author.assist.symbols import Symbol, symbols_of
from undo_author.document.document import Document
from undo_author.document.settings import Settings
from undo_author.format.lines import Lines
from undo_author.model.case import Draft
from undo_author.project.translations import Neighbours, read_translation

_MOST_LINES_LEFT_OUT = 3


class LastGood:
    """A readable case, whose places are given as they stand in the text of now."""

    def __init__(self, document: Document, text: str) -> None:
        assert document.draft is not None
        self.document = document
        self.draft: Draft = document.draft
        self._text = text

    @cached_property
    def shift(self) -> Shift:
        return Shift(self.document.text, self._text)

    @cached_property
    def symbols(self) -> list[Symbol]:
        """In the order of the file, a symbol before those inside it. Deleted ones are left out."""
        moved = self.shift.forward
        symbols = (
            symbol._replace(name=moved(symbol.name), extent=moved(symbol.extent))
            for symbol in symbols_of(self.document)
        )
        return [symbol for symbol in symbols if symbol.extent.start < symbol.extent.end]

    def symbols_at(self, offset: int) -> list[Symbol]:
        """The innermost first."""
        around = [
            symbol for symbol in self.symbols if symbol.extent.start <= offset <= symbol.extent.end
        ]
        return around[::-1]


class Buffer:
    """`text` has no byte-order mark. It is read only when an answer needs that."""

    def __init__(
        self, path: str, text: str, settings: Settings, earlier: "Buffer | None" = None
    ) -> None:
        self.path, self.text, self.settings = path, text, settings
        self._good: Document | None = earlier._good if earlier else None

    def read(self, text: str | None = None) -> Document:
        """A Document of its own, as another thread needs."""
        text = self.text if text is None else text
        # An `ignore` of this one rule may be needed by a translation alone.
        beside = Neighbours().translations_of(Path(self.path)) if "wording-bias" in text else ()
        po_files = map(read_translation, beside)
        return Document(self.path, text, self.settings, CaseFolder(self.path), po_files)

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def document(self) -> Document:
        document = self.read()
        if document.draft is not None:
            self._good = document
        return document

    @property
    def is_broken(self) -> bool:
        return self.document.draft is None

    @cached_property
    def last_good(self) -> LastGood | None:
        if self.is_broken and self._good is None:
            self._good = self._without_broken_lines()
        return LastGood(self._good, self.text) if self._good else None

    def _without_broken_lines(self) -> Document | None:
        """For a file that was broken when it was opened."""
        document = self.document
        for _ in range(_MOST_LINES_LEFT_OUT):
            line = document.finding_for(document.reading.faults[-1]).line
            start, end = document.source.lines.original_row(line - 1)
            document = self.read(document.text[:start] + document.text[end:])
            if document.draft is not None:
                return document
        return None
