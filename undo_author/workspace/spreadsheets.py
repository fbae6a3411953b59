"""A case to sheets, a new case from sheets, and the sheets' changes merged into a case."""

from collections.abc import Mapping
from pathlib import Path

from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Choice
from undo_author.edit.overwriting import lost_by_replacing
from undo_author.format.writing.outline import outline_of
from undo_author.format.writing.yaml_text import SCHEMA_FILE, SCHEMA_LINE
from undo_author.model import limits
from undo_author.sheets.files import exported_files
from undo_author.sheets.importing import Imported, imported, merged_into
from undo_author.sheets.losses import losses
from undo_author.sheets.remarks import Remark
from undo_author.support.actions import how
from undo_author.support.files import STANDARD_STREAM, read_at_most, title_from, typed
from undo_author.support.words import counted, listed
from undo_author.views.merge import merge_blocks
from undo_author.workspace import answer
from undo_author.workspace.answer import Answer, Blocked, Notice, Write
from undo_author.workspace.following import follow
from undo_author.workspace.readiness import require_draft

_MOST_REMARKS = 50


def export(document: Document, output: str, scenes: bool) -> Answer:
    """`output` names a workbook, or a folder for CSV files."""
    if lost := losses(document):
        raise Blocked(answer.obstacles(document, lost))
    draft = require_draft(document)
    files, sheets = exported_files(output, outline_of(draft, draft.unread), scenes)
    folder = "" if Path(output) in files else output
    yield from (Write(str(path), content, folder=folder) for path, content in files.items())
    yield answer.written(output, f", with {sheets} {'CSV files' if folder else 'sheets'}")


def case_from(source: Path, encoding: str | None, output: Path, flat: bool) -> Answer:
    found, notes = read_sheets(source, encoding, for_merge=False)
    yield from notes
    is_file = str(output) != STANDARD_STREAM
    new = found.document(flat, SCHEMA_LINE * (is_file and (output.parent / SCHEMA_FILE).is_file()))
    old = read_at_most(output, limits.BYTES + 1) if is_file and output.is_file() else b""
    if old and (lost := "; ".join(lost_by_replacing(Document("", old), new, found.base()))):
        merge = how("merge", case=typed(output))
        yield Notice("warning", f"replacing {output} loses {lost}. To merge instead, {merge}.")
    yield Write(str(output), new.data)
    piles = {"story": "stories", "clue": "clues", "fate": "fates", "fact": "facts"}
    cards = listed(counted(len(found.outline.get(p, ())), noun) for noun, p in piles.items())
    yield answer.written(output, f", with {cards}")


def merge(
    document: Document,
    source: Path,
    encoding: str | None,
    prefer: Choice | None,
    chosen: Mapping[str, Choice],
    prose: bool,
) -> Answer:
    """`chosen` settles conflicts by their ids, and `prefer` settles all others."""
    require_draft(document)
    found, notes = read_sheets(source, encoding, for_merge=True)
    yield from notes
    outcome = merged_into(document, found, prefer, chosen)
    view = answer.View(list(merge_blocks(outcome)))
    if outcome.after is None:
        raise Blocked(view)
    followed = follow(document, outcome.after, prose, *outcome.merged.renamings)
    yield from (answer.rewritten(document, followed.document), view, *followed.parts())


def read_sheets(
    source: Path, encoding: str | None, for_merge: bool
) -> tuple[Imported, list[Notice]]:
    """Return what the sheets hold, and notes on it. Raises Blocked if they have errors."""
    found = imported(source, encoding, title_from(source.resolve()), for_merge)
    notes = [Notice("note", text) for text in _texts(found.remarks.notes)]
    if errors := found.remarks.errors:
        these = "this error" if len(errors) == 1 else "these errors"
        advice = Notice("advice", f"Nothing was written. Mend {these}, and import again.")
        raise Blocked(*notes, *answer.errors(_texts(errors)), advice)
    return found, notes


def _texts(remarks: list[Remark]) -> list[str]:
    texts = [f"{place}: {message}" if place else message for place, message in remarks]
    if len(texts) > _MOST_REMARKS:
        texts[_MOST_REMARKS:] = [f"There are {len(texts) - _MOST_REMARKS:,} more."]
    return texts
