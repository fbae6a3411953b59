"""What `tune` says."""

from collections.abc import Iterator
from math import inf

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.analysis.wins import miss
from undo_author.model.cards import Target
from undo_author.model.case import Case
from undo_author.rules.evidence import route_gap, skill_in_words
from undo_author.support.words import capitalised, counted, listed, percent, quoted, signed
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.score import title
from undo_author.views.verdict import uncounted_in
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import ENGLISH

_WHO = {
    "guessing": "players who guess",
    "attentive": "players who reason",
    "every_route": "on the three routes they",
}


def tune_blocks(path: str, tuner: Tuner, notes: list[str]) -> Iterator[TextBlock]:
    figures, case = tuner.figures, tuner.figures.case
    yield title(path, case)
    yield Items([_rate(figures, name, target) for name, target in tuner.targets.items()])
    for note in filter(None, [*notes, uncounted_in(case, ENGLISH), *_caveats(tuner)]):
        yield Paragraph(note, tone="doubt")
    if tuner.is_on_target:
        yield Heading("The case is inside its targets, so there is nothing to change for them.")
    elif tuner.suggestions:
        yield Heading("Any one of these brings the case inside its targets")
        yield Items([_item(tuner, found, f"{n}.") for n, found in enumerate(tuner.suggestions, 1)])
        yield Paragraph(" ".join(_next_steps(tuner.suggestions)), small=True)
    else:
        yield Heading("No edit was found that brings the case inside its targets")
        limit = ", until the search reached its limit" if tuner.reached_limit else ""
        yield Paragraph(
            f"Tried {counted(tuner.tried, 'change')}{limit}. Each misses a target or brings an "
            "error. Widen the targets, or change what the cards reveal: `undo-author score` shows "
            "where players must guess."
        )
        if tuner.nearest:
            yield from (Heading("The nearest miss"), Items([_item(tuner, tuner.nearest)]))


def applied_blocks(tuner: Tuner, number: int) -> Iterator[TextBlock]:
    suggestion = tuner.suggestions[number - 1]
    yield Items([_item(tuner, suggestion, f"{number}.")])
    for card, fact in suggestion.reveals:
        text = plain_line(tuner.figures.case.fact_by_id[fact].text)
        yield Paragraph(
            f"Now let the text of {card.kind} {card.name} show this: {text}", tone="doubt"
        )


def _caveats(tuner: Tuner) -> Iterator[str]:
    figures = tuner.figures
    if figures.attentive and figures.case.skill:
        yield f"Players who reason choose with {skill_in_words(figures.case, ENGLISH)}."
    if figures.routes and figures.routes.decide and "every_route" not in tuner.targets:
        yield f"{route_gap(figures.routes, ENGLISH)}. To aim at that, add --min-route 40."


def _next_steps(suggestions: list[Suggestion]) -> Iterator[str]:
    yield "To write one into the file, run the same command with --apply and its number."
    if any(n.key in ("time_cards", "magnifiers") for each in suggestions for n in each.numbers):
        yield "If your box fixes the stocks, add --keep time-cards,magnifiers."


def _wins(figures: Figures, name: str) -> str:
    shares = [win.share for win in figures.wins_aimed_at(name).values()]
    return (
        f"{_WHO[name]} win {' to '.join(dict.fromkeys(map(percent, (min(shares), max(shares)))))}"
    )


def _rate(figures: Figures, name: str, target: Target) -> Item:
    is_off = any(miss(win.share, target) for win in figures.wins_aimed_at(name).values())
    text = capitalised(_wins(figures, name).replace("routes they", "routes, players who reason"))
    return Item(f"{text}; the target is {target.bounds}.", tone="doubt" if is_off else "good")


def _item(tuner: Tuner, suggestion: Suggestion, lead: str = "") -> Item:
    figures = suggestion.figures
    text = f"{capitalised(listed(_edit_texts(tuner.figures.case, suggestion), most=None))}."
    rates = "; ".join(_wins(figures, name) for name in _WHO if figures.wins_aimed_at(name))
    scores = [f"the range is {figures.range.min} to {figures.range.max}"] if figures.range else []
    if sure := figures.guaranteed:
        scores.append(f"{ENGLISH.span(sure.low, sure.high)} is guaranteed")
    details = [" ".join(f"{capitalised(part)}." for part in (rates, listed(scores)) if part)]
    if figures.routes and figures.routes.decide and "every_route" in tuner.targets:
        details.append("The routes would still lie more than 30 points apart.")
    if suggestion.warnings:
        details.append(f"But `check` would then report {listed(map(quoted, suggestion.warnings))}.")
    return Item(text, lead, tuple(details))


def _edit_texts(case: Case, suggestion: Suggestion) -> Iterator[str]:
    for card, fact in suggestion.reveals:
        yield f"let {card.kind} {card.name} also reveal {quoted(fact)}"
    for key, old, new, fate, ending in suggestion.numbers:
        if fate:
            yield f"change fate {fate} from {signed(old or 0)} to {signed(new or 0)}"
        elif ending is None:
            yield f"change `{key}` from {old} to {new}"
    before, after = _wins_from(case), _wins_from(suggestion.figures.case)
    if case.bands != suggestion.figures.case.bands:
        yield f"move the endings so that a win takes {after}, not {before}"


def _wins_from(case: Case) -> str:
    """Say what a win takes: one score, or each saving ending if a higher score can lose."""
    ladder = sorted(case.bands, key=lambda ending: -inf if ending.min is None else ending.min)
    saving = [ending for ending in ladder if ending.saved]
    if saving and ladder[-len(saving) :] == saving and saving[0].min is not None:
        return str(saving[0].min)
    return listed((ending.bounds for ending in saving), "or")
