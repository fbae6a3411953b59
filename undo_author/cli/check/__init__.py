"""`undo-author check`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from undo_author.cli.options import PathsArgument, option, output_option, switch

Format = Literal["text", "concise", "json", "github", "sarif", "junit", "gitlab"]
_BY_SUFFIX: dict[str, Format] = {".json": "json", ".sarif": "sarif", ".xml": "junit"}


def command(
    paths: PathsArgument = None,
    strict: Annotated[bool | None, switch("--strict/--no-strict", "Fail on warnings too.")] = None,
    hints: Annotated[bool, switch("--hints", "Also show hints. They never fail a run.")] = False,
    fix: Annotated[bool, switch("--fix", "Mend what cannot change your meaning.")] = False,
    unsafe_fixes: Annotated[
        bool, switch("--unsafe-fixes", "With --fix or --diff: also mend by guessing.")
    ] = False,
    diff: Annotated[bool, switch("--diff", "Show what --fix would do; change nothing.")] = False,
    watch: Annotated[bool, switch("--watch", "Check again on every save, until Ctrl-C.")] = False,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="Text, unless -o names a .json, .sarif or .xml file."),
    ] = None,
    output: Annotated[
        Path | None, output_option("FILE", "Write the format there; show text.")
    ] = None,
    select: Annotated[list[str] | None, option("RULES", "Run only these rules: a,b,c.")] = None,
    ignore: Annotated[list[str] | None, option("RULES", "Switch these rules off: a,b,c.")] = None,
    config: Annotated[Path | None, option("FILE", "Use this configuration for every case.")] = None,
    stdin_filename: Annotated[
        str | None, option("PATH", "The name for what comes through `-`.")
    ] = None,
    only_cases: Annotated[
        bool, switch("--only-cases", "Pass over named files that are no cases, as in a folder.")
    ] = False,
) -> None:
    """Find the mistakes in cases, and give their score range.

    Exits with 0 when all is well, 1 when a case has an error, and 2 when something could not be
    checked.

    \b
    Example:
      undo-author check my-case.yaml
      undo-author check --strict --hints cases
      undo-author check --fix my-case.yaml
    """
    from undo_author.cli.check.run import Request, keep_checking, run
    from undo_author.document.settings import Flags, rule_names

    selected = None if select is None else rule_names(select, "--select: ")
    request = Request(
        paths=paths or ["-" if stdin_filename else "."],
        flags=Flags(selected, rule_names(ignore or [], "--ignore: "), strict, hints),
        config=config,
        only_cases=only_cases,
        stdin_name=stdin_filename,
        format=output_format or _BY_SUFFIX.get(output.suffix.lower() if output else "", "text"),
        output=output,
        fix=fix,
        unsafe=unsafe_fixes,
        diff=diff,
    )
    request.refuse_contradictions(watch)
    if watch:
        keep_checking(request)
    raise typer.Exit(run(request).status)
