"""GitLab's Code Quality report."""

from undo_author.document.results import CaseResult, files_of
from undo_author.model.finding import Severity
from undo_author.output.ci.places import fingerprinted, relative
from undo_author.output.json import json_text

_SEVERITIES = {Severity.ERROR: "major", Severity.WARNING: "minor", Severity.HINT: "info"}


def code_quality(results: list[CaseResult]) -> str:
    return json_text(
        [
            {
                "description": f"{finding.message}. {finding.help}",
                "check_name": finding.rule,
                "fingerprint": fingerprint,
                "severity": _SEVERITIES[finding.severity],
                "location": {
                    "path": relative(result.path),
                    "lines": {"begin": finding.line, "end": finding.end_line},
                },
            }
            for result in files_of(results)
            for finding, fingerprint in fingerprinted(result)
        ]
    )
