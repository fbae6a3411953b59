"""Which rules a case would newly break after an edit that is not in its file."""

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
from undo_author.format.encoding import Decoded
from undo_author.format.lines import Lines
from undo_author.format.reader import Reading
from undo_author.format.source import Source
from undo_author.model.case import Draft
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires

# Whoever tries an edit has targets of their own.
_JUDGED = [
    rule
    for rule in RULES.values()
    if rule.requires in (Requires.GAME, Requires.GAME_AND_SOUND_FACTS)
    and rule.severity is not Severity.HINT
    and rule.name != "off-target"
]


class WhatIf:
    def __init__(self, document: Document) -> None:
        self._off = document.settings.off
        self._before = self._counts(document.context.figures)

    def new_warnings(self, edited: Figures) -> list[str] | None:
        """The names of the rules. None where the edit would bring an error."""
        broken = [
            name for name, count in self._counts(edited).items() if count > self._before[name]
        ]
        return None if any(RULES[name].severity is Severity.ERROR for name in broken) else broken

    def _counts(self, figures: Figures) -> dict[str, int]:
        unwritten = Reading(figures.case.as_a(Draft), Source(Decoded(), Lines("")), [])
        context = Context(unwritten, RULES, self._off, figures)
        return {
            rule.name: sum(not context.silences(rule.name, p.at) for p in rule.find(context))
            for rule in _JUDGED
            if rule.requires is Requires.GAME or figures.case.facts_are_sound
        }
