"""Lays the piles side by side, and explains what does not match by as few mistakes as possible."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from undo_author.format.source import Source
from undo_author.model.cards import FateId
from undo_author.model.case import NO_NUMBER, Draft, KeyPath
from undo_author.rules.mismatch import Mismatch, doubles, lone_pairs, make_typo, positions, story_of

if TYPE_CHECKING:
    from undo_author.rules.insertion import Insertion

STANDARD_LABELS = ["A", "B", "C"]


class Matching:
    def __init__(
        self, draft: Draft, source: Source, silences: Callable[[str, KeyPath], bool]
    ) -> None:
        self._draft, self._source, self._silences = draft, source, silences
        self.mismatches: list[Mismatch] = []
        self.insertion: Insertion | None = None
        # Story numbers whose cards cannot be judged until a reported mistake is mended.
        self.in_doubt = {NO_NUMBER}
        self._fates_in_doubt: set[int] = set()
        self._stories = positions(story.number for story in draft.stories)
        self._clues = positions(clue.number for clue in draft.clues)
        self._fates = positions(fate.id for fate in draft.fates)
        self._fates_of = positions(fate.story for fate in draft.fates)
        self.orphans = sorted({*self._clues, *self._fates_of} - {*self._stories, NO_NUMBER})
        self.gaps = sorted(set(range(1, len(draft.stories) + 1)) - set(self._stories))
        self.doubled = {c for c, found in (self._stories | self._fates).items() if len(found) > 1}
        if draft.any_unread("stories") or NO_NUMBER in self._stories:
            self.in_doubt.update(self.orphans, self.gaps)
        self._match_story_numbers()
        self._match_options(self._match_death())
        self._match_absent_stories()
        self._match_clues()
        self._match_fates()

    def of(self, rule: str) -> list[Mismatch]:
        return [mismatch for mismatch in self.mismatches if mismatch.rule == rule]

    def is_heard(self, mismatch: Mismatch) -> bool:
        return not self._silences(mismatch.rule, mismatch.at)

    def doubts(self, fate: FateId) -> bool:
        return fate.story in self.in_doubt or fate.story in self._fates_in_doubt

    def _add(self, mismatch: Mismatch) -> bool:
        """Note a mistake, and say whether the designer will hear of it."""
        self.mismatches.append(mismatch)
        return self.is_heard(mismatch)

    def _unread(self, index: int, *keys: str) -> bool:
        return any(("stories", index, key) in self._draft.unread for key in keys)

    def _match_story_numbers(self) -> None:
        stories = self._draft.stories
        doubled = {n: found for n, found in self._stories.items() if n and len(found) > 1}
        vacant = [number for number in self.orphans or self.gaps if number not in self.in_doubt]
        self.in_doubt.update(doubled)
        if doubled and self._match_insertion():
            return
        for number, found in doubled.items():
            copies = doubles("stories", number, found)
            is_copy = stories[found[0]].text == stories[found[1]].text
            if len(doubled) == len(copies) == len(vacant) == 1 and (self.orphans or not is_copy):
                make_typo(self._source, copies[0], [story.number for story in stories], vacant[0])
                self.in_doubt.add(vacant[0])
            self.mismatches += copies
        bare = [n for n in self._stories if n and n not in self._clues and n not in self._fates_of]
        if not doubled and len(bare) == len(self.orphans) == len(vacant) == 1:
            self._match_bare_story(bare[0], vacant[0])

    def _match_insertion(self) -> bool:
        from undo_author.rules.insertion import find_insertion

        self.insertion = find_insertion(self._draft, self._source)
        if self.insertion is None:
            return False
        self.in_doubt.update(self.orphans, self.gaps)
        if self.insertion.cards_are_ahead:
            self.in_doubt.update(range(min(self.insertion.twins), len(self._draft.stories) + 1))
        for number, found in self.insertion.twins.items():
            self.mismatches += doubles("stories", number, found)
        return True

    def _match_bare_story(self, number: int, orphan: int) -> None:
        """Pairs a story that has no cards with cards that have no story, and blames one number."""
        path, cards = self._draft.story_path(number), self._cards_of(orphan)
        has_fates = orphan in self._fates_of and self._draft.story_by_number[number].has_decision
        if (has_fates and len(cards) > 1) or orphan <= len(self._draft.stories) < number:
            rule = "stray-clue" if orphan in self._clues else "stray-fate"
            if not self._silences(rule, path):
                self._add(Mismatch(rule, path, number, orphan, cards))
                self.in_doubt.update((number, orphan))

    def _cards_of(self, number: int) -> list[KeyPath]:
        return [
            *(("clues", index) for index in self._clues.get(number, ())),
            *(("fates", index) for index in self._fates_of.get(number, ())),
        ]

    def _match_death(self) -> list[int]:
        """Notes mistakes about the death card. Returns the stories that need no more findings."""
        stories = self._draft.stories
        deaths = [found[0] for found in self._stories.values() if stories[found[0]].death]
        if deaths:
            real = min(deaths, key=lambda i: (bool(stories[i].options), not stories[i].decision))
            return [
                index
                for index in deaths
                if index != real
                and self._add(
                    Mismatch("extra-death-card", ("stories", index), others=[("stories", real)])
                )
            ]
        is_unread = self._draft.any_unread("stories") or self._draft.any_unread("stories", "death")
        if is_unread or any(story.death for story in stories):
            return []
        unmarked = [
            index
            for index, story in enumerate(stories)
            if story.decision and not story.options and story.number not in self._fates_of
        ]
        if unmarked:
            likely = len(stories) - 2 if len(stories) - 2 in unmarked else unmarked[-1]
            return [likely] if self._add(Mismatch("no-death-card", ("stories", likely))) else []
        absent = Mismatch("no-death-card", ("stories",))
        vacant = [n for n in self.orphans or self.gaps if n not in self._fates_of]
        absent.hides_facts = len(vacant) == 1 or all(story.decision for story in stories)
        if self._add(absent) and len(vacant) == 1:
            absent.card, absent.others = vacant[0], self._cards_of(vacant[0])
            self.in_doubt.add(vacant[0])
        return []

    def _match_options(self, explained: list[int]) -> None:
        for index, story in enumerate(self._draft.stories):
            path: KeyPath = ("stories", index)
            labels = sorted(option.label for option in story.options)
            if index in explained or self._unread(index, "options", "death", "decision"):
                in_doubt = True
            elif not story.has_decision:
                in_doubt = bool(labels) and self._add(Mismatch("stray-options", (*path, "options")))
            elif not labels:
                in_doubt = self._add(Mismatch("missing-options", path))
            else:
                mismatch = Mismatch("nonstandard-options", (*path, "options"))
                in_doubt = labels != STANDARD_LABELS and self._add(mismatch)
            if in_doubt:
                self._fates_in_doubt.add(story.number)

    def _match_absent_stories(self) -> None:
        """Notes all the cards of a story that does not exist as a single mistake."""
        for number in self.orphans:
            if number not in self.in_doubt and len(self._fates_of.get(number, ())) > 1:
                first, *rest = self._cards_of(number)
                rule = "stray-clue" if first[0] == "clues" else "stray-fate"
                card = number if first[0] == "clues" else self._draft.fates[int(first[1])].id
                if not self._silences(rule, first):
                    self._add(Mismatch(rule, first, card, others=rest, hides_facts=True))
                    self.in_doubt.add(number)

    def _match_clues(self) -> None:
        wanted: dict[int, KeyPath] = {n: ("stories", at[0]) for n, at in self._stories.items()}
        ids = [clue.number for clue in self._draft.clues]
        self._match_pile("clues", ids, wanted, self.in_doubt.__contains__)

    def _match_fates(self) -> None:
        wanted: dict[FateId, KeyPath] = {
            FateId(story.number, option.label): ("stories", index, "options", position)
            for index, story in enumerate(self._draft.stories)
            if story.has_decision
            for position, option in enumerate(story.options)
        }
        self._match_pile("fates", [fate.id for fate in self._draft.fates], wanted, self.doubts)

    def _match_pile(
        self, pile: str, ids: list[Any], wanted: dict[Any, KeyPath], doubts: Callable[[Any], bool]
    ) -> None:
        """`wanted` has each card that should exist, with the story or option that asks for it."""
        kind, places = pile[:-1], positions(ids)
        slots = [(c, at) for c, at in wanted.items() if c not in places and not doubts(c)]
        strays = [card for card in places if card not in wanted and not doubts(card)]
        unnumbered = sum(not story_of(card) for card in ids)
        if self._draft.any_unread(pile) or len(slots) <= unnumbered:
            slots = []
        missing = [Mismatch(f"missing-{kind}", at, card, hides_facts=True) for card, at in slots]
        extras = [Mismatch(f"stray-{kind}", (pile, places[card][0]), card) for card in strays]
        for card, found in places.items():
            twins = len(self._stories.get(story_of(card), ()))
            if self.insertion and len(found) <= twins:
                continue
            if twins > 1:
                # What is written inside a doubled story is doubled with it.
                found = [index for index in found if not self._source.is_nested((pile, index))]
            extras += doubles(pile, card, found) if story_of(card) else []
        pairs = lone_pairs(*([m for m in side if self.is_heard(m)] for side in (missing, extras)))
        for gone, spare in pairs.items():
            make_typo(self._source, spare, ids, gone.card)
        self.mismatches += [*(gone for gone in missing if gone not in pairs), *extras]
