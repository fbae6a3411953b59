"""The core that every front end calls: a text and settings in, findings and figures out."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.document.settings import Settings
from undo_author.format.index import Index
from undo_author.format.reader import Reading, read
from undo_author.format.refusal import Fault
from undo_author.format.scalars import folded
from undo_author.model.cards import Targets
from undo_author.model.case import Case, Draft, KeyPath
from undo_author.model.finding import Finding, Problem, Related, Severity, Span
from undo_author.model.picture import Folder
from undo_author.model.ref import address
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, Rule

if TYPE_CHECKING:
    from undo_author.document.translated import Translated

_QUICK = [rule for rule in RULES.values() if rule.requires in (Requires.NOTHING, Requires.CARDS)]
QUICK_RULES = frozenset(rule.name for rule in _QUICK)


class PoContent(NamedTuple):
    """A file beside the case that has the name of a translation."""

    path: str
    language: str
    content: bytes | str  # Its bytes, or why they cannot be had.


class Document:
    """Reading happens at once; rules and figures only when they are asked for."""

    def __init__(
        self,
        path: str,
        content: str | bytes,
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
        data = content if isinstance(content, bytes) else content.encode(errors="replace")
        self.reading = read(data)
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
        """Without a byte-order mark. The index and every edit count in this."""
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
        """None where the game is undefined."""
        return self.context.game

    @property
    def figures(self) -> Figures | None:
        return self.context.figures if self.case else None

    @cached_property
    def translations(self) -> list["Translated"]:
        """None while the file is not a case at all."""
        if not (self.po_files and self.draft):
            return []
        from undo_author.document.translated import Translated

        every = (Translated(self, file) for file in self.po_files)
        return [translated for translated in every if not translated.translation.is_foreign]

    @cached_property
    def findings(self) -> list[Finding]:
        """Those in the case's own file."""
        if self.original:
            return self.original.findings
        if "wording-bias" in self.context.ignores.names:  # Perhaps only a translation needs that.
            for translated in self.translations:
                _ = translated.findings
        return _in_order(f for rule in RULES.values() for f in self._findings_of(rule))

    @property
    def findings_without_search(self) -> list[Finding]:
        """Those of the rules that need no figures. Only these can be mended by `--fix`."""
        return _in_order(finding for rule in _QUICK for finding in self._findings_of(rule))

    @property
    def errors(self) -> list[Finding]:
        """Those that figures do not show by themselves. Quicker than `findings`."""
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
        context, settings = self.context, self.settings
        # A file that cannot be read must not pass just because other rules were selected.
        off = settings.off if context.is_readable else settings.ignore
        if rule.name in off or not self._can_judge(rule):
            return
        severity = self.severity_of(rule)
        shown = settings.shows(severity)
        # A hidden hint still runs where it is ignored, to learn whether that `ignore` is in use.
        if shown or rule.name in context.ignores.names:
            for problem in rule.find(context):
                if not context.ignores.silence(rule.name, problem.at) and shown:
                    yield self._located(rule.name, severity, problem)
            context.judged.add(rule.name)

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

    def severity_of(self, rule: Rule) -> Severity:
        judges_balance = rule.family is Family.BALANCE and rule.severity is not Severity.HINT
        if judges_balance and self.case and self.case.unmodelled_fates:
            return Severity.HINT  # The analysis does not see the whole game.
        return self.settings.severity.get(rule.name, rule.severity)

    def _located(self, rule: str, severity: Severity, problem: Problem) -> Finding:
        place = self._place(problem.span or problem.at)
        related = dict.fromkeys(
            Related(message, *other)
            for message, where in problem.related
            if (other := self._place(where)) != place
        )
        about = problem.about or address(self.context.draft, problem.at)
        if self.draft is None:  # With no cards, only their text tells faults apart.
            about = self.source.lines.rows[place[0] - 1]
        said = rule, severity, problem.message, problem.help
        return Finding(*said, *place, tuple(related), problem.fix, folded(about), problem.at)

    def _place(self, where: KeyPath | Span) -> tuple[int, int, int, int]:
        span = where if isinstance(where, Span) else self.source.locate(where)
        return self.source.lines.extent(span)


def _in_force(reading: Reading, settings: Settings) -> Reading:
    draft = reading.draft
    if draft and settings.targets:
        own = (draft.targets or Targets()).given()
        draft = draft.replace(targets=settings.targets.replace(**own))
    if draft and settings.skill:
        draft = draft.replace(skill=settings.skill)
    return reading._replace(draft=draft)


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    """The same mend at the same text is one mistake, however often an alias repeats it."""
    distinct: dict[tuple[str, int, int, str], Finding] = {}
    for finding in findings:
        distinct.setdefault((finding.rule, finding.line, finding.column, finding.help), finding)
    return sorted(distinct.values(), key=lambda finding: (finding.line, finding.column))
