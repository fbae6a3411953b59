from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import (
    STDOUT,
    DiffOption,
    ForceOption,
    Layout,
    LayoutOption,
    title_from,
)
from undo_author.support.files import typed

if TYPE_CHECKING:
    from undo_author.sheets.importing import Imported
    from undo_author.sheets.remarks import Remark

_MOST_SHOWN = 50


class Side(StrEnum):
    CASE = "case"
    SHEETS = "sheets"


def command(
    source: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="An .xlsx or .ods workbook, or a folder of CSV files."),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="CASE", help="A case file to make, or - for standard output."
        ),
    ] = None,
    into: Annotated[
        str | None,
        typer.Option(metavar="CASE", help="A case file to merge the sheets' changes into."),
    ] = None,
    prefer: Annotated[
        Side | None, typer.Option(help="With --into: which wins where both changed one value.")
    ] = None,
    layout: LayoutOption = Layout.NESTED,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The encoding of CSV files that are not Unicode, such as windows-1251 or "
            "mac-roman. The default is a guess.",
        ),
    ] = None,
    force: ForceOption = False,
    diff: DiffOption = False,
) -> None:
    """Make a case file from a spreadsheet, or merge one into it.

    Sheets and columns are found by their names, which are those that `export` writes. The case
    may be unfinished: `check` then says what it lacks. --into takes over what was changed in the
    sheets since their export, and keeps the file's comments and its own changes.

    \b
    Example:
      undo-author import my-case.xlsx --into my-case.yaml
      undo-author import my-sheets.xlsx -o new-case.yaml
    """
    from undo_author.support.errors import UndoAuthorError

    if (output is None) == (into is None):
        raise UndoAuthorError("give either -o CASE, to make a case file, or --into CASE, to merge")
    if into is not None:
        _merge(source, encoding, into, prefer, diff)
    elif prefer:
        raise UndoAuthorError("--prefer needs --into")
    elif output is not None:
        _make(source, encoding, output, layout, force, diff)


def _read(source: Path, encoding: str | None, for_merge: bool) -> "Imported":
    from undo_author.output.terminal import write
    from undo_author.sheets.importing import imported

    found = imported(source, encoding, title_from(source.resolve()), for_merge)
    _show("note", "bold cyan", found.remarks.notes)
    _show("error", "bold red", found.remarks.errors)
    if count := len(found.remarks.errors):
        errors = "this error" if count == 1 else "these errors"
        write(f"Nothing was written. Mend {errors}, and import again.\n", stderr=True)
        raise typer.Exit(1)
    return found


def _make(
    source: Path, encoding: str | None, output: Path, layout: Layout, force: bool, diff: bool
) -> None:
    from undo_author.cli.notices import say_written, warn
    from undo_author.document.document import Document
    from undo_author.edit.overwriting import lost_by_replacing
    from undo_author.format.writing.yaml_text import SCHEMA_FILE, SCHEMA_LINE
    from undo_author.model import limits
    from undo_author.output.patch import show_patch
    from undo_author.output.terminal import write_document
    from undo_author.sheets.files import source_files
    from undo_author.support.files import (
        read_at_most,
        refuse_existing,
        refuse_own_input,
        write_whole,
    )
    from undo_author.support.words import counted, listed

    refuse_own_input(output, source_files(source))
    refuse_existing(output, force or diff)
    found = _read(source, encoding, for_merge=False)
    has_schema = str(output) != STDOUT and (output.parent / SCHEMA_FILE).is_file()
    new = found.document(layout is Layout.FLAT, SCHEMA_LINE * has_schema)
    if str(output) == STDOUT:
        write_document(new.text)
        return
    old = Document(str(output), read_at_most(output, limits.BYTES + 1) if output.is_file() else b"")
    if old.text and (lost := list(lost_by_replacing(old, new, found.base()))):
        keep = f"To merge instead, use --into {typed(output)}."
        warn([f"replacing {output} loses {'; '.join(lost)}. {keep}"])
    if diff:
        show_patch(str(output), old.data, new.data)
        return
    write_whole(output, new.data)
    piles = {"story": "stories", "clue": "clues", "fate": "fates", "fact": "facts"}
    cards = listed(counted(len(found.outline.get(p, ())), noun) for noun, p in piles.items())
    next_step = f"See whether it is sound: undo-author check {typed(output)}"
    say_written(output, f", with {cards}", next_step)


def _merge(source: Path, encoding: str | None, into: str, prefer: Side | None, diff: bool) -> None:
    from undo_author.cli.loading import open_draft
    from undo_author.cli.saving import save
    from undo_author.edit.merging.names import OURS, THEIRS
    from undo_author.output.terminal import show
    from undo_author.output.text import block_lines
    from undo_author.sheets.importing import merged_into
    from undo_author.views.merge import merge_blocks

    document = open_draft(into)
    winner = {Side.CASE: OURS, Side.SHEETS: THEIRS, None: None}[prefer]
    outcome = merged_into(document, _read(source, encoding, for_merge=True), winner)
    lines = block_lines(merge_blocks(outcome))
    if outcome.after is None:
        show(lines, stderr=diff or into == STDOUT)
        raise typer.Exit(1)
    save(into, document, outcome.after, diff, lines)


def _show(kind: str, colour: str, remarks: "list[Remark]") -> None:
    from undo_author.output.terminal import one_line, show

    texts = [f"{place}: {message}" if place else message for place, message in remarks]
    if len(texts) > _MOST_SHOWN:
        texts[_MOST_SHOWN:] = [f"There are {len(texts) - _MOST_SHOWN:,} more."]
    show([[(kind, colour), (f": {one_line(text)}", "")] for text in texts], stderr=True)
