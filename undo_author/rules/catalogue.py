"""Every rule, in the order in which they run and are listed, and the parts of its manual page."""

from importlib import import_module
from inspect import getdoc
from typing import NamedTuple

from undo_author.rules.rule import Rule

_MODULES = (
    "reading piles decisions scoring bonuses pictures continuity writing "
    "facts telling structure fairness balance bias translations housekeeping"
)

RULES: dict[str, Rule] = {
    declared.name: declared
    for name in _MODULES.split()
    for declared in vars(import_module(f"undo_author.rules.{name}")).values()
    if isinstance(declared, Rule)
}


class Page(NamedTuple):
    finds: str
    why: list[str]  # Paragraphs.
    mend: str
    failing: str
    mended: str


def page_of(rule: Rule) -> Page:
    prose, _, example = (getdoc(rule.find) or "").partition("```diff\n")
    finds, *why, mend = (" ".join(part.split()) for part in prose.strip().split("\n\n"))
    rows = example.removesuffix("```").splitlines()

    def without(sign: str) -> str:
        return "".join(f"{row[1:]}\n" for row in rows if not row.startswith(sign))

    return Page(finds, why, mend.removeprefix("Mend: "), without("+"), without("-"))
