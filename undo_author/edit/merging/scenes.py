"""Which story of each side is which of the base, and which stories both sides have added."""

from collections.abc import Collection
from typing import NamedTuple

from undo_author.analysis.counterparts import find_counterparts
from undo_author.analysis.diff import matched_changes
from undo_author.edit.merging.conflicts import BASE, OURS, SIDES, THEIRS
from undo_author.edit.merging.likeness import Texts, is_replaced, twins_of, written
from undo_author.model.case import Draft
from undo_author.model.renaming import Renaming


class Kinship(NamedTuple):
    moves: dict[int, Renaming]  # For each side. A story that is gone has a negative number.
    twins: dict[int, int]  # Their number for each story of ours that both sides added.


def scenes_of(draft: Draft) -> dict[int, Texts]:
    def texts(number: int) -> Texts:
        story, clue = draft.story_by_number[number], draft.clue_by_number.get(number)
        others = (story.title, story.when, story.where, clue.text if clue else "")
        return written((story.text, *others, *(option.text for option in story.options)))

    return {number: texts(number) for number in draft.story_by_number}


def moves_of(base: Draft, side: Draft) -> Renaming:
    """Take cards to have kept their places, unless that would put another scene in one."""
    moves = matched_changes(base, side)[0].renaming
    if _replaced(scenes_of(base), scenes_of(side), moves):
        return find_counterparts(base, side).renaming
    return moves


def kinship(drafts: list[Draft], moves: dict[int, Renaming], apart: Collection[int]) -> Kinship:
    """`apart` are stories of ours that the writer has declared to be no twins."""
    scenes, moves = [*map(scenes_of, drafts)], dict(moves)
    origins = {side: {moves[side].story(old): old for old in scenes[BASE]} for side in SIDES}
    replaced = {side: _replaced(scenes[BASE], scenes[side], moves[side]) for side in SIDES}
    new = {
        side: {
            n: s for n, s in scenes[side].items() if n in replaced[side] or n not in origins[side]
        }
        for side in SIDES
    }

    def disown(side: int, old: int) -> None:
        """The scene that has taken an old one's place counts as added, and the old one as gone."""
        moves[side] = moves[side]._replace(stories={**moves[side].stories, old: -old})

    twins: dict[int, int] = {}
    for pair in twins_of(new[OURS], new[THEIRS]).items():
        olds = {side: origins[side].get(number) for side, number in zip(SIDES, pair, strict=True)}
        if olds[OURS] is None or olds[OURS] != olds[THEIRS]:
            for side, old in olds.items():
                if old is not None:
                    disown(side, old)
            twins |= {} if pair[0] in apart else {pair[0]: pair[1]}
    for side, other in (SIDES, SIDES[::-1]):
        for old in map(origins[side].__getitem__, replaced[side]):
            if moves[other].story(old) not in scenes[other]:
                disown(side, old)
    return Kinship(moves, twins)


def _replaced(base: dict[int, Texts], side: dict[int, Texts], moves: Renaming) -> set[int]:
    places = ((old, moves.story(old)) for old in base)
    return {new for old, new in places if new in side and is_replaced(base[old], side[new])}
