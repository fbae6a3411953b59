"""What a check finds: first a `Problem` at a key path, then a `Finding` at a line and column."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from undo_author.model.case import KeyPath


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


class Span(NamedTuple):
    """A stretch of a file's text, counted in characters from 0; `end` is exclusive."""

    start: int
    end: int


class Edit(NamedTuple):
    """`text` in place of a span of the file's own text."""

    span: Span
    text: str


class Effect(Enum):
    """What a fix is meant to do. The file is read back after it, to see that it did."""

    SAME_CARDS = auto()  # Only this is safe.
    MORE_CARDS = auto()
    GUESS = auto()
    OFFER = auto()  # A guess that is made only when the writer picks it, never in bulk.
    UTF_8 = auto()  # The same text, saved in another encoding.


class Fix(NamedTuple):
    title: str  # Says what it does, for a menu or a button.
    edits: tuple[Edit, ...]
    effect: Effect = Effect.GUESS

    @property
    def is_safe(self) -> bool:
        return self.effect is Effect.SAME_CARDS


class Problem(NamedTuple):
    """A fault as a rule sees it. Its places count in the reader's tidied text."""

    at: KeyPath
    message: str
    help: str
    related: tuple[tuple[str, KeyPath | Span], ...] = ()
    fix: Fix | None = None
    span: Span | None = None  # The exact text to mark, where the key path cannot say it.
    about: str = ""  # What it concerns, where that is not the thing at the key path.


@dataclass(frozen=True, slots=True)
class Related:
    """Another place that a finding concerns."""

    message: str
    line: int
    column: int
    end_line: int
    end_column: int
    span: Span = field(default=Span(0, 0), repr=False, compare=False)  # Internal, as in Finding.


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
    # The rest is internal.
    fix: Fix | None = field(default=None, repr=False, compare=False)
    about: str = field(default="", repr=False, compare=False)
    at: KeyPath = field(default=(), repr=False, compare=False)
    span: Span = field(default=Span(0, 0), repr=False, compare=False)  # In the tidied text.

    @property
    def identity(self) -> tuple[str, str]:
        """Identifies the finding even after its line, wording or figures have changed."""
        return self.rule, self.about
