"""What the logs show of each story, to stand beside its text."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.results import Decisions, Results, StoryResults
from undo_author.views.blocks import Item, Tile
from undo_author.views.playtests.advice import advice_at
from undo_author.views.playtests.counts import count
from undo_author.views.playtests.own_words import quotes_at
from undo_author.words.catalogue import Words


class AtStory(NamedTuple):
    number: int
    advice: list[Item]
    counts: list[Tile]
    quotes: list[Item]


def at_story(results: Results, words: Words) -> Iterator[AtStory]:
    for story in results.stories:
        number = story.story.number
        yield AtStory(
            number,
            list(advice_at(story, results, words)),
            list(_counts(story, results, words)),
            list(quotes_at(number, results, words)),
        )


def _counts(story: StoryResults, results: Results, words: Words) -> Iterator[Tile]:
    clue = results.clues.get(story.story.number)
    for key, rate in (("visited", story.visits), ("clue_read", clue)):
        if rate and rate.total:
            yield Tile(words(f"playtests.{key}"), count(rate, words), "games")
    for preparation in Preparation:
        if made := story.decisions.made(preparation):
            label = words(f"playtests.{preparation}")
            yield Tile(label, count(made.best, words), f"chose best ({_taken(made)})")


def _taken(decisions: Decisions) -> str:
    return ", ".join(f"{times}×{label}" for label, times in sorted(decisions.taken.items()))
