from pathlib import Path
from typing import Annotated, Literal

import typer

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import (
    DiffOption,
    ForceOption,
    LayoutOption,
    ProseOption,
    argument,
    option,
    output_option,
)
from undo_author.support import files
from undo_author.support.errors import refuse_if


def command(
    source: Annotated[
        Path, argument("FILE", "An .xlsx or .ods workbook, or a folder of CSV files.")
    ],
    output: Annotated[
        Path | None, output_option("CASE", "A case file to make, or - for standard output.")
    ] = None,
    into: Annotated[
        str | None, option("CASE", "A case file to merge the sheets' changes into.")
    ] = None,
    prefer: Annotated[
        Literal["case", "sheets"] | None,
        typer.Option(help="With --into: which side wins the conflicts."),
    ] = None,
    choose: Annotated[
        list[str] | None,
        option("NAME=SIDE", "With --into: settle one conflict, by case, sheets or both."),
    ] = None,
    layout: LayoutOption = "nested",
    encoding: Annotated[
        str | None,
        option(
            "NAME",
            "The encoding of CSV files that are not Unicode, such as windows-1251 or "
            "mac-roman. The default is a guess.",
        ),
    ] = None,
    force: ForceOption = False,
    prose: ProseOption = False,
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
    from undo_author.sheets.files import source_files
    from undo_author.workspace.spreadsheets import case_from, merge

    wrong = "give either -o CASE, to make a case file, or --into CASE, to merge"
    refuse_if((output is None) == (into is None), wrong)
    if output is None:
        chosen = dict(map(typed.choice, choose or ()))
        answer = merge(opened(into or ""), source, encoding, prefer, chosen, prose)
        deliver(answer, diff=diff, piped=into == "-")
    refuse_if(prefer, "--prefer needs --into")
    refuse_if(prose, "--prose needs --into")
    refuse_if(choose, "--choose needs --into")
    files.refuse_own_input(output, source_files(source))
    files.refuse_existing(output, force or diff)
    then = f"See whether it is sound: undo-author check {files.typed(output)}"
    deliver(case_from(source, encoding, output, layout == "flat"), then, diff)
