"""Typst. A template gets its data as JSON, so no text is ever read as markup."""

import hashlib
import json
import os
import shutil
import tempfile
import threading
import unicodedata
import weakref
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from undo_author.model.look import DPI
from undo_author.support import extra
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most
from undo_author.support.words import listed

_TEMPLATES = Path(__file__).parents[1]
_MOST_NAMED = 8
_MOST_THREADS = 4
_CACHE_AGE = 11  # Typst drops what it has not used in so many runs.


class Job:
    """One template with its data. It is laid out once, whatever is asked of it."""

    def __init__(self, compiler: Any) -> None:
        self._compiler = compiler

    def answers(self) -> list[Any]:
        """Return the values that the template labels `<answer>`."""
        return list(json.loads(self._run("query", "<answer>", "value")))

    def pdf(self, tags: bool = True) -> bytes:
        return bytes(self._run("compile", format="pdf", pdf_tags=tags))

    def pngs(self, dpi: int = DPI) -> list[bytes]:
        pages = self._run("compile", format="png", ppi=dpi)
        return pages if isinstance(pages, list) else [pages]

    def _run(self, method: str, *arguments: str, **options: object) -> Any:
        try:
            return getattr(self._compiler, method)(*arguments, **options)
        except RuntimeError as error:  # Such as a font that cannot be embedded.
            raise UndoAuthorError(f"Typst could not set the pages: {error}") from error


class Typesetter:
    """Runs Typst with its own fonts and those named, so that every machine sets alike."""

    def __init__(self, font_paths: Sequence[Path] = ()) -> None:
        # Each of its threads reserves memory, and it would start one for every core.
        os.environ.setdefault("RAYON_NUM_THREADS", str(min(os.cpu_count() or 1, _MOST_THREADS)))
        self._typst = extra.load("typst", "making a PDF")
        self._root = _TEMPLATES
        self._lock = threading.Lock()
        self._font_folders: list[Path] = []
        for path in font_paths:
            if not path.exists():
                raise UndoAuthorError(f"there is no font file or folder {path}")
            if not (self._add_folder(path) if path.is_dir() else self.add_fonts([_read(path)])):
                raise UndoAuthorError(f"{path} holds no font; name a .ttf, .otf or .ttc file")

    def add_fonts(self, fonts: Sequence[bytes]) -> list[str]:
        """Copy fonts into a folder that Typst searches, and return their families."""
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        for number, font in enumerate(fonts):
            (folder / f"{number}.ttf").write_bytes(font)
        return self._add_folder(folder)

    def _add_folder(self, folder: Path) -> list[str]:
        self._font_folders.append(folder)
        vars(self).pop("_fonts", None)
        return list(self._typst.Fonts(False, False, [folder]).families())

    def add_file(self, data: bytes, suffix: str) -> str:
        """Store a file for the templates, and return the path under which they find it."""
        with self._lock:
            if self._root == _TEMPLATES:  # Typst reads below one folder, so the templates move.
                self._root = self._scratch / "root"
                for template in _TEMPLATES.rglob("*.typ"):
                    copy = self._root / template.relative_to(_TEMPLATES)
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(template, copy)
            name = f"{hashlib.sha256(data).hexdigest()[:20]}.{suffix}"
            if not (self._root / name).exists():
                (self._root / name).write_bytes(data)
        return f"/{name}"

    def why_not_drawn(self, picture: str) -> str:
        """Return Typst's complaint about an added picture, if it has one."""
        try:
            with self._lock:
                self.job("output/templates/picture.typ", picture).answers()
        except UndoAuthorError as error:
            return str(error.__cause__).splitlines()[0]
        return ""

    def job(self, template: str, data: object) -> Job:
        compiler = self._typst.Compiler(
            self._root / template,
            root=self._root,
            font_paths=self._fonts,
            sys_inputs={"data": json.dumps(data)},
        )
        return Job(compiler)

    def pdf(self, template: str, data: object) -> bytes:
        return self.job(template, data).pdf()

    def lacking(self, text: str) -> set[str]:
        """Return the characters that no font has."""
        doubtful = sorted(c for c in set(text) if not c.isascii() and not c.isspace())
        return (
            set(*self.job("output/templates/glyphs.typ", doubtful).answers()) if doubtful else set()
        )

    def free_memory(self) -> None:
        """Age Typst's cache by setting empty documents, since no call empties it."""
        for _ in range(_CACHE_AGE):
            self._typst.compile(b"", font_paths=self._fonts, format="svg")

    @cached_property
    def _fonts(self) -> Any:
        return self._typst.Fonts(include_system_fonts=False, font_paths=self._font_folders)

    @cached_property
    def _scratch(self) -> Path:
        folder = tempfile.mkdtemp(prefix="undo-author-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)


def _read(font: Path) -> bytes:
    return read_at_most(font, font.stat().st_size)


def glyph_warnings(places: dict[str, list[str]]) -> list[str]:
    """Warn of the characters that no font has, each with the cards that it is on."""
    warnings = []
    for character, cards in list(places.items())[:_MOST_NAMED]:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        where = f" on {listed(cards, most=4)}" if cards else ""
        warnings.append(f"no font has the character {character} ({name}){where}")
    if more := list(places)[_MOST_NAMED:]:
        warnings.append(f"nor has any font {listed(more, 'or', most=40)}")
    if warnings:
        warnings.append(f"such a character prints as a box; {how('add a font')}")
    return warnings
