"""What a check finds: first a `Problem` at a key path, then a `Finding` at a line and column."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from undo_author.model.cards import FateId
from undo_author.model.case import KeyPath


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


class Span(NamedTuple):
    """A stretch of a file's text, counted in characters from 0; `end` is exclusive."""

    start: int
    end: int


class Rewrite(NamedTuple):
    """Mend by putting `text` in place of each span."""

    text: str
    spans: tuple[Span, ...]
    safe: bool = False


class AddCard(NamedTuple):
    """Mend by adding a placeholder for a missing card."""

    card: int | FateId  # A number stands for a clue.


class Resave(NamedTuple):
    """Mend by saving the file as UTF-8."""


Mend = Rewrite | AddCard | Resave


class Problem(NamedTuple):
    """A fault as a rule sees it. `checking` adds the rule's name, a severity and a position."""

    at: KeyPath
    message: str
    help: str
    related: tuple[tuple[str, KeyPath | Span], ...] = ()
    mend: Mend | None = None
    span: Span | None = None  # The exact text to mark, where the key path cannot say it.


@dataclass(frozen=True, slots=True)
class Related:
    """Another place that a finding concerns."""

    message: str
    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True, slots=True)
class Finding:
    """One mistake. Lines and columns count characters from 1; `end_column` is exclusive."""

    rule: str
    severity: Severity
    message: str
    help: str
    line: int
    column: int
    end_line: int
    end_column: int
    related: tuple[Related, ...] = ()
    _mend: Mend | None = field(default=None, repr=False, compare=False)
