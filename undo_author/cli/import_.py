from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import STDOUT, ForceOption, Layout, LayoutOption, title_from
from undo_author.support.files import typed

if TYPE_CHECKING:
    from undo_author.sheets.remarks import Remark

_MOST_SHOWN = 50


def command(
    source: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="An .xlsx or .ods workbook, or a folder of CSV files."),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="CASE", help="The case file, or - for standard output."
        ),
    ],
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
) -> None:
    """Make a case file from a spreadsheet.

    Sheets and columns are found by their names, which are those that `export` writes. The case
    may be unfinished: `check` then says what it lacks.

    \b
    Example:
      undo-author import my-case.xlsx -o my-case.yaml --force
    """
    from undo_author.cli.notices import say_written
    from undo_author.format.reader import read
    from undo_author.format.writing.outline import nested
    from undo_author.format.writing.yaml_text import SCHEMA_FILE, SCHEMA_LINE, yaml_text
    from undo_author.output.terminal import write, write_document
    from undo_author.sheets.files import sheets_in, source_files
    from undo_author.sheets.from_sheets import outline_from
    from undo_author.sheets.remarks import Remarks
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_existing, refuse_own_input, write_whole
    from undo_author.support.words import counted, listed

    refuse_own_input(output, source_files(source))
    refuse_existing(output, force)
    remarks = Remarks()
    outline = outline_from(sheets_in(source, encoding), title_from(source.resolve()), remarks)
    _show("note", "bold cyan", remarks.notes)
    _show("error", "bold red", remarks.errors)
    if remarks.errors:
        errors = "this error" if len(remarks.errors) == 1 else "these errors"
        write(f"Nothing was written. Mend {errors}, and import again.\n", stderr=True)
        raise typer.Exit(1)
    text = yaml_text(outline if layout is Layout.FLAT else nested(outline))
    reading = read(text.encode())
    if reading.draft is None:
        cause = reading.faults[0].problem.message
        raise UndoAuthorError(f"{source} is beyond the limits of a case file. {cause}")
    if str(output) == STDOUT:
        write_document(text)
        return
    has_schema = (output.parent / SCHEMA_FILE).is_file()
    write_whole(output, (SCHEMA_LINE * has_schema + text).encode())
    piles = {"story": "stories", "clue": "clues", "fate": "fates", "fact": "facts"}
    cards = listed(counted(len(outline.get(pile, ())), noun) for noun, pile in piles.items())
    next_step = f"See whether it is sound: undo-author check {typed(output)}"
    say_written(output, f", with {cards}", next_step)


def _show(kind: str, colour: str, remarks: "list[Remark]") -> None:
    from undo_author.output.terminal import one_line, show

    texts = [f"{place}: {message}" if place else message for place, message in remarks]
    if len(texts) > _MOST_SHOWN:
        texts[_MOST_SHOWN:] = [f"There are {len(texts) - _MOST_SHOWN:,} more."]
    show([[(kind, colour), (f": {one_line(text)}", "")] for text in texts], stderr=True)
