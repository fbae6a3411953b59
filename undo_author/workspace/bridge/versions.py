"""Two versions of a case: the changed words, and what they did to the odds."""

from typing import NamedTuple

from undo_author.analysis.diff import CardChange, KeyChange
from undo_author.document import compare as comparing
from undo_author.document.document import Document
from undo_author.facts.uses import FACT_KEYS
from undo_author.format import keys
from undo_author.model.case import Draft
from undo_author.model.finding import Finding
from undo_author.model.ref import name_of
from undo_author.support.errors import refuse_if
from undo_author.support.words import capitalised, listed
from undo_author.views.blocks import TextBlock
from undo_author.views.diff import changes_play, figure_blocks, moves_in_words
from undo_author.views.verdict import verdict_text
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.bridge.changed import Remark
from undo_author.workspace.bridge.differences import Passage, sides
from undo_author.workspace.bridge.opening import opened
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.readiness import require_draft


class ChangedValue(NamedTuple):
    label: str
    changes_play: bool
    old: list[Passage]  # Empty where that version has no such value.
    new: list[Passage]


class ChangedCard(NamedTuple):
    name: str
    change: str  # Added, removed or changed.
    path: Path | None  # In the newer version.
    values: list[ChangedValue]


class Compared(NamedTuple):
    is_same: bool
    verdicts: tuple[str, str]  # The older and the newer.
    figures: list[TextBlock]
    moves: list[str]
    cards: list[ChangedCard]
    unchecked: list[Remark]  # Reworded cards that tell a fact with no words marked for it.
    gained: list[Remark]  # Findings.
    lost: list[Remark]


def compare(document: Document, earlier: str) -> Compared:
    """`earlier` is the case file of an attached version."""
    return compared(opened(earlier), document)


def compared(old: Document, document: Document) -> Compared:
    refuse_if(None in (old.draft, document.draft), "one of the two cannot be read as a case")
    comparison = comparing.compare(old, document)
    changes, was, now = comparison.by_content, Wording(old), Wording(document)
    paths = _paths(require_draft(document))
    return Compared(
        comparison.is_same,
        (_verdict(old), _verdict(document)),
        now.throughout(list(figure_blocks(comparison))[1:]),
        [
            now.sentence(said)
            for said in moves_in_words(m for m in comparison.moves if m.kind != "fact")
        ],
        [_card(change, paths, was, now) for change in changes.cards],
        [
            Remark(f"Does {card} still tell {listed(map(now.fact, facts))}?", paths.get(card))
            for card, facts in comparison.unchecked
        ],
        [_finding(finding, now) for finding in changes.gained],
        [_finding(finding, was)._replace(path=None) for finding in changes.lost],
    )


def _verdict(document: Document) -> str:
    figures = document.figures
    return verdict_text(figures, ENGLISH) if figures else ENGLISH("verdict.undefined")


def _finding(finding: Finding, wording: Wording) -> Remark:
    return Remark(wording.of_finding(finding)[0], list(finding.at) or None)


def _paths(draft: Draft) -> dict[str, Path]:
    """The place of each item, by the name that a comparison gives it."""
    paths = {name_of(draft, path): list(path) for path, _ in draft.items()}
    paths |= {f"fact {fact.id}": ["facts", at] for at, fact in enumerate(draft.facts)}
    paths |= {f"person {person.name}": ["people", at] for at, person in enumerate(draft.people)}
    return paths | {f"ending for {e.bounds}": ["endings", at] for at, e in enumerate(draft.endings)}


def _card(change: CardChange, paths: dict[str, Path], was: Wording, now: Wording) -> ChangedCard:
    is_gone = change.change == "removed"
    kind, _, own = change.card.partition(" ")
    name = f"fact {(was if is_gone else now).fact(own)}" if kind == "fact" else change.card
    values = [_value(key, was, now) for key in change.keys]
    path = None if is_gone else paths.get(change.card)
    return ChangedCard(
        "The case" if kind == "case" else capitalised(name), change.change, path, values
    )


def _value(change: KeyChange, was: Wording, now: Wording) -> ChangedValue:
    old, new = change.old or "", change.new or ""
    if change.key in FACT_KEYS:
        old, new = was.facts_in(old), now.facts_in(new)
    elif change.key not in keys.TEXT_KEYS and {old, new} <= {"true", "false", ""}:
        # The one that is not written has its default, which is the opposite of the other.
        old, new = ("yes", "no") if old == "true" or new == "false" else ("no", "yes")
    return ChangedValue(_label(change.key, now), changes_play(change), *sides(old, new, change.key))


def _label(key: str, wording: Wording) -> str:
    """A key is one of a card, or a way such as `deck: colours: clues` or `evidence: lamp-old`."""
    steps = tuple(key.split(": "))
    if steps[0] == "evidence":
        return f"The words that tell {wording.fact(steps[-1])}"
    if len(steps) == 1:
        return wording.label(key)
    found = (keys.key_at(steps[:length]) for length in range(1, len(steps) + 1))
    return ": ".join(each.label for each in found if each)
