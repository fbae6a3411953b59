"""The state of a game, its legal moves and its score.

A turn is `visit`, perhaps `read_clue`, `choose` where the story has a decision, and `end_turn`.
`play_turn` takes them in that order, as every figure does. At a real table `read_clue` may also
follow `choose`, and the single steps allow that.
"""

from collections.abc import Iterable
from typing import NamedTuple

from undo_author.model.cards import Bonus, Fate, FateId
from undo_author.model.case import Case
from undo_author.words.catalogue import ENGLISH, Words


class IllegalMove(ValueError):
    """The rules forbid the move. `reason` is a key under [refusal] in the catalogue."""

    def __init__(self, reason: str, labels: Iterable[str] = (), **values: object) -> None:
        self.reason, self._labels, self._values = reason, labels, values

    def in_words(self, words: Words) -> str:
        labels = words.listed(self._labels, "or")
        return words(f"refusal.{self.reason}", labels=labels, **self._values)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


class Turn(NamedTuple):
    story: int
    clue: int | None = None
    option: str | None = None


class State(NamedTuple):
    """A moment in a game: the cards that are face up, and the time cards and magnifiers left."""

    stories: frozenset[int]
    clues: frozenset[int]
    fates: frozenset[FateId]
    time_cards: int
    magnifiers: int
    visiting: int | None = None  # The story of the turn under way.
    used_magnifier: bool = False  # Whether one has been spent in this turn.


def setup(case: Case) -> State:
    death = frozenset({case.death_card.number})
    clues = death.intersection(case.clue_by_number)
    return State(death, clues, frozenset(), case.time_cards, case.magnifiers)


def face_down_stories(case: Case, state: State) -> list[int]:
    return [story.number for story in case.stories if story.number not in state.stories]


def readable_clues(case: Case, state: State) -> list[int]:
    """Return the numbers of the clues on which a magnifier may be spent now."""
    if state.visiting is None or state.used_magnifier or state.magnifiers == 0:
        return []
    return sorted((state.stories - state.clues).intersection(case.clue_by_number))


def choices(case: Case, state: State) -> list[str]:
    """Return the labels of the options on offer, or none if no decision is waiting."""
    if state.visiting is None or any(fate.story == state.visiting for fate in state.fates):
        return []
    return [option.label for option in case.story_by_number[state.visiting].options]


def is_over(case: Case, state: State) -> bool:
    all_up = len(state.stories) == len(case.stories)
    return state.visiting is None and (state.time_cards == 0 or all_up)


def visit(case: Case, state: State, story: int) -> State:
    if state.visiting is not None:
        raise IllegalMove("turn_open", story=state.visiting)
    if is_over(case, state):
        raise IllegalMove("over")
    if story not in case.story_by_number:
        raise IllegalMove("no_story", story=story)
    if story in state.stories:
        raise IllegalMove("story_up", story=story)
    return state._replace(
        stories=state.stories | {story}, time_cards=state.time_cards - 1, visiting=story
    )


def read_clue(case: Case, state: State, clue: int) -> State:
    if clue not in case.clue_by_number:
        raise IllegalMove("no_clue", clue=clue)
    if clue in state.clues:
        raise IllegalMove("clue_up", clue=clue)
    if state.visiting is None:
        raise IllegalMove("clue_outside_turn")
    if clue not in state.stories:
        raise IllegalMove("clue_of_story_down", clue=clue)
    if state.used_magnifier:
        raise IllegalMove("second_magnifier")
    if state.magnifiers == 0:
        raise IllegalMove("no_magnifier")
    return state._replace(
        clues=state.clues | {clue}, magnifiers=state.magnifiers - 1, used_magnifier=True
    )


def choose(case: Case, state: State, label: str) -> State:
    labels = choices(case, state)
    if state.visiting is None or not labels:
        raise IllegalMove("no_decision")
    if label not in labels:
        raise IllegalMove("no_option", labels, story=state.visiting)
    fate = case.fate_by_id[FateId(state.visiting, label)]
    return state._replace(
        fates=state.fates | {fate.id},
        time_cards=max(0, state.time_cards + fate.time_cards),
        magnifiers=max(0, state.magnifiers + fate.magnifiers),
    )


def end_turn(case: Case, state: State) -> State:
    if state.visiting is None:
        raise IllegalMove("no_turn")
    if labels := choices(case, state):
        raise IllegalMove("undecided", labels, story=state.visiting)
    return state._replace(visiting=None, used_magnifier=False)


def play_turn(case: Case, state: State, turn: Turn) -> State:
    state = visit(case, state, turn.story)
    if turn.clue is not None:
        state = read_clue(case, state, turn.clue)
    if turn.option is not None:
        state = choose(case, state, turn.option)
    return end_turn(case, state)


def earned_bonuses(case: Case, fates: frozenset[FateId]) -> list[tuple[Fate, Bonus]]:
    """Return the bonuses that count when just these fates are up, each with its own fate."""
    return [
        (fate, bonus)
        for fate in (case.fate_by_id[card] for card in sorted(fates))
        for bonus in fate.bonuses
        if fates.issuperset(bonus.if_up) and fates.isdisjoint(bonus.unless_up)
    ]


def score(case: Case, state: State) -> int:
    points = sum(case.fate_by_id[card].points for card in state.fates)
    return points + sum(bonus.points for _, bonus in earned_bonuses(case, state.fates))
