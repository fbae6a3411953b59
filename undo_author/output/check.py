"""What `check` says about each case, and about them all."""

from collections.abc import Iterator

from undo_author.document.results import CaseResult, Summary, files_of
from undo_author.model.finding import Severity
from undo_author.output.findings import COLOURS, concise_line, finding_lines
from undo_author.output.terminal import Line, one_line, plain
from undo_author.support.words import counted, listed, percent, shortened
from undo_author.words.card_markup import plain_line


def full_lines(results: list[CaseResult]) -> Iterator[Line]:
    for result in results:
        yield from _case_lines(result)
    if len(results) > 1:
        # Imported here, since one case is the usual run and start-up is most of it.
        from undo_author.output.text import table_lines
        from undo_author.views.check import cases_table

        yield from [*table_lines(cases_table(results), indent=""), []]


def concise_lines(results: list[CaseResult]) -> Iterator[Line]:
    return (concise_line(file.path, f) for file in files_of(results) for f in file.findings)


def _case_lines(result: CaseResult) -> Iterator[Line]:
    for file in result.files:
        for finding in file.findings:
            yield from finding_lines(file.path, finding, file.lines[finding.line])
    if result.summary:
        title = f": {one_line(shortened(plain_line(result.title), 80))}" if result.title else ""
        yield [(one_line(result.path), "bold"), (title, "")]
        for label, text in (*_summary_rows(result.summary), *_language_rows(result)):
            yield [(f"  {label:<8} ", "dim"), (one_line(text), "")]
        yield []


def _language_rows(result: CaseResult) -> Iterator[tuple[str, str]]:
    for translation in result.translations:
        progress = translation.progress
        said = progress and f"{progress[0]:,} of {counted(progress[1], 'text')} translated"
        yield translation.language, said or "cannot be read"


def _summary_rows(summary: Summary) -> Iterator[tuple[str, str]]:
    piles = [counted(n, card) for i, (card, n) in enumerate(summary.piles.items()) if n or i < 3]
    yield "cards", ", ".join(piles)
    size = counted(summary.facts, "fact")
    depth = f"the longest chain of deductions has {counted(summary.depth, 'step')}"
    yield "facts", f"{size}; {depth if summary.depth else 'no deductions'}"
    if summary.range is None:
        reason = "too many linked special rules" if summary.is_defined else "mend the errors first"
        yield "score", f"no range: {reason}"
        return
    score = "{} to {}".format(*summary.range)
    if summary.guessing is not None:
        score += f"; players who guess win {percent(summary.guessing)}"
    if summary.uncounted:
        score += f"; not counted: the special rule of {listed(summary.uncounted)}"
    yield "score", score
    reached = [band for band in summary.bands if band.is_reached]
    yield "endings", f"reaches {len(reached)} of {len(summary.bands)}"
    for label, bands in (
        ("  lost", [band for band in reached if not band.saved]),
        ("  won", [band for band in reached if band.saved]),
        ("  never", [band for band in summary.bands if not band.is_reached]),
    ):
        if bands:
            yield label, shortened(", ".join(band.bounds for band in bands), 200)


def tally_lines(
    results: list[CaseResult], passed_over: int, fixed: bool, guessed: bool, failed: bool
) -> Iterator[Line]:
    totals = {severity: sum(result.count(severity) for result in results) for severity in Severity}
    found = listed(counted(total, severity) for severity, total in totals.items() if total)
    cases = counted(len(results), "case")
    if found:
        worst = next(severity for severity, total in totals.items() if total)
        yield [(f"Found {found} in {cases}.", COLOURS[worst])]
    elif results and failed:
        yield [(f"Found nothing wrong in the {cases} that could be checked.", "")]
    elif results:
        yield [(f"Checked {cases}: all is well.", "bold green")]
    if passed_over:
        yield [(f"Passed over {counted(passed_over, 'YAML file')} with no case inside.", "")]
    safe, guesses = (sum(result.mendable[kind] for result in results) for kind in (0, 1))
    if safe and not fixed:
        yield [(f"--fix can mend {safe}.", "")]
    if guesses and not guessed:
        yield [(f"--fix --unsafe-fixes can mend {guesses} by guessing; --diff shows how.", "")]


def check_document(format: str, results: list[CaseResult], failures: list[str]) -> str:
    """Return the findings of a run as one document, in any format but the full text."""
    from undo_author.output.ci import github, gitlab, junit, sarif
    from undo_author.output.json import json_text
    from undo_author.views.json.check import document

    return {
        "concise": lambda: plain(concise_lines(results)),
        "json": lambda: json_text(document(results)),
        "github": lambda: github.annotations(results),
        "sarif": lambda: sarif.sarif(results, failures),
        "junit": lambda: junit.junit(results, failures),
        "gitlab": lambda: gitlab.code_quality(results),
    }[format]()
