"""Texts that were copied from the source, as some programs do with what is not translated."""

from undo_author.translation.own_words import GAP
from undo_author.words.card_markup import plain_line
from undo_author.words.sentences import sentences

# Shorter ones, such as names, dates and "No.", are often the same in two languages.
_LEAST_WORDS = 4
_LEAST_OF_A_WHOLE_TEXT = 2


def is_copy(source: str, translation: str) -> bool:
    return plain_line(source) == plain_line(translation) and _words(source) > 0


def is_prose(source: str) -> bool:
    """Whether a text is a sentence, which would hardly be the same in another language."""
    ends_as_one = plain_line(source).rstrip("\"'”’»«").endswith((*".!?。！？",))
    return ends_as_one and _words(source) >= _LEAST_OF_A_WHOLE_TEXT


def copied_sentence(source: str, translation: str) -> str | None:
    """Return the first sentence of the source that the translation still holds."""
    kept = {sentence.strip() for sentence in sentences(plain_line(translation))}
    own = (sentence.strip() for sentence in sentences(plain_line(source)))
    return next((s for s in own if s in kept and is_prose(s) and _words(s) >= _LEAST_WORDS), None)


def _words(text: str) -> int:
    """Count the words. In scripts without spaces, two signs count as one."""
    words = [word for word in GAP.sub("", text).split() if any(map(str.isalpha, word))]
    return len(words) + sum("\u3040" <= sign <= "\u9fff" for sign in text) // 2
