"""Lint and score cases for the card game Undo.

The names in `__all__` are public and keep working in later releases. Every module below this one
is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from undo_author.api import CaseError, Score, check, graph, load, score
    from undo_author.model.case import Case
    from undo_author.model.finding import Finding
    from undo_author.support.errors import UndoAuthorError

__version__ = "0.1.0"
__all__ = [
    "Case",
    "CaseError",
    "Finding",
    "Score",
    "UndoAuthorError",
    "check",
    "graph",
    "load",
    "score",
]


def __getattr__(name: str) -> object:
    """Load the library on first use, so that the command line starts without it."""
    if name not in __all__:
        raise AttributeError(f"module 'undo_author' has no attribute {name!r}")
    from undo_author import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
