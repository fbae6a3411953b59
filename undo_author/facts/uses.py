"""Where each fact of a Draft is revealed and where it is used."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from undo_author.facts.conditions import facts_in
from undo_author.facts.deduction import Deduction
from undo_author.model.case import Draft, KeyPath
from undo_author.support.groups import grouped

CONDITION_KEYS = ("needs", "ruled_out_by", "follows_from")
FACT_KEYS = ("reveals", "needs", "ruled_out_by", "tempted_by", "follows_from", "refuted_by")


class Mention(NamedTuple):
    fact: str
    item: KeyPath  # The card, option or fact that names it.
    key: str

    @property
    def path(self) -> KeyPath:
        return (*self.item, self.key, self.fact)


class FactUses:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.deduction = Deduction(draft.facts)
        self.mentions = grouped((mention.fact, mention) for mention in _mentions(draft))
        self.unknown = [fact for fact in self.mentions if fact not in draft.fact_by_id]

    def named_under(self, fact: str, *keys: str) -> list[Mention]:
        return [mention for mention in self.mentions.get(fact, ()) if mention.key in keys]

    @cached_property
    def revealed(self) -> list[str]:
        """The facts that any card reveals, even a card that belongs to no story."""
        return [fact for fact in self.mentions if self.named_under(fact, "reveals")]

    @cached_property
    def revealed_in_play(self) -> list[str]:
        """The facts that are revealed by cards which players can turn up."""
        draft = self._draft
        return [
            *(fact for story in draft.stories for fact in story.reveals),
            *(f for c in draft.clues if c.number in draft.story_by_number for f in c.reveals),
            *(fact for f in draft.fates if f.id in draft.offered for fact in f.reveals),
        ]

    @cached_property
    def learnable(self) -> frozenset[str]:
        return self.deduction.known(self.revealed_in_play)

    @cached_property
    def unlearnable(self) -> list[str]:
        """The facts that a condition uses and that players cannot learn."""
        return [
            fact.id
            for fact in self._draft.facts
            if fact.id not in self.learnable and self.named_under(fact.id, *CONDITION_KEYS)
        ]

    @cached_property
    def is_partly_unread(self) -> bool:
        """Whether something that bears on the facts could not be read."""
        return any(
            any(key in path for key in FACT_KEYS)
            or path in (("facts",), ("clues",), ("stories",), ("fates",))
            or (path[:1] == ("clues",) and path[2:] in ((), ("number",)))
            for path in self._draft.unread
        )

    @property
    def is_sound(self) -> bool:
        return not (self.unknown or self.unlearnable or self.is_partly_unread)

    @cached_property
    def bearing(self) -> set[str]:
        """The facts that bear on some decision: directly, by deduction or by exposing a herring."""
        return self._with_grounds(fact for facts in self._asked.values() for fact in facts)

    def decisions_on(self, fact: str) -> list[int]:
        """Returns the numbers of the stories on whose decisions a fact bears."""
        return [number for number, facts in self._bearing_by_story.items() if fact in facts]

    @cached_property
    def _bearing_by_story(self) -> dict[int, set[str]]:
        return {number: self._with_grounds(self._asked[number]) for number in sorted(self._asked)}

    @cached_property
    def _asked(self) -> dict[int, list[str]]:
        """The facts that each decision names itself, by its story's number."""
        asked = defaultdict(list)
        for fact in self.mentions:
            for mention in self.named_under(fact, "needs", "ruled_out_by", "tempted_by"):
                if (story := self._draft.stories[int(mention.item[1])]).has_decision:
                    asked[story.number].append(fact)
        return asked

    def _with_grounds(self, facts: Iterable[str]) -> set[str]:
        """Returns these facts with all from which they follow, or by which they are refuted."""
        queue, found = list(facts), set[str]()
        while queue:
            name = queue.pop()
            if name not in found and (fact := self._draft.fact_by_id.get(name)):
                found.add(name)
                queue += [*facts_in(fact.follows_from), *fact.refuted_by]
        return found


def _mentions(draft: Draft) -> Iterator[Mention]:
    for path, item in draft.items():
        for key in FACT_KEYS:
            if named := getattr(item, key, None):
                for fact in facts_in(named) if key in CONDITION_KEYS else named:
                    yield Mention(fact, path, key)
