"""What the players know in a state of the game, and what that does to a decision."""

from collections.abc import Container

from undo_author.facts.conditions import holds
from undo_author.facts.deduction import Deduction
from undo_author.game.play import State
from undo_author.model.cards import Option, Story
from undo_author.model.case import Case


def revealed_facts(case: Case, state: State) -> list[str]:
    return [
        *(fact for story in sorted(state.stories) for fact in case.story_by_number[story].reveals),
        *(fact for clue in sorted(state.clues) for fact in case.clue_by_number[clue].reveals),
        *(fact for fate in sorted(state.fates) for fact in case.fate_by_id[fate].reveals),
    ]


def known_facts(case: Case, state: State) -> frozenset[str]:
    return Deduction(case.facts).known(revealed_facts(case, state))


def is_prepared(story: Story, known: Container[str]) -> bool:
    return story.needs is None or holds(story.needs, known)


def open_options(case: Case, story: Story, known: Container[str]) -> list[Option]:
    best = case.best_labels(story)
    return [
        option
        for option in story.options
        if option.label in best
        or option.ruled_out_by is None
        or not holds(option.ruled_out_by, known)
    ]


def is_believed(case: Case, herring: str, known: Container[str]) -> bool:
    return herring in known and not any(f in known for f in case.fact_by_id[herring].refuted_by)
