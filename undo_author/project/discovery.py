"""From the paths that a user names to the files to check, each once."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.document.document import Document
from undo_author.document.po_content import PoContent
from undo_author.document.settings import Flags, Settings
from undo_author.format.reader import Reading
from undo_author.format.sniff import looks_like_a_case
from undo_author.model import limits
from undo_author.project.config import Config, Configs
from undo_author.project.ignored import Ignored, ignored_below
from undo_author.project.patterns import is_excluded
from undo_author.project.translations import (
    Neighbours,
    cases_of,
    is_po,
    language_of,
    read_translation,
)
from undo_author.project.wildcards import matches
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import STANDARD_STREAM, is_yaml, read_at_most, reason
from undo_author.support.words import counted, listed


class CaseFile(NamedTuple):
    path: str  # As it is shown, with forward slashes.
    settings: Settings
    sift: bool = False  # It counts only if it looks like a case.
    piped: bytes | None = None  # Its content, where that came from standard input.
    translations: tuple[Path, ...] = ()
    piped_translation: PoContent | None = None

    def read(self) -> bytes:
        if self.piped is not None:
            return self.piped
        return read_at_most(Path(self.path), limits.BYTES + 1)

    def open(self) -> Document | None:
        """None for a YAML file that is no case."""
        data = self.read()
        if self.sift and not looks_like_a_case(data):
            return None
        return self.document(data)

    def document(self, data: bytes | Reading) -> Document:
        piped = self.piped_translation
        po_files = [piped] if piped else map(read_translation, self.translations)
        return Document(self.path, data, self.settings, CaseFolder(self.path), po_files)


class Discovery:
    """`files` in a fixed order; `failures` are the paths and configurations that are at fault."""

    def __init__(
        self,
        flags: Flags | None = None,
        config: Path | None = None,
        only_cases: bool = False,
        stdin_name: str | None = None,
    ) -> None:
        self._flags, self._only_cases, self._stdin_name = flags or Flags(), only_cases, stdin_name
        self._configs, self._neighbours = Configs(config), Neighbours()
        self._files: dict[str, CaseFile] = {}
        self._failures: dict[str, None] = {}
        self._folders: dict[str, set[str]] = {}  # The files in each that was named.
        self._ignored_in = cache(partial(ignored_below, is_wanted=False))
        self.config_files: set[Path] = set()

    @property
    def files(self) -> list[CaseFile]:
        return list(self._files.values())

    @property
    def failures(self) -> list[str]:
        return list(self._failures)

    def search(self, names: Iterable[str]) -> "Discovery":
        for name in names:
            for match in matches(name):
                try:
                    self._named(match)
                except OSError as error:
                    self._failures[f"cannot read {match}: {reason(error)}"] = None
        return self

    def folders_without(self, cases: Iterable[str]) -> list[str]:
        """A sentence for each named folder that holds none of these files."""
        found = set(map(_identity, cases))
        empty = (name for name, files in self._folders.items() if found.isdisjoint(files))
        return [f"no case found in {'this folder' if name == '.' else name}" for name in empty]

    def _named(self, name: str) -> None:
        path = Path(name)
        if name == STANDARD_STREAM and is_po(self._stdin_name or ""):
            piped = sys.stdin.buffer.read(limits.TRANSLATION_BYTES + 1) if sys.stdin else b""
            self._add_translation(Path(self._stdin_name or ""), piped)
        elif name == STANDARD_STREAM:
            if STANDARD_STREAM not in self._files:
                piped = sys.stdin.buffer.read(limits.BYTES + 1) if sys.stdin else b""
                self._add(Path(self._stdin_name or STANDARD_STREAM), self._only_cases, piped)
        elif path.is_dir():
            files = list(self._walk(path))
            self._folders[name] = set(map(_identity, files))
            for file in files:
                self._add(file, sift=True)
        else:
            path.stat()
            if is_po(path.name):
                self._add_translation(path)
            elif not (self._only_cases and self._passes_over(path)):
                self._add(path, self._only_cases)

    def _add_translation(self, path: Path, piped: bytes | None = None) -> None:
        """Its case comes with it, and the case's other translations do not."""
        cases = [case for case in cases_of(path) if _is_a_case(case)]
        if not (cases or self._only_cases):
            self._failures[
                f"{path} translates no case: the translation of mill.yaml stands beside it, and "
                "has a name such as mill.de.po"
            ] = None
        for case in cases:
            if not (self._only_cases and self._passes_over(case)):
                self._add(case, self._only_cases, only=path)
            if piped is not None and (file := self._files.get(_identity(case))):
                content = PoContent(path.as_posix(), language_of(path), piped)
                self._files[_identity(case)] = file._replace(piped_translation=content)

    def _add(
        self, path: Path, sift: bool, piped: bytes | None = None, only: Path | None = None
    ) -> None:
        """`only` is the one translation to take."""
        absolute = _absolute(path)
        try:
            config = self._configs.for_folder(absolute.parent)
        except UndoAuthorError as error:
            self._failures[str(error)] = None
            return
        self.config_files.update([config.path] if config.path else [])
        key = STANDARD_STREAM if piped is not None else _identity(path)
        beside = [only] if only else self._neighbours.translations_of(path)
        if sift:
            beside = [po for po in beside if not self._leaves_out(config, _absolute(po))]
        if known := self._files.get(key):
            by_name = {po.name: po for po in (*beside, *known.translations)}
            translations = tuple(by_name[name] for name in sorted(by_name))
            self._files[key] = known._replace(sift=known.sift and sift, translations=translations)
        elif not (sift and is_excluded(config, absolute)):
            settings = config.settings.overridden_by(self._flags)
            self._files[key] = CaseFile(path.as_posix(), settings, sift, piped, tuple(beside))

    def _leaves_out(self, config: Config, translation: Path) -> bool:
        ignored = self._ignored_in(translation.parent)
        return is_excluded(config, translation) or ignored.covers(translation, is_folder=False)

    def _walk(self, top: Path) -> Iterator[Path]:
        folders: list[tuple[Path, Ignored | None]] = [(top, None)]
        links: list[tuple[Path, Ignored | None]] = []  # Last, so that a file keeps its own name.
        seen: set[str] = set()
        while folders or links:
            path, outer = (folders or links).pop()
            if not os.path.isdir(path):
                yield path
            elif os.path.realpath(path) not in seen:
                seen.add(os.path.realpath(path))
                ignored = (outer.entering if outer else ignored_below)(_absolute(path))
                for entry in self._entries(path, ignored):
                    (links if entry.is_symlink() else folders).append((path / entry.name, ignored))

    def _entries(self, folder: Path, ignored: Ignored) -> Iterator[os.DirEntry[str]]:
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name, reverse=True)
        except OSError as error:
            self._failures[f"cannot read {folder}: {reason(error)}"] = None
            return
        for entry in entries:
            is_folder = os.path.isdir(entry)
            # A pipe or device would block. A broken link is kept, to be reported.
            is_file = os.path.isfile(entry) or not os.path.exists(entry)
            is_wanted = is_folder or (is_file and is_yaml(entry.name))
            if entry.name.startswith(".") or not is_wanted:
                continue
            path = _absolute(folder / entry.name)
            if not (ignored.covers(path, is_folder) or (is_folder and self._excludes(path))):
                yield entry

    def _excludes(self, folder: Path) -> bool:
        """An excluded folder is not entered, even if it has a configuration of its own."""
        try:
            return is_excluded(self._configs.for_folder(folder.parent), folder, is_folder=True)
        except UndoAuthorError:  # Reported with the first file that it concerns.
            return False

    def _passes_over(self, file: Path) -> bool:
        """Whether a search of the current folder would leave this file out."""
        absolute = _absolute(file)
        inside = absolute.is_relative_to(Path.cwd())
        names = absolute.relative_to(Path.cwd()).parts if inside else [file.name]
        return (
            not is_yaml(file.name)
            or any(name.startswith(".") for name in names)
            or self._ignored_in(absolute.parent).covers(absolute, is_folder=False)
        )


def _is_a_case(path: Path) -> bool:
    """What cannot be read may be one, and is reported when it is opened."""
    try:
        return path.is_file() and looks_like_a_case(read_at_most(path, limits.BYTES))
    except UndoAuthorError:
        return True


def _absolute(path: Path) -> Path:
    """With `..` folded away, and links left as they are."""
    return Path(os.path.abspath(path))


def _identity(path: Path | str) -> str:
    """The same for all names of one file."""
    return os.path.normcase(os.path.realpath(path))


def nothing_found(paths: list[str], passed_over: int) -> str:
    where = "this folder" if paths == ["."] else listed(paths, "or")
    if passed_over:
        why = f"{counted(passed_over, 'YAML file')} there without `stories`, `clues` or `fates`"
        return f"no case found in {where}: {why}"
    return f"no case found in {where}: a case is a .yaml or .yml file. `undo-author new` writes one"


def _refuse_translations(names: list[str]) -> None:
    for name in filter(is_po, names):
        if not os.path.isdir(name):
            raise UndoAuthorError(
                f"{name} is a translation; name its case. `print`, `play`, `share` and `report` "
                "then take --language"
            )


def open_file(name: str, flags: Flags | None = None) -> Document:
    file = named_file(name, flags)
    return file.document(file.read())


def named_file(name: str, flags: Flags | None = None) -> CaseFile:
    """One named case, or `-`, under the configuration that applies to it."""
    if name != STANDARD_STREAM and os.path.isdir(name):
        raise UndoAuthorError(f"{name} is a folder; name one case file")
    _refuse_translations([name])
    found = Discovery(flags).search([name])
    if found.failures:
        raise UndoAuthorError(found.failures[0])
    if len(found.files) != 1:
        raise UndoAuthorError(f"{name} matches {len(found.files)} files; name one case file")
    return found.files[0]


def open_cases(
    names: list[str], flags: Flags | None = None
) -> tuple[list[Document], list[str], list[str]]:
    """The cases, why some paths could not be read, and warnings. No path stops another."""
    _refuse_translations(names)
    found = Discovery(flags).search(names)
    cases: list[Document] = []
    failures = found.failures
    for file in found.files:
        try:
            cases += filter(None, [file.open()])
        except UndoAuthorError as error:
            failures.append(str(error))
    if not cases:
        return [], failures or [f"no case found in {listed(names)}"], []
    return cases, failures, found.folders_without(case.path for case in cases)
