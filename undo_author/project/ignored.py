"""What git ignores. Git is asked; `.gitignore` is read only where it cannot be."""

import os
from abc import ABC, abstractmethod
from pathlib import Path

from undo_author.project.patterns import Patterns


class Ignored(ABC):
    """For the paths below one folder. All are absolute."""

    @abstractmethod
    def covers(self, path: Path, is_folder: bool) -> bool: ...

    def entering(self, folder: Path) -> "Ignored":
        """A submodule, a nested repository and the target of a link have rules of their own."""
        return ignored_below(folder) if (folder / ".git").exists() or folder.is_symlink() else self


def ignored_below(folder: Path, is_wanted: bool = True) -> Ignored:
    """A folder that `is_wanted` is searched even if git ignores it as a whole."""
    if _root_of(Path(os.path.realpath(folder))):
        from undo_author.support.git import ignored_names

        if (names := ignored_names(folder)) is not None:
            return _ByGit(folder, names - {"."} if is_wanted else names)
    if (root := _root_of(folder)) is None:
        return _ByPatterns(_patterns_in(folder) if is_wanted else [], _Index(None))
    above = [each for each in reversed(folder.parents) if each.is_relative_to(root)]
    outer = [patterns for each in above for patterns in _patterns_in(each)]
    outer = [patterns for patterns in outer if not (is_wanted and patterns.verdict(folder, True))]
    return _ByPatterns(outer + _patterns_in(folder), _Index(root))


def _root_of(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


class _ByGit(Ignored):
    def __init__(self, folder: Path, names: set[str]) -> None:
        self._folder, self._names = folder, names

    def covers(self, path: Path, is_folder: bool) -> bool:
        return "." in self._names or path.relative_to(self._folder).as_posix() in self._names


class _ByPatterns(Ignored):
    """Outside a repository, without git, or where git refuses a folder of another user."""

    def __init__(self, patterns: list[Patterns], index: "_Index") -> None:
        self._patterns, self._index = patterns, index

    def covers(self, path: Path, is_folder: bool) -> bool:
        # The innermost file that has an opinion decides.
        verdicts = (each.verdict(path, is_folder) for each in reversed(self._patterns))
        matches = next((verdict for verdict in verdicts if verdict is not None), False)
        return matches and not self._index.may_track(path, is_folder)

    def entering(self, folder: Path) -> Ignored:
        if (folder / ".git").exists():
            return ignored_below(folder)
        return _ByPatterns(self._patterns + _patterns_in(folder), self._index)


class _Index:
    """Git's list of tracked files, as bytes. In doubt a file counts as tracked, and is checked."""

    def __init__(self, root: Path | None) -> None:
        self._root, self._data, self._is_plain = root, b"", True
        if root is None:
            return
        git = root / ".git"
        try:
            if git.is_file():  # A worktree or a submodule.
                git = root / os.fsdecode(git.read_bytes()).removeprefix("gitdir:").strip()
            if (git / "index").exists():
                self._data = (git / "index").read_bytes()
                # Version 4 shortens the names, and a split index keeps most of them elsewhere.
                is_split = any(git.glob("sharedindex.*"))
                self._is_plain = self._data[4:8] in (b"\0\0\0\2", b"\0\0\0\3") and not is_split
        except (OSError, ValueError):
            self._is_plain = False

    def may_track(self, path: Path, is_folder: bool) -> bool:
        if self._root is None:
            return False
        name = os.fsencode(path.relative_to(self._root).as_posix())
        ends = (b"\0", b"/") if is_folder else (b"\0",)
        return not self._is_plain or any(name + end in self._data for end in ends)


def _patterns_in(folder: Path) -> list[Patterns]:
    found = []
    for name in (".git/info/exclude", ".gitignore"):
        try:
            found.append(
                Patterns(folder, (folder / name).read_text("utf-8-sig", "replace").splitlines())
            )
        except OSError:
            continue
    return found
