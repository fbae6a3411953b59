"""`report --manuscript`."""

from collections.abc import Sequence
from pathlib import Path

from undo_author.cli.loading import show_errors
from undo_author.cli.notices import mention_errors, say_written, warn
from undo_author.document.document import Document
from undo_author.output.manuscript import manuscript_writer
from undo_author.support.files import write_whole
from undo_author.views.manuscript import manuscript
from undo_author.words.catalogue import Words


def write_manuscript(
    cases: list[Document], output: Path, notes: bool, paper: str, fonts: Sequence[Path]
) -> int:
    """The exit status: as for a report, 1 where a case is not a game yet."""
    drafts = [case.draft for case in cases if case.draft]
    for case in cases:
        if case.draft is None:
            show_errors(case, case.obstacles)
        else:
            mention_errors(case)
    if drafts:
        write = manuscript_writer(output, paper, fonts)
        document, warnings = write([manuscript(d, Words.of(d), notes) for d in drafts])
        write_whole(output, document)
        warn(warnings)
        say_written(output)
    return int(any(case.case is None for case in cases))
