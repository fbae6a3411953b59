"""Two versions of a case, side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.analysis.changes import FigureChange, figure_changes
from undo_author.analysis.counterparts import Counterparts, equal_pairs
from undo_author.analysis.diff import CardChange, CardMove, card_changes, matched_changes, moves
from undo_author.document.document import Document
from undo_author.facts.evidence import revealing_cards, texts_on
from undo_author.format.card_names import ref_from
from undo_author.format.keys import READ, RECORDS
from undo_author.format.scalars import folded
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.finding import Finding
from undo_author.model.ref import name_of
from undo_author.model.renaming import Renaming


class Changes(NamedTuple):
    cards: list[CardChange]
    gained: list[Finding]
    lost: list[Finding]  # At their places in the old version.
    figures: list[FigureChange]


class Unchecked(NamedTuple):
    """A card that was reworded, and the facts that it reveals with no evidence to check."""

    card: str  # Such as `clue 6`, by its new number.
    facts: dict[str, str]  # Each with its sentence.


class Comparison(NamedTuple):
    old: str
    new: str
    by_name: Changes  # Story 5 against story 5.
    by_content: Changes  # Each story, option and fact against itself, whatever it is now called.
    moves: list[CardMove]
    uncounted: list[FateId]  # By the names of either version.
    uncounted_now: list[FateId]  # A card that has moved only once, by its new name.
    unchecked: list[Unchecked]

    @property
    def is_same(self) -> bool:
        cards, gained, lost, figures = self.by_name
        return not (cards or gained or lost or any(move.old != move.new for move in figures))


def compare(old: Document, new: Document) -> Comparison:
    """Both must have been read as cases. Their games may be undefined."""
    assert old.draft is not None
    assert new.draft is not None
    figures, unmoved = figure_changes(old.figures, new.figures), Counterparts()
    same, cards = matched_changes(old.draft, new.draft)
    by_name = card_changes(old.draft, new.draft, unmoved)
    was_special, is_special = (
        {f.id for f in d.fates if f.special_rule} for d in (old.draft, new.draft)
    )
    return Comparison(
        old.path,
        new.path,
        Changes(by_name, *_findings(old, new, unmoved.renaming), figures),
        Changes(cards, *_findings(old, new, same.renaming), _same_story(figures, same.renaming)),
        moves(old.draft, new.draft, same),
        sorted(was_special | is_special),
        sorted(
            is_special
            | {card for card in was_special if same.renaming.fate(card) not in is_special}
        ),
        list(_unchecked(new.draft, cards)),
    )


def _unchecked(draft: Draft, changes: list[CardChange]) -> Iterator[Unchecked]:
    read = {name for record in RECORDS for name in record.having(READ)}
    reworded = {
        change.card
        for change in changes
        if change.change == "changed" and any(key.key in read and key.old for key in change.keys)
    }
    for path, card in revealing_cards(draft):
        names = {name_of(draft, (*path, *key)) for key in texts_on(card)}
        facts = [fact for fact in card.reveals if fact not in dict(card.evidence)]
        if facts and names & reworded:
            said = {f: draft.fact_by_id[f].text if f in draft.fact_by_id else "" for f in facts}
            yield Unchecked(name_of(draft, path), said)


def _same_story(figures: list[FigureChange], renaming: Renaming) -> list[FigureChange]:
    """Each figure of a story that the new version has, beside that story's old one."""
    if not renaming.stories:
        return figures
    olds = {
        (f.name, renaming.story(f.story)): f.old for f in figures if f.story and f.old is not None
    }
    return [
        figure._replace(old=olds.get((figure.name, figure.story))) if figure.story else figure
        for figure in figures
        if not figure.story or figure.new is not None or (figure.name, figure.story) in olds
    ]


def _findings(
    old: Document, new: Document, renaming: Renaming
) -> tuple[list[Finding], list[Finding]]:
    """The findings that the new version has gained, and those that it has lost."""
    renaming = renaming._replace(facts={folded(k): v for k, v in renaming.facts.items()})

    def as_now(finding: Finding) -> tuple[str, str]:
        about = (
            str(renaming.ref(ref_from(step))) if ":" in step else renaming.within(step)
            for step in finding.about.split("/")
        )
        return finding.rule, folded("/".join(about))

    before = dict(enumerate(map(as_now, old.findings)))
    kept = equal_pairs(before, {at: f.identity for at, f in enumerate(new.findings)}, {})
    staying = set(kept.values())
    gained = [finding for at, finding in enumerate(new.findings) if at not in staying]
    return gained, [finding for at, finding in enumerate(old.findings) if at not in kept]
