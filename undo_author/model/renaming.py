"""New names for stories, options and facts."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from undo_author.model.cards import AtLeast, Bonus, FateId
from undo_author.model.ref import Ref


class Renaming(NamedTuple):
    """From old names to new ones. Whatever is not listed keeps its name."""

    stories: Mapping[int, int] = {}
    labels: Mapping[FateId, str] = {}
    facts: Mapping[str, str] = {}

    def story(self, number: int) -> int:
        return self.stories.get(number, number)

    def fate(self, card: FateId) -> FateId:
        return FateId(self.story(card.story), self.labels.get(card, card.label))

    def ref(self, ref: Ref) -> Ref:
        card = re.fullmatch(r"([0-9]+)(.*)", ref.name, re.DOTALL)
        if card and ref.kind in ("story", "clue", "option", "fate"):
            return Ref.of(ref.kind, self.fate(FateId(int(card[1]), card[2].upper())))
        return Ref("fact", self.within(ref.name)) if ref.kind == "fact" else ref

    def within(self, value: Any) -> Any:
        """A fact's id or a fate's name, or a list, condition or bonus of them."""
        if isinstance(value, FateId):
            return self.fate(value)
        if isinstance(value, Bonus):
            return value.replace(
                if_up=self.within(value.if_up), unless_up=self.within(value.unless_up)
            )
        if isinstance(value, AtLeast):
            return value.replace(of=self.within(value.of))
        if isinstance(value, tuple | list):
            return tuple(map(self.within, value))
        return self.facts.get(value, value)
