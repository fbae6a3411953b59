"""No command may replace a case, or its translation, with something else."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from undo_author.format.encoding import decode
from undo_author.format.reader import read
from undo_author.format.refusal import Refusal
from undo_author.format.sniff import looks_like_a_case
from undo_author.model import limits
from undo_author.project.discovery import Discovery
from undo_author.project.translations import cases_of
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import STANDARD_STREAM, is_yaml, read_at_most, refuse_own_input

_BEGUN = re.compile(r"^(?:title|facts|endings|solutions|instructions):", re.MULTILINE)
_CARD_TEXT = re.compile(r"^[ \t-]*text:", re.MULTILINE)


def refuse_case(output: Path, inputs: Iterable[str] = ()) -> None:
    """Call this before writing anything but a case. `-o` and `--log` pass through it anyway."""
    if _is_a_translation(output):
        raise UndoAuthorError(
            f"{output} is a translation, and would be lost; choose another name for the output"
        )
    if _holds_a_case(output):
        found = Discovery().search(name for name in inputs if name != STANDARD_STREAM)
        refuse_own_input(output, (file.path for file in found.files))
        raise UndoAuthorError(
            f"{output} is a case file, and would be lost; choose another name for the output"
        )


def _is_a_translation(path: Path) -> bool:
    return os.path.isfile(path) and any(cases_of(path))


def _holds_a_case(path: Path) -> bool:
    with suppress(Refusal, UndoAuthorError):  # What cannot be read as text is no case.
        if os.path.isfile(path):  # Reading a pipe or a device would block.
            data = read_at_most(path, limits.BYTES)
            text = decode(data).text
            if is_yaml(os.path.realpath(path)):
                return looks_like_a_case(data) or bool(_BEGUN.search(text))
            # Our own JSON and reports speak of stories too, so another name needs more proof.
            if looks_like_a_case(data):
                draft = read(data).draft
                has_prose = draft is not None and any(story.text for story in draft.stories)
                return has_prose or bool(_CARD_TEXT.search(text))
    return False
