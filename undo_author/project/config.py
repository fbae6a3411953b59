"""Configuration: `undo-author.toml`, or `[tool.undo-author]` in `pyproject.toml`."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from undo_author.document.settings import Settings, rule_name
from undo_author.format.encoding import decode
from undo_author.format.lines import Lines
from undo_author.format.refusal import Refusal
from undo_author.format.scalars import percentage
from undo_author.model import limits
from undo_author.model.cards import Target, Targets
from undo_author.model.finding import Severity
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most
from undo_author.support.nearest import nearest
from undo_author.support.words import listed, quoted

FILE_NAMES = ("undo-author.toml", "pyproject.toml")
_USUAL_CAUSES = (
    ("\xa0", "It holds a non-breaking space"),
    ("“”„‘’", 'Use straight quotes (")'),
    ("\\", "Write paths with / and not with a backslash"),
)


class Config(NamedTuple):
    settings: Settings = Settings()
    exclude: tuple[str, ...] = ()  # Patterns as in .gitignore, from the folder of `path`.
    path: Path | None = None


class Configs:
    """The configuration for each folder: the one given, or the nearest from there upward."""

    def __init__(self, given: Path | None = None) -> None:
        self._given = _load(given.absolute(), is_given=True) if given else None
        self._by_folder: dict[Path, Config] = {}

    def for_folder(self, folder: Path) -> Config:
        """`folder` is absolute."""
        if self._given:
            return self._given
        if folder not in self._by_folder:
            files = (parent / name for parent in (folder, *folder.parents) for name in FILE_NAMES)
            # Unlike Path.is_file, this says no for a folder above that may not be searched.
            found = (_load(file) for file in files if os.path.isfile(file))
            self._by_folder[folder] = next(filter(None, found), Config())
        return self._by_folder[folder]

    def for_file(self, file: str | os.PathLike[str]) -> Config:
        """The configuration that holds for a file, which need not exist."""
        return self.for_folder(Path(os.path.abspath(file)).parent)


def _load(path: Path, is_given: bool = False) -> Config | None:
    try:
        text = decode(read_at_most(path, limits.BYTES + 1)).text
    except Refusal as refusal:
        raise UndoAuthorError(f"{path}: {refusal.faults[0].problem.message}") from None
    is_pyproject = path.name == "pyproject.toml"
    if is_pyproject and "undo" not in text and not is_given:
        return None  # Somebody else's file, which need not even be valid.
    import tomllib

    lines = Lines(text)
    try:
        table = tomllib.loads(lines.text)
    except (ValueError, RecursionError) as error:
        raise UndoAuthorError(f"{path} is not valid TOML: {error}{_cause(lines, error)}") from None
    tools = table["tool"] if isinstance(table.get("tool"), dict) else {}
    if "undo_author" in tools:
        raise UndoAuthorError(f"{path}: write [tool.undo-author] with a hyphen")
    if "undo-author" in tools:
        return _Reader(path).config(tools["undo-author"])
    if is_pyproject and is_given:
        raise UndoAuthorError(f"{path} has no [tool.undo-author] table")
    return None if is_pyproject else _Reader(path).config(table)


def _cause(lines: Lines, error: Exception) -> str:
    """The line at fault, and what is usually wrong with one like it."""
    found = re.search(r"at line (\d+)", str(error))
    line = lines.rows[int(found[1]) - 1] if found else ""
    advice = "".join(f". {words}" for signs, words in _USUAL_CAUSES if set(signs) & set(line))
    return f": {quoted(line)}{advice}" if line else ""


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path

    def config(self, value: object) -> Config:
        table = self._table(value, "", ("ignore", "severity", "exclude", "strict", "targets"))
        strict = table.get("strict", False)
        if not isinstance(strict, bool):
            raise self._error("`strict` must be true or false, without quotes")
        severities = self._table(table.get("severity", {}), "severity.")
        settings = Settings(
            ignore=frozenset(self._rule(name) for name in self._texts(table, "ignore")),
            severity={self._rule(name): self._severity(to) for name, to in severities.items()},
            strict=strict,
            targets=self._targets(table.get("targets", {})),
        )
        return Config(settings, self._texts(table, "exclude"), self._path)

    def _error(self, message: str) -> UndoAuthorError:
        return UndoAuthorError(f"{self._path}: {message}")

    def _table(self, value: object, prefix: str, keys: tuple[str, ...] = ()) -> dict[str, Any]:
        if not isinstance(value, dict):
            name = prefix.rstrip(".") or "tool.undo-author"
            raise self._error(f"`{name}` must be a table: write [{name}] and its settings below")
        for key in value:
            if keys and key not in keys:
                meant = nearest(key, keys)
                help = f"Did you mean `{meant}`?" if meant else f"The settings are {listed(keys)}."
                raise self._error(f"there is no setting {quoted(prefix + key)}. {help}")
        return value

    def _texts(self, table: dict[str, Any], key: str) -> tuple[str, ...]:
        value = table.get(key, [])
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            raise self._error(f'`{key}` must be a list of texts, such as ["one", "two"]')
        return tuple(texts)

    def _rule(self, name: str) -> str:
        return rule_name(name, f"{self._path}: ")

    def _severity(self, value: object) -> Severity:
        try:
            return Severity(str(value).strip().lower())
        except ValueError:
            raise self._error(
                f"{quoted(str(value))} is no severity. Write {listed(Severity, 'or')}; "
                "to switch a rule off, list it under `ignore`."
            ) from None

    def _targets(self, value: object) -> Targets | None:
        targets = {}
        for name, bounds in self._table(value, "targets.", tuple(Targets.defaults)).items():
            typed = self._table(bounds, f"targets.{name}.", ("min", "max"))
            shares = {key: percentage(str(share)) for key, share in typed.items()}
            if None in shares.values():
                raise self._error(f"`targets.{name}` takes percentages from 0 to 100")
            target = Target(**shares)
            if target.min is not None and target.max is not None and target.min > target.max:
                raise self._error(f"`targets.{name}` has a `min` above its `max`")
            targets[name] = target
        return Targets(**targets) if targets else None
