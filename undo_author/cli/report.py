from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import (
    FontOption,
    LanguageOption,
    Paper,
    PaperOption,
    PathsArgument,
    PlayedOnOption,
    SkillOption,
)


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
    manuscript: Annotated[
        bool,
        typer.Option("--manuscript", help="No figures: all the prose in order, for an editor."),
    ] = False,
    playtests: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LOG", help="Add what these games showed: a file or folder. Repeatable."
        ),
    ] = None,
    played_on: PlayedOnOption = None,
    skill: SkillOption = None,
    paper: PaperOption = Paper.A4,
    fonts: FontOption = None,
    language: LanguageOption = None,
) -> None:
    """Write a report: scores, odds, routes, the fact graph and the findings.

    With several cases it opens with a comparison.

    \b
    Example:
      undo-author report my-case.yaml -o report.pdf
      undo-author report my-case.yaml --manuscript -o manuscript.pdf
      undo-author report cases --spoiler-free -o catalogue.html
    """
    from undo_author.cli.language import in_language
    from undo_author.cli.loading import show_errors
    from undo_author.cli.notices import mention_errors, say_written, warn
    from undo_author.cli.playtests import read_logs, refuse_two_from_stdin
    from undo_author.document.settings import Flags, typed_skill
    from undo_author.output.report import report_writer
    from undo_author.output.terminal import show_error
    from undo_author.project.discovery import open_cases
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_own_input, write_whole
    from undo_author.views.report import Scope, report_parts

    if notes and spoiler_free:
        raise UndoAuthorError("notes give the case away, so --notes cannot go with --spoiler-free")
    if playtests and spoiler_free:
        raise UndoAuthorError(
            "games give the case away, so --playtests cannot go with --spoiler-free"
        )
    if manuscript and (spoiler_free or playtests or skill):
        raise UndoAuthorError(
            "a manuscript is all the prose and no figures, so --manuscript cannot go with "
            "--spoiler-free, --playtests or --skill"
        )
    refuse_two_from_stdin([*(paths or []), *playtests, *(played_on or [])] if playtests else [])
    write = report_writer(output, paper, fonts or ())
    cases, failures, empty_folders = open_cases(paths or ["."], Flags(skill=typed_skill(skill)))
    warn(empty_folders)
    for failure in failures:
        show_error(failure)
    if not cases:
        raise typer.Exit(2)
    refuse_own_input(output, (case.path for case in cases))
    source, cases = cases[0], [in_language(case, language) for case in cases]
    if manuscript:
        from undo_author.cli.manuscript import write_manuscript

        status = write_manuscript(cases, output, notes, paper, fonts or ())
        raise typer.Exit(2 if failures else status)
    if playtests and len(cases) > 1:
        raise UndoAuthorError("games belong to one case, so name just that one with --playtests")
    results, lacks_logs = None, False
    if playtests and source.figures:
        results, lacks_logs = read_logs(source.figures, playtests, played_on or [])
        results = results.told_of(cases[0].context.case)
        refuse_own_input(output, results.paths)
    document, warnings = write(report_parts(cases, Scope(spoiler_free, notes, results)))
    write_whole(output, document)
    broken = [case for case in cases if case.figures is None]
    for case in [] if spoiler_free else cases:
        if case.figures is None:
            show_errors(case, case.obstacles)
        else:
            mention_errors(case)
    warnings += [f"{case.path} has errors, so the report has no figures for it" for case in broken]
    warn(warnings)
    say_written(output)
    raise typer.Exit(2 if failures or lacks_logs else int(bool(broken)))
