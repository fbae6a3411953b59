"""What is kept of a checked case: small enough to hold a thousand, and to cross a process."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.wins import scores_by_ending
from undo_author.document.document import Document
from undo_author.facts.circles import deduction_depth
from undo_author.model.finding import Finding, Severity
from undo_author.model.picture import files_named


class Band(NamedTuple):
    bounds: str
    saved: bool
    is_reached: bool


class Summary(NamedTuple):
    piles: dict[str, int]  # By the name of one card.
    facts: int
    depth: int  # The steps in the longest chain of deductions.
    is_defined: bool
    range: tuple[int, int] | None = None
    guessing: Fraction | None = None
    bands: tuple[Band, ...] = ()
    uncounted: tuple[str, ...] = ()  # Fates with a special rule in free text.


@dataclass(frozen=True)
class FileResult:
    path: str
    findings: list[Finding]
    lines: dict[int, str]  # The lines that findings start on.
    strict: bool

    def fails_on(self, finding: Finding) -> bool:
        return finding.severity is Severity.ERROR or (
            self.strict and finding.severity is Severity.WARNING
        )


@dataclass(frozen=True)
class TranslationResult(FileResult):
    language: str
    progress: tuple[int, int] | None  # The texts that are done, and all. None for a broken file.


@dataclass(frozen=True)
class CaseResult(FileResult):
    title: str | None
    summary: Summary | None  # None where the file could not be read as a case.
    translations: list[TranslationResult]
    files_named: list[str]  # Its pictures and fonts.
    mendable: tuple[int, int] = (0, 0)  # The findings that fixes end: safely, and by guessing.

    @property
    def files(self) -> list[FileResult]:
        return [self, *self.translations]

    def count(self, severity: Severity) -> int:
        return sum(f.severity is severity for file in self.files for f in file.findings)

    @property
    def fails(self) -> bool:
        return any(self.fails_on(finding) for file in self.files for finding in file.findings)


def files_of(results: list[CaseResult]) -> list[FileResult]:
    """Each case's own file, and then its translations."""
    return [file for result in results for file in result.files]


def result_of(document: Document) -> CaseResult:
    findings, strict = document.findings, document.settings.strict
    return CaseResult(
        document.path,
        findings,
        document.lines_of(findings),
        strict,
        (document.draft.title if document.draft else None) or None,
        _summary(document),
        [
            TranslationResult(
                each.path,
                each.findings,
                each.lines_of(each.findings),
                strict,
                each.translation.language,
                None if each.translation.fault else each.translation.progress,
            )
            for each in document.translations
        ],
        files_named(document.draft) if document.draft else [],
    )


def _summary(document: Document) -> Summary | None:
    draft, figures = document.draft, document.figures
    if draft is None:
        return None
    summary = Summary(
        piles={
            "story": len(draft.stories),
            "clue": len(draft.clues),
            "fate": len(draft.fates),
            "solution": len(draft.solutions),
            "instruction": len(draft.instructions),
        },
        facts=len(draft.facts),
        depth=deduction_depth(draft.facts),
        is_defined=figures is not None,
    )
    if figures is None or figures.range is None:
        return summary
    reached = zip(draft.bands, scores_by_ending(figures.case, figures.range.scores), strict=True)
    return summary._replace(
        range=(figures.range.min, figures.range.max),
        guessing=figures.guessing.win if figures.guessing else None,
        bands=tuple(Band(e.bounds, e.saved, bool(scores)) for e, scores in reached),
        uncounted=tuple(str(fate.id) for fate in figures.case.unmodelled_fates),
    )
