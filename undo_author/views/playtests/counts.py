"""Counts with their intervals, and the names of those who played."""

from fractions import Fraction

from undo_author.analysis.playtests.playtest import Decision, Playtest
from undo_author.analysis.playtests.rates import Rate
from undo_author.game.logs.inbox import Source
from undo_author.game.logs.log import Remark
from undo_author.model.cards import Clue, Fate, Story
from undo_author.model.case import Case
from undo_author.support.words import shortened
from undo_author.views.blocks import Cell
from undo_author.words.catalogue import NONE, Words


def count(rate: Rate, words: Words) -> str:
    return words("playtests.of", hits=rate.hits, total=rate.total)


def interval(rate: Rate, words: Words) -> str:
    low, high = (round(100 * end) for end in rate.interval)
    return words("playtests.interval", low=low, high=high)


def rate_of(what: str, rate: Rate, words: Words) -> str:
    """Word a count with its share and interval. `what` is `games` or `decisions`."""
    key = f"playtests.rate_of_{what}"
    return words(key, count=count(rate, words), interval=interval(rate, words), n=rate.total)


def rate_cell(rate: Rate, words: Words) -> Cell:
    return Cell(f"{count(rate, words)} ({interval(rate, words)})" if rate.total else NONE)


def whole_percent(share: Fraction, words: Words) -> str:
    return words("common.percent", number=round(100 * share))


def who(source: Source, players: tuple[str, ...]) -> str:
    return shortened(", ".join(players), 40) or str(source)


def outcome(game: Playtest, case: Case, words: Words) -> tuple[str, str]:
    """Word a game's result by today's points, and its score at the time if that was another."""
    then = game.log.score
    earlier = "" if then in (None, game.score) else words("playtests.score_then", score=then)
    if game.score is None:
        return words("playtests.unscored" if game.is_finished else "playtests.unfinished"), earlier
    result = "won" if case.is_win(game.score) else "lost"
    return words(f"playtests.{result}", score=game.score), earlier


def cards_seen(decision: Decision) -> dict[str, list[str]]:
    """Name the cards that could have prepared a decision, pile by pile."""
    seen = decision.seen
    return {
        "stories": [*map(str, sorted(card.number for card in seen if isinstance(card, Story)))],
        "clues": [*map(str, sorted(card.number for card in seen if isinstance(card, Clue)))],
        "fates": [*map(str, sorted(card.id for card in seen if isinstance(card, Fate)))],
    }


def sureness(remark: Remark, words: Words) -> str:
    return f" ({words(f'table.sure_{remark.sure}').lower()})" if remark.sure else ""


def said(text: str) -> str:
    """Return the players' words on one line."""
    return " ".join(text.split())
