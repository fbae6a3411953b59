"""The restructuring edits, as a menu for the cursor and as a rename."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from undo_author.assist.buffer import Buffer
from undo_author.assist.navigation import PARTNERS, Named, named_at
from undo_author.edit.apply import EditFailed
from undo_author.edit.prose import ProseChange
from undo_author.edit.restructure import Restructured
from undo_author.format import scalars
from undo_author.model.cards import FateId
from undo_author.model.ref import Ref
from undo_author.support.words import counted, visible
from undo_author.views.restructure import in_words
from undo_author.words.mentions import card_mentions, counts

WITH_PROSE = "with prose"  # As the last word of a request.
BROKEN = "the file cannot be read as it stands; mend its syntax first"


class Choice(NamedTuple):
    """A restructuring that the editor offers. Its edits are made only once it is chosen."""

    title: str
    words: tuple[str, ...]  # The request for workspace/restructuring.py.


def choices_at(buffer: Buffer, offset: int, anywhere: bool) -> list[Choice]:
    """Unless `anywhere`, only on the line of a card's number or an option's label.

    Where prose names or counts cards, each edit is offered once more, with the prose rewritten.
    """
    plain, text = list(_edits_at(buffer, offset, anywhere)), buffer.text
    if plain and (any(m.is_sure for m in card_mentions(text)) or any(counts(text))):
        return plain + [Choice(f"{t}, and rewrite the prose", (*w, WITH_PROSE)) for t, w in plain]
    return plain


def _edits_at(buffer: Buffer, offset: int, anywhere: bool) -> Iterator[Choice]:
    good = buffer.last_good
    if good is None or buffer.is_broken:
        return
    row_of, stories = buffer.lines.original_row_of, good.draft.story_by_number
    refs = [
        symbol.ref
        for symbol in good.symbols_at(offset)
        if symbol.ref.kind in PARTNERS and (anywhere or row_of(symbol.name.start) == row_of(offset))
    ]
    card = refs[0].id if refs else None
    if isinstance(card, FateId) and card.story in stories and card in good.draft.offered:
        for other in (FateId(card.story, option.label) for option in stories[card.story].options):
            if other != card:
                yield Choice(f"Swap options {card} and {other}", ("swap", str(card), str(other)))
    for number in (ref.number for ref in refs if ref.kind == "story" and ref.number):
        for where, new in (("before", number), ("after", number + 1)):
            yield Choice(f"Insert a story {where} story {number}", ("insert", str(new)))
        for where, to in (("before", number - 1), ("after", number + 1)):
            if to in stories:
                yield Choice(
                    f"Move story {number} {where} story {to}", ("move", str(number), str(to))
                )
        yield Choice(f"Remove story {number} with its clue and fates", ("remove", str(number)))


def renamable_at(buffer: Buffer, offset: int) -> Named:
    """Raises EditFailed."""
    if buffer.is_broken:
        raise EditFailed(BROKEN)
    named = named_at(buffer, offset) or _person_at(buffer, offset)
    if named is None or named.ref.kind not in ("fact", "person", *PARTNERS):
        raise EditFailed(
            "put the cursor on a fact's id, a story's number, an option's label, or a name under "
            "`people`"
        )
    return named


def _person_at(buffer: Buffer, offset: int) -> Named | None:
    source = buffer.document.source
    for index, person in enumerate(buffer.document.context.draft.people):
        if (place := source.place(("people", index))) and place.key:
            span = source.lines.in_original(place.key.span)
            if span.start <= offset <= span.end:
                return Named(Ref("person", person.name), span, True)
    return None


def rename_request(buffer: Buffer, offset: int, new: str) -> list[str]:
    """A story moves to its new number, and an option changes places with the one of that label."""
    ref = renamable_at(buffer, offset).ref
    if ref.label:
        return [
            "swap",
            ref.name,
            new if scalars.card(new.strip()) else f"{ref.number}{new.strip()}",
        ]
    return [{"fact": "rename", "person": "rename person"}.get(ref.kind, "move"), ref.name, new]


def notice_of(done: Restructured, prose: list[ProseChange]) -> tuple[str, str]:
    """Returns what was done, and what the designer must still see to, which may be nothing."""
    left = [
        f"line {c.line} {in_words(c)}"
        if c.file == done.document.path
        else f"{c.card} in {Path(c.file).name} {in_words(c)}"
        for c in prose
        if not c.is_made
    ]
    made = len(prose) - len(left)
    summary = done.summary + f" Rewrote the prose in {counted(made, 'place')}." * bool(made)
    to_do = [f"Not changed, so mend these before the next edit: {'; '.join(left)}."] * bool(left)
    return summary, visible(" ".join([*done.consequences, *to_do]))
