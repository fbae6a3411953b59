"""A case with an edit that is not in its file, and the rules that it would newly break."""

from collections.abc import Mapping
from functools import cached_property

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.tuner import SHORT, Brought, Tuner
from undo_author.analysis.variants import with_points
from undo_author.document.settings import Settings
from undo_author.format import scalars
from undo_author.format.card_names import no_such_fate
from undo_author.format.encoding import Decoded
from undo_author.format.lines import Lines
from undo_author.format.reader import Reading
from undo_author.format.source import Source
from undo_author.model.cards import Targets
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import counted, signed

# Whoever tries an edit has targets of their own, and hears of the routes with the verdict. The
# other rules here go by the prose alone, which the writer has yet to adapt.
_UNJUDGED = ("off-target", "route-bias", "wording-bias", "no-evidence", "name-slip", "long-text")
_JUDGED = [
    rule
    for rule in RULES.values()
    if rule.requires in (Requires.GAME, Requires.GAME_AND_SOUND_FACTS)
    or (rule.severity is Severity.HINT and rule.requires in (Requires.CARDS, Requires.SOUND_FACTS))
    if rule.name not in _UNJUDGED
]


class WhatIf:
    def __init__(self, settings: Settings, figures: Figures) -> None:
        self._settings, self._figures = settings, figures

    def brought(self, edited: Figures) -> Brought | None:
        """Name the rules that find more after the edit, or return None if one is an error."""
        more = [name for name, count in self._counts(edited).items() if count > self._before[name]]
        if any(RULES[name].severity is Severity.ERROR for name in more):
            return None
        raised = self._settings.severity
        hints = [name for name in more if raised.get(name, RULES[name].severity) is Severity.HINT]
        return Brought([name for name in more if name not in hints], hints)

    @cached_property
    def _before(self) -> dict[str, int]:
        return self._counts(self._figures)

    def _counts(self, figures: Figures) -> dict[str, int]:
        unwritten = Reading(figures.case.as_a(Draft), Source(Decoded(), Lines("")), [])
        context = Context(unwritten, RULES, self._settings.off, figures)
        on_any = (Requires.GAME, Requires.CARDS)
        return {
            rule.name: sum(not context.silences(rule.name, p.at) for p in rule.find(context))
            for rule in _JUDGED
            if rule.requires in on_any or figures.case.facts_are_sound
        }


def advised(settings: Settings, figures: Figures) -> Tuner:
    """Run the short search for the best edit. `figures` are the case's, or those of a what-if."""
    targets = (figures.case.targets or Targets()).given()
    tuner = Tuner(figures, targets, WhatIf(settings, figures).brought, effort=SHORT)
    for _ in tuner.search():
        pass
    return tuner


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
