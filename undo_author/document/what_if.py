"""A case with an edit that is not in its file, and the rules that it would newly break."""

from collections.abc import Mapping

from undo_author.analysis.figures import Figures
from undo_author.analysis.variants import with_points
from undo_author.document.document import Document
from undo_author.format import scalars
from undo_author.format.card_names import no_such_fate
from undo_author.format.encoding import Decoded
from undo_author.format.lines import Lines
from undo_author.format.reader import Reading
from undo_author.format.source import Source
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import counted, signed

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
        """The rules that the edit would make fire more often, or None if one is an error."""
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


def changed_case(
    case: Case, stocks: Mapping[str, int | None], points: Mapping[str, int]
) -> tuple[Case, list[str]]:
    """The case with other stocks (by key) and points (by fate), and each change in words."""
    stocks = {key: stock for key, stock in stocks.items() if stock is not None}
    fates = {}
    for name, value in points.items():
        if (card := scalars.card(name)) is None or card not in case.fate_by_id:
            raise UndoAuthorError(f"cannot try {name}={value}: {no_such_fate(case, name)}")
        fates[card] = value
    changes = [counted(n or 0, key.replace("_", " ")[:-1]) for key, n in stocks.items()]
    changes += [f"fate {card} at {signed(value)}" for card, value in fates.items()]
    return with_points(case.replace(**stocks), fates), changes
