"""Findings that stand at a field, and their fixes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from undo_author.document.document import Document
from undo_author.edit.fixes import apply_fix, in_utf_8
from undo_author.edit.values import Add, change_values
from undo_author.model.finding import Effect, Finding, Severity
from undo_author.rules.ignores import owners
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace.bridge.changed import Changed, changed
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.view import item_name
from undo_author.workspace.bridge.wording import Wording, is_about_the_source
from undo_author.workspace.readiness import require_draft


class FindingView(NamedTuple):
    rule: str
    severity: Literal["error", "warning", "hint"]
    message: str
    help: str
    path: Path
    item: str  # As in "Story 4".
    about: str  # With `rule`, it names the finding to `fix`.
    line: int
    is_about_the_source: bool
    fix: str  # What its fix does, or empty where it has none.
    can_be_silenced: bool
    language: str = ""  # Of the translation that it is about, if any.


def check(document: Document) -> list[FindingView]:
    """The findings that need no search. `odds` has the others."""
    return views_of(document, document.findings_without_search)


def views_of(document: Document, findings: Iterable[Finding]) -> list[FindingView]:
    wording, draft = Wording(document), document.draft
    return [
        FindingView(
            finding.rule,
            finding.severity.value,
            *wording.of_finding(finding),
            list(finding.at) if draft else [],
            item_name(draft, finding.at) if draft else "The file",
            finding.about,
            finding.line,
            is_about_the_source(finding.rule),
            wording.of_fix(finding),
            draft is not None and _may_be_meant(finding),
        )
        for finding in findings
    ]


def _may_be_meant(finding: Finding) -> bool:
    """Of the errors, only a variant box's options are made on purpose."""
    return finding.severity is not Severity.ERROR or finding.rule == "nonstandard-options"


def fix(document: Document, rule: str, about: str, line: int) -> Changed:
    named = [f for f in document.findings_without_search if f.identity == (rule, about) and f.fix]
    finding = min(named, key=lambda finding: abs(finding.line - line), default=None)
    if finding is None or finding.fix is None:
        raise UndoAuthorError("that finding is gone, so there is nothing to mend")
    if finding.fix.effect is Effect.UTF_8:
        return changed(document, in_utf_8(document))
    return changed(document, apply_fix(document, finding.fix))


def silence(document: Document, rule: str, path: Path) -> Changed:
    """Keep a rule quiet about the item at `path`, or about the case where that is no item."""
    item = [*owners(require_draft(document), tuple(path)), ()][0]
    return changed(document, change_values(document, [Add((*item, "ignore"), rule)]).document)
