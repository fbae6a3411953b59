from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument, ForceOption
from undo_author.support.files import typed


def command(
    case: CaseArgument,
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="FILE", help="An .xlsx workbook, or a folder for CSV files."
        ),
    ],
    scenes: Annotated[
        bool,
        typer.Option(
            "--scenes", help="Put each story with its clue, options and fates in one row."
        ),
    ] = False,
    force: ForceOption = False,
) -> None:
    """Write a case as a spreadsheet, with a sheet for each pile.

    The case may be unfinished. `import --into` merges what was changed there back into it.

    \b
    Example:
      undo-author export my-case.yaml -o my-case.xlsx
      undo-author export my-case.yaml -o my-case-csv --scenes
    """
    from undo_author.cli.loading import stop
    from undo_author.cli.notices import say_written
    from undo_author.format.writing.outline import outline_of
    from undo_author.project.discovery import open_file
    from undo_author.project.outputs import refuse_case
    from undo_author.sheets.files import exported_files
    from undo_author.sheets.losses import losses
    from undo_author.support.files import (
        refuse_existing,
        refuse_own_input,
        write_folder,
        write_whole,
    )

    document = open_file(case)
    if (lost := losses(document)) or document.draft is None:
        stop(document, lost)
    files, sheets = exported_files(
        output, outline_of(document.draft, document.draft.unread), scenes
    )
    for path in files:
        refuse_own_input(path, [document.path])
        refuse_case(path)
        refuse_existing(path, force)
    if is_folder := Path(output) not in files:
        write_folder(Path(output), files.items())
    else:
        write_whole(Path(output), files[Path(output)])
    what = f"{sheets} {'CSV files' if is_folder else 'sheets'}"
    into = "CASE" if case == "-" else typed(document.path)
    back = f"To bring it back: undo-author import {typed(output)} --into {into}"
    say_written(output, f", with {what}", back)
