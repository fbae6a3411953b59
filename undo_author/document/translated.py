"""A PO file beside a case: its findings, and the case in its language."""

from collections.abc import Iterator
from functools import cached_property

from undo_author.document.judging import located, problems_to_show
from undo_author.document.po_content import PoContent
from undo_author.document.settings import Settings
from undo_author.model.case import KeyPath
from undo_author.model.finding import Finding, Problem, Severity, Span
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires, Rule
from undo_author.translation.pairs import State
from undo_author.translation.translation import Translation

_RULES = [rule for rule in RULES.values() if rule.requires is Requires.TRANSLATION]


class Translated:
    def __init__(self, source: Context, settings: Settings, file: PoContent) -> None:
        """`source` is the case that the file translates."""
        self._source, self._settings, self.file, self.path = source, settings, file, file.path
        self.data = file.content if isinstance(file.content, bytes) else b""
        self.translation = Translation(file.language, file.content, source.draft)

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings in the PO file, in the order of its lines."""
        unfinished = self.translation.having(State.MISSING, State.STALE, State.FLAWED, State.COPIED)
        # Options in two languages would differ in form for that reason alone.
        has_options = not any(pair.text.slot.kind == "option" for pair in unfinished)
        judges_wording = has_options and self._spans and self._source.game is not None
        rules = [*_RULES, *([RULES["wording-bias"]] if judges_wording else [])]
        rules += [RULES["long-text"]] if self._spans and not unfinished else []
        found = (finding for rule in rules for finding in self._findings_of(rule))
        return sorted(found, key=lambda finding: (finding.line, finding.column))

    @property
    def obstacle(self) -> Finding | None:
        """Why the file cannot be read, even where that rule is silenced."""
        rule = RULES["bad-translation"]
        problems = rule.find(self.context) if self.translation.fault else ()
        return next((self._located(rule, rule.severity, problem) for problem in problems), None)

    def lines_of(self, findings: list[Finding]) -> dict[int, str]:
        return {finding.line: self.translation.lines.rows[finding.line - 1] for finding in findings}

    @cached_property
    def context(self) -> Context:
        """The case with the translated texts."""
        return self._source.in_translation(self.translation)

    @cached_property
    def _spans(self) -> dict[KeyPath, Span]:
        pairs = self.translation.pairs
        return {p.text.path: p.live_entry.span for p in pairs if p.live_entry and p.text.path}

    def _findings_of(self, rule: Rule) -> Iterator[Finding]:
        settings, is_readable = self._settings, not self.translation.fault
        severity = settings.severity_of(rule, self._source.game)
        for problem in problems_to_show(rule, severity, self.context, settings, is_readable):
            yield self._located(rule, severity, problem)

    def _located(self, rule: Rule, severity: Severity, problem: Problem) -> Finding:
        def locate(path: KeyPath) -> Span:
            return self._spans.get(path, Span(0, 0))

        problem = problem._replace(fix=None)
        return located(rule.name, severity, problem, self.translation.lines, locate)
