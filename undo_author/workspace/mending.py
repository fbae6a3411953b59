"""The findings' own fixes, applied to a whole case."""

from undo_author.document.document import Document
from undo_author.edit.fixes import mend
from undo_author.support.actions import how
from undo_author.support.words import counted
from undo_author.workspace.answer import Answer, Notice, Write


def mended(document: Document, unsafe: bool) -> Answer:
    """`unsafe` also takes the fixes that guess."""
    done, path = mend(document, unsafe), document.path
    if done and done.is_blocked:
        cause = f"{how('fix')} cannot mend all of its syntax errors"
        yield Notice("advice", f"{path} is left as it is: {cause}.")
    elif done:
        yield Write(path, done.data, document.data)
        yield Notice("written", f"Mended {counted(done.findings, 'finding')} in {path}.")
