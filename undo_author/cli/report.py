from itertools import chain
from pathlib import Path
from typing import Annotated

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import earlier_versions, flags
from undo_author.cli.options import (
    FontOption,
    LanguageOption,
    PaperOption,
    PathsArgument,
    PlayedOnOption,
    SkillOption,
    option,
    output_option,
    switch,
)
from undo_author.support import files
from undo_author.support.errors import refuse_if


def command(
    output: Annotated[Path, output_option("FILE", "A name ending in .pdf, .html or .md.")],
    paths: PathsArgument = None,
    spoiler_free: Annotated[
        bool,
        switch("--spoiler-free", "Only titles, counts, ranges and odds: safe to show to players."),
    ] = False,
    notes: Annotated[bool, switch("--notes", "Include the designer's notes.")] = False,
    manuscript: Annotated[
        bool, switch("--manuscript", "No figures: all the prose in order, for an editor.")
    ] = False,
    playtests: Annotated[
        list[str] | None,
        option("LOG", "Add what these games showed: a file or folder. Repeatable."),
    ] = None,
    played_on: PlayedOnOption = None,
    skill: SkillOption = None,
    paper: PaperOption = "a4",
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
    from undo_author.output.report import format_of
    from undo_author.project.discovery import open_cases
    from undo_author.workspace import answer, reporting

    for spoiler, is_given in (("notes", notes), ("playtests", playtests)):
        what = f"{spoiler.replace('playtests', 'games')} give the case away"
        refuse_if(
            spoiler_free and is_given, f"{what}, so --{spoiler} cannot go with --spoiler-free"
        )
    refuse_if(
        manuscript and (spoiler_free or playtests or skill),
        "a manuscript is all the prose and no figures, so --manuscript cannot go with "
        "--spoiler-free, --playtests or --skill",
    )
    format_of(output)
    earlier = earlier_versions(paths or [], playtests, played_on or []) if playtests else []
    cases, failures, empty_folders = open_cases(paths or ["."], flags(skill))
    said = [*answer.warnings(empty_folders), *answer.errors(failures)]
    said += [answer.Status(2)] if failures else []
    files.refuse_own_input(output, (case.path for case in cases))
    wrong = "games belong to one case, so name just that one with --playtests"
    refuse_if(playtests and len(cases) > 1, wrong)
    tag = typed.language(language)
    order = reporting.ReportOrder(output, paper, fonts or (), tag, notes, spoiler_free)
    if cases and manuscript:
        deliver(chain(said, reporting.manuscript(cases, order)))
    deliver(chain(said, reporting.report(cases, order, playtests or [], earlier) if cases else ()))
