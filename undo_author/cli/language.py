"""`--language`: the case in that language, and what to do about texts that are not ready."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from undo_author.cli.notices import warn
from undo_author.document.document import Document
from undo_author.model.case import Case
from undo_author.output.findings import finding_lines
from undo_author.output.terminal import one_line, show, show_error
from undo_author.project.discovery import STDIN
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import typed
from undo_author.support.languages import base, is_tag, normal
from undo_author.support.words import listed, quoted

if TYPE_CHECKING:
    from undo_author.document.translated import Translated
    from undo_author.translation.translation import Pair

_MOST_NAMED = 40  # Cards.


def language_tag(text: str, option: str) -> str:
    if not is_tag(text.strip()):
        raise UndoAuthorError(f"{option} takes a tag such as de, fr or pt-BR, not {quoted(text)}")
    return text.strip()


def stop_if_broken(translated: "Translated") -> None:
    if finding := translated.obstacle:
        line = translated.lines_of([finding])[finding.line]
        last = [(f"Mend this error in {one_line(translated.path)} first.", "bold")]
        show([*finding_lines(translated.path, finding, line), last], stderr=True)
        raise typer.Exit(1)


class Speaking:
    """With no language, or the case's own, it is the case as written."""

    def __init__(self, source: Document, language: str | None) -> None:
        tag = None if language is None else language_tag(language, "--language")
        self._translated = _chosen(source, tag) if tag and source.draft else None
        if self._translated:
            stop_if_broken(self._translated)
        self.document = self._translated.document if self._translated else source

    @property
    def case(self) -> Case:
        """Of a source whose game is defined."""
        assert self.document.case
        return self.document.case

    def require_printed(self, cards: Collection[tuple[str, str]], go_on: bool) -> None:
        """`cards` are the piles and ids of those to print."""
        self._require(lambda pair: pair.is_printed_on(cards), go_on)

    def require_shared(self, cold_read: bool, go_on: bool) -> None:
        self._require(lambda pair: pair.is_shared(cold_read), go_on)

    def mention_gaps(self, with_own_words: bool) -> None:
        self._require(lambda pair: pair.is_played(with_own_words), go_on=True)

    def _require(self, is_needed: Callable[["Pair"], bool], go_on: bool) -> None:
        if self._translated is None:
            return
        path, translation = self._translated.path, self._translated.translation
        gaps = [f"{path} {gap}" for gap in translation.gaps(is_needed, _MOST_NAMED)]
        if go_on:
            warn(f"{gap}; the source stands there" for gap in gaps)
        elif gaps:
            for gap in gaps:
                show_error(gap)
            advice = (
                f"Nothing was written. `undo-author check {typed(path)}` shows each line. To go on "
                "with the source for these texts, add --allow-untranslated."
            )
            show([[(one_line(advice), "")]], stderr=True)
            raise typer.Exit(1)


def in_language(source: Document, language: str | None) -> Document:
    """For a report, which goes on whatever is not ready."""
    speaking = Speaking(source, language)
    speaking.mention_gaps(with_own_words=False)
    return speaking.document


def _chosen(source: Document, tag: str) -> "Translated | None":
    assert source.draft
    own = source.draft.language
    by_tag = {normal(each.translation.language): each for each in source.translations}
    if normal(tag) not in (*by_tag, normal(own), base(own)):
        _refuse_absent(source, tag, [each.translation.language for each in source.translations])
    return by_tag.get(normal(tag))


def _refuse_absent(source: Document, tag: str, others: list[str]) -> NoReturn:
    if source.path == STDIN:
        raise UndoAuthorError("a translation stands beside its case, so name a file, not -")
    has = f", only into {listed(others)}" if others else ""
    raise UndoAuthorError(
        f"{source.path} has no translation into {tag}{has}. To begin {Path(source.path).stem}."
        f"{tag}.po, run: undo-author translate {typed(source.path)} --to {tag}"
    )
