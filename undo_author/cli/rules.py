from typing import Annotated

from undo_author.cli.options import argument


def command(
    name: Annotated[str | None, argument("[NAME]", "The rule to explain.")] = None,
) -> None:
    """List the rules, or explain one.

    \b
    Example:
      undo-author rules
      undo-author rules missing-fate
    """
    from undo_author.document.settings import rule_name
    from undo_author.output.manual import list_lines, page_lines
    from undo_author.output.terminal import show
    from undo_author.rules.catalogue import RULES

    show(list_lines() if name is None else page_lines(RULES[rule_name(name, "")]))
