"""New names for stories, options and facts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from undo_author.model.cards import AtLeast, FateId


class Renaming(NamedTuple):
    """From old names to new ones. Whatever is not listed keeps its name."""

    stories: Mapping[int, int] = {}
    labels: Mapping[FateId, str] = {}
    facts: Mapping[str, str] = {}

    def story(self, number: int) -> int:
        return self.stories.get(number, number)

    def fate(self, card: FateId) -> FateId:
        return FateId(self.story(card.story), self.labels.get(card, card.label))

    def within(self, value: Any) -> Any:
        """A fact's id or a fate's name, or a list or condition of them."""
        if isinstance(value, FateId):
            return self.fate(value)
        if isinstance(value, AtLeast):
            return value.replace(of=self.within(value.of))
        if isinstance(value, tuple | list):
            return tuple(map(self.within, value))
        return self.facts.get(value, value)
