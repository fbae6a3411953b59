"""The endings of a case that has none of its own."""

from functools import cache

from undo_author.model.cards import Ending

_BANDS = ((None, -1), (0, 2), (3, 4), (5, 6), (7, 8), (9, None))
_FIRST_SAVING_SCORE = 5
_TEXTS = {
    "en": (
        "Your meddling has made things worse.",
        "Hardly anything changes. The death still comes.",
        "You came close, but the death still comes.",
        "The death is prevented, by a hair.",
        "The death is prevented, and life takes a better turn.",
        "The death is prevented, and all that led to it is mended.",
    ),
    "de": (
        "Euer Eingreifen hat alles noch schlimmer gemacht.",
        "Kaum etwas ändert sich. Der Tod kommt trotzdem.",
        "Ihr wart nah dran, doch der Tod kommt trotzdem.",
        "Der Tod ist abgewendet, um Haaresbreite.",
        "Der Tod ist abgewendet, und das Leben wendet sich zum Besseren.",
        "Der Tod ist abgewendet, und alles, was zu ihm führte, ist geheilt.",
    ),
}


@cache
def default_endings(language: str) -> tuple[Ending, ...]:
    return tuple(
        Ending(min=low, max=high, text=text, saved=low is not None and low >= _FIRST_SAVING_SCORE)
        for (low, high), text in zip(_BANDS, _TEXTS[language], strict=True)
    )
