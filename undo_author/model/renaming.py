"""New names for stories, options and facts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from undo_author.model.cards import AtLeast, Bonus, Evidence, FateId
from undo_author.model.ref import Ref


class Renaming(NamedTuple):
    """From old names to new ones. Whatever is not listed keeps its name."""

    stories: Mapping[int, int] = {}
    labels: Mapping[FateId, str] = {}
    facts: Mapping[str, str] = {}

    def story(self, number: int) -> int:
        return self.stories.get(number, number)

    def then(self, stories: Mapping[int, int]) -> "Renaming":
        """Returns this renaming followed by another renumbering of the stories."""
        own = {old: stories.get(new, new) for old, new in self.stories.items()}
        return self._replace(stories={**stories, **own})

    def fate(self, card: FateId) -> FateId:
        return FateId(self.story(card.story), self.labels.get(card, card.label))

    def ref(self, ref: Ref) -> Ref:
        if isinstance(ref.id, FateId):
            return Ref(ref.kind, self.fate(ref.id))
        if isinstance(ref.id, int) and ref.kind in ("story", "clue"):
            return Ref(ref.kind, self.story(ref.id))
        return Ref("fact", self.within(ref.name)) if ref.kind == "fact" else ref

    def within(self, value: Any) -> Any:
        """Renames a fact's id or a fate's name, also inside a list, a condition or a bonus."""
        if isinstance(value, FateId):
            return self.fate(value)
        if isinstance(value, Evidence):
            return value._replace(fact=self.within(value.fact))
        if isinstance(value, Bonus):
            return value.replace(
                if_up=self.within(value.if_up), unless_up=self.within(value.unless_up)
            )
        if isinstance(value, AtLeast):
            return value.replace(of=self.within(value.of))
        if isinstance(value, tuple | list):
            return tuple(map(self.within, value))
        return self.facts.get(value, value)
