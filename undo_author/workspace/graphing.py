"""What depends on what, as text or as a picture."""

from undo_author.document.document import Document
from undo_author.output.graph import Request, graph_text
from undo_author.workspace.answer import Answer, Write, known_errors, warnings, written
from undo_author.workspace.readiness import require_draft


def graph(
    document: Document, output: str, format: str, focus: str | None, cards: bool, everything: bool
) -> Answer:
    text, cautions = graph_text(Request(require_draft(document), focus, cards, everything), format)
    yield from (Write(output, text.encode(errors="backslashreplace")), written(output))
    yield from (*warnings(cautions), *known_errors(document))
