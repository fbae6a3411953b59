"""The end of a game: first for the players, then for the designer."""

from collections.abc import Iterator

from undo_author.analysis.review import Decision, Review, Standing
from undo_author.facts.conditions import in_words
from undo_author.game.play import earned_bonuses
from undo_author.game.progress import Game
from undo_author.model.cards import FateId
from undo_author.model.case import Case
from undo_author.output.play.cards import card_text, head
from undo_author.output.terminal import Line
from undo_author.output.text import block_lines, heading, paragraph
from undo_author.support.words import counted, percent, signed
from undo_author.views.blocks import Cell, Column, Table
from undo_author.words.catalogue import Words


def outcome(game: Game, words: Words) -> Iterator[Line]:
    case, fates = game.case, sorted(game.state.fates)
    yield from heading(words("play.over", score=game.score))
    parts = [f"{fate} {signed(case.fate_by_id[fate].points)}" for fate in fates]
    bonuses = earned_bonuses(case, game.state.fates)
    parts += [f"{words('table.bonus', id=f.id)} {signed(bonus.points)}" for f, bonus in bonuses]
    yield from paragraph(", ".join(parts) or words("play.no_fate"), lead="  ")
    if uncounted := [fate for fate in fates if case.fate_by_id[fate].special_rule]:
        yield from paragraph(words("table.uncounted", fates=words.listed(uncounted)), lead="  ")
    if ending := case.replace(endings=words.endings(case)).ending_for(game.score):
        result, colour = ("play.won", "green") if ending.saved else ("play.lost", "red")
        yield from head(words(result), "", colour)
        yield from card_text(ending.text)
    else:
        yield from heading(words("table.no_ending", score=game.score))


def designers_view(game: Game, review: Review) -> Iterator[Line]:
    yield from heading("For the designer")
    decisions = review.decisions
    if decisions and decisions[0].prepared is None:
        yield from paragraph(
            "To see where players were prepared, give the stories `needs`."
            if game.case.facts_are_sound
            else "To see where players were prepared, mend the facts: `check` says how."
        )
    elif decisions:
        ready = sum(bool(decision.prepared) for decision in decisions)
        yield from paragraph(
            f"The players were prepared at {ready} of {counted(len(decisions), 'decision')}. "
            "Prepared means that the face-up cards gave all that the story `needs`."
        )
    if decisions:
        heads = {"story": "right", "chose": "left", "points": "right"}
        columns = [*(Column(head, align=side) for head, side in heads.items()), Column("", 1)]
        yield from block_lines([Table(columns, [_row(game.case, each) for each in decisions])])
    yield from paragraph(_standing(game.score, review.standing))


def _row(case: Case, decision: Decision) -> list[Cell]:
    fate, prepared, missing = decision
    best = case.best_labels(case.story_by_number[fate.story])
    notes = ["prepared"] if prepared else []
    notes += [f"not prepared: they lacked {in_words(missing)}"] if missing else []
    if fate.label not in best:
        points = signed(case.fate_by_id[FateId(fate.story, best[0])].points)
        notes.append(f"the best was {' or '.join(best)}, with {points}")
    return [*map(Cell, (str(fate.story), fate.label, signed(fate.points), "; ".join(notes)))]


def _standing(total: int, standing: Standing | None) -> str:
    if standing is None:
        return "This case has too many linked special rules to work out the odds of guessing."
    return (
        f"Players who guess score below {total} in {percent(standing.lower)} of their games, "
        f"exactly {total} in {percent(standing.same)} and above it in {percent(standing.higher)}. "
        f"They win {percent(standing.win)}."
    )
