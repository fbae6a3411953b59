"""The library's few functions. Import them from `undo_author`."""

import os
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from undo_author.analysis.figures import Figures
from undo_author.assets.case_folder import CaseFolder
from undo_author.document.document import Document
from undo_author.document.settings import Flags, Settings
from undo_author.facts.graph import fact_graph
from undo_author.game.play import Turn
from undo_author.model.case import Case
from undo_author.model.finding import Finding
from undo_author.project.config import Configs
from undo_author.project.discovery import open_file
from undo_author.support.errors import UndoAuthorError

if TYPE_CHECKING:
    import networkx as nx


class CaseError(UndoAuthorError):
    """The file was read, but its errors leave the game undefined. `findings` lists them."""

    def __init__(self, message: str, findings: tuple[Finding, ...] = ()) -> None:
        super().__init__(message)
        self.findings = findings


@dataclass(frozen=True, kw_only=True)
class Score:
    """The figures of a case. One is None where the case lacks what it measures, or where its
    search reached the bound on steps."""

    range: tuple[int, int] | None
    possible_scores: tuple[int, ...] | None
    best_route: tuple[Turn, ...] | None
    worst_route: tuple[Turn, ...] | None
    guessing_win: Fraction | None
    guessing_distribution: dict[int, Fraction] | None
    guaranteed: tuple[int, int] | None  # Proven bounds, equal where the score is exact.
    attentive_win: float | None
    attentive_margin: float | None  # To either side, for 95% confidence.


def load(path: str | os.PathLike[str]) -> Case:
    """Read a case file.

    Raises CaseError where its game is undefined, and UndoAuthorError where it cannot be read.
    """
    document = open_file(os.fspath(path))
    if document.case is None:
        errors = document.obstacles
        lines = (f"{document.path}:{e.line}:{e.column}: {e.message}" for e in errors)
        raise CaseError("\n".join(lines), tuple(errors))
    return document.case


def check(
    path: str | os.PathLike[str] | None = None, *, hints: bool = False, text: str | None = None
) -> list[Finding]:
    """The findings in a case file, in the order of its lines, under its configuration.

    With `text` no case file is read, and `path`, if given, chooses the configuration and the
    folder of the pictures. With no `path` their files are not checked.

    Raises UndoAuthorError where the file cannot be read.
    """
    if text is not None:
        settings = Settings() if path is None else Configs().for_file(path).settings
        folder = None if path is None else CaseFolder(path)
        return Document("", text, settings.overridden_by(Flags(hints=hints)), folder).findings
    if path is None:
        raise TypeError("check() needs a path or a text")
    return open_file(os.fspath(path), Flags(hints=hints)).findings


def graph(case: Case) -> "nx.MultiDiGraph[str]":
    """The fact graph. Nodes and edges have the ids and the `kind` of `graph --format json`."""
    return fact_graph(case).to_networkx()


def score(case: Case) -> Score:
    """The range, the guessing table, the guaranteed score and the attentive table."""
    figures = Figures(case)
    extent, guessing = figures.range, figures.guessing
    guaranteed, attentive = figures.guaranteed, figures.attentive
    return Score(
        range=(extent.min, extent.max) if extent else None,
        possible_scores=extent.scores if extent else None,
        best_route=extent.best if extent else None,
        worst_route=extent.worst if extent else None,
        guessing_win=guessing.win if guessing else None,
        guessing_distribution=dict(guessing.distribution) if guessing else None,
        guaranteed=(guaranteed.low, guaranteed.high) if guaranteed else None,
        attentive_win=float(attentive.win.share) if attentive else None,
        attentive_margin=attentive.win.margin if attentive else None,
    )
