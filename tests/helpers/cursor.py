"""A text with `‸` where the cursor stands."""

from undo_author.assist.buffer import Buffer
from undo_author.document.settings import Settings


def cursor(text, after=None):
    """The buffer and the offset. `after` is the text that was there before."""
    earlier = None if after is None else Buffer("case.yaml", after, Settings())
    assert earlier is None or not earlier.is_broken
    return Buffer("case.yaml", text.replace("‸", ""), Settings(), earlier), text.index("‸")


def rows_at(buffer, spans):
    """The line of each span, with the span in «»."""
    return [
        (buffer.text[:start].rpartition("\n")[2] + f"«{buffer.text[start:end]}»").strip()
        for start, end in spans
    ]
