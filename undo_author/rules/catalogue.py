"""Every rule, in the order in which they run and are listed."""

from importlib import import_module

from undo_author.rules.rule import Rule

_MODULES = "reading piles decisions scoring bonuses facts structure fairness balance housekeeping"

RULES: dict[str, Rule] = {
    declared.name: declared
    for name in _MODULES.split()
    for declared in vars(import_module(f"undo_author.rules.{name}")).values()
    if isinstance(declared, Rule)
}
