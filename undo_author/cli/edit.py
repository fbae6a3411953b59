"""`undo-author edit` and its five commands."""

from typing import Annotated

import typer

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import CaseArgument, DiffOption, ProseOption, argument
from undo_author.support import files

command = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="""Insert, remove, move, swap or rename in a case file.

    Clues, fates, bonuses, conditions and translations follow, and comments stay with their cards.
    Where prose names a card that has moved, you are told the line. --prose rewrites it.

    \b
    Example:
      undo-author edit insert my-case.yaml 5
      undo-author edit move my-case.yaml 7 3 --prose --diff
    """,
)

Story = Annotated[str, argument("STORY", "A story's number.")]


@command.command()
def insert(
    case: CaseArgument, story: Story, prose: ProseOption = False, diff: DiffOption = False
) -> None:
    """Add a story that is still to write. The later ones move up.

    \b
    Example:
      undo-author edit insert my-case.yaml 5
    """
    _run(case, prose, diff, "insert", story)


@command.command()
def remove(
    case: CaseArgument, story: Story, prose: ProseOption = False, diff: DiffOption = False
) -> None:
    """Take out a story with its clue and fates. The later ones move down.

    \b
    Example:
      undo-author edit remove my-case.yaml 5
    """
    _run(case, prose, diff, "remove", story)


@command.command()
def move(
    case: CaseArgument,
    story: Story,
    to: Annotated[str, argument("TO", "The number that it gets.")],
    prose: ProseOption = False,
    diff: DiffOption = False,
) -> None:
    """Give a story another number. Those in between make room.

    \b
    Example:
      undo-author edit move my-case.yaml 7 3
    """
    _run(case, prose, diff, "move", story, to)


@command.command()
def swap(
    case: CaseArgument,
    first: Annotated[str, argument("FIRST", "An option, or a story's number.")],
    second: Annotated[str, argument("SECOND", "Another of the same kind.")],
    prose: ProseOption = False,
    diff: DiffOption = False,
) -> None:
    """Let two options change letters, or two stories numbers.

    \b
    Example:
      undo-author edit swap my-case.yaml 4A 4C
    """
    _run(case, prose, diff, "swap", first, second)


@command.command()
def rename(
    case: CaseArgument,
    old: Annotated[str, argument("OLD", "A fact's id, or a name from `people`.")],
    new: Annotated[str, argument("NEW", "One that is free.")],
    prose: ProseOption = False,
    diff: DiffOption = False,
) -> None:
    """Change a fact's id, or a person's name, everywhere.

    \b
    Example:
      undo-author edit rename my-case.yaml secret-1 ramp-broke
      undo-author edit rename my-case.yaml Teo Matti
    """
    _run(case, prose, diff, "rename", old, new)


def _run(case: str, prose: bool, diff: bool, *request: str) -> None:
    from undo_author.workspace.restructuring import restructure

    answer = restructure(opened(case), list(map(files.as_text, request)), prose)
    deliver(answer, diff=diff, piped=case == "-")
