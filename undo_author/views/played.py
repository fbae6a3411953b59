"""What players did, where it overrules what the model expects."""

from collections.abc import Iterator
from typing import Literal

from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.results import Flag, Results
from undo_author.views.playtests import verdict
from undo_author.words.catalogue import Words

_FLAGS = (Flag.GIVES_ITSELF_AWAY, Flag.NOT_UNDERSTOOD)


def overruling(results: Results) -> Literal["gives_itself_away", "not_understood"] | None:
    """Return the verdict that players have proven, if there is one."""
    flags = {flag for story in results.stories for flag in story.flags}
    if results.wording_tells or Flag.GIVES_ITSELF_AWAY in flags:
        return "gives_itself_away"
    return "not_understood" if Flag.NOT_UNDERSTOOD in flags else None


def findings(results: Results, words: Words) -> Iterator[str]:
    """Yield the sentences with which a verdict opens."""
    if kind := overruling(results):
        yield words(f"verdict.{kind}")
    if results.wording_tells:
        hits, total = results.decisions.made(Preparation.COLD).best
        yield words("played.cold", hits=hits, n=total)
    yield verdict(results, words).text
    if results.wins.total:
        yield words("played.wins", hits=results.wins.hits, n=results.wins.total)
    if side := results.against_the_model:
        yield words(f"playtests.scores_{side}")


def mends(results: Results, words: Words) -> Iterator[tuple[str, str | None]]:
    """Yield what to change because of the players, each with the card that it is about."""
    if results.wording_tells:
        yield f"{words('playtests.wording')} {words('playtests.wording_mend')}", None
    for flag in _FLAGS:
        if numbers := [each.story.number for each in results.stories if flag in each.flags]:
            key = f"played.{flag.replace('-', '_')}"
            yield words(key, n=len(numbers), ids=words.listed(numbers)), f"story:{numbers[0]}"
    if results.against_the_model and not overruling(results):
        yield words("played.skill"), None
