"""How strictly to check, from the configuration and the command line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from undo_author.model.cards import Skill, Targets
from undo_author.model.case import Case
from undo_author.model.finding import Severity
from undo_author.rules.catalogue import RULES
from undo_author.rules.rule import Family, Rule, rule_advice
from undo_author.support.errors import UndoAuthorError
from undo_author.support.nearest import nearest
from undo_author.support.words import quoted


@dataclass(frozen=True)
class Settings:
    select: frozenset[str] | None = None  # None for every rule.
    ignore: frozenset[str] = frozenset()
    severity: Mapping[str, Severity] = field(default_factory=dict)
    strict: bool = False
    hints: bool = False
    targets: Targets | None = None  # For a case that has none of its own.
    skill: Skill | None = None  # In place of the case's own.

    @property
    def off(self) -> frozenset[str]:
        return self.ignore if self.select is None else self.ignore | (RULES.keys() - self.select)

    def shows(self, severity: Severity) -> bool:
        return severity is not Severity.HINT or self.hints or self.select is not None

    def severity_of(self, rule: Rule, case: Case | None) -> Severity:
        judges_balance = rule.family is Family.BALANCE and rule.severity is not Severity.HINT
        if judges_balance and case and case.unmodelled_fates:
            return Severity.HINT  # The analysis does not see the whole game.
        return self.severity.get(rule.name, rule.severity)

    def overridden_by(self, flags: "Flags") -> Self:
        return replace(
            self,
            select=flags.select,
            ignore=(self.ignore - (flags.select or set())) | flags.ignore,
            strict=self.strict if flags.strict is None else flags.strict,
            hints=flags.hints,
            skill=flags.skill,
        )


@dataclass(frozen=True)
class Flags:
    """What the caller asks for, whatever the configuration says."""

    select: frozenset[str] | None = None
    ignore: frozenset[str] = frozenset()
    strict: bool | None = None
    hints: bool = False
    skill: Skill | None = None


def rule_names(lists: Iterable[str], where: str) -> frozenset[str]:
    """The rules in lists such as `missing-fate,stray-fate`."""
    names = (name for each in lists for name in each.replace(",", " ").split() or [each])
    return frozenset(rule_name(name, where) for name in names)


def rule_name(typed: str, where: str) -> str:
    name = typed.strip().lower()
    if name not in RULES:
        help = rule_advice(nearest(name, RULES))
        raise UndoAuthorError(f"{where}there is no rule {quoted(typed)}. {help}")
    return name
