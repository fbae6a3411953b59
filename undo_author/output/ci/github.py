"""GitHub Actions: annotations, and the job summary."""

import os
import re
from pathlib import Path

from undo_author.document.results import CaseResult, files_of
from undo_author.model.finding import Finding, Severity
from undo_author.output.ci.places import relative
from undo_author.output.terminal import one_line
from undo_author.support.files import writing
from undo_author.support.words import visible

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.HINT: "notice"}
_IN_MESSAGE = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
_IN_PROPERTY = _IN_MESSAGE | {ord(character): f"%{ord(character):02X}" for character in ":,"}
_MOST_SUMMARISED = 200  # Findings. GitHub drops a summary of more than 1 MiB.


def annotations(results: list[CaseResult]) -> str:
    return "".join(
        _annotation(r.path, finding) for r in files_of(results) for finding in r.findings
    )


def _annotation(path: str, finding: Finding) -> str:
    properties = {"file": relative(path), "line": finding.line, "endLine": finding.end_line}
    if finding.line == finding.end_line:  # GitHub refuses columns over several lines.
        properties |= {"col": finding.column, "endColumn": finding.end_column}
    properties["title"] = finding.rule
    named = ",".join(f"{key}={str(v).translate(_IN_PROPERTY)}" for key, v in properties.items())
    message = f"{one_line(finding.message)}\n{visible(finding.help)}".translate(_IN_MESSAGE)
    return f"::{_COMMANDS[finding.severity]} {named}::{message}\n"


def defused(text: str) -> str:
    """Make text safe for a runner's log, which obeys `::` at a line's start and `##[`."""
    return re.sub(r"(?m)^(?=\s*::)", "| ", text).replace("##[", "## [")


def job_summary(results: list[CaseResult]) -> str:
    from undo_author.output.markdown import comment_text
    from undo_author.views.blocks import Block, Cell, Column, Heading, Paragraph, Table
    from undo_author.views.check import cases_table

    findings = [
        (f"{relative(result.path)}:{f.line}", f.severity, f.rule, f.message)
        for result in files_of(results)
        for f in result.findings
    ]
    blocks: list[Block] = [Heading("undo-author", level=0), cases_table(results)]
    if findings:
        columns = [Column(head) for head in ("place", "severity", "rule", "finding")]
        blocks.append(Table(columns, [[*map(Cell, row)] for row in findings[:_MOST_SUMMARISED]]))
    if more := findings[_MOST_SUMMARISED:]:
        blocks.append(Paragraph(f"The log has {len(more):,} more."))
    return comment_text(blocks, depth=2) + "\n"


def append_job_summary(results: list[CaseResult]) -> None:
    """Add the summary to the file that GitHub Actions names, if it names one."""
    if results and (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        with writing(Path(name)), Path(name).open("ab") as file:
            file.write(job_summary(results).encode("utf-8", "backslashreplace"))
