"""The verdict, and what must be said beside the figures for them to be true."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import FAIR_KINDS, Kind, is_disputed
from undo_author.analysis.wording import Bias
from undo_author.facts.evidence import quotes_in, revealing_cards
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.rules import figure_words
from undo_author.rules.figure_words import FactName
from undo_author.support.words import quoted
from undo_author.views.blocks import Tone, Verdict
from undo_author.words.catalogue import Words

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results

VerdictKind = Kind | Literal["gives_itself_away", "not_understood"]


class Judgement(NamedTuple):
    kind: VerdictKind
    text: str
    basis: str  # What it stands on.
    tone: Tone

    @property
    def block(self) -> Verdict:
        return Verdict(f"{self.text} {self.basis}", self.tone)


def judgement(
    figures: Figures,
    words: Words,
    spoiler_free: bool = False,
    name: FactName = quoted,
    played: "Results | None" = None,
) -> Judgement:
    """Give the whole verdict. What players did comes first, and overrules the figures."""
    kind, text = figures.verdict.kind, verdict_text(figures, words, spoiler_free, name)
    shown = _evidence_count(figures.case, words)
    if not (played and played.playtests):
        return Judgement(
            kind, text, words("verdict.on_paper", evidence=shown), verdict_tone(figures)
        )
    from undo_author.views.played import findings, overruling
    from undo_author.views.playtests import counted_logs

    basis = words("verdict.counted", logs=counted_logs(played, words), evidence=shown)
    proven = overruling(played)
    if proven and kind in FAIR_KINDS:
        text = " ".join([words("verdict.model"), *_reasoning(figures, words, spoiler_free, name)])
    text = " ".join([*findings(played, words), text])
    return Judgement(proven or kind, text, basis, "bad" if proven else verdict_tone(figures))


def _evidence_count(case: Case, words: Words) -> str:
    """Count the facts that cards reveal, and those for which some card's words are quoted."""
    revealed = {fact for _, card in revealing_cards(case) for fact in card.reveals}
    shown = {quote.fact for quote in quotes_in(case) if quote.found}
    if not revealed:
        return words("verdict.no_facts")
    return words("verdict.evidence", shown=len(shown), n=len(revealed))


def verdict_text(
    figures: Figures, words: Words, spoiler_free: bool = False, name: FactName = quoted
) -> str:
    """Word the figures' verdict. Free of spoilers, it does not say which route or wording wins."""
    verdict = figures.verdict
    if is_disputed(figures.case, figures.range.scores if figures.range else ()):
        return words("verdict.unknown", reason=words("verdict.overlap"))
    tells = wording_tells(figures)
    head = "only_the_facts" if tells and verdict.kind in FAIR_KINDS else verdict.kind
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
        sentences.append(words(key, evidence=figure_words.bias_count(tells[0], words)))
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
    routes, skill = figures.routes, figure_words.skill_in_words(figures.case, words)
    names_cause = figures.verdict.kind is Kind.ROUTE_DECIDES and not spoiler_free
    if routes:
        low, high = words.percent(routes.low), words.percent(routes.high)
        span = words("verdict.level" if low == high else "verdict.span", low=low, high=high)
        yield f"{figure_words.route_gap(routes, words)}." if names_cause else span
    elif figures.attentive:
        yield words("verdict.attentive", attentive=words.percent(figures.attentive.win.share))
    if skill and figures.attentive:
        yield words("verdict.skill", skill=skill)
    if routes and names_cause:
        yield figure_words.route_cause(routes, routes.weakest, words, name)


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
