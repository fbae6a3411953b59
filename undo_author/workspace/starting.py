"""A case to start from."""

from pathlib import Path

from undo_author.edit.skeleton import skeleton_text
from undo_author.format import scalars
from undo_author.format.writing.yaml_text import SCHEMA_FILE, SCHEMA_LINE
from undo_author.output.json import schema_text
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted
from undo_author.workspace.answer import Answer, Write, written


def new_case(
    path: Path, title: str, stories: int, language: str, flat: bool, with_schema: bool
) -> Answer:
    """The schema for editors goes beside the case, if that is wanted and none is there."""
    tag = scalars.language(language)
    if tag is None:
        raise UndoAuthorError(f"{quoted(language)} is no language tag; write one such as en or de")
    yield Write(str(path), (SCHEMA_LINE + skeleton_text(title, stories, tag, flat)).encode())
    if with_schema and not (schema := path.with_name(SCHEMA_FILE)).exists():
        yield Write(str(schema), schema_text("case").encode())
        yield written(schema, ", with which an editor can explain each key")
    yield written(path, f", with {stories} stories")
