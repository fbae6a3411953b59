"""The `Plural-Forms` of a PO file's header."""

import re
from gettext import c2py
from typing import NamedTuple

from undo_author.model.phrasing import COUNTS
from undo_author.translation.po import Entry

_RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")


class Plurals(NamedTuple):
    number: int
    forms: tuple[int, ...]  # Which form each count takes, as in a Phrasing.

    def taken(self, entry: Entry) -> list[str]:
        """Return an entry's forms without those that no count takes, as for fractions."""
        is_counted = entry.original.plural is not None
        return [
            text for form, text in enumerate(entry.forms) if form in self.forms or not is_counted
        ]

    def examples(self, form: int) -> str:
        counts = [str(count) for count, taken in enumerate(self.forms) if taken == form]
        return ", ".join(counts[:3]) + "…" * (len(counts) > 3)


def read_plurals(rule: str) -> Plurals | None:
    """Parse a `Plural-Forms` rule. Return None if it is malformed or picks a form that it lacks."""
    if (match := _RULE.fullmatch(rule)) is None:
        return None
    try:
        forms = tuple(map(c2py(match[2]), range(COUNTS)))
    except (ValueError, ArithmeticError, SyntaxError):
        return None
    return Plurals(int(match[1]), forms) if {*forms} <= {*range(int(match[1]))} else None
