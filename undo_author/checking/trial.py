"""Which rules a case would newly break after an edit that is not in its file."""

from undo_author.analysis.figures import Figures
from undo_author.checking.checked import Checked
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.rule import Needs
from undo_author.rules.subject import Subject

# Whoever tries an edit has targets of their own.
_JUDGED = [
    rule
    for rule in RULES.values()
    if rule.needs in (Needs.GAME, Needs.GAME_AND_SOUND_FACTS)
    and rule.severity is not Severity.HINT
    and rule.name != "off-target"
]


class Trial:
    """For edits to the stocks, the endings and the points."""

    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self._before = self._counts(checked.subject)

    def new_warnings(self, edited: Figures) -> list[str] | None:
        """The names of the rules. None where the edit would bring an error."""
        checked, case = self._checked, edited.case
        draft = checked.subject.draft.replace(
            time_cards=case.time_cards, magnifiers=case.magnifiers, endings=case.endings
        )
        subject = Subject(checked.reading._replace(draft=draft), RULES, checked.settings.off)
        subject.game, subject.figures = case, edited
        broken = [
            name for name, count in self._counts(subject).items() if count > self._before[name]
        ]
        return None if any(RULES[name].severity is Severity.ERROR for name in broken) else broken

    def _counts(self, subject: Subject) -> dict[str, int]:
        return {
            rule.name: sum(
                not subject.silences(rule.name, found.at) for found in rule.find(subject)
            )
            for rule in _JUDGED
            if rule.needs is Needs.GAME or subject.case.facts_are_sound
        }
