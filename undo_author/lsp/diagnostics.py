"""Findings as the protocol's diagnostics, for any file."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from lsprotocol import types

from undo_author.assist.marks import Mark
from undo_author.lsp.columns import Columns
from undo_author.model.finding import Severity, Span
from undo_author.output.manual import page_markdown
from undo_author.rules.catalogue import RULES
from undo_author.support.words import visible

SOURCE = "undo-author"
_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    # VS Code would leave the protocol's own hints out of its list of problems.
    Severity.HINT: types.DiagnosticSeverity.Information,
}


def diagnostic(uri: str, columns: Columns, mark: Mark) -> types.Diagnostic:
    finding = mark.finding
    related = [
        types.DiagnosticRelatedInformation(types.Location(uri, columns.range(span)), visible(text))
        for text, span in mark.related
    ]
    return types.Diagnostic(
        columns.range(mark.span),
        visible(f"{finding.message}\n{finding.help}"),
        _SEVERITIES[finding.severity],
        code=finding.rule,
        code_description=_manual_page(finding.rule),
        source=SOURCE,
        related_information=related or None,
    )


def failure(columns: Columns, message: str) -> types.Diagnostic:
    """Why the findings are not all that `check` would give."""
    return types.Diagnostic(
        columns.range(Span(0, 0)), visible(message), types.DiagnosticSeverity.Error, source=SOURCE
    )


@cache
def _manual_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="undo-author-rules-", ignore_cleanup_errors=True)


def _manual_page(rule: str) -> types.CodeDescription | None:
    """The protocol wants an address, and the manual is on no website. The files go at exit."""
    try:
        page = Path(_manual_folder().name, f"{rule}.md")
        if not page.exists():
            page.write_text(f"# {rule}\n\n{page_markdown(RULES[rule])}", "utf-8")
    except OSError:
        return None
    return types.CodeDescription(page.as_uri())
