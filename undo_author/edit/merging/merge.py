"""The steps of a merge, from three versions to the file's new text."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from undo_author.document.document import Document
from undo_author.edit.apply import Edited, apply_editable, editable_case
from undo_author.edit.merging.cards import CardMerger
from undo_author.edit.merging.conflicts import BASE, OURS, THEIRS, Choice, Conflict, Referee
from undo_author.edit.merging.names import Names
from undo_author.edit.merging.scenes import kinship, moves_of
from undo_author.edit.merging.versions import Key, Version, versions
from undo_author.edit.merging.writing import write_into
from undo_author.format.records import Fields
from undo_author.format.writing.renaming import rename
from undo_author.model.case import Draft
from undo_author.model.renaming import Renaming

# Tells whether their sheets had a column for a key of a pile. An empty key asks for the pile.
Shown = Callable[[str, str], bool]


class Merged(NamedTuple):
    conflicts: list[Conflict]
    edited: Edited  # Where a conflict is open, it holds the case's own version.
    reordered: list[str]  # Piles whose cards they have in another order, which is not taken over.
    renamings: tuple[Renaming, Renaming]  # From our names, and from theirs, to the merged ones.

    @property
    def open_conflicts(self) -> list[Conflict]:
        return [conflict for conflict in self.conflicts if conflict.chosen is None]


def merge(
    document: Document,
    base: Draft,
    theirs: Draft,
    shown: Shown,
    prefer: Choice | None = None,
    chosen: Mapping[str, Choice] = {},
) -> Merged:
    """Merge `theirs` into the document, or raise EditFailed.

    `chosen` settles conflicts by their ids, and `prefer` settles all others.
    """
    editable, referee = editable_case(document), Referee(prefer, chosen)
    assert document.draft is not None
    drafts = [base, document.draft, theirs]
    moves = {OURS: moves_of(base, document.draft), THEIRS: _visible(moves_of(base, theirs), shown)}
    # Sheets without the stories' rows or texts have the base's stories.
    rows = [base, document.draft, theirs if shown("stories", "") else base]

    def attempt(apart: Collection[int]) -> tuple[Names, list[Version], dict[Key, Fields]]:
        kin = kinship(rows if shown("stories", "text") else [*rows[:THEIRS], base], moves, apart)
        names = Names([*rows[:THEIRS], theirs.replace(stories=rows[THEIRS].stories)], kin, referee)
        cards = versions(drafts, names.renamings)
        cards[THEIRS] = _completed(cards[THEIRS], cards[BASE], shown)
        merger = CardMerger(drafts, cards, referee)
        merged = merger.merged()
        return (
            attempt({*apart, *merger.apart}) if merger.apart - {*apart} else (names, cards, merged)
        )

    names, cards, merged = attempt(())
    write_into(editable, names.renamings[OURS], cards[OURS], merged, cards[THEIRS])
    rename(editable, closing := _without_gaps(names.row, merged))
    reordered = [pile for pile in ("solutions", "instructions") if _is_reordered(pile, cards)]
    renamings = (
        names.renamings[OURS].then(closing.stories),
        names.renamings[THEIRS].then(closing.stories),
    )
    edited = apply_editable(document, editable)
    return Merged(list(referee.conflicts.values()), edited, reordered, renamings)


def _without_gaps(row: list[int], merged: Collection[Key]) -> Renaming:
    """Move the numbers of removed stories to the end, where nothing that names them is misled."""
    kept = sorted(row, key=lambda number: Key("stories", number, 0) not in merged)
    return Renaming({old: new for new, old in enumerate(kept, 1) if old != new})


def _visible(moves: Renaming, shown: Shown) -> Renaming:
    """Drop the moves of each pile whose texts the sheets lack, since they can only be guesses."""
    return Renaming(
        moves.stories if shown("stories", "text") else {},
        moves.labels if shown("options", "text") else {},
        moves.facts if shown("facts", "text") else {},
    )


def _completed(theirs: Version, base: Version, shown: Shown) -> Version:
    """Fill in from the base whatever sheet or column they lack, so it does not count as deleted."""
    whole = {key: card for key, card in theirs.items() if shown(key.pile, "")}
    for key, card in base.items():
        if not shown(key.pile, ""):
            whole[key] = card
        elif key in whole:
            fields = {k: v for k, v in whole[key].fields.items() if shown(key.pile, k)}
            fields |= {k: v for k, v in card.fields.items() if not shown(key.pile, k)}
            fields |= {k: v for k, v in card.fields.items() if _looks_the_same(v, fields.get(k))}
            # A comment on a cell becomes a note, even where no column holds the notes.
            if not shown(key.pile, "notes") and (note := whole[key].fields.get("notes")):
                fields["notes"] = f"{card.fields.get('notes', '')}\n{note}".strip()
            whole[key] = whole[key]._replace(fields=fields)
    return whole


def _looks_the_same(old: Any, new: Any) -> bool:
    """A Mac may store an accent apart from its letter, which is no change of the co-author's."""
    are_texts = isinstance(old, str) and isinstance(new, str)
    return are_texts and normalize("NFC", old) == normalize("NFC", new)


def _is_reordered(pile: str, cards: list[Version]) -> bool:
    ours, theirs = (
        [key for key in cards[side] if key.pile == pile and all(key in v for v in cards)]
        for side in (OURS, THEIRS)
    )
    return theirs not in (ours, sorted(theirs))
