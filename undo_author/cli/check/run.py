"""One run of `check`: find, mend, check, report."""

import sys
from pathlib import Path
from typing import NamedTuple

from undo_author.cli.check import Format
from undo_author.cli.deliver import Delivery
from undo_author.document.results import CaseResult
from undo_author.document.settings import Flags
from undo_author.output import terminal
from undo_author.output.check import check_document, concise_lines, full_lines, tally_lines
from undo_author.project.batch import Run, check_files
from undo_author.project.discovery import CaseFile, Discovery, nothing_found
from undo_author.project.watching import watch
from undo_author.support.errors import UndoAuthorError, refuse_if
from undo_author.support.files import refuse_own_input, write_whole
from undo_author.workspace.answer import Write, warnings


class Request(NamedTuple):
    paths: list[str]
    flags: Flags
    config: Path | None
    only_cases: bool
    stdin_name: str | None
    format: Format
    output: Path | None
    fix: bool
    unsafe: bool
    diff: bool

    def refuse_contradictions(self, watch: bool) -> None:
        piped = "-" in self.paths
        for is_wrong, message in (
            (self.unsafe and not (self.fix or self.diff), "--unsafe-fixes needs --fix or --diff"),
            (watch and piped, "--watch needs files, and cannot watch standard input"),
            (
                self.fix and not self.diff and piped and len(self.paths) > 1,
                "--fix prints the mended text for `-`, so name no other path beside it",
            ),
            (
                self.diff and (self.output or self.format not in ("text", "concise")),
                "--diff prints the changes in place of a report, so leave out --format and -o",
            ),
        ):
            refuse_if(is_wrong, message)

    def discover(self) -> Discovery:
        discovery = Discovery(self.flags, self.config, self.only_cases, self.stdin_name)
        return discovery.search(self.paths)


def run(request: Request) -> Run:
    found = request.discover()
    files, failures = found.files, found.failures
    if request.output:
        refuse_own_input(request.output, [*(file.path for file in files), *found.config_files])
    if request.fix or request.diff:
        files = [_mended(request, file, failures) for file in files]
    done = Run.of(terminal.with_progress(check_files(files), len(files), "Checking"), failures)
    if not (done.results or done.failures or request.only_cases):
        done.failures.append(nothing_found(request.paths, done.passed_over))
    try:
        _report(request, *done)
    except UndoAuthorError as error:
        done.failures.append(str(error))
    if done.results:
        Delivery().take(warnings(found.folders_without(result.path for result in done.results)))
    for failure in done.failures:
        terminal.show_error(failure)
    return done


def keep_checking(request: Request) -> None:
    def check() -> list[CaseResult]:
        if sys.stdout.isatty():
            terminal.console().clear()
        try:
            results = run(request).results
        except UndoAuthorError as error:
            results = []
            terminal.show_error(str(error))
        terminal.write("Watching for changes. Ctrl-C stops.\n", stderr=True)
        return results

    watch(request.discover, check)


def _mended(request: Request, file: CaseFile, failures: list[str]) -> CaseFile:
    from undo_author.workspace.mending import mended

    try:
        before, delivery = file.open(), Delivery(request.diff)
        for part in mended(before, request.unsafe) if before else ():
            if isinstance(part, Write) and file.piped is not None and not request.diff:
                file = file._replace(piped=part.content)
            else:
                delivery.take([part])
    except UndoAuthorError as error:
        failures.append(str(error))
    piped = file.piped_translation.content if file.piped_translation else file.piped
    if isinstance(piped, bytes) and not request.diff:
        terminal.write_bytes(piped)
    return file


def _report(
    request: Request, results: list[CaseResult], failures: list[str], passed_over: int
) -> None:
    tally = list(tally_lines(results, passed_over, request.fix, request.unsafe, bool(failures)))
    text = [*full_lines(results), *tally]
    # Standard output may already carry a diff, or the mended text of standard input.
    is_taken = request.diff or (request.fix and "-" in request.paths)
    if request.diff:
        terminal.show(tally, stderr=True)
    elif request.output or is_taken or request.format == "text":
        terminal.show(text, stderr=is_taken)
    elif request.format == "concise":
        terminal.show(concise_lines(results))
        terminal.show(tally, stderr=True)
    elif request.format == "github":
        from undo_author.output.ci import github

        terminal.write_document(github.annotations(results) + github.defused(terminal.plain(text)))
    else:
        terminal.write_document(check_document(request.format, results, failures))
    if request.output:
        is_text = request.format == "text"
        document = (
            terminal.plain(text) if is_text else check_document(request.format, results, failures)
        )
        write_whole(request.output, document.encode("utf-8", "backslashreplace"))
    if request.format == "github":
        from undo_author.output.ci.github import append_job_summary

        append_job_summary(results)
