"""The verdict, and what must be said beside the figures for them to be true."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind, is_disputed
from undo_author.analysis.wording import Bias
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.rules import evidence
from undo_author.rules.evidence import FactName
from undo_author.support.words import quoted
from undo_author.views.blocks import Tone
from undo_author.words.catalogue import Words

_FAIR = (Kind.HARD, Kind.EASY, Kind.FAIR)


def verdict_text(
    figures: Figures, words: Words, spoiler_free: bool = False, name: FactName = quoted
) -> str:
    """Word the verdict. Free of spoilers, it does not say which route or wording wins."""
    verdict = figures.verdict
    if is_disputed(figures.case, figures.range.scores if figures.range else ()):
        return words("verdict.unknown", reason=words("verdict.overlap"))
    tells = wording_tells(figures)
    head = "only_the_facts" if tells and verdict.kind in _FAIR else verdict.kind
    gaps = {
        "win": verdict.lowest_win,
        "sure": verdict.guaranteed,
        "guessing": words.percent(verdict.guessing),
    }
    sentences = [words(f"verdict.{head}", reason=words(f"verdict.{_why_open(figures)}"), **gaps)]
    if verdict.kind is not Kind.UNWINNABLE:
        sentences += _reasoning(figures, words, spoiler_free, name)
    if verdict.kind not in (Kind.UNWINNABLE, Kind.LUCK_WINS) and verdict.guessing is not None:
        sentences.append(words("verdict.guessing", **gaps))
    if tells:
        key = "verdict.wording_unnamed" if spoiler_free else "verdict.wording"
        sentences.append(words(key, evidence=evidence.bias_count(tells[0], words)))
    return " ".join(filter(None, sentences))


def verdict_tone(figures: Figures) -> Tone:
    kind = figures.verdict.kind
    if kind in (Kind.UNWINNABLE, Kind.NEEDS_LUCK, Kind.ROUTE_DECIDES):
        return "bad"
    if wording_tells(figures):
        return "doubt"
    return "good" if kind is Kind.FAIR else "" if kind is Kind.UNKNOWN else "doubt"


def wording_tells(figures: Figures) -> list[Bias]:
    """Return the forms of wording that give options away, unless the case ignores them."""
    return [] if "wording-bias" in figures.case.ignore else figures.wording


def _reasoning(figures: Figures, words: Words, spoiler_free: bool, name: FactName) -> Iterator[str]:
    routes, skill = figures.routes, evidence.skill_in_words(figures.case, words)
    names_cause = figures.verdict.kind is Kind.ROUTE_DECIDES and not spoiler_free
    if routes:
        low, high = words.percent(routes.low), words.percent(routes.high)
        span = words("verdict.level" if low == high else "verdict.span", low=low, high=high)
        yield f"{evidence.route_gap(routes, words)}." if names_cause else span
    elif figures.attentive:
        yield words("verdict.attentive", attentive=words.percent(figures.attentive.win.share))
    if skill and figures.attentive:
        yield words("verdict.skill", skill=skill)
    if routes and names_cause:
        yield evidence.route_cause(routes, routes.weakest, words, name)


def _why_open(figures: Figures) -> str:
    if not figures.is_annotated:
        return "no_needs" if figures.case.facts_are_sound else "unsound"
    if figures.guessing and figures.routes and figures.guaranteed and figures.guaranteed.exact:
        return "late" if figures.guaranteed.high < (figures.lowest_win or 0) else "too_high"
    return "limit"


def models_note(figures: Figures, words: Words) -> str:
    """Say that the players are only models, and why a figure is absent if one is."""
    if figures.range and figures.guessing and figures.attentive:
        return words("summary.models")
    reason = "limit" if figures.is_annotated else _why_open(figures)
    return f"{words('summary.models')} {words(f'summary.{reason}')}"


def uncounted_in(case: Case, words: Words, spoiler_free: bool = False) -> str:
    return uncounted([fate.id for fate in case.unmodelled_fates], words, spoiler_free)


def uncounted(fates: Sequence[FateId], words: Words, spoiler_free: bool = False) -> str:
    """Return the sentence that stands beside every figure of a case with a rule in free text."""
    key = "summary.uncounted_unnamed" if spoiler_free else "summary.uncounted"
    return words(key, n=len(fates), fates=words.listed(fates)) if fates else ""
