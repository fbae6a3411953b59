"""The grid of decisions, and three ways through it."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.guaranteed.plan import PlanStep
from undo_author.game import play
from undo_author.model.cards import FateId, Story
from undo_author.model.case import Case
from undo_author.output.report.summary import uncounted
from undo_author.views.blocks import Block, Cell, Column, Heading, Table
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words, number, points
from undo_author.words.special_rules import special_rules

_MOST_ABREAST = 4


def _story_cell(story: Story, words: Words) -> Cell:
    about = [text for text in (story.title, story.when, story.where) if text]
    return Cell("".join(about[:1]), words("card.story", id=story.number), " · ".join(about[1:]))


def grid(case: Case, words: Words) -> Iterator[Block]:
    abreast = min(max((len(story.options) for story in case.decisions), default=1), _MOST_ABREAST)
    rows = []
    for story in case.stories:
        best = case.best_labels(story)
        cells = [
            Cell(
                plain(option.text),
                f"{option.label}\u2002{points(fate.points)}" + " ★" * (option.label in best),
                " ".join(map(plain, special_rules(fate, case.label_language))),
                marked=option.label in best,
            )
            for option, fate in zip(story.options, case.fates_of(story), strict=True)
        ] or [Cell(note=words("grid.death" if story.death else "grid.no_decision"))]
        for start in range(0, len(cells), abreast):
            row = [Cell() if start else _story_cell(story, words), *cells[start : start + abreast]]
            rows.append(row + [Cell()] * (abreast + 1 - len(row)))
    heads = [Column(words("grid.options") if n == 0 else "", 1) for n in range(abreast)]
    yield Heading(words("grid.heading"), words("grid.intro"))
    yield Table([Column(words("grid.story"), 1), *heads], rows, stacks=True)


def routes(figures: Figures, words: Words) -> Iterator[Block]:
    extent, sure = figures.range, figures.guaranteed
    if extent or (sure and sure.plan):
        yield Heading(words("routes.heading"), uncounted(figures, words))
    if extent:
        yield Heading(words("routes.best", score=extent.max), level=2)
        yield _route(figures.case, extent.best, words)
        yield Heading(words("routes.worst", score=extent.min), level=2)
        yield _route(figures.case, extent.worst, words)
    if sure and sure.plan:
        yield Heading(words("routes.sure", score=sure.low), words("routes.sure_intro"), level=2)
        yield _route(figures.case, [step.turn for step in sure.plan], words, sure.plan)


def _route(
    case: Case, turns: Sequence[play.Turn], words: Words, plan: Sequence[PlanStep] = ()
) -> Table:
    rows, total = [], 0
    for place, turn in enumerate(turns):
        story = case.story_by_number[turn.story]
        choice, gain = Cell(words("grid.no_decision")), 0
        if turn.option is not None:
            fate = case.fate_by_id[FateId(turn.story, turn.option)]
            option = next(option for option in story.options if option.label == turn.option)
            stocks = {"time_cards": fate.time_cards, "magnifiers": fate.magnifiers}
            notes = [
                f"{points(change)[0]}{words(f'count.{stock}', n=abs(change))}"
                for stock, change in stocks.items()
                if change
            ]
            notes = _reasons(plan[place], words) + notes if plan else notes
            choice, gain = Cell(plain(option.text), str(fate.id), " · ".join(notes)), fate.points
        elif plan:
            choice = Cell(choice.text, str(turn.story), " · ".join(_reasons(plan[place], words)))
        else:
            choice = Cell(choice.text, str(turn.story))
        total += gain
        rows.append([Cell(str(place + 1)), choice, Cell(points(gain)), Cell(number(total))])
    for fate, bonus in play.earned_bonuses(case, play.replay(case, turns).fates):
        total += bonus.points
        earned = Cell(words("routes.bonus", id=fate.id))
        rows.append([Cell(), earned, Cell(points(bonus.points)), Cell(number(total))])
    if rows:
        rows[-1][-1] = Cell(lead=number(total))
    heads = [Column(words(f"routes.{head}"), align="right") for head in ("turn", "points", "total")]
    return Table([heads[0], Column(words("routes.choice"), 1), *heads[1:]], rows)


def _reasons(step: PlanStep, words: Words) -> list[str]:
    reasons = []
    if step.clue is not None:
        reasons.append(words("routes.read", id=step.clue))
    if step.learned:
        reasons.append(words("routes.known", facts=", ".join(step.learned)))
    if len(step.guess_among) > 1:
        reasons.append(words("routes.guess", options=words.listed(step.guess_among)))
    return reasons
