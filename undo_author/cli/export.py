from pathlib import Path
from typing import Annotated

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import CaseArgument, ForceOption, output_option, switch
from undo_author.support import files


def command(
    case: CaseArgument,
    output: Annotated[str, output_option("FILE", "An .xlsx workbook, or a folder for CSV files.")],
    scenes: Annotated[
        bool, switch("--scenes", "Put each story with its clue, options and fates in one row.")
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
    from undo_author.project.outputs import refuse_case
    from undo_author.workspace.answer import Write
    from undo_author.workspace.spreadsheets import export

    document = opened(case)
    parts = list(export(document, output, scenes))
    for path in (Path(part.path) for part in parts if isinstance(part, Write)):
        files.refuse_own_input(path, [document.path])
        refuse_case(path)
        files.refuse_existing(path, force)
    into = "CASE" if case == "-" else files.typed(document.path)
    deliver(parts, f"To bring it back: undo-author import {files.typed(output)} --into {into}")
