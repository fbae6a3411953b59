"""What can be done about a finding: its fix, and `ignore`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.fixes import apply_fix
from undo_author.edit.values import Add, change_values
from undo_author.model.finding import Edit, Finding
from undo_author.model.ref import name_of
from undo_author.rules.ignores import owners
from undo_author.support.words import visible


class Remedy(NamedTuple):
    title: str
    edits: list[Edit]  # They have been read back.
    is_safe: bool = False


def remedies(document: Document, finding: Finding) -> Iterator[Remedy]:
    if fix := finding.fix:
        with suppress(EditFailed):
            apply_fix(document, fix)
            title = visible(fix.title) + " (a guess)" * (not fix.is_safe)
            yield Remedy(title, list(fix.edits), fix.is_safe)
    if draft := document.draft:
        for scope in (*owners(draft, finding.at)[:1], ()):
            where = f"here, for {name_of(draft, scope)}" if scope else "in this file"
            with suppress(EditFailed):
                edits, after = change_values(document, [Add((*scope, "ignore"), finding.rule)])
                if edits and after.context.silences(finding.rule, finding.at):
                    yield Remedy(f"Ignore {finding.rule} {where}", edits)
                    if not finding.related:  # Else it may only move on to the next of its places.
                        return
