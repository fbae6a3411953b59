"""The PO files beside a case: `mill.de.po` translates `mill.yaml`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from undo_author.document.po_content import PoContent
from undo_author.model import limits
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import is_yaml, read_at_most
from undo_author.support.groups import grouped
from undo_author.support.languages import is_locale


def is_po(name: str) -> bool:
    return name.lower().endswith(".po")


def _parts(name: str) -> tuple[str, str] | None:
    """The stem of the case's name, and the language."""
    stem, _, language = name[: -len(".po")].rpartition(".")
    return (
        (os.path.normcase(stem), language) if is_po(name) and stem and is_locale(language) else None
    )


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)
    return []


class Neighbours:
    """Finds the PO files beside cases. It lists each folder once, however many cases are in it."""

    def __init__(self) -> None:
        self._folders: dict[str, dict[str, list[str]]] = {}

    def translations_of(self, case: Path) -> list[Path]:
        folder = os.path.dirname(case)
        if folder not in self._folders:
            names = sorted(filter(is_po, _names_in(case.parent)))
            self._folders[folder] = grouped((parts[0], n) for n in names if (parts := _parts(n)))
        beside = self._folders[folder].get(os.path.normcase(case.stem), ())
        return [case.with_name(name) for name in beside]


def cases_of(translation: Path) -> Iterator[Path]:
    """The YAML files that a PO file's name points at."""
    if parts := _parts(translation.name):
        for name in sorted(filter(is_yaml, _names_in(translation.parent))):
            if os.path.normcase(Path(name).stem) == parts[0]:
                yield translation.with_name(name)


def language_of(translation: Path) -> str:
    return translation.suffixes[-2][1:]


def read_translation(path: Path) -> PoContent:
    """A file that cannot be read is a finding, and stops no command that has no use for it."""
    content: bytes | str = "it is not a plain file"  # A pipe or a device would block.
    try:
        if path.is_file() or not path.exists():
            content = read_at_most(path, limits.TRANSLATION_BYTES + 1)
    except (UndoAuthorError, OSError) as error:
        content = str(error).removeprefix(f"cannot read {path}: ")
    return PoContent(path.as_posix(), language_of(path), content)
