"""The findings of a run as one document, in each format but the full text."""

from undo_author.document.results import CaseResult
from undo_author.output.check import concise_lines
from undo_author.output.terminal import plain


def check_document(format: str, results: list[CaseResult], failures: list[str]) -> str:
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
