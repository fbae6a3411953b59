"""What `score` says: the verdict and the advice, the figures behind them, and the verdict again."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.ways.obstacles import obstacle
from undo_author.model.case import Case
from undo_author.rules.fairness import obstacle_in_words
from undo_author.support.actions import how
from undo_author.support.words import listed, numbered, percent, runs, shortened
from undo_author.views import odds
from undo_author.views.advice import Advice, advice_blocks, all_is_well
from undo_author.views.blocks import (
    Cell,
    Column,
    Heading,
    Paragraph,
    Table,
    TextBlock,
    Tile,
    Tiles,
)
from undo_author.views.headline import headline
from undo_author.views.routes import routes
from undo_author.views.verdict import Judgement, models_note, uncounted_in
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import ENGLISH, NONE

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results

_AT_THE_LIMIT = "not worked out: the analysis reached its limit"
_HABITS = {
    Habit.UNLUCKY: "have the worst luck at every guess",
    Habit.IN_ORDER: "go strictly from the first story to the last",
    Habit.BACKWARDS: "go strictly from the last story to the first",
    Habit.EAGER: "read some clue on every turn that they can",
    Habit.CURIOUS: "also read the clue of a story with no decision",
}


def title(path: str, case: Case) -> Heading:
    return Heading(
        f"{path}: {shortened(plain_line(case.title), 80)}" if case.title else path, level=0
    )


class Scored(NamedTuple):
    figures: Figures
    verdict: Judgement
    advice: list[Advice]
    played: "Results | None"


def first_screen(path: str, scored: Scored, changes: list[str]) -> Iterator[TextBlock]:
    figures, case = scored.figures, scored.figures.case
    yield title(path, case)
    if changes:
        yield Paragraph(f"Trying {listed(changes)}. The file is unchanged.", tone="info")
    yield scored.verdict.block
    yield Tiles(list(_overview(figures)))
    if caveat := uncounted_in(case, ENGLISH):
        yield Paragraph(caveat, tone="doubt")
    yield from advice_blocks(scored.advice, all_is_well(figures, ENGLISH, scored.played), ENGLISH)
    if any(piece.is_for_the_odds for piece in scored.advice):
        yield Paragraph(how("search further"))


def the_rest(scored: Scored, sweep: bool) -> Iterator[TextBlock]:
    figures, case = scored.figures, scored.figures.case
    if scored.played:
        from undo_author.views.playtests.advice import advice

        yield from advice(scored.played, ENGLISH, by_texts=False)
    yield from _luck(figures)
    if figures.routes:
        yield from odds.starts(figures.routes, ENGLISH)
    if figures.wording:
        yield from odds.wording(figures, ENGLISH)
    if attentive := figures.attentive:
        yield from odds.preparation(case, attentive, ENGLISH, brief=True)
        yield from odds.clue_worth(case, attentive, ENGLISH, brief=True)
        yield from odds.red_herrings(case, attentive, ENGLISH, brief=True)
        yield from _other_tables(attentive)
    if figures.distributions:
        yield Heading("Endings", ENGLISH("advice.endings"))
        yield odds.endings_table(figures, ENGLISH, brief=True)
    yield from routes(figures, ENGLISH, brief=True)
    if sweep:
        yield from odds.other_stocks(case, figures.sweep, ENGLISH, brief=True)
    yield Paragraph(" ".join(_closing_notes(figures)), small=True)
    yield scored.verdict.block


def _overview(figures: Figures) -> Iterator[Tile]:
    """Yield the headline figures, with the details for which a terminal has room."""
    details = {}
    if scores := figures.range:
        is_whole = len(scores.scores) > scores.max - scores.min
        some = f"the scores are {listed(runs(scores.scores), most=40)}"
        details["range"] = "every score between is possible" if is_whole else some
    if figures.guessing and 1 < figures.guessing.win.denominator < 10_000:
        details["guessing"] = f"that is {figures.guessing.win}"
    if figures.attentive:
        details["attentive"] = f"{float(figures.attentive.guesses):.1f} guesses a game"
    for name, tile in headline(figures, ENGLISH).items():
        yield tile._replace(note=f"{tile.note}; {details[name]}") if name in details else tile


def _luck(figures: Figures) -> Iterator[TextBlock]:
    if figures.needed_guesses is None:
        return
    unavoidable, enough = figures.needed_guesses
    yield Heading(
        "Where a win takes luck", "Let a card tell players what they lack at these stories."
    )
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


def _other_tables(attentive: Attentive) -> Iterator[TextBlock]:
    rows = [
        [Cell(text), Cell(percent(win.share))]
        if (win := attentive.other_tables.get(habit))
        else [Cell(text, note=_AT_THE_LIMIT), Cell(NONE)]
        for habit, text in _HABITS.items()
    ]
    yield Heading(
        "Other habits", "If one of these wins far more or far less, ask whether you mean that."
    )
    yield Table([Column("Players who reason, and", 1), Column("Win", align="right")], rows)


def _closing_notes(figures: Figures) -> Iterator[str]:
    yield models_note(figures, ENGLISH)
    if figures.is_annotated:
        yield (
            "The guaranteed score and the odds of those who reason are only as true as the case's "
            "own `needs` and `reveals`."
        )
    if (table := figures.attentive) and not table.exact:
        yield f"Those odds come from {table.games:,} seeded games, with a 95% interval."
