"""The files for translators, and a case in the language of one of them."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from undo_author.document.document import Document
from undo_author.document.po_content import PoContent
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import STANDARD_STREAM, typed
from undo_author.support.languages import base, is_locale, normal
from undo_author.support.words import listed
from undo_author.workspace import answer
from undo_author.workspace.answer import Answer, Blocked
from undo_author.workspace.readiness import require_draft

if TYPE_CHECKING:
    from undo_author.document.translated import Translated
    from undo_author.translation.pairs import Pair

NEEDS_A_FILE = "a translation stands beside its case, so name a file, not -"
_MOST_NAMED = 40  # Cards.


def translate(document: Document, languages: list[str]) -> Answer:
    """Begins or updates the file of each language, or with no language all that there are."""
    from undo_author.translation.update import updated
    from undo_author.views.translate import cautions, updated_blocks

    require_draft(document)
    if unread := document.lost_texts:
        raise Blocked(answer.obstacles(document, unread))
    if not (languages or document.translations):
        raise UndoAuthorError(f"{document.path} has no translation yet; {how('choose a language')}")
    distinct = {normal(language): language for language in languages}.values()
    chosen = [_to_update(document, language) for language in distinct] or document.translations
    for before in list(map(_readable, chosen)):
        is_new, data = (
            before.file not in document.po_files,
            updated(before.translation, before.data),
        )
        yield answer.Write(before.path, data, None if is_new else before.data)
        after = document.translated_by(before.file._replace(content=data))
        yield answer.View(list(updated_blocks(before, after, is_new)), if_written=True)
        yield from answer.warnings(cautions(before))


def translation_into(document: Document, language: str) -> "Translated":
    """The translation into a language, however broken its file is."""
    require_draft(document)
    found = (t for t in document.translations if normal(t.translation.language) == normal(language))
    if (translated := next(found, None)) is None:
        raise UndoAuthorError(f"the case has no translation into {language}")
    return translated


def keyed_pairs(translated: "Translated") -> dict[str, "Pair"]:
    """Each text by a key such as `story:4/text`. That of a doubled card gets a star for each."""
    pairs: dict[str, Pair] = {}
    for pair in translated.translation.pairs:
        key = str(pair.text.slot)
        while key in pairs:
            key += "*"
        pairs[key] = pair
    return pairs


def translate_text(
    document: Document, language: str, key: str, text: str | None, form: int = 0
) -> answer.Write:
    """Set one form of one translation. Without a `text`, the old one is said to fit as it is."""
    from undo_author.translation.one_entry import with_forms
    from undo_author.translation.update import fresh_entry

    translated = _readable(translation_into(document, language))
    translation, old = translated.translation, translated.data
    if (pair := keyed_pairs(translated).get(key)) is None:
        raise UndoAuthorError("the case no longer has the text that this translates")
    had = fresh_entry(pair, translation.plurals).forms
    count = 1 if pair.text.plural is None else translation.plurals.number
    forms = [*had, *[""] * count][:count]
    if text is not None:
        forms[form] = text
    return answer.Write(translated.path, with_forms(translation, old, pair, (*forms,)), old)


def replacement(document: Document, name: str, data: bytes) -> tuple["Translated", list["Pair"]]:
    """Return a translator's file as a translation of the case, and the finished texts that it lacks
    or translates otherwise. Its name or its header tells the language."""
    from undo_author.translation.pairs import State

    require_draft(document)
    given = document.translated_by(PoContent(name, "en", data)).translation
    if fault := given.fault:
        line = given.lines.position(fault.span.start)[0]
        raise UndoAuthorError(f"“{name}” cannot be read, at line {line}: {fault.message}")
    tags = (given.file.fields.get("Language", ""), Path(name).stem.rpartition(".")[2])
    if (language := next(filter(is_locale, tags), None)) is None:
        raise UndoAuthorError(f"“{name}” does not say its language. Name it like “case.fr.po”")
    before = _to_update(document, language.replace("_", "-"))
    after = document.translated_by(before.file._replace(content=data))
    cards = [pair for pair in after.translation.pairs if not pair.is_ours]
    if not any(pair.entry and not pair.has_changed for pair in cards or after.translation.pairs):
        raise UndoAuthorError(f"“{name}” is no translation of this case: no text is the same")
    both = zip(before.translation.pairs, after.translation.pairs, strict=True)
    lost = [
        old
        for old, new in both
        if old.state is State.DONE
        and old.entry
        and old.entry.forms != (new.entry and new.entry.forms)
    ]
    return after, lost


def _to_update(document: Document, language: str) -> "Translated":
    """The file that is there, however its name spells the language, or else an empty one."""
    case, files = Path(document.path), {normal(file.language): file for file in document.po_files}
    empty = PoContent(case.with_name(f"{case.stem}.{language}.po").as_posix(), language, b"")
    found = document.translated_by(files.get(normal(language), empty))
    if found.translation.is_foreign:
        raise UndoAuthorError(f"{found.path} is another program's file; move it away first")
    if normal(language) == normal(found.translation.deck.language) and not found.translation.pairs:
        raise UndoAuthorError(
            f"the language of {document.path} is {language} already. If it is written in "
            f"another, {how('set the language')}"
        )
    return found


def _readable(translated: "Translated") -> "Translated":
    if finding := translated.obstacle:
        raise Blocked(answer.obstacles(translated, [finding]))
    return translated


class InLanguage:
    """A case as players read it. With no language, or its own, that is the case as written."""

    def __init__(self, source: Document, language: str | None) -> None:
        self._translated = _chosen(source, language) if language and source.draft else None
        self.document = source.in_language(self._translated) if self._translated else source

    def gaps(self, is_needed: Callable[["Pair"], bool], go_on: bool = True) -> Answer:
        """Warns of the needed texts that are not ready. Unless `go_on`, they block the job."""
        if self._translated is None:
            return
        path, translation = self._translated.path, self._translated.translation
        gaps = list(translation.gaps(is_needed, _MOST_NAMED))
        if not go_on and (stopping := [f"{path} {gap}" for gap, stops in gaps if stops]):
            advice = f"Nothing was written. {how('see the gaps', path=typed(path))}"
            raise Blocked(*answer.errors(stopping), answer.Notice("advice", advice))
        yield from answer.warnings(f"{path} {gap}; the source stands there" for gap, _ in gaps)


def _chosen(source: Document, tag: str) -> "Translated | None":
    own = require_draft(source).language
    by_tag = {normal(each.translation.language): each for each in source.translations}
    if normal(tag) in by_tag:
        return _readable(by_tag[normal(tag)])
    if normal(tag) in (normal(own), base(own)):
        return None
    if source.path == STANDARD_STREAM:
        raise UndoAuthorError(NEEDS_A_FILE)
    others = listed(each.translation.language for each in source.translations)
    begin = how("begin a translation", case=typed(source.path), tag=tag)
    raise UndoAuthorError(
        f"{source.path} has no translation into {tag}{others and f', only into {others}'}. "
        f"To begin {Path(source.path).stem}.{tag}.po, {begin}"
    )
