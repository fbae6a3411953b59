"""A case with an edit that is not in its file, and the rules that it would newly break."""

from undo_author.analysis.figures import Figures
from undo_author.analysis.variants import with_points
from undo_author.document.document import Document
from undo_author.format import scalars
from undo_author.format.card_names import no_such_fate
from undo_author.format.encoding import Decoded
from undo_author.format.lines import Lines
from undo_author.format.reader import Reading
from undo_author.format.source import Source
from undo_author.model import limits
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.context import Context
from undo_author.rules.rule import Requires
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import counted, shortened, signed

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


def changed_case(
    case: Case, time_cards: int | None, magnifiers: int | None, settings: list[str]
) -> tuple[Case, list[str]]:
    """The case as the options would have it, and each change in words."""

    changes = []
    for key, stock in (("time_cards", time_cards), ("magnifiers", magnifiers)):
        if stock is None:
            continue
        if not 0 <= stock <= limits.STOCK:
            flag = key.replace("_", "-")
            raise UndoAuthorError(f"--{flag} takes a number from 0 to {limits.STOCK:,}")
        case = case.replace(**{key: stock})
        changes.append(counted(stock, key.replace("_", " ").removesuffix("s")))
    points = {}
    for setting in settings:
        name, _, typed = setting.rpartition("=")
        card, value = scalars.card(name), scalars.whole_number(typed)
        if card is None or value is None or abs(value) > limits.POINTS:
            raise UndoAuthorError(
                f"--set {shortened(setting)}: write a fate, `=` and whole points from "
                f"-{limits.POINTS:,} to +{limits.POINTS:,}, as in --set 4B=+2"
            )
        if card not in case.fate_by_id:
            raise UndoAuthorError(f"--set {shortened(setting)}: {no_such_fate(case, name)}")
        points[card] = value
    changes += [f"fate {card} at {signed(value)}" for card, value in points.items()]
    return with_points(case, points), changes
