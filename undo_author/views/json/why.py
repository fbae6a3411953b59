"""The JSON of `why`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.figures import Figures
from undo_author.analysis.ways import finder
from undo_author.analysis.why import Explanation
from undo_author.model.ref import ref_at
from undo_author.rules.fairness import obstacle_in_words
from undo_author.views.json.diff import FigureMove, move_entries
from undo_author.views.json.score import Turn, turns


class Way(TypedDict):
    """The start of a legal game. A way to a decision stops short of it, with a null option.
    `late` is there only if a turn's magnifier comes from its own fate, and lists those stories."""

    time_cards: int
    magnifiers: int
    turns: list[Turn]
    late: NotRequired[list[int]]


class Reach(TypedDict):
    """Facts, the stories whose decisions they prepare, and the red herrings that they expose."""

    facts: list[str]
    decisions: list[int]
    herrings: list[str]


class Dependents(Reach):
    """Also options that it helps to rule out or tempts to, and fates whose bonuses name it."""

    ruled_out: list[str]
    tempted: list[str]
    bonuses: list[str]


class Evidence(TypedDict):
    """The `words` that are quoted for a fact on a card, and whether the card holds them."""

    card: str
    fact: str
    words: str
    found: bool


class Document(TypedDict):
    """What `undo-author why --format json` prints. `thing` is an id of the fact graph. `obstacle`
    says why there is no way. `lost` is what no game reaches without the thing, and `figures` are
    those with it and without. `complete` is false where a step limit may have cut a list short.
    `evidence` is there only where the thing has any."""

    version: Literal[1]
    thing: str
    ways: list[Way]
    obstacle: str | None
    dependents: Dependents
    lost: Reach
    figures: list[FigureMove]
    other_tables: list[FigureMove]
    uncounted: list[str]
    complete: bool
    evidence: NotRequired[list[Evidence]]


def document(figures: Figures, explanation: Explanation) -> Document:
    dependents, lost, found = explanation.dependents, explanation.losses, explanation.obstacle
    said: Document = {
        "version": 1,
        "thing": str(explanation.thing.ref),
        "ways": list(map(_way, explanation.ways)),
        "obstacle": obstacle_in_words(found, figures.model) if found else None,
        "dependents": {
            "facts": dependents.facts,
            "decisions": dependents.decisions,
            "herrings": dependents.herrings,
            "ruled_out": dependents.ruled_out,
            "tempted": dependents.tempted,
            "bonuses": [str(card) for card in dependents.bonuses],
        },
        "lost": {"facts": lost.facts, "decisions": lost.decisions, "herrings": lost.herrings},
        "figures": move_entries(explanation.figures),
        "other_tables": move_entries(explanation.figures, other_tables=True),
        "uncounted": [str(fate.id) for fate in figures.case.unmodelled_fates],
        "complete": explanation.complete,
    }
    if explanation.evidence:
        said["evidence"] = [
            Evidence(
                card=str(ref_at(figures.case, card)), fact=fact, words=words, found=bool(found)
            )
            for card, fact, _, words, found in explanation.evidence
        ]
    return said


def _way(way: finder.Way) -> Way:
    entry = Way(time_cards=way.cost[0], magnifiers=way.cost[1], turns=turns(way.turns))
    if way.late:
        entry["late"] = list(way.late)
    return entry
