"""How sound a case must be for a job. Each function raises Blocked where it is not."""

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
from undo_author.model.case import Draft
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace.answer import Blocked, obstacles


def require_draft(document: Document) -> Draft:
    """The cards of a file that can be read as a case, however unfinished."""
    if document.draft is None:
        raise Blocked(obstacles(document, document.obstacles))
    return document.draft


def require_game(document: Document) -> Figures:
    """The figures of a case whose game is defined."""
    if document.figures is None:
        raise Blocked(obstacles(document, document.obstacles))
    return document.figures


def require_sound_facts(document: Document) -> Figures:
    """As `require_game`, for an answer that rests on what players know."""
    figures = require_game(document)
    if figures.case.facts_are_sound:
        return figures
    if errors := document.obstacles:
        raise Blocked(obstacles(document, errors))
    raise UndoAuthorError(f"the facts of {document.path} have an ignored error; mend it first")
