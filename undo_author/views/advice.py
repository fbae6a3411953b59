"""The few things that are most worth changing."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind
from undo_author.analysis.wins import miss
from undo_author.model.cards import Targets
from undo_author.rules import evidence
from undo_author.rules.evidence import FactName
from undo_author.support.words import quoted
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.verdict import wording_tells
from undo_author.words.catalogue import Words

_MOST = 3
_SELDOM_PREPARED = Fraction(1, 2)
_OFTEN_MISLED = Fraction(1, 3)


def advice(figures: Figures, words: Words, name: FactName = quoted) -> Iterator[TextBlock]:
    texts = islice(_ranked(figures, words, name), _MOST)
    items = [Item(text, f"{n}.") for n, text in enumerate(texts, 1)]
    if items or figures.routes:
        yield Heading(words("advice.heading"))
        yield Items(items) if items else Paragraph(words("advice.nothing"))


def _ranked(figures: Figures, words: Words, name: FactName) -> Iterator[str]:
    case, kind, routes = figures.case, figures.verdict.kind, figures.routes
    if kind is Kind.UNWINNABLE and figures.range:
        yield words("advice.unwinnable", score=figures.range.max)
    if guesses := figures.needed_guesses:
        yield words(
            "advice.needs_luck", stories=evidence.stories_in_words([*guesses.enough], words)
        )
    if kind is Kind.LUCK_WINS:
        yield words("advice.luck_wins")
    if case.facts_are_sound and not figures.is_annotated:
        yield words("advice.no_needs")
    lack = routes.shortfall(routes.weakest) if routes and routes.decide else None
    if routes and routes.decide:
        yield evidence.route_mend(case, routes, routes.weakest, words, name)
    for bias in wording_tells(figures)[:1]:
        yield evidence.bias_mend(bias, words)
    if any(
        miss(win.share, target) > win.margin
        for aim, target in (case.targets or Targets()).given().items()
        for win in figures.wins_aimed_at(aim).values()
    ):
        yield words("advice.target")
    yield from _weak_spots(figures, words, name, {lack.fact} if lack else set())


def _weak_spots(figures: Figures, words: Words, name: FactName, named: set[str]) -> Iterator[str]:
    if (table := figures.attentive) is None:
        return
    for number, (prepared, fact, _) in sorted(
        table.stories.items(), key=lambda s: -s[1].points_lost
    ):
        if fact and fact not in named and prepared.share < _SELDOM_PREPARED:
            named.add(fact)
            share = words.percent(prepared.share)
            yield words("advice.story", story=number, share=share, fact=name(fact))
    for herring, misled in table.herrings.items():
        if misled > _OFTEN_MISLED:
            yield words("advice.herring", fact=name(herring), share=words.percent(misled))
