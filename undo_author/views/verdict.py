"""The verdict, and what must be said beside the figures for them to be true."""

from collections.abc import Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind, is_disputed
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.words.catalogue import Words


def verdict_text(figures: Figures, words: Words) -> str:
    """One or two sentences."""
    verdict = figures.verdict
    is_overlap = is_disputed(figures.case, figures.range.scores if figures.range else ())
    gaps = {
        "win": verdict.lowest_win,
        "sure": verdict.guaranteed,
        "guessing": words.percent(verdict.guessing),
        "attentive": words.percent(verdict.attentive),
        "reason": words(f"verdict.{'overlap' if is_overlap else _why_open(figures)}"),
    }
    keys: list[str] = [verdict.kind]
    if verdict.kind is Kind.UNKNOWN and verdict.guessing is not None and not is_overlap:
        keys.insert(0, "guessing")
    if verdict.kind is Kind.NEEDS_LUCK and verdict.attentive is not None:
        keys.append("attentive")
    return " ".join(words(f"verdict.{key}", **gaps) for key in keys)


def _why_open(figures: Figures) -> str:
    if not figures.is_annotated:
        return "no_needs" if figures.case.facts_are_sound else "unsound"
    if figures.guessing and figures.attentive and figures.guaranteed and figures.guaranteed.exact:
        return "late" if figures.guaranteed.high < (figures.lowest_win or 0) else "too_high"
    return "limit"


def models_note(figures: Figures, words: Words) -> str:
    """That the tables are only models, and why some figure is absent."""
    if figures.range and figures.guessing and figures.attentive:
        return words("summary.models")
    reason = "limit" if figures.is_annotated else _why_open(figures)
    return f"{words('summary.models')} {words(f'summary.{reason}')}"


def uncounted_in(case: Case, words: Words, spoiler_free: bool = False) -> str:
    return uncounted([fate.id for fate in case.unmodelled_fates], words, spoiler_free)


def uncounted(fates: Sequence[FateId], words: Words, spoiler_free: bool = False) -> str:
    """The sentence that stands beside every figure of a case with a rule in free text."""
    key = "summary.uncounted_unnamed" if spoiler_free else "summary.uncounted"
    return words(key, n=len(fates), fates=words.listed(fates)) if fates else ""
