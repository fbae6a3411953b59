"""A PO file beside a case: its findings, and the case in its language."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property

from undo_author.document.document import Document, PoContent
from undo_author.format.scalars import folded
from undo_author.model.case import KeyPath
from undo_author.model.finding import Finding, Related, Severity, Span
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires, Rule
from undo_author.translation.translation import State, Translation

_RULES = [rule for rule in RULES.values() if rule.requires is Requires.TRANSLATION]


class Translated:
    def __init__(self, source: Document, file: PoContent) -> None:
        """`source` has a draft."""
        self.source, self.file, self.path = source, file, file.path
        self.data = file.content if isinstance(file.content, bytes) else b""
        self.translation = Translation(file.language, file.content, source.context.draft)

    @cached_property
    def document(self) -> Document:
        """The case with the translated texts. Its text and its findings stay the source's."""
        document = copy(self.source)
        document.context, document.draft = self._context, self._context.draft
        document.original = self.source
        return document

    @cached_property
    def findings(self) -> list[Finding]:
        """At their lines in the PO file."""
        unfinished = self.translation.having(State.MISSING, State.STALE, State.FLAWED)
        # Options in two languages would differ in form for that reason alone.
        has_options = not any(pair.text.slot.kind == "option" for pair in unfinished)
        judges_wording = has_options and self._spans and self.source.case is not None
        rules = [*_RULES, *([RULES["wording-bias"]] if judges_wording else [])]
        found = (finding for rule in rules for finding in self._findings_of(rule))
        return sorted(found, key=lambda finding: (finding.line, finding.column))

    @property
    def obstacle(self) -> Finding | None:
        """Why the file cannot be read, even where that rule is silenced."""
        rule = RULES["bad-translation"]
        return next(self._located(rule, rule.severity, True)) if self.translation.fault else None

    def lines_of(self, findings: list[Finding]) -> dict[int, str]:
        return {finding.line: self.translation.lines.rows[finding.line - 1] for finding in findings}

    @cached_property
    def _context(self) -> Context:
        return self.source.context.in_translation(self.translation)

    @cached_property
    def _spans(self) -> dict[KeyPath, Span]:
        pairs = self.translation.pairs
        return {p.text.path: p.live_entry.span for p in pairs if p.live_entry and p.text.path}

    def _findings_of(self, rule: Rule) -> Iterator[Finding]:
        settings, severity = self.source.settings, self.source.severity_of(rule)
        # A file that cannot be read must not pass just because other rules were selected.
        is_off = rule.name in (settings.ignore if self.translation.fault else settings.off)
        shown = settings.shows(severity)
        if not is_off and (shown or rule.name in self._context.ignores.names):
            yield from (finding for finding in self._located(rule, severity) if shown)

    def _located(self, rule: Rule, severity: Severity, always: bool = False) -> Iterator[Finding]:
        for problem in rule.find(self._context):
            if always or not self._context.ignores.silence(rule.name, problem.at):
                related = tuple(Related(said, *self._place(at)) for said, at in problem.related)
                said, place = (
                    (problem.message, problem.help),
                    self._place(problem.span or problem.at),
                )
                yield Finding(
                    rule.name, severity, *said, *place, related, None, folded(problem.about)
                )

    def _place(self, where: KeyPath | Span) -> tuple[int, int, int, int]:
        span = where if isinstance(where, Span) else self._spans.get(where, Span(0, 0))
        return self.translation.lines.extent(span)
