"""Translations, text by text."""

from typing import NamedTuple

from undo_author.document.document import Document


class TranslationFile(NamedTuple):
    language: str
    path: str
    done: int
    total: int


def translations(document: Document) -> list[TranslationFile]:
    return [
        TranslationFile(each.translation.language, each.path, *each.translation.progress)
        for each in document.translations
    ]
