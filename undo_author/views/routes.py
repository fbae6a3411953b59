"""Games, turn by turn: the best, the worst and the guaranteed one."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.guaranteed.plan import PlanStep
from undo_author.game.play import Turn, earned_bonuses
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.rules.figure_words import FactName
from undo_author.views.blocks import Cell, Column, Heading, Paragraph, Table, TextBlock
from undo_author.views.fact_names import by_text
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words, number, points

# What players do, and the points that it brings.
Step = tuple[Cell, int]


def routes(figures: Figures, words: Words, brief: bool = False) -> Iterator[TextBlock]:
    """Lay out the best, the worst and the surest game. In `brief` two take a line each."""
    case, extent, sure = figures.case, figures.range, figures.guaranteed
    if extent or (sure and sure.plan):
        yield Heading(words("routes.heading"), words("routes.intro"))
    if extent:
        games = {"best": (extent.max, extent.best), "worst": (extent.min, extent.worst)}
        for key, (score, game) in games.items():
            yield Heading(words(f"routes.{key}", score=score), level=2)
            yield (_line if brief else _table)(list(_steps(case, game, words)), words)
    if sure and sure.plan:
        yield Heading(words("routes.sure", score=sure.low), words("routes.sure_intro"), level=2)
        turns, name = [step.turn for step in sure.plan], str if brief else by_text(case, words)
        yield _table(list(_steps(case, turns, words, sure.plan, name)), words)


def _steps(
    case: Case,
    turns: Sequence[Turn],
    words: Words,
    plan: Sequence[PlanStep] = (),
    name: FactName = str,
) -> Iterator[Step]:
    """Yield each turn of a game with its points, and then each bonus."""
    for place, (story, _, label) in enumerate(turns):
        notes = list(_reasons(plan[place], words, name)) if plan else []
        if label is None:
            yield Cell(words("grid.no_decision"), str(story), " · ".join(notes)), 0
            continue
        fate = case.fate_by_id[FateId(story, label)]
        text = next(o.text for o in case.story_by_number[story].options if o.label == label)
        for stock, change in (("time_cards", fate.time_cards), ("magnifiers", fate.magnifiers)):
            if change:
                notes.append(points(change)[0] + words(f"count.{stock}", n=abs(change)))
        is_guess = plan and len(plan[place].guess_among) > 1
        cell = Cell(plain(text), str(fate.id), " · ".join(notes), tone="doubt" if is_guess else "")
        yield cell, fate.points
    fates = frozenset(FateId(turn.story, turn.option) for turn in turns if turn.option)
    for fate, bonus in earned_bonuses(case, fates):
        yield Cell(words("routes.bonus", id=fate.id)), bonus.points


def _reasons(step: PlanStep, words: Words, name: FactName) -> Iterator[str]:
    if step.clue is not None:
        yield words("routes.read", id=step.clue)
    if step.learned:
        yield words("routes.known", facts=", ".join(map(name, step.learned)))
    if step.guess_among:
        options = step.guess_among
        yield words("routes.guess", n=len(options), options=words.listed(options))


def _table(steps: list[Step], words: Words) -> TextBlock:
    rows, total = [], 0
    for turn, (cell, gain) in enumerate(steps, 1):
        total += gain
        so_far = Cell(lead=number(total)) if turn == len(steps) else Cell(number(total))
        rows.append([Cell(str(turn) if cell.lead else ""), cell, Cell(points(gain)), so_far])
    heads = [Column(words(f"routes.{head}"), align="right") for head in ("turn", "points", "total")]
    return Table([heads[0], Column(words("routes.choice"), 1), *heads[1:]], rows)


def _line(steps: list[Step], words: Words) -> TextBlock:
    """Put a game on one line, such as `3A (+2), 13 (0), 4B (-1, +1 time card)`."""
    entries = (
        f"{cell.lead or cell.text} ({', '.join(filter(None, [points(gain), cell.note]))})"
        for cell, gain in steps
    )
    return Paragraph(f"{', '.join(entries)}." if steps else words("routes.none"))
