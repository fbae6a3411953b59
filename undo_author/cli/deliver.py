"""Carries out an answer of the workspace: writes its files, and shows the rest."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any, NoReturn

import typer

from undo_author.model import limits
from undo_author.output import terminal
from undo_author.output.findings import error_lines, notice_line
from undo_author.output.json import json_text
from undo_author.output.text import block_lines
from undo_author.support import files
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace import answer
from undo_author.workspace.answer import AnswerPart, Notice, Write


class Delivery:
    """With `diff`, or for `-`, files go to standard output and words to standard error."""

    def __init__(self, diff: bool = False, piped: bool = False, markdown: bool = False) -> None:
        self._diff, self._is_taken, self._markdown = diff, diff or piped, markdown
        self.status, self.has_written = 0, False

    def take(self, parts: Iterable[AnswerPart]) -> None:
        for _, run in groupby(parts, lambda part: (type(part), getattr(part, "folder", ""))):
            self._take_run(run)

    def _take_run(self, parts: Iterator[Any]) -> None:
        """Deliver neighbouring parts of one kind, such as the steps of one progress bar."""
        run = chain([first := next(parts)], parts)
        if isinstance(first, answer.Progress):
            list(terminal.with_progress(run, first.total, first.doing))
        elif isinstance(first, Write) and first.folder:
            files.write_folder(Path(first.folder), ((Path(w.path), w.content) for w in run))
            self.has_written = True
        else:
            for part in run:
                self._take_part(part)

    def _take_part(self, part: AnswerPart) -> None:
        match part:
            case answer.View(blocks) if self._markdown:
                from undo_author.output.markdown import comment_text

                terminal.write_document(comment_text(blocks, depth=3))
            case answer.View(blocks, if_written) if self.has_written or not if_written:
                terminal.show(block_lines(blocks), stderr=self._is_taken)
            case answer.Json(data):
                terminal.write_document(json_text(data))
            case Notice(level, text) if self.has_written or level != "written":
                terminal.show([notice_line(level, text)], stderr=True)
            case answer.Errors():
                terminal.show(error_lines(*part), stderr=True)
            case answer.Status(code):
                self.status = max(self.status, code)
            case Write():
                self._write(part)

    def _write(self, file: Write) -> None:
        path, self.has_written = Path(file.path), False
        if self._diff and (file.old is not None or file.path != files.STANDARD_STREAM):
            from undo_author.output.patch import show_patch

            old = file.old or (files.read_at_most(path, limits.BYTES) if path.is_file() else b"")
            show_patch(file.path, old, file.content)
        elif file.path == files.STANDARD_STREAM:
            terminal.write_bytes(file.content)
        else:
            try:
                files.write_edited(path, file.old, file.content)
                self.has_written = True
            except UndoAuthorError as error:
                if not file.if_failed:
                    raise
                self.take([Notice("warning", f"{error}. {file.if_failed}")])


def deliver(
    parts: Iterable[AnswerPart], then: str = "", diff: bool = False, **ways: bool
) -> NoReturn:
    """Ends the command with the answer. `then` is the next step, once its files are written."""
    delivery = Delivery(diff, **ways)
    delivery.take(chain(parts, [Notice("written", then)] if then else []))
    if diff:
        terminal.show([[], [("Nothing was written, because of --diff.", "dim")]], stderr=True)
    raise typer.Exit(delivery.status)
