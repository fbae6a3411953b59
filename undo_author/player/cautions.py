"""What the author should know before testers get a page."""

from collections.abc import Iterator

from undo_author.model.case import Case, KeyPath
from undo_author.support.words import listed
from undo_author.translation.texts import texts_of


def cautions(case: Case, cold_read: bool) -> Iterator[tuple[str, KeyPath]]:
    """Name the texts on the page that are still to write, and the rules that it cannot apply.

    Each comes with the first place that it is about.
    """
    texts = [text for text in texts_of(case) if text.is_unwritten]
    shown = [text for text in texts if not cold_read or text.slot.kind in ("case", "option")]
    if cards := listed(dict.fromkeys(text.slot.card for text in shown)):
        yield f"TODO is still shown on {cards}", shown[0].path
    if (fates := [str(fate.id) for fate in case.unmodelled_fates]) and not cold_read:
        yield (
            f"the page shows the special rule of {listed(fates)}, but cannot carry it out. "
            "Testers can follow it only if it needs no card turned, spent or scored",
            ("fates", case.fates.index(case.unmodelled_fates[0]), "special_rule"),
        )
