"""A file that is open in the editor: quick findings at each change, and the searches after them."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import count
from threading import Event

from lsprotocol import types
from pygls.uris import to_fs_path

from undo_author.analysis.steps import stoppable
from undo_author.assist.buffer import Buffer
from undo_author.assist.marks import Mark, earlier_marks, marks_of, quick_marks
from undo_author.assist.search import Searched, search
from undo_author.assist.surroundings import Surroundings, encoding_findings, surroundings_of
from undo_author.document.settings import Flags
from undo_author.format.sniff import looks_like_a_case
from undo_author.lsp.columns import Columns
from undo_author.lsp.diagnostics import diagnostic, failure
from undo_author.model.finding import Finding
from undo_author.support.files import is_yaml

LANGUAGE = "undo-case"  # An editor that gives a file this language says that it is a case.
_BURST = 0.003  # Seconds. Of the texts that have queued up, only the last is read.
PAUSE = 0.2  # Seconds. No search starts between two keystrokes.
_SEARCHES = ThreadPoolExecutor(1, "search")
_STATES = count()


class OpenFile:
    buffer: Buffer
    columns: Columns
    surroundings: Surroundings
    version: int
    state: int  # Differs for each file, each text and each change on the disk.

    def __init__(
        self,
        item: types.TextDocumentItem,
        encoding: str,
        flags: Flags,
        publish: Callable[[types.PublishDiagnosticsParams], None],
    ) -> None:
        self.uri = item.uri
        self._path = to_fs_path(item.uri)
        self._language, self._encoding, self._flags = item.language_id, encoding, flags
        self._publish = publish
        self.is_case = False
        self.marks: list[Mark] = []
        self._searched: Searched | None = None
        self._checking: asyncio.Task[None] | None = None
        self._as_saved: tuple[list[Finding], str] = [], ""  # With the text at that time.
        self._take(item.text, item.version, None)
        self.look_at_disk()

    def change(self, text: str, version: int) -> None:
        self._take(text, version, self.buffer)
        self._check(_BURST, PAUSE)

    def look_at_disk(self) -> None:
        """After the file was saved, or one beside it has changed."""
        self._take(self._mark + self.buffer.text, self.version, self.buffer)
        if self.is_case and self._path:
            self._as_saved = encoding_findings(self._path, self.buffer), self.buffer.text
        self._check(0, 0)

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()
            self._checking = None
            self.marks = []
            self._publish(types.PublishDiagnosticsParams(self.uri, []))

    def current_marks(self) -> list[Mark]:
        """The marks whose fixes fit the current text, even before its first check has ended."""
        marks = [mark for mark in self.marks if not mark.is_earlier]
        return marks or ([] if self.surroundings.is_excluded else quick_marks(self.buffer, None))

    async def searched(self) -> Searched | None:
        """Wait for the searches on the current text. If it is broken, give the last results."""
        while self._checking and not self._checking.done():
            await asyncio.wait([self._checking])
        return self._searched

    def _take(self, text: str, version: int, earlier: Buffer | None) -> None:
        unmarked = text.lstrip("\ufeff")
        self._mark, self.version = text[: len(text) - len(unmarked)], version
        self.state = next(_STATES)
        self.surroundings = surroundings_of(self._path, self._flags)
        self.buffer = Buffer(self._path or self.uri, unmarked, self.surroundings.settings, earlier)
        self.columns = Columns(self.buffer.lines, self._encoding, self._mark)
        may_be = self._language == "yaml" or is_yaml(self._path or self.uri)
        self.is_case = (
            self._language == LANGUAGE
            or (may_be and looks_like_a_case(unmarked.encode(errors="replace")))
            or (self.is_case and self.buffer.is_broken)
        )
        self.marks = []

    def _check(self, burst: float, pause: float) -> None:
        if not self.is_case:
            self.close()
            return
        self.stop()
        self._checking = asyncio.create_task(self._in_two_rounds(self.buffer, burst, pause))

    async def _in_two_rounds(self, buffer: Buffer, burst: float, pause: float) -> None:
        stop = Event()

        def searching() -> Searched:
            with stoppable(stop.is_set):
                return search(buffer.read())

        try:
            await asyncio.sleep(burst)
            self._show(quick_marks(buffer, self._searched))
            if not buffer.is_broken:
                await asyncio.sleep(pause)
                self._searched = await asyncio.wrap_future(
                    _SEARCHES.submit(copy_context().run, searching)
                )
                self._show(marks_of(self._searched.findings, buffer.lines))
        except Exception as error:
            logging.exception("The check of %s failed", self.uri)
            self._searched = None
            self._show(
                [mark for mark in self.marks if not mark.is_earlier],
                f"undo-author has a bug ({ascii(error)[:200]}), so findings may be missing. "
                "Please report it with your case.",
            )
        finally:
            stop.set()

    def _show(self, marks: list[Mark], bug: str = "") -> None:
        self.marks = [] if self.surroundings.is_excluded else marks
        as_saved = earlier_marks(*self._as_saved, self.buffer.text)
        shown = [] if self.surroundings.is_excluded else [*as_saved, *marks]
        found = [failure(self.columns, why) for why in (self.surroundings.fault, bug) if why]
        found += [diagnostic(self.uri, self.columns, mark) for mark in shown]
        self._publish(types.PublishDiagnosticsParams(self.uri, found, self.version))
