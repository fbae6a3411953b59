"""The translations of a case: begun, written text by text, and taken from a translator."""

import pathlib
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.document.po_content import PoContent
from undo_author.document.translated import Translated
from undo_author.support.errors import UndoAuthorError, refuse_if
from undo_author.support.languages import is_locale
from undo_author.workspace import translating
from undo_author.workspace.bridge.changed import Changed
from undo_author.workspace.bridge.findings import FindingView, views_of
from undo_author.workspace.bridge.outcome import File, Outcome, gathered
from undo_author.workspace.bridge.prose import Prose, as_markup

_known: dict[tuple[bytes, PoContent], Translated] = {}


class TranslationFile(NamedTuple):
    language: str
    path: str
    done: int
    total: int


def translations(document: Document) -> list[TranslationFile]:
    reuse_translations(document)
    return [
        TranslationFile(each.translation.language, each.path, *each.translation.progress)
        for each in document.translations
    ]


def check_translations(document: Document) -> list[FindingView]:
    """The findings of all translations. They stand at no field of the case."""
    reuse_translations(document)
    return [
        view._replace(path=[], can_be_silenced=False, language=each.translation.language)
        for each in document.translations
        for view in views_of(document, each.findings)
    ]


def translate(document: Document, language: str) -> Outcome:
    """Begin the file of a language, or bring it up to date."""
    wrong = f"“{language}” is not the code of a language, such as de, fr or pt-BR"
    refuse_if(not is_locale(language), wrong)
    return gathered(translating.translate(document, [language]), document)


def translate_text(
    document: Document, language: str, key: str, value: Prose | str | None, form: int = 0
) -> Changed:
    """Without a `value`, the translation is said to fit today's source as it is."""
    try:
        text = as_markup(value) if isinstance(value, dict) else value
    except ValueError as error:
        raise UndoAuthorError(str(error)) from None
    reuse_translations(document)
    path, content, *_ = translating.translate_text(document, language, key, text, form)
    return Changed([File(path, content)])


class Taken(NamedTuple):
    files: list[File]
    language: str
    summary: str
    replaces: str  # The finished texts that it lacks or words otherwise. Empty if there are none.


def take_translation(document: Document, name: str, attached: str) -> Taken:
    from undo_author.translation.pairs import cards_of

    after, lost = translating.replacement(document, name, pathlib.Path(attached).read_bytes())
    done, total = after.translation.progress
    return Taken(
        [File(after.path, after.data)],
        after.translation.language,
        f"“{name}” has {done:,} of {total:,} texts translated.",
        cards_of(lost),
    )


def reuse_translations(document: Document) -> None:
    """Give the document the translations already read from the same texts, so that each PO file is
    read only once, however many jobs follow an edit of another."""
    keys = [(document.data, file) for file in document.po_files] if document.draft else []
    now = {key: _known.get(key) or document.translated_by(key[1]) for key in keys}
    _known.clear()
    _known.update(now)
    document.translations = [each for each in now.values() if not each.translation.is_foreign]
