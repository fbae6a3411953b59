"""What a rule is, and how one is declared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.support.actions import how

Finder = Callable[[Context], Iterable[Problem]]


class Family(StrEnum):
    READING = "Reading"
    CARDS = "Cards"
    FACTS = "Facts"
    BALANCE = "Balance"
    TRANSLATIONS = "Translations"
    HOUSEKEEPING = "Housekeeping"


class Requires(Enum):
    """What must hold before a rule can judge a case. Until then it is not run."""

    NOTHING = auto()
    CARDS = auto()  # The file could be read as a case.
    SOUND_FACTS = auto()  # And the facts have no error.
    GAME = auto()  # The game is defined: `context.case` and `context.figures` work.
    GAME_AND_SOUND_FACTS = auto()
    TRANSLATION = auto()  # It judges a PO file, `context.translation`, and never the case's own.


@dataclass(frozen=True)
class Rule:
    name: str
    family: Family
    severity: Severity
    requires: Requires
    find: Finder


def rule_advice(meant: str | None) -> str:
    """Returns advice on an unknown rule name. `meant` is the nearest known one, if any."""
    return f"Did you mean `{meant}`?" if meant else how("list rules")


def rule(family: Family, severity: Severity, requires: Requires) -> Callable[[Finder], Rule]:
    """Declare a rule, named after its function, in a module that `catalogue` lists.

    The docstring is the manual page: a line that says what the rule finds, paragraphs on why that
    matters, a paragraph that starts with `Mend:`, and a ```diff block. Without its `+` lines that
    example must fail the rule, and without its `-` lines it must pass.
    """

    def declare(find: Finder) -> Rule:
        return Rule(find.__name__.replace("_", "-"), family, severity, requires, find)

    return declare
