"""Which files `.gitignore` and the setting `exclude` leave out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from undo_author.project.config import Config


class Patterns:
    """Lines in the syntax of .gitignore, for the paths below one folder."""

    def __init__(self, folder: Path, lines: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self._folder = folder
        self._spec = GitIgnoreSpec([])
        for line in lines:
            try:
                self._spec += GitIgnoreSpec.from_lines([line])
            except ValueError:
                continue  # Git passes over a line that is no pattern, too.

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        """True to leave out, False to keep after all, None where no pattern matches."""
        if not path.is_relative_to(self._folder) or path == self._folder:
            return None
        name = path.relative_to(self._folder).as_posix() + ("/" if is_folder else "")
        return self._spec.check_file(name).include


def _read(folder: Path, name: str) -> list[Patterns]:
    try:
        text = (folder / name).read_text("utf-8-sig", "replace")
    except OSError:
        return []
    return [Patterns(folder, text.splitlines())]


def git_patterns_in(folder: Path) -> list[Patterns]:
    return _read(folder, ".git/info/exclude") + _read(folder, ".gitignore")


def git_patterns_above(path: Path) -> list[Patterns]:
    """Those of the folders above, as far up as the root of the repository, outermost first."""
    if (path / ".git").exists():
        return []
    roots = (depth for depth, folder in enumerate(path.parents) if (folder / ".git").exists())
    above = path.parents[: next(roots, -1) + 1]
    return [patterns for folder in reversed(above) for patterns in git_patterns_in(folder)]


def is_ignored(patterns: list[Patterns], path: Path, is_folder: bool) -> bool:
    """The innermost file that has an opinion decides."""
    verdicts = (each.verdict(path, is_folder) for each in reversed(patterns))
    return next((verdict for verdict in verdicts if verdict is not None), False)


def is_excluded(config: Config, path: Path, is_folder: bool = False) -> bool:
    if not config.exclude or config.path is None:
        return False
    return bool(_exclusions(config.path.parent, config.exclude).verdict(path, is_folder))


@lru_cache(maxsize=32)
def _exclusions(folder: Path, exclude: tuple[str, ...]) -> Patterns:
    # A designer on Windows may write `drafts\\old`, or start with `./`.
    lines = (re.sub(r"^\./", "/", pattern.replace("\\", "/")) for pattern in exclude)
    return Patterns(folder, lines)
