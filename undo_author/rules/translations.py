"""Translations. These rules run on each PO file beside a case, and their spans count in it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from undo_author.model.finding import Problem, Severity, Span
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.actions import how
from undo_author.support.words import capitalised, counted, quoted

if TYPE_CHECKING:
    from undo_author.translation.pairs import Pair

_MOST_APART = 10  # More missing texts than this are one piece of work.
_WRITE = "Write the translation between the quotes of `msgstr`."


def _problem(pair: "Pair", message: str, help: str) -> Problem:
    span = pair.live_entry.span if pair.live_entry else None
    return Problem(pair.text.path, message, help, span=span, about=str(pair.text.slot))


def _update(context: Context) -> str:
    return how("update translation", tag=context.translation.language)


@rule(Family.TRANSLATIONS, Severity.ERROR, Requires.TRANSLATION)
def bad_translation(context: Context) -> Iterator[Problem]:
    """A translation file that cannot be read, or a translated text with broken markup.

    Nothing of a file that cannot be read is used. A text is broken if it has stars that do not
    pair, has lost the bold word that names its clue or, in the game's own words, has other `{gaps}`
    than its source.

    Mend: correct the line. A PO editor such as Poedit takes care of the quotes.

    ```diff
     msgctxt "story:1/text"
     msgid "The **cellar** burns."
    -msgstr "Der **Keller* brennt."
    +msgstr "Der **Keller** brennt."
    ```
    """
    translation = context.translation
    if fault := translation.fault:
        message = f"This translation cannot be read: {fault.message}"
        yield Problem((), message, fault.help, span=fault.span, about="file")
    for pair in translation.pairs:
        if pair.flaw:
            message = f"The translation of {pair.text.slot.name} {pair.flaw.what}"
            yield _problem(pair, message, pair.flaw.help)


@rule(Family.TRANSLATIONS, Severity.WARNING, Requires.TRANSLATION)
def untranslated(context: Context) -> Iterator[Problem]:
    """A text with no translation.

    It stops `print` and `share` in that language. A translation that is not begun, or that lacks
    more than ten texts, gets one finding for them all. A text that starts with `TODO` needs none.
    Of the game's own words, only those count that the case shows, and only for print, the browser
    or the terminal once the translator has begun that part.

    Mend: write the translation. If the file has no entry for it, run `undo-author translate` first.

    ```diff
     msgctxt "story:1/text"
     msgid "The **cellar** burns."
    -msgstr ""
    +msgstr "Der **Keller** brennt."
    ```
    """
    from undo_author.translation.pairs import cards_of

    translation = context.translation
    missing = [
        pair
        for pair in ([] if translation.fault else translation.missing()[0])
        if not context.ignores.silence("untranslated", pair.text.path)
    ]
    blank = [pair for pair in missing if pair.live_entry]
    absent = [pair for pair in missing if not pair.live_entry]
    total = translation.progress[1]
    add = f"{_update(context)} to add what the file lacks. Then translate that."
    if len(missing) > _MOST_APART or len(missing) == total > 1:
        message = f"{len(missing):,} of {total:,} texts have no translation: {cards_of(missing, 5)}"
        help = add if absent else "Write each translation between the quotes of its `msgstr`."
        others = tuple((p.text.slot.name, p.entry.span) for p in blank[1:] if p.entry)
        span = blank[0].entry.span if blank and blank[0].entry else Span(0, 0)
        yield Problem((), message, help, others, span=span, about="file")
        return
    for pair in blank:
        yield _problem(pair, f"{capitalised(pair.text.slot.name)} has no translation", _WRITE)
    if absent:
        message = f"This file lacks {counted(len(absent), 'text')} of the case: {cards_of(absent)}"
        yield Problem((), message, add, span=Span(0, 0), about="file")


@rule(Family.TRANSLATIONS, Severity.WARNING, Requires.TRANSLATION)
def stale_translation(context: Context) -> Iterator[Problem]:
    """A translation whose source has changed since, or that is marked `fuzzy`.

    It may tell another story than the case does, so it is not used, and stops `print` and `share`
    in that language. A text that has only moved to another card is not stale.

    Mend: run `undo-author translate`, which puts the old source beside the new one. Correct the
    translation, and take away the mark `fuzzy`.

    ```diff
    -#, fuzzy
    -#| msgid "The **attic** burns."
     msgctxt "story:1/text"
     msgid "The **cellar** burns."
    -msgstr "Der **Dachboden** brennt."
    +msgstr "Der **Keller** brennt."
    ```
    """
    from undo_author.translation.pairs import State

    for pair in context.translation.having(State.STALE):
        name = pair.text.slot.name
        message = f"{capitalised(name)} has changed since it was translated"
        help = "Correct the translation, then delete `fuzzy` above it (in Poedit: Needs work)."
        if pair.has_changed:
            help = (
                f"{_update(context)} to bring in the new text, {quoted(pair.text.source)}. "
                "Then correct the translation."
            )
        elif not (pair.entry and pair.entry.previous):
            message = f"The translation of {name} is marked as needing work"
        yield _problem(pair, message, help)


@rule(Family.TRANSLATIONS, Severity.HINT, Requires.TRANSLATION)
def same_as_source(context: Context) -> Iterator[Problem]:
    """A translation in which sentences are still the source's.

    Some programs fill what is not translated with its source. A text that is all source does not
    count as translated, and `print` and `share` name it but go on. Names, dates and single words
    are often the same in two languages, and count only where most of the file is copied.

    Mend: translate the sentence. If it is meant to stay, such as a Latin motto, `ignore` the rule
    on its card.

    ```diff
     msgctxt "story:1/text"
     msgid "The **cellar** burns."
    -msgstr "The **cellar** burns."
    +msgstr "Der **Keller** brennt."
    ```
    """
    from undo_author.translation.pairs import cards_of

    copies = [
        (pair, sentence)
        for pair, sentence in context.translation.copies()
        if not context.ignores.silence("same-as-source", pair.text.path)
    ]
    if len(copies) > _MOST_APART:
        pairs = [pair for pair, _ in copies]
        message = f"{len(pairs):,} texts still hold the source's words: {cards_of(pairs, 5)}"
        help = "Translate them, or have the file exported without the source in its empty texts."
        span = pairs[0].entry.span if pairs[0].entry else None
        yield Problem((), message, help, span=span, about="file")
        return
    for pair, sentence in copies:
        message = f"The translation of {pair.text.slot.name} still says {quoted(sentence)}"
        yield _problem(pair, message, "Translate that.")


@rule(Family.TRANSLATIONS, Severity.HINT, Requires.TRANSLATION)
def newer_phrase(context: Context) -> Iterator[Problem]:
    """Phrases of the game itself that were added or reworded after a translation was made.

    The translation goes on working. A reworded phrase keeps its translation, and a new one is shown
    as in the case's own language, or in English.

    Mend: run `undo-author translate`, and look over the entries noted as newer.

    ```diff
     #. Newer than this translation, which works without it.
     msgctxt "words/deck.fate"
     msgid "Fate"
    -msgstr ""
    +msgstr "Destin"
    ```
    """
    from undo_author.translation.pairs import State, cards_of

    if pairs := [p for p in context.translation.having(State.ADDED, State.REWORDED) if p.media]:
        message = f"This translation is older than {cards_of(pairs, 5)}"
        help = f"{_update(context)} and look over the entries that are noted as newer."
        yield Problem((), message, help, span=Span(0, 0), about="file")
