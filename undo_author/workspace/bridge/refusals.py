"""Why a job was not done, and where to mend that."""

from collections.abc import Sequence
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace import answer
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.wording import Wording


class Cause(NamedTuple):
    message: str
    path: Path | None = None  # The place to mend, where that is in the case.


class Refusal(NamedTuple):
    message: str
    field: Path | None = None
    causes: Sequence[Cause] = ()


def refusal_of(error: UndoAuthorError | answer.Blocked, document: Document | None) -> Refusal:
    wording = Wording(document)
    if not isinstance(error, answer.Blocked):
        return Refusal(wording.sentence(str(error)), list(error.path) or None)
    causes = []
    for part in error.parts:
        if isinstance(part, answer.Notice):
            causes.append(Cause(wording.sentence(part.text), list(part.path) or None))
        elif isinstance(part, answer.Errors):
            in_case = document is not None and part.path == document.path
            for finding in part.findings:
                message = wording.of_finding(finding)[0]
                causes.append(Cause(message, list(finding.at) if in_case else None))
    return Refusal("The case is not ready for this yet.", causes=causes)
