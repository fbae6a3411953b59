"""The case under examination, with all that several rules want to know about it."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from undo_author.analysis.figures import Figures
from undo_author.facts.uses import FactUses
from undo_author.format.index import Index
from undo_author.format.reader import Reading
from undo_author.game.definition import define
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Problem
from undo_author.model.picture import Folder
from undo_author.model.ref import name_of
from undo_author.rules.ignores import Ignores
from undo_author.rules.lost_facts import LostFacts
from undo_author.rules.matching import Matching

if TYPE_CHECKING:
    from undo_author.translation.translation import Translation


class Context:
    translation: "Translation"  # Only after `in_translation`.

    def __init__(
        self,
        reading: Reading,
        rules: Collection[str],
        off: Collection[str],
        figures: Figures | None = None,
        folder: Folder | None = None,
    ) -> None:
        """Pass `figures` if those of this very case have already been worked out."""
        self._reading, self._figures = reading, figures
        self.is_readable = reading.draft is not None
        self.draft = reading.draft or Draft()
        self.folder = folder
        self.source = reading.source
        self.faults = reading.faults
        self.ignores = Ignores(self.draft, off)
        self.rule_names = rules
        self.judged: set[str] = set()  # The rules that have run so far.
        self.silences = self.ignores.silences

    def in_translation(self, translation: "Translation") -> "Context":
        """Returns a context with the translated texts, which shares this one's `ignore` keys."""
        reading = self._reading._replace(draft=translation.applied_to(self.draft))
        context = Context(reading, self.rule_names, (), folder=self.folder)
        context.translation, context.ignores = translation, self.ignores
        context.silences = self.silences
        return context

    @cached_property
    def index(self) -> Index:
        return Index(self.draft, self.source)

    @cached_property
    def uses(self) -> FactUses:
        return FactUses(self.draft)

    @cached_property
    def matching(self) -> Matching:
        return Matching(self.draft, self.source, self.silences)

    @cached_property
    def lost_facts(self) -> LostFacts:
        return LostFacts(self.draft, self.uses, self.matching)

    @cached_property
    def game(self) -> Case | None:
        """The Case, or None where the game is undefined."""
        return self._figures.case if self._figures else define(self.draft, self.uses.is_sound)

    @property
    def case(self) -> Case:
        """The game, for a rule that only runs where it is defined."""
        assert self.game is not None
        return self.game

    @cached_property
    def figures(self) -> Figures:
        return self._figures or Figures(self.case)

    def as_one(self, rule: str, problems: list[Problem], note: str) -> Iterator[Problem]:
        """Merges one mistake's problems into the first, with the others as related places.

        In `note`, `{item}` and `{key}` stand for the name and the last key of each place.
        """
        heard: list[Problem] = []
        for problem in sorted(problems, key=lambda problem: self.source.locate(problem.at)):
            if self.silences(rule, problem.at):
                yield problem  # So that its `ignore` counts as used.
            else:
                heard.append(problem)
        if heard:
            others = tuple(
                (note.format(item=name_of(self.draft, at), key=at[-1]), at) for at, *_ in heard[1:]
            )
            yield heard[0]._replace(related=heard[0].related + others)
