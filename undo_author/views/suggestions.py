"""A tried edit in words: what to change, and what comes of it."""

from collections.abc import Iterator
from itertools import groupby

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.goal import is_worse
from undo_author.analysis.tuning.reveals import first_told
from undo_author.analysis.tuning.tuner import Suggestion
from undo_author.analysis.verdict import FAIR_KINDS
from undo_author.model.case import Case
from undo_author.rules.figure_words import FactName
from undo_author.support.words import capitalised
from undo_author.views.verdict import wording_tells
from undo_author.words.catalogue import Words, number, points


def action(case: Case, suggestion: Suggestion, words: Words, name: FactName) -> str:
    sentences = [f"{capitalised(words.listed(_edits(case, suggestion, words, name)))}."]
    told = first_told(case)
    for card, fact in suggestion.reveals:
        if (card.number or 0) < told.get(fact, 0):
            gaps = {"id": card.number, "fact": name(fact), "story": told[fact]}
            sentences.append(words(f"edit.foreshadow_{card.kind}", **gaps))
    return " ".join(sentences)


def first_card(case: Case, suggestion: Suggestion) -> str | None:
    """Name the card at which the edit starts, or return None if it changes only stocks."""
    cards = [str(card) for card, _ in suggestion.reveals]
    cards += [f"fate:{change.fate}" for change in suggestion.numbers if change.fate]
    endings = [change.ending for change in suggestion.numbers if change.ending]
    endings.sort(key=lambda ending: not ending.saved)
    cards += [f"ending:{case.bands.index(ending) + 1}" for ending in endings]
    return next(iter(cards), None)


def worsens(before: Figures, suggestion: Suggestion) -> bool:
    return is_worse(suggestion.figures.verdict_kind, before.verdict_kind)


def outcome(before: Figures, suggestion: Suggestion, words: Words) -> str:
    after = suggestion.figures
    change = "same" if after.verdict_kind is before.verdict_kind else "new"
    key = "edit.verdict_worse" if worsens(before, suggestion) else f"edit.verdict_{change}"
    rates = list(_rates(after, words))
    sentences = [words("edit.then", rates="; ".join(rates))] if rates else []
    sentences.append(words(key, old=_verdict(before, words), new=_verdict(after, words)))
    if suggestion.misses_targets:
        sentences.append(words("edit.off_target"))
    for kind, rules in suggestion.brought._asdict().items():
        names = words.listed(words("common.quoted", text=rule) for rule in rules)
        sentences += [words(f"edit.{kind}", n=len(rules), rules=names)] if rules else []
    return " ".join(sentences)


def _verdict(figures: Figures, words: Words) -> str:
    is_told = figures.verdict_kind in FAIR_KINDS and wording_tells(figures)
    return words(f"verdict_name.{figures.verdict_kind}") + words("edit.but_wording") * bool(is_told)


def _rates(figures: Figures, words: Words) -> Iterator[str]:
    for table, win in figures.wins.items():
        yield words(f"edit.{table}", share=words.percent(win.share))
    if (routes := figures.routes) and routes.low != routes.high:
        yield words("edit.routes", low=words.percent(routes.low), high=words.percent(routes.high))


def _edits(case: Case, suggestion: Suggestion, words: Words, name: FactName) -> Iterator[str]:
    for card, own in groupby(suggestion.reveals, lambda reveal: reveal.card):
        facts = words.listed(name(fact) for _, fact in own)
        yield words(f"edit.reveal_{card.kind}", id=card.number, fact=facts)
    for key, old, new, fate, ending in suggestion.numbers:
        if fate:
            yield words("edit.points", id=fate, old=points(old or 0), new=points(new or 0))
        elif ending is None:
            yield words(f"edit.{key}", old=old, new=new)
    after = suggestion.figures.case
    if any(change.ending for change in suggestion.numbers):
        yield words("edit.endings", old=_wins_from(case, words), new=_wins_from(after, words))


def _wins_from(case: Case, words: Words) -> str:
    """Say what a win takes: one score, or each saving ending if a higher score can lose."""
    ladder = sorted(case.bands, key=lambda ending: ending.low)
    saving = [ending for ending in ladder if ending.saved]
    if saving and ladder[-len(saving) :] == saving and saving[0].min is not None:
        return number(saving[0].min)
    return words.listed(map(words.bounds, saving), "or")
