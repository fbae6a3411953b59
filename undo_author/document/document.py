"""The core that every front end calls: a text and settings in, findings and figures out."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

from undo_author.analysis.figures import Figures
from undo_author.document.judging import located, problems_to_show
from undo_author.document.po_content import PoContent
from undo_author.document.settings import Settings
from undo_author.format.index import Index
from undo_author.format.reader import Reading, read
from undo_author.format.refusal import Fault
from undo_author.model.cards import Targets
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Finding, Problem, Severity
from undo_author.model.picture import Folder
from undo_author.model.ref import address
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, Rule

if TYPE_CHECKING:
    from undo_author.document.translated import Translated

_QUICK = [rule for rule in RULES.values() if rule.requires in (Requires.NOTHING, Requires.CARDS)]
QUICK_RULES = frozenset(rule.name for rule in _QUICK)


class Document:
    """Reading happens at once; rules and figures only when they are asked for."""

    def __init__(
        self,
        path: str,
        content: str | bytes | Reading,
        settings: Settings | None = None,
        folder: Folder | None = None,
        po_files: Iterable[PoContent] = (),
    ) -> None:
        """Without a `folder` the pictures' paths are checked, and their files are not."""
        self.path = path  # Only a name to show.
        self.folder = folder
        self.po_files = tuple(po_files)
        self.original: Document | None = None  # What it is a translation of.
        self.settings = settings or Settings()
        data = content.encode(errors="replace") if isinstance(content, str) else content
        self.reading = read(data) if isinstance(data, bytes) else data
        self.source = self.reading.source
        self.draft: Draft | None = self.reading.draft  # None where the file is not a case at all.
        self.context = Context(
            _in_force(self.reading, self.settings), RULES, self.settings.off, folder=folder
        )

    def with_content(self, content: bytes) -> "Document":
        """Another text of this case, with the same settings, pictures and translations."""
        return Document(self.path, content, self.settings, self.folder, self.po_files)

    @property
    def text(self) -> str:
        """The file's text without a byte-order mark. The index and every edit count in this."""
        return self.source.decoded.text

    @property
    def data(self) -> bytes:
        """The text as its file holds it."""
        return self.source.decoded.to_bytes()

    @property
    def index(self) -> Index:
        return self.context.index

    @property
    def case(self) -> Case | None:
        """The cards as a game, or None where their errors leave the game undefined."""
        return self.context.game

    @property
    def figures(self) -> Figures | None:
        return self.context.figures if self.case else None

    @cached_property
    def translations(self) -> list["Translated"]:
        """The PO files that are ours. Empty while the file is not a case at all."""
        every = map(self.translated_by, self.po_files if self.draft else ())
        return [translated for translated in every if not translated.translation.is_foreign]

    def translated_by(self, file: PoContent) -> "Translated":
        from undo_author.document.translated import Translated

        return Translated(self.context, self.settings, file)

    def in_language(self, translated: "Translated") -> "Document":
        """The case with the translated texts. Its text and its findings stay the source's."""
        document = copy(self)
        document.context, document.draft = translated.context, translated.context.draft
        document.original = self
        return document

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings in the case's own file, in the order of its lines."""
        if self.original:
            return self.original.findings
        if "wording-bias" in self.context.ignores.names:  # Perhaps only a translation needs that.
            for translated in self.translations:
                _ = translated.findings
        return _in_order(f for rule in RULES.values() for f in self._findings_of(rule))

    @property
    def findings_without_search(self) -> list[Finding]:
        """The findings of the rules that need no figures. Only these have fixes."""
        return _in_order(finding for rule in _QUICK for finding in self._findings_of(rule))

    @property
    def errors(self) -> list[Finding]:
        """The errors that figures do not show by themselves. Quicker than `findings`."""
        rules = [
            r
            for r in RULES.values()
            if r.severity is Severity.ERROR and r.family is not Family.BALANCE
        ]
        found = _in_order(finding for rule in rules for finding in self._findings_of(rule))
        return [finding for finding in found if finding.severity is Severity.ERROR]

    @cached_property
    def obstacles(self) -> list[Finding]:
        """The errors in reading, cards and facts, found without any search. Where the game is
        undefined and they are all silenced, the silenced ones."""
        errors = [
            (self.context.silences(rule.name, problem.at), rule, problem)
            for rule in _QUICK
            if rule.severity is Severity.ERROR and self._can_judge(rule)
            for problem in rule.find(self.context)
        ]
        show_all = self.case is None and all(is_silenced for is_silenced, _, _ in errors)
        return _in_order(
            self._located(rule.name, rule.severity, problem)
            for is_silenced, rule, problem in errors
            if show_all or not is_silenced
        )

    @property
    def lost_texts(self) -> list[Finding]:
        """The errors in reading. With one of them, a text may be missing from the draft."""
        faults = (
            self.finding_for(fault) for fault in self.reading.faults if fault.rule != "missing-key"
        )
        return _in_order(finding for finding in faults if finding.severity is Severity.ERROR)

    def finding_for(self, fault: Fault) -> Finding:
        """A fault of the reader as a finding, even where its rule is silenced."""
        return self._located(fault.rule, RULES[fault.rule].severity, fault.problem)

    def lines_of(self, findings: list[Finding]) -> dict[int, str]:
        """The text of the lines on which these findings start, by number."""
        return {finding.line: self.source.lines.rows[finding.line - 1] for finding in findings}

    def _findings_of(self, rule: Rule) -> Iterator[Finding]:
        if self._can_judge(rule):
            context, settings = self.context, self.settings
            severity = settings.severity_of(rule, self.case)
            for problem in problems_to_show(rule, severity, context, settings, context.is_readable):
                yield self._located(rule.name, severity, problem)

    def _can_judge(self, rule: Rule) -> bool:
        if rule.requires is Requires.TRANSLATION:
            return False
        if rule.requires is Requires.NOTHING or not self.context.is_readable:
            return rule.requires is Requires.NOTHING
        wants_game = rule.requires in (Requires.GAME, Requires.GAME_AND_SOUND_FACTS)
        wants_facts = rule.requires in (Requires.SOUND_FACTS, Requires.GAME_AND_SOUND_FACTS)
        return (not wants_game or self.case is not None) and (
            not wants_facts or self.context.uses.is_sound
        )

    def _located(self, rule: str, severity: Severity, problem: Problem) -> Finding:
        lines, about = self.source.lines, problem.about or address(self.context.draft, problem.at)
        if self.draft is None:  # With no cards, only their text tells faults apart.
            where = problem.span or self.source.locate(problem.at)
            about = lines.rows[lines.row_of(where.start)]
        return located(rule, severity, problem._replace(about=about), lines, self.source.locate)


def _in_force(reading: Reading, settings: Settings) -> Reading:
    draft = reading.draft
    if draft and settings.targets:
        own = (draft.targets or Targets()).given()
        draft = draft.replace(targets=settings.targets.replace(**own))
    if draft and settings.skill:
        draft = draft.replace(skill=settings.skill)
    return reading._replace(draft=draft)


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Sorts findings by place, and drops the repeats that an alias causes."""
    distinct: dict[tuple[str, int, int, str], Finding] = {}
    for finding in findings:
        distinct.setdefault((finding.rule, finding.line, finding.column, finding.help), finding)
    return sorted(distinct.values(), key=lambda finding: (finding.line, finding.column))
