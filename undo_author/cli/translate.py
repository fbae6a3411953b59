from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import DiffOption

if TYPE_CHECKING:
    from undo_author.document.document import Document
    from undo_author.edit.restructure import Restructured


def command(
    case: Annotated[str, typer.Argument(metavar="CASE", help="The case file.")],
    to: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TAG",
            help="The language, such as de or pt-BR. Without it, every translation is updated.",
        ),
    ] = None,
    diff: DiffOption = False,
) -> None:
    """Write or update a file for a translator, beside the case.

    It is a gettext PO file with every text that players see. Running this again loses nothing: a
    text that has changed keeps its translation, marked fuzzy.

    \b
    Example:
      undo-author translate my-case.yaml --to de
      undo-author print my-case.yaml --language de -o deck.pdf
    """
    from undo_author.cli.language import language_tag, stop_if_broken
    from undo_author.cli.loading import open_draft, stop
    from undo_author.cli.notices import warn
    from undo_author.document.translated import Translated
    from undo_author.output.terminal import show
    from undo_author.output.translate import cautions, updated_lines
    from undo_author.project.translations import to_update
    from undo_author.support.errors import UndoAuthorError
    from undo_author.translation.update import updated

    if case == "-":
        raise UndoAuthorError("a translation stands beside its case, so name a file, not -")
    tags = [language_tag(tag, "--to") for given in to or () for tag in given.split(",")]
    document = open_draft(case)
    if unread := document.lost_texts:
        stop(document, unread)
    translations = to_update(document, tags)
    for translated in translations:
        stop_if_broken(translated)
    for before in translations:
        is_new = not Path(before.path).exists()
        data = updated(before.translation, before.data)
        _save(before.path, before.data, data, diff)
        after = Translated(document, before.file._replace(content=data))
        show(updated_lines(before, after, is_new, diff), stderr=diff)
        warn(cautions(before))


def carry_along(document: "Document", done: "Restructured", diff: bool) -> None:
    """For `edit`. A file that cannot be updated is still followed by its texts, so that is only
    a warning."""
    from undo_author.cli.notices import warn
    from undo_author.output.terminal import one_line, show
    from undo_author.support.errors import UndoAuthorError
    from undo_author.translation.update import restructured

    assert done.document.draft
    for each in document.translations:
        try:
            if each.translation.fault:
                raise UndoAuthorError(f"{each.path} cannot be read")
            moves = done.document.draft, done.renaming, done.gone
            data = restructured(each.translation, each.data, *moves)
            _save(each.path, each.data, data, diff)
            if data != each.data and not diff:
                show([[(one_line(f"Updated {each.path}."), "")]])
        except UndoAuthorError as error:
            warn([f"{error}. It is left as it is: mend that, then run `undo-author translate`"])


def _save(path: str, old: bytes, new: bytes, diff: bool) -> None:
    from undo_author.output.patch import show_patch
    from undo_author.support.files import write_edited, write_whole

    if diff:
        show_patch(path, old, new)
    elif not Path(path).exists():
        write_whole(Path(path), new)
    elif new != old:
        write_edited(Path(path), old, new)
