"""What one call of `check` asks for."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from undo_author.support.errors import UndoAuthorError

if TYPE_CHECKING:
    from undo_author.document.settings import Flags
    from undo_author.project.discovery import Discovery


class Format(StrEnum):
    TEXT = "text"
    CONCISE = "concise"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"
    JUNIT = "junit"
    GITLAB = "gitlab"


class Request(NamedTuple):
    paths: list[str]
    flags: "Flags"
    config: Path | None
    only_cases: bool
    stdin_name: str | None
    format: Format
    output: Path | None
    fix: bool
    unsafe: bool
    diff: bool

    def refuse_contradictions(self, watch: bool) -> None:
        piped = "-" in self.paths
        for is_wrong, message in (
            (self.unsafe and not (self.fix or self.diff), "--unsafe-fixes needs --fix or --diff"),
            (watch and piped, "--watch needs files, and cannot watch standard input"),
            (
                self.fix and not self.diff and piped and len(self.paths) > 1,
                "--fix prints the mended text for `-`, so name no other path beside it",
            ),
            (
                self.diff and (self.output or self.format not in (Format.TEXT, Format.CONCISE)),
                "--diff prints the changes in place of a report, so leave out --format and -o",
            ),
        ):
            if is_wrong:
                raise UndoAuthorError(message)

    def discover(self) -> "Discovery":
        from undo_author.project.discovery import Discovery

        discovery = Discovery(self.flags, self.config, self.only_cases, self.stdin_name)
        return discovery.search(self.paths)
