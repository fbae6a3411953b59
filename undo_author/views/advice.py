"""What is most worth changing: what players showed, then the wording, and one tried edit."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.analysis.verdict import Kind
from undo_author.document.settings import Settings
from undo_author.document.what_if import advised
from undo_author.rules import figure_words
from undo_author.rules.figure_words import FactName
from undo_author.support.words import quoted
from undo_author.views import suggestions
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.verdict import wording_tells
from undo_author.words.catalogue import Words

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results

_MOST = 3


class Advice(NamedTuple):
    action: str
    outcome: str = ""  # The figures, the verdict and the findings that an edit leads to.
    card: str | None = None  # Such as `clue:11`.
    suggestion: Suggestion | None = None  # None for advice that is no edit.
    is_for_the_odds: bool = False  # Whether a longer search could add to it.


def advice(
    figures: Figures,
    settings: Settings,
    words: Words,
    name: FactName = quoted,
    played: "Results | None" = None,
) -> list[Advice]:
    """List the advice, the most urgent first. At most one is an edit, since two would overshoot."""
    if played:
        from undo_author.views.played import mends

        # The odds rest on a model that these players have proven wrong, so no edit can go by them.
        if found := [Advice(text, card=card) for text, card in mends(played, words)]:
            return found[:_MOST]
    found = list(_for_the_odds(advised(settings, figures), words, name))
    if figures.case.facts_are_sound and not figures.is_annotated:
        found.append(Advice(words("advice.no_needs")))
    for bias in wording_tells(figures)[:1]:
        card = f"option:{bias.options[0]}" if bias.options else None
        found.append(Advice(figure_words.bias_mend(bias, words), card=card))
    return found


def as_advice(before: Figures, suggestion: Suggestion, words: Words, name: FactName) -> Advice:
    return Advice(
        suggestions.action(before.case, suggestion, words, name),
        suggestions.outcome(before, suggestion, words),
        suggestions.first_card(before.case, suggestion),
        suggestion,
        is_for_the_odds=True,
    )


def _for_the_odds(tuner: Tuner, words: Words, name: FactName) -> Iterator[Advice]:
    figures = tuner.figures
    if best := next(iter(tuner.suggestions), tuner.nearest):
        yield as_advice(figures, best, words, name)
    elif not tuner.is_needless:
        text = words("advice.none_for_targets" if tuner.goal.is_fair else "advice.none_for_verdict")
        if figures.verdict.kind is Kind.UNWINNABLE and figures.range:
            text += " " + words("advice.unwinnable", score=figures.range.max)
        if guesses := figures.needed_guesses:
            stories = figure_words.stories_in_words([*guesses.enough], words)
            text += " " + words("advice.needs_luck", stories=stories)
        yield Advice(text, is_for_the_odds=True)


def all_is_well(figures: Figures, words: Words, played: "Results | None" = None) -> str:
    """Say what stands in place of advice. It is empty where the verdict is open."""
    if figures.verdict.kind is Kind.UNKNOWN:
        return ""
    is_tested = played and played.playtests
    return words("advice.nothing") + ("" if is_tested else " " + words("advice.test"))


def advice_blocks(pieces: list[Advice], otherwise: str, words: Words) -> Iterator[TextBlock]:
    items = [
        Item(piece.action, f"{n}.", (piece.outcome,) if piece.outcome else ())
        for n, piece in enumerate(pieces, 1)
    ]
    if items or otherwise:
        yield Heading(words("advice.heading"))
        yield Items(items) if items else Paragraph(otherwise)
