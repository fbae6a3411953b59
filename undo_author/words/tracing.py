"""Finds out which of our phrases a piece of work shows, by doing it with labelled phrases."""

import re
from collections.abc import Callable

from undo_author.model.case import AnyDeck
from undo_author.model.phrasing import COUNTS, Phrasing
from undo_author.words.catalogue import phrases

_LABEL = re.compile(r"⟦(\w+\.\w+)⟧")
_FORMS = tuple(int(count != 1) for count in range(COUNTS))


def phrases_shown(deck: AnyDeck, work: Callable[[AnyDeck], object]) -> set[str]:
    """Return the keys of the phrases that end up in what `work` makes of the case."""
    labelled: dict[str, str | list[str]] = {
        key: f"⟦{key}⟧{text}" if isinstance(text, str) else [f"⟦{key}⟧{form}" for form in text]
        for key, text in phrases("en").items()
    }
    result = work(deck.replace(phrasing=Phrasing("en", labelled, _FORMS)))
    return set(_LABEL.findall(repr(result)))
