"""The verdict in English."""

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind
from undo_author.support.words import percent

_OPENINGS = {Kind.HARD: "Fair, but hard", Kind.EASY: "Fair, but easy", Kind.FAIR: "Fair"}


def verdict_text(figures: Figures) -> str:
    """One or two sentences."""
    kind, lowest_win, guaranteed, *rates = figures.verdict
    guessing, attentive = (None if rate is None else percent(rate) for rate in rates)
    if kind is Kind.UNWINNABLE:
        return "The case cannot be won: no game reaches an ending that prevents the death."
    if kind is Kind.NEEDS_LUCK:
        odds = f" Attentive players win {attentive} of their games." if attentive else ""
        return (
            f"Not fair yet: a win takes a score of {lowest_win}, and even the best route is sure "
            f"of no more than {guaranteed}.{odds}"
        )
    if kind is Kind.LUCK_WINS:
        return f"Too easy: blind guessing wins {guessing} of all games."
    if kind is Kind.UNKNOWN:
        odds = f"Blind guessing wins {guessing} of all games. " if guessing else ""
        return f"{odds}Whether the case is fair is open: {_why_open(figures)}."
    if kind is Kind.THOUGHT_IS_WASTED:
        return (
            f"Thinking hardly pays: attentive players win {attentive} of their games, and blind "
            f"guessing {guessing}. A win without luck exists, but few will find it."
        )
    return (
        f"{_OPENINGS[kind]}: the right route wins without a lucky guess. Attentive players win "
        f"{attentive} of their games, and blind guessing {guessing}."
    )


def _why_open(figures: Figures) -> str:
    if not figures.case.facts_are_sound:
        return "its facts have an error"
    if not figures.is_annotated:
        return "no story says what it needs"
    if figures.guessing and figures.attentive and figures.guaranteed and figures.guaranteed.exact:
        return "a score can be too high to win"
    return "the analysis reached its limit"
