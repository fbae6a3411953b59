"""How every command but `check` gets its case."""

from typing import NamedTuple, NoReturn

import typer

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
from undo_author.document.settings import Flags, typed_skill
from undo_author.model.case import Case
from undo_author.model.finding import Finding
from undo_author.output.findings import finding_lines
from undo_author.output.terminal import one_line, show
from undo_author.project.discovery import open_file
from undo_author.support.errors import UndoAuthorError


class OpenCase(NamedTuple):
    document: Document
    case: Case
    figures: Figures

    @property
    def path(self) -> str:
        return self.document.path


def open_case(name: str, skill: str | None = None) -> OpenCase:
    """A case whose game is defined. For a command that can do with a Draft there is `open_file`."""
    document = open_file(name, Flags(skill=typed_skill(skill)))
    if document.case is None or document.figures is None:
        stop(document, document.obstacles)
    return OpenCase(document, document.case, document.figures)


def open_draft(name: str) -> Document:
    """A file that could be read as a case, however unfinished."""
    document = open_file(name)
    if document.draft is None:
        stop(document, document.obstacles)
    return document


def require_sound_facts(opened: OpenCase) -> None:
    """For an answer that rests on what players know."""
    if not opened.case.facts_are_sound:
        if errors := opened.document.obstacles:
            stop(opened.document, errors)
        raise UndoAuthorError(f"the facts of {opened.path} have an ignored error; mend it first")


def stop(document: Document, errors: list[Finding]) -> NoReturn:
    show_errors(document, errors)
    raise typer.Exit(1)


def show_errors(document: Document, errors: list[Finding]) -> None:
    """The errors that prevent an answer. Standard output stays empty."""
    lines = document.lines_of(errors)
    shown = [line for f in errors for line in finding_lines(document.path, f, lines[f.line])]
    what = "this error" if len(errors) == 1 else "these errors"
    show([*shown, [(f"Mend {what} in {one_line(document.path)} first.", "bold")]], stderr=True)
