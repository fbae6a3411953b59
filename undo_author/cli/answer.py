"""How a command that has a view gives its answer."""

from collections.abc import Callable, Iterable

from undo_author.output.json import json_text
from undo_author.output.terminal import show, write_document
from undo_author.output.text import block_lines
from undo_author.views.blocks import TextBlock


def answer(format: str, blocks: Iterable[TextBlock], document: Callable[[], object]) -> None:
    """Only the form that was asked for is worked out."""
    if format == "json":
        write_document(json_text(document()))
    elif format == "markdown":
        from undo_author.output.markdown import comment_text

        write_document(comment_text(blocks, depth=3))
    else:
        show(block_lines(blocks))
