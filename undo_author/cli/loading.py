"""How every command but `check` gets its case."""

from typing import NamedTuple, NoReturn

import typer

from undo_author.analysis.figures import Figures
from undo_author.checking.checked import Checked
from undo_author.checking.discovery import open_file
from undo_author.model.case import Case
from undo_author.model.finding import Finding
from undo_author.render.terminal import one_line, show
from undo_author.render.text.findings import finding_lines
from undo_author.support.errors import UndoAuthorError


class OpenCase(NamedTuple):
    checked: Checked
    case: Case
    figures: Figures

    @property
    def path(self) -> str:
        return self.checked.path


def open_case(name: str) -> OpenCase:
    """A case whose game is defined. For a command that can do with a Draft there is `open_file`."""
    checked = open_file(name)
    if checked.case is None or checked.figures is None:
        stop(checked, checked.obstacles)
    return OpenCase(checked, checked.case, checked.figures)


def require_sound_facts(opened: OpenCase) -> None:
    """For an answer that rests on what players know."""
    if not opened.case.facts_are_sound:
        if errors := opened.checked.obstacles:
            stop(opened.checked, errors)
        raise UndoAuthorError(f"the facts of {opened.path} have an ignored error; mend it first")


def stop(checked: Checked, errors: list[Finding]) -> NoReturn:
    show_errors(checked, errors)
    raise typer.Exit(1)


def show_errors(checked: Checked, errors: list[Finding]) -> None:
    """The errors that prevent an answer. Standard output stays empty."""
    lines = checked.lines_of(errors)
    shown = [line for f in errors for line in finding_lines(checked.path, f, lines[f.line])]
    what = "this error" if len(errors) == 1 else "these errors"
    show([*shown, [(f"Mend {what} in {one_line(checked.path)} first.", "bold")]], stderr=True)
