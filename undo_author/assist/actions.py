"""What can be done about a finding: its fix, declaring a new fact, and `ignore`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.fixes import apply_fix
from undo_author.edit.values import Add, change_values
from undo_author.model.finding import Edit, Finding, Severity
from undo_author.model.ref import name_of
from undo_author.rules.ignores import owners
from undo_author.support.words import quoted, visible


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
    if finding.rule == "unknown-fact":
        yield from _declaration(document, finding.about)
    # An error may be why there is no game, and nothing would then be left to say so.
    hides_a_gap = finding.severity is Severity.ERROR and document.case is None
    if (draft := document.draft) and not hides_a_gap:
        for scope in (*owners(draft, finding.at)[:1], ()):
            where = f"here, for {name_of(draft, scope)}" if scope else "in this file"
            with suppress(EditFailed):
                edits, after = change_values(document, [Add((*scope, "ignore"), finding.rule)])
                if edits and after.context.silences(finding.rule, finding.at):
                    yield Remedy(f"Ignore {finding.rule} {where}", edits)
                    if not finding.related:  # Else it may only move on to the next of its places.
                        return


def _declaration(document: Document, fact: str) -> Iterator[Remedy]:
    guess = document.context.lost_facts.guesses.get(fact)
    if guess and (not guess.meant or re.fullmatch(r"\w[\w-]*", fact)):  # Not `a and b`.
        with suppress(EditFailed):
            added = change_values(document, [Add(("facts",), {fact: "TODO What players know."})])
            yield Remedy(visible(f"Add {quoted(fact)} to the facts"), added.edits)
