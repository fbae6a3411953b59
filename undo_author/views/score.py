"""What `score` says: the verdict first, then the figures, then how to reach them."""

from collections.abc import Iterator

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind
from undo_author.analysis.ways.obstacles import obstacle
from undo_author.model.case import Case
from undo_author.rules.fairness import obstacle_in_words
from undo_author.support.words import listed, numbered, percent, runs, shortened
from undo_author.views.blocks import (
    Cell,
    Column,
    Heading,
    Item,
    Items,
    Paragraph,
    Table,
    TextBlock,
    Tone,
    Verdict,
)
from undo_author.views.odds import clue_worth, endings_table, other_stocks, preparation
from undo_author.views.routes import routes
from undo_author.views.verdict import models_note, uncounted_in, verdict_text
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import ENGLISH, NONE

_AT_THE_LIMIT = "not worked out: the analysis reached its limit"
_TONES: dict[Kind, Tone] = {
    Kind.FAIR: "good",
    Kind.UNWINNABLE: "bad",
    Kind.NEEDS_LUCK: "bad",
    Kind.UNKNOWN: "",
}
_HABITS = {
    Habit.UNLUCKY: "has every guess fall on the worst open option",
    Habit.IN_ORDER: "visits the stories in order",
    Habit.BACKWARDS: "works backwards",
    Habit.EAGER: "reads a clue on every turn that it can",
}


def title(path: str, case: Case) -> Heading:
    return Heading(
        f"{path}: {shortened(plain_line(case.title), 80)}" if case.title else path, level=0
    )


def score_blocks(
    path: str, figures: Figures, changes: list[str], sweep: bool
) -> Iterator[TextBlock]:
    case = figures.case
    yield title(path, case)
    if changes:
        yield Paragraph(f"Trying {listed(changes)}. The file is unchanged.", tone="info")
    yield Verdict(verdict_text(figures, ENGLISH), _TONES.get(figures.verdict.kind, "doubt"))
    yield Items([Item(text, label) for label, text in _overview(figures)])
    if caveat := uncounted_in(case, ENGLISH):
        yield Paragraph(caveat, tone="doubt")
    if figures.distributions:
        yield from (Heading("Endings"), endings_table(figures, ENGLISH, brief=True))
    yield from _luck(figures)
    yield from routes(figures, ENGLISH, brief=True)
    if attentive := figures.attentive:
        yield from preparation(case, attentive, ENGLISH)
        yield from clue_worth(case, attentive, ENGLISH)
        yield from _herrings(attentive)
        yield from _other_tables(attentive)
    if sweep:
        yield from other_stocks(case, figures.sweep, ENGLISH, brief=True)
    yield Paragraph(" ".join(_closing_notes(figures)), small=True)


def _overview(figures: Figures) -> Iterator[tuple[str, str]]:
    scores, guessing, sure = figures.range, figures.guessing, figures.guaranteed
    if scores is None:
        yield "range", _AT_THE_LIMIT
    elif len(scores.scores) > scores.max - scores.min:
        yield "range", f"{scores.min} to {scores.max}, and every score between"
    else:
        yield "range", f"{scores.min} to {scores.max}: {listed(runs(scores.scores), most=40)}"
    if figures.lowest_win is not None:
        yield "a win takes", str(figures.lowest_win)
    if sure and sure.exact:
        yield "guaranteed", f"{sure.low}, with no lucky guess"
    elif sure:
        yield "guaranteed", f"between {sure.low} and {sure.high}; the search reached its limit"
    if guessing is None:
        yield "guessing", _AT_THE_LIMIT
    else:
        is_short = 1 < guessing.win.denominator < 10_000
        yield "guessing", f"wins {percent(guessing.win)}" + (f" ({guessing.win})" * is_short)
    if attentive := figures.attentive:
        guesses = f"{float(attentive.guesses):.1f} guesses a game"
        margin = "" if attentive.win.exact else f" ±{max(0.1, attentive.win.margin * 100):.1f}"
        yield "attentive", f"wins {percent(attentive.win.share)}{margin}, with {guesses}"
    elif sure:
        yield "attentive", _AT_THE_LIMIT


def _luck(figures: Figures) -> Iterator[TextBlock]:
    if figures.needed_guesses is None:
        return
    unavoidable, enough = figures.needed_guesses
    yield Heading("Where a win takes luck")
    for story in unavoidable:
        goal = figures.finder.prepared_at(figures.model.index[story])
        text = f"No route to a win avoids a guess at story {story}."
        if figures.finder.is_possible(goal) is False:
            reason = obstacle_in_words(obstacle(figures.finder, goal), figures.model)
            text += f" Players are never prepared there: {reason}."
        yield Paragraph(text)
    if not unavoidable:
        yield Paragraph("Every route to a win has a guess somewhere.")
    stories = numbered("story", enough)
    text = f"Players could make sure of {figures.lowest_win} if they knew the answer at {stories}."
    yield Paragraph(text)


def _herrings(attentive: Attentive) -> Iterator[TextBlock]:
    if shares := attentive.herrings.items():
        rows = [[Cell(shortened(fact)), Cell(f"{percent(s)} of games")] for fact, s in shares]
        yield Heading("Red herrings")
        yield Table([Column("Fact"), Column("Misleads in", align="right")], rows)


def _other_tables(attentive: Attentive) -> Iterator[TextBlock]:
    rows = [
        [Cell(percent(win.share)), Cell(text)]
        if (win := attentive.other_tables.get(habit))
        else [Cell(NONE), Cell(text, note=_AT_THE_LIMIT)]
        for habit, text in _HABITS.items()
    ]
    yield Heading("The attentive table with one habit changed")
    yield Table([Column("Wins", align="right"), Column("If it", 1)], rows)


def _closing_notes(figures: Figures) -> Iterator[str]:
    yield models_note(figures, ENGLISH)
    if figures.is_annotated:
        yield (
            "The guaranteed score and the attentive table are only as true as the case's own "
            "`needs` and `reveals`."
        )
    if (table := figures.attentive) and not table.exact:
        yield f"The attentive rates come from {table.games:,} seeded games, with a 95% interval."
