"""Finds a person's name wherever a rename has to change it."""

import re

from undo_author.analysis.people import names_of
from undo_author.edit.apply import EditFailed
from undo_author.edit.prose import ProseText, Rewording
from undo_author.facts.evidence import quotes_in
from undo_author.format.scalars import folded
from undo_author.model.case import Draft
from undo_author.model.finding import Edit, Span
from undo_author.support.words import quoted
from undo_author.words.names import NameFinder, replacement


def listed_name(draft: Draft, typed: str) -> str | None:
    """Returns a name of someone in `people` as the case spells it, if `typed` is one."""
    return next((name for name in names_of(draft) if folded(name) == folded(typed)), None)


class NewName:
    """A `ProseFinder` that puts one name in place of another. A bad name raises EditFailed."""

    def __init__(self, draft: Draft, old: str, new: str) -> None:
        names, new = names_of(draft), " ".join(new.split())
        if not (new.isprintable() and re.match(r"[^\W\d_]", new)) or "*" in new:
            raise EditFailed("a name is one line of plain text, and starts with a letter")
        if (taken := listed_name(draft, new)) and taken != old:
            whose = draft.people[names[taken][0]].name
            also = f" of {quoted(whose)}" * (whose != taken)
            raise EditFailed(f"{quoted(taken)} is already a name{also}; choose one that is free")
        self._new = {old: new}
        if len(old.split()) == len(new.split()):  # Prose may use either half of `Teo Brandt`.
            halves = zip(old.split(), new.split(), strict=True)
            self._new |= {was: now for was, now in halves if names.get(was) == names[old]}
        # Another person's longer name may hold this one, as `Anna Maria` holds `Anna`.
        wanted = [*self._new, *(name for name in names if names[name] != names[old])]
        self._finder, self._lenient = NameFinder(wanted), NameFinder(wanted, any_case=True)
        self._quoting = {
            quote.path
            for quote in quotes_in(draft)
            if quote.found and self(ProseText((), quote.found.words, draft.language, ""))
        }

    def __call__(self, passage: ProseText) -> list[Rewording]:
        # Evidence need not have the letter case of its card.
        finder = self._lenient if passage.path and passage.path in self._quoting else self._finder
        text, found = passage.text, []
        for name in finder.found_in(text, passage.language):
            if self._new.get(name.name, name.name) != name.name:
                span = Span(name.start, name.end + len(name.ending))
                new = replacement(text, name, self._new[name.name], passage.language)
                old, said = (" ".join(words.split()) for words in (text[slice(*span)], new))
                found.append(Rewording(Edit(span, new), old, said, True))
        return found
