"""What the author should know before testers get a page."""

from collections.abc import Iterator

from undo_author.model.case import Case
from undo_author.support.words import listed
from undo_author.translation.texts import texts_of


def cautions(case: Case, cold_read: bool) -> Iterator[str]:
    """Name the texts on the page that are still to write, and the rules that it cannot apply."""
    slots = [text.slot for text in texts_of(case) if text.is_unwritten]
    shown = (slot.card for slot in slots if not cold_read or slot.kind in ("case", "option"))
    if cards := listed(dict.fromkeys(shown)):
        yield f"TODO is still shown on {cards}"
    if (fates := [str(fate.id) for fate in case.unmodelled_fates]) and not cold_read:
        yield (
            f"the page shows the special rule of {listed(fates)}, but cannot carry it out. "
            "Testers can follow it only if it needs no card turned, spent or scored"
        )
