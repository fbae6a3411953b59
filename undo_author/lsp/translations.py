"""Publishes the findings of PO files, whether they are open themselves or only their case is."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path

from undo_author.assist.translations import translation_marks
from undo_author.document.settings import Flags
from undo_author.lsp.columns import Columns
from undo_author.lsp.diagnostics import diagnostic
from undo_author.lsp.open_file import OpenFile
from undo_author.project.translations import is_po

_PAUSE = 0.25  # Seconds after the last keystroke.


class Translations:
    def __init__(
        self, flags: Flags, publish: Callable[[types.PublishDiagnosticsParams], None]
    ) -> None:
        self._flags, self._publish = flags, publish
        self._shown: dict[Path, str] = {}  # The address under which each file has findings.
        self._checking: asyncio.Task[None] | None = None

    def refresh(self, files: Iterable[OpenFile], encoding: str) -> None:
        """After any change to the open files or to the disk."""
        self.stop()
        paths = ((to_fs_path(file.uri), file) for file in files)
        open_ = {Path(path): file for path, file in paths if path and (file.is_case or is_po(path))}
        self._checking = asyncio.create_task(self._check(open_, encoding))

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()

    async def _check(self, files: dict[Path, OpenFile], encoding: str) -> None:
        await asyncio.sleep(_PAUSE)
        texts = {path: file.buffer.text for path, file in files.items()}
        try:
            found = await asyncio.to_thread(translation_marks, texts, self._flags)
        except Exception:
            logging.exception("The check of the translations failed")
            found = {}
        for path in self._shown.keys() - found.keys():
            self._publish(types.PublishDiagnosticsParams(self._shown.pop(path), []))
        for path, marked in found.items():
            if marked:
                uri = files[path].uri if path in files else from_fs_path(str(path)) or ""
                if self._shown.get(path, uri) != uri:  # The editor spells it another way.
                    self._publish(types.PublishDiagnosticsParams(self._shown[path], []))
                columns, self._shown[path] = Columns(marked.lines, encoding), uri
                shown = [diagnostic(uri, columns, mark) for mark in marked.marks]
                self._publish(types.PublishDiagnosticsParams(uri, shown))
