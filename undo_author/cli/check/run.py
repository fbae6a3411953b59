"""One run of `check`: find, mend, check, report."""

import os
from pathlib import Path

from undo_author.cli.check.fix import mend_files
from undo_author.cli.check.request import Format, Request
from undo_author.document.results import CaseResult
from undo_author.output.check import concise_lines, full_lines, tally_lines
from undo_author.output.terminal import plain, show, show_error, with_progress, write_document
from undo_author.project.batch import check_files
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import refuse_own_input, write_whole
from undo_author.support.words import counted, listed


def run(request: Request) -> int:
    """Returns the exit status."""
    found = request.discover()
    files, failures = found.files, found.failures
    if request.output:
        refuse_own_input(request.output, [*(file.path for file in files), *found.config_files])
    if request.fix or request.diff:
        files = mend_files(request, files, failures)
    results, passed_over = [], 0
    for outcome in with_progress(check_files(files), len(files), "Checking"):
        if isinstance(outcome, CaseResult):
            results.append(outcome)
        elif outcome is None:
            passed_over += 1
        elif str(outcome) not in failures:
            failures.append(str(outcome))
    if not (results or failures or request.only_cases):
        failures.append(_nothing_found(request, passed_over))
    try:
        _report(request, results, failures, passed_over)
    except UndoAuthorError as error:
        failures.append(str(error))
    for failure in failures:
        show_error(failure)
    return 2 if failures else int(any(result.fails for result in results))


def _nothing_found(request: Request, passed_over: int) -> str:
    where = "this folder" if request.paths == ["."] else listed(request.paths, "or")
    if passed_over:
        why = f"{counted(passed_over, 'YAML file')} there without `stories`, `clues` or `fates`"
        return f"no case found in {where}: {why}"
    return f"no case found in {where}: a case is a .yaml or .yml file. `undo-author new` writes one"


def _report(
    request: Request, results: list[CaseResult], failures: list[str], passed_over: int
) -> None:
    tally = list(tally_lines(results, passed_over, request.fix, request.unsafe, bool(failures)))
    text = [*full_lines(results), *tally]
    # Standard output may already carry a diff, or the mended text of standard input.
    is_taken = request.diff or (request.fix and "-" in request.paths)
    if request.diff:
        show(tally, stderr=True)
    elif request.output or is_taken or request.format is Format.TEXT:
        show(text, stderr=is_taken)
    elif request.format is Format.CONCISE:
        show(concise_lines(results))
        show(tally, stderr=True)
    elif request.format is Format.GITHUB:
        from undo_author.output.ci import github

        write_document(github.annotations(results) + github.defused(plain(text)))
    else:
        write_document(_document(request.format, results, failures))
    if request.output:
        is_text = request.format is Format.TEXT
        document = plain(text) if is_text else _document(request.format, results, failures)
        write_whole(request.output, document.encode("utf-8", "backslashreplace"))
    if request.format is Format.GITHUB:
        _append_job_summary(results)


def _document(output_format: Format, results: list[CaseResult], failures: list[str]) -> str:
    from undo_author.output.ci import github, gitlab, junit, sarif
    from undo_author.output.json import json_text
    from undo_author.views.json.check import document

    return {
        Format.CONCISE: lambda: plain(concise_lines(results)),
        Format.JSON: lambda: json_text(document(results)),
        Format.GITHUB: lambda: github.annotations(results),
        Format.SARIF: lambda: sarif.sarif(results, failures),
        Format.JUNIT: lambda: junit.junit(results, failures),
        Format.GITLAB: lambda: gitlab.code_quality(results),
    }[output_format]()


def _append_job_summary(results: list[CaseResult]) -> None:
    from undo_author.output.ci.github import job_summary

    if results and (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        with Path(name).open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(job_summary(results))
