"""Games, turn by turn."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.guaranteed.plan import PlanStep
from undo_author.analysis.ways.obstacles import numbered, obstacle
from undo_author.game.play import Turn, earned_bonuses
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.output.terminal import Line
from undo_author.output.text.layout import heading, paragraph
from undo_author.support.words import counted, listed, quoted, shortened, signed


def route_text(case: Case, turns: Sequence[Turn]) -> str:
    """`3A (+2), 13 (no decision), 4B (-1)`, and then the bonuses."""
    steps = [
        f"{turn.story} (no decision)"
        if turn.option is None
        else f"{turn.story}{turn.option} ({_effects(case, FateId(turn.story, turn.option))})"
        for turn in turns
    ]
    route = ", ".join(steps) or "The game is over before its first turn"
    return f"{route}.{_bonuses(case, turns)}"


def _effects(case: Case, card: FateId) -> str:
    fate = case.fate_by_id[card]
    stocks = {"time card": fate.time_cards, "magnifier": fate.magnifiers}
    changes = [f"{'+' if n > 0 else '-'}{counted(abs(n), name)}" for name, n in stocks.items() if n]
    return ", ".join([signed(fate.points), *changes])


def _bonuses(case: Case, turns: Sequence[Turn]) -> str:
    fates = frozenset(FateId(turn.story, turn.option) for turn in turns if turn.option)
    earned = [f"{signed(bonus.points)} on {fate.id}" for fate, bonus in earned_bonuses(case, fates)]
    return f" Bonuses: {listed(earned)}." if earned else ""


def plan_lines(figures: Figures) -> Iterator[Line]:
    case, sure = figures.case, figures.guaranteed
    if sure is None or not sure.plan:
        return
    yield from heading(f"The plan that secures {sure.low}")
    digits = len(str(len(sure.plan)))
    for turn, step in enumerate(sure.plan, 1):
        style = "yellow" if len(step.guess_among) > 1 else ""
        yield from paragraph(_step_text(case, step), style, f"  {turn:>{digits}}. ", "dim")
    if bonuses := _bonuses(case, [step.turn for step in sure.plan]):
        yield from paragraph(bonuses.strip(), lead="  ")
    if any(len(step.guess_among) > 1 for step in sure.plan):
        note = "If a guess falls otherwise, the route may change, and it ends no lower."
        yield from paragraph(note, "dim", "  ")


def _step_text(case: Case, step: PlanStep) -> str:
    story = case.story_by_number[step.story]
    name = story.title or story.where or story.when
    text = f"Go to story {step.story}" + (f" ({shortened(name, 40)})" if name else "")
    text += "." if step.clue is None else f" and read clue {step.clue}."
    if step.learned:
        text += f" Now you know {listed(map(quoted, step.learned))}."
    if step.option is None:
        return text
    effects = _effects(case, FateId(step.story, step.option))
    if len(step.guess_among) > 1:
        return f"{text} Guess {listed(step.guess_among, 'or')}; at worst {step.option} ({effects})."
    verb = "The only open option is" if step.guess_among else "Choose"
    return f"{text} {verb} {step.option} ({effects})."


def luck_lines(figures: Figures) -> Iterator[Line]:
    if figures.needed_guesses is None:
        return
    unavoidable, enough = figures.needed_guesses
    yield from heading("Where a win takes luck")
    for story in unavoidable:
        goal = figures.finder.prepared_at(figures.model.index[story])
        text = f"No route to a win avoids a guess at story {story}."
        if figures.finder.is_possible(goal) is False:
            text += f" Players are never prepared there: {obstacle(figures.finder, goal).evidence}."
        yield from paragraph(text, lead="  ")
    if not unavoidable:
        yield from paragraph("Every route to a win has a guess somewhere.", lead="  ")
    stories = numbered("story", enough)
    text = f"Players could make sure of {figures.lowest_win} if they knew the answer at {stories}."
    yield from paragraph(text, lead="  ")
