"""Typst. A template gets its data as JSON, so no text is ever read as markup."""

import json
import shutil
import tempfile
import unicodedata
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from undo_author.support import extra
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed

_TEMPLATES = Path(__file__).parents[1]
_MOST_NAMED = 8


class Typesetter:
    """It has Typst's own fonts and those named, not the system's, so every machine sets alike."""

    def __init__(self, font_paths: Sequence[Path] = ()) -> None:
        self._typst = extra.load("typst", "making a PDF")
        folders = list(map(self._font_folder, font_paths))
        self._fonts = self._typst.Fonts(include_system_fonts=False, font_paths=folders)

    def _font_folder(self, path: Path) -> Path:
        """Typst searches only folders, so a single file is copied into one of its own."""
        folder = path
        if path.is_file():
            folder = Path(tempfile.mkdtemp(prefix="undo-author-"))
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            shutil.copyfile(path, folder / path.name)
        elif not path.is_dir():
            raise UndoAuthorError(f"there is no font file or folder {path}")
        if not self._typst.Fonts(False, False, [folder]).families():
            raise UndoAuthorError(f"{path} holds no font; name a .ttf, .otf or .ttc file")
        return folder

    def pdf(self, template: str, data: object) -> bytes:
        try:
            document: bytes = self._compiler(template, data).compile(format="pdf")
        except self._typst.TypstError as error:  # Such as a font that cannot be embedded.
            raise UndoAuthorError(f"Typst could not make the PDF: {error.message}") from error
        return document

    def ask(self, template: str, data: object) -> Any:
        """The value that a template labels `<answer>`."""
        return json.loads(self._compiler(template, data).query("<answer>", "value", one=True))

    def lacking(self, text: str) -> set[str]:
        """The characters that no font has."""
        doubtful = sorted(c for c in set(text) if not c.isascii() and not c.isspace())
        return set(self.ask("output/templates/glyphs.typ", doubtful)) if doubtful else set()

    def _compiler(self, template: str, data: object) -> Any:
        return self._typst.Compiler(
            _TEMPLATES / template,
            root=_TEMPLATES,
            font_paths=self._fonts,
            sys_inputs={"data": json.dumps(data)},
        )


def glyph_warnings(places: dict[str, list[str]]) -> list[str]:
    """For characters that no font has, each with the cards that it is on."""
    warnings = []
    for character, cards in list(places.items())[:_MOST_NAMED]:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        where = f" on {listed(cards, most=4)}" if cards else ""
        warnings.append(f"no font has the character {character} ({name}){where}")
    if more := list(places)[_MOST_NAMED:]:
        warnings.append(f"nor has any font {listed(more, 'or', most=40)}")
    if warnings:
        warnings.append("such a character prints as a box; add a font that has it with --font FILE")
    return warnings
