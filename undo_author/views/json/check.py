"""The JSON of `check`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.document.results import CaseResult
from undo_author.model import finding as model


class ScoreRange(TypedDict):
    min: int
    max: int


class Place(TypedDict):
    """Lines and columns count characters from 1. `end_column` is exclusive."""

    message: str
    line: int
    column: int
    end_line: int
    end_column: int


class Finding(Place):
    """One mistake. Lines and columns count characters from 1. `end_column` is exclusive."""

    rule: str
    severity: model.Severity
    help: str
    related: list[Place]


class CheckedTranslation(TypedDict):
    """A PO file beside the case. The lines of its findings count in that file."""

    path: str
    language: str
    findings: list[Finding]


class CheckedCase(TypedDict):
    """`title` is null where it cannot be read; `range` where the game is undefined. Only a case
    that has `translations` has that key."""

    path: str
    title: str | None
    range: ScoreRange | None
    findings: list[Finding]
    translations: NotRequired[list[CheckedTranslation]]


class Document(TypedDict):
    """What `undo-author check --format json` prints."""

    version: Literal[1]
    cases: list[CheckedCase]


def document(results: list[CaseResult]) -> Document:
    return {"version": 1, "cases": [_case(result) for result in results]}


def _case(result: CaseResult) -> CheckedCase:
    bounds = result.summary.range if result.summary else None
    case: CheckedCase = {
        "path": result.path,
        "title": result.title,
        "range": {"min": bounds[0], "max": bounds[1]} if bounds else None,
        "findings": [finding_entry(finding) for finding in result.findings],
    }
    if result.translations:
        case["translations"] = [
            {"path": t.path, "language": t.language, "findings": [*map(finding_entry, t.findings)]}
            for t in result.translations
        ]
    return case


def finding_entry(finding: model.Finding) -> Finding:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        **_place(finding),
        "help": finding.help,
        "related": [_place(other) for other in finding.related],
    }


def _place(place: model.Finding | model.Related) -> Place:
    return {
        "message": place.message,
        "line": place.line,
        "column": place.column,
        "end_line": place.end_line,
        "end_column": place.end_column,
    }
