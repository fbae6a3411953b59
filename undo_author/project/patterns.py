"""Patterns as in `.gitignore`, and what those of the setting `exclude` leave out."""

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
                # `cases/**` means all that is inside. To pathspec it means the folder too.
                self._spec += GitIgnoreSpec.from_lines([re.sub(r"/\*\*\s*$", "/**/*", line)])
            except ValueError:
                continue  # Git passes over a line that is no pattern, too.

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        """True to leave out, False to keep after all, None where no pattern matches."""
        if not path.is_relative_to(self._folder) or path == self._folder:
            return None
        name = path.relative_to(self._folder).as_posix() + ("/" if is_folder else "")
        return self._spec.check_file(name).include


def is_excluded(config: Config, path: Path, is_folder: bool = False) -> bool:
    if not config.exclude or config.path is None:
        return False
    return bool(_exclusions(config.path.parent, config.exclude).verdict(path, is_folder))


@lru_cache(maxsize=32)
def _exclusions(folder: Path, exclude: tuple[str, ...]) -> Patterns:
    # A designer on Windows may write `drafts\\old`, or start with `./`.
    lines = (re.sub(r"^\./", "/", pattern.replace("\\", "/")) for pattern in exclude)
    return Patterns(folder, lines)
