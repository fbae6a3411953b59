"""SARIF 2.1.0, with all that GitHub code scanning asks for."""

import os
from typing import Any
from urllib.parse import quote

from undo_author import __version__
from undo_author.document.results import CaseResult, files_of
from undo_author.model.finding import Finding, Related, Severity
from undo_author.output.ci.places import fingerprinted, relative
from undo_author.output.json import json_text
from undo_author.output.manual import page_markdown
from undo_author.rules.catalogue import RULES, page_of
from undo_author.rules.rule import Rule
from undo_author.support.words import capitalised

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.HINT: "note"}
_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def sarif(results: list[CaseResult], failures: list[str]) -> str:
    rules = [_rule(rule) for rule in RULES.values()]
    notifications = [{"level": "error", "message": _message(failure)} for failure in failures]
    run = {
        "tool": {"driver": {"name": "undo-author", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": not failures, "toolExecutionNotifications": notifications}
        ],
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(result.path, finding, fingerprint)
            for result in files_of(results)
            for finding, fingerprint in fingerprinted(result)
        ],
    }
    return json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(rule: Rule) -> dict[str, Any]:
    page = page_of(rule)
    return {
        "id": rule.name,
        "shortDescription": _message(page.finds),
        "fullDescription": _message(" ".join([page.finds, *page.why])),
        "help": _message(capitalised(page.mend)) | {"markdown": _doubled(page_markdown(rule))},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": [rule.family.lower()]},
    }


def _result(path: str, finding: Finding, fingerprint: str) -> dict[str, Any]:
    return {
        "ruleId": finding.rule,
        "ruleIndex": list(RULES).index(finding.rule),
        "level": _LEVELS[finding.severity],
        "message": _message(f"{finding.message}. {finding.help}"),
        "locations": [_location(path, finding)],
        "relatedLocations": [
            {"id": index, "message": _message(other.message), **_location(path, other)}
            for index, other in enumerate(finding.related[:100])
        ],
        "partialFingerprints": {"undoAuthor/v1": fingerprint},
    }


def _location(path: str, place: Finding | Related) -> dict[str, Any]:
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    }
    uri = quote(os.fsencode(relative(path)))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _message(text: str) -> dict[str, str]:
    """Escape a text for SARIF, where `[a](b)` would be a link and `{0}` a placeholder."""
    if "](" in text:
        text = text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {"text": _doubled(text)}


def _doubled(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
