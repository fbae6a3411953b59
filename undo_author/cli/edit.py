"""`undo-author edit` and its five commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from undo_author.cli.options import CaseArgument, DiffOption, as_text

if TYPE_CHECKING:
    from undo_author.edit.restructure import Restructured

command = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="""Insert, remove, move, swap or rename in a case file.

    Clues, fates, bonuses, conditions and translations follow, and comments stay with their cards.
    Prose is never rewritten: where it names a card that has moved, you are told the line.

    \b
    Example:
      undo-author edit insert my-case.yaml 5
      undo-author edit move my-case.yaml 7 3 --diff
    """,
)

Story = Annotated[str, typer.Argument(metavar="STORY", help="A story's number.")]


@command.command()
def insert(case: CaseArgument, story: Story, diff: DiffOption = False) -> None:
    """Add a story that is still to write. The later ones move up.

    \b
    Example:
      undo-author edit insert my-case.yaml 5
    """
    from undo_author.edit.restructure import insert_story
    from undo_author.format.card_names import story_number

    number = story_number(story)
    _run(case, diff, f"insert story {number}", insert_story, number)


@command.command()
def remove(case: CaseArgument, story: Story, diff: DiffOption = False) -> None:
    """Take out a story with its clue and fates. The later ones move down.

    \b
    Example:
      undo-author edit remove my-case.yaml 5
    """
    from undo_author.edit.restructure import remove_story
    from undo_author.format.card_names import story_number

    number = story_number(story)
    _run(case, diff, f"remove story {number}", remove_story, number)


@command.command()
def move(
    case: CaseArgument,
    story: Story,
    to: Annotated[str, typer.Argument(metavar="TO", help="The number that it gets.")],
    diff: DiffOption = False,
) -> None:
    """Give a story another number. Those in between make room.

    \b
    Example:
      undo-author edit move my-case.yaml 7 3
    """
    from undo_author.edit.restructure import move_story
    from undo_author.format.card_names import story_number

    number, target = story_number(story), story_number(to)
    _run(case, diff, f"move story {number} to {target}", move_story, number, target)


@command.command()
def swap(
    case: CaseArgument,
    first: Annotated[str, typer.Argument(metavar="FIRST", help="An option, or a story's number.")],
    second: Annotated[str, typer.Argument(metavar="SECOND", help="Another of the same kind.")],
    diff: DiffOption = False,
) -> None:
    """Let two options change letters, or two stories numbers.

    \b
    Example:
      undo-author edit swap my-case.yaml 4A 4C
    """
    from undo_author.edit.restructure import swap
    from undo_author.format.card_names import story_or_option

    one, other = story_or_option(first), story_or_option(second)
    _run(case, diff, f"swap {one} and {other}", swap, one, other)


@command.command()
def rename(
    case: CaseArgument,
    old: Annotated[str, typer.Argument(metavar="OLD", help="A fact's id.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="An id that is free.")],
    diff: DiffOption = False,
) -> None:
    """Change a fact's id everywhere.

    \b
    Example:
      undo-author edit rename my-case.yaml secret-1 ramp-broke
    """
    from undo_author.edit.restructure import rename_fact
    from undo_author.support.words import quoted

    _run(case, diff, f"rename {quoted(as_text(old))}", rename_fact, as_text(old), as_text(new))


def _run(case: str, diff: bool, aim: str, edit: Callable[..., "Restructured"], *given: Any) -> None:
    from undo_author.cli.loading import open_draft
    from undo_author.cli.saving import save
    from undo_author.edit.apply import EditFailed
    from undo_author.output.restructure import restructured_lines
    from undo_author.support.errors import UndoAuthorError

    document = open_draft(case)
    try:
        done = edit(document, *given)
    except EditFailed as failure:
        raise UndoAuthorError(f"cannot {aim}: {failure}") from None
    save(case, document, done.document, diff, restructured_lines(done))
    if case != "-" and document.po_files:
        from undo_author.cli.translate import carry_along

        carry_along(document, done, diff)
