from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import FontOption, Paper, PaperOption, PathsArgument

if TYPE_CHECKING:
    from undo_author.document.document import Document

_EXTENSIONS = (".pdf", ".html", ".htm", ".md", ".markdown")


def command(
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help="A name ending in .pdf, .html or .md."),
    ],
    paths: PathsArgument = None,
    spoiler_free: Annotated[
        bool,
        typer.Option(
            "--spoiler-free", help="Only titles, counts, ranges and odds: safe to show to players."
        ),
    ] = False,
    notes: Annotated[bool, typer.Option("--notes", help="Include the designer's notes.")] = False,
    paper: PaperOption = Paper.A4,
    fonts: FontOption = None,
) -> None:
    """Write a report: scores, odds, routes, the fact graph and the findings.

    With several cases it opens with a comparison.

    \b
    Example:
      undo-author report my-case.yaml -o report.pdf
      undo-author report cases --spoiler-free -o catalogue.html
    """
    from undo_author.cli.loading import show_errors
    from undo_author.cli.notices import say_written, warn
    from undo_author.output.report.content import Scope, report_parts
    from undo_author.output.typst import Typesetter
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_own_input, write_whole

    extension = output.suffix.lower()
    if extension not in _EXTENSIONS:
        raise UndoAuthorError(f"cannot tell a format from {output}; end it in .pdf, .html or .md")
    if notes and spoiler_free:
        raise UndoAuthorError("notes give the case away, so --notes cannot go with --spoiler-free")
    typesetter = Typesetter(fonts or ()) if extension == ".pdf" else None
    cases, all_were_read = _open_cases(paths or ["."])
    refuse_own_input(output, (case.path for case in cases))
    parts = report_parts(cases, Scope(spoiler_free, notes))
    if typesetter:
        from undo_author.output.pdf import pdf_bytes

        document, warnings = pdf_bytes(parts, paper, typesetter)
    elif extension.startswith(".htm"):
        from undo_author.output.html import html_text

        page, warnings = html_text(parts)
        document = page.encode()
    else:
        from undo_author.output.report.as_markdown import markdown_text

        document, warnings = markdown_text(parts).encode(), []
    write_whole(output, document)
    broken = [case for case in cases if case.figures is None]
    for case in [] if spoiler_free else broken:
        show_errors(case, case.obstacles)
    warnings += [f"{case.path} has errors, so the report has no figures for it" for case in broken]
    warn(warnings)
    say_written(output)
    raise typer.Exit(int(bool(broken)) if all_were_read else 2)


def _open_cases(paths: list[str]) -> tuple[list["Document"], bool]:
    """The cases, and whether every path could be read. One that cannot be stops no other."""
    from undo_author.output.terminal import show_error
    from undo_author.project.discovery import Discovery
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.words import listed

    found = Discovery().search(paths)
    cases: list[Document] = []
    failures = found.failures
    for file in found.files:
        try:
            cases += filter(None, [file.open()])
        except UndoAuthorError as error:
            failures.append(str(error))
    if not cases and not failures:
        failures.append(f"no case found in {listed(paths)}")
    for failure in failures:
        show_error(failure)
    if not cases:
        raise typer.Exit(2)
    return cases, not failures
