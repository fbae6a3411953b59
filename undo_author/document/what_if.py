"""Which rules a case would newly break after an edit that is not in its file."""

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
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
    """For edits to the stocks, the endings and the points."""

    def __init__(self, document: Document) -> None:
        self._checked = document
        self._before = self._counts(document.context)

    def new_warnings(self, edited: Figures) -> list[str] | None:
        """The names of the rules. None where the edit would bring an error."""
        document, case = self._checked, edited.case
        draft = document.context.draft.replace(
            time_cards=case.time_cards, magnifiers=case.magnifiers, endings=case.endings
        )
        context = Context(document.reading._replace(draft=draft), RULES, document.settings.off)
        context.game, context.figures = case, edited
        broken = [
            name for name, count in self._counts(context).items() if count > self._before[name]
        ]
        return None if any(RULES[name].severity is Severity.ERROR for name in broken) else broken

    def _counts(self, context: Context) -> dict[str, int]:
        return {
            rule.name: sum(
                not context.silences(rule.name, found.at) for found in rule.find(context)
            )
            for rule in _JUDGED
            if rule.requires is Requires.GAME or context.case.facts_are_sound
        }
