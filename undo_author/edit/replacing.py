"""Find and replace in all the prose of a case, as players read it: without its markup."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.values import Set, change_values
from undo_author.facts.evidence import find_words, quotes_in, revealing_cards
from undo_author.format.prose import prose_in
from undo_author.model.case import Draft, KeyPath
from undo_author.words.card_markup import Run, markup, paragraphs, plain

_APOSTROPHES, _QUOTES = "'’‘", '"“”„'


class Found(NamedTuple):
    path: KeyPath
    text: str  # The whole text, without its markup.
    start: int
    end: int


def search_pattern(text: str, match_case: bool, whole_words: bool) -> re.Pattern[str]:
    """A keyboard's quotes also find the curly ones that a word processor makes."""
    alike = {mark: f"[{marks}]" for marks in (_APOSTROPHES, _QUOTES) for mark in marks}
    pattern = "".join((alike | {" ": r"[^\S\n]"}).get(c) or re.escape(c) for c in text) or "(?!)"
    pattern = rf"(?<!\w){pattern}(?!\w)" if whole_words else pattern
    return re.compile(pattern, 0 if match_case else re.IGNORECASE)


def find(draft: Draft, pattern: re.Pattern[str]) -> Iterator[Found]:
    for path, text in prose_in(draft):
        read = plain(text)
        yield from (Found(path, read, *match.span()) for match in pattern.finditer(read))


def replace(
    document: Document, places: Iterable[Found], pattern: re.Pattern[str], new: str
) -> Document:
    """Put `new` at these places, and in the evidence that quotes them."""
    before = document.context.draft
    texts = dict(prose_in(before))
    by_text = groupby(places, lambda place: place.path)
    changes = [Set(path, _replaced(texts[path], list(own), new)) for path, own in by_text]
    after = change_values(document, changes).document
    cards = dict(revealing_cards(after.context.draft))
    quotes: dict[KeyPath, dict[str, str]] = {}
    for quote in quotes_in(before):
        tries = [quote.words, pattern.sub(lambda _: new, quote.found.words)] if quote.found else []
        words = next((each for each in tries if find_words(cards[quote.card], each)), quote.words)
        quotes.setdefault(quote.path[:-1], {})[quote.words] = words
    changes = [Set(path, [*q.values()]) for path, q in quotes.items() if [*q] != [*q.values()]]
    return change_values(after, changes).document if changes else after


def _replaced(text: str, places: list[Found], new: str) -> str:
    """The new words take the style in which the old ones began."""
    letters = [
        run._replace(text=letter)
        for runs in paragraphs(text)
        for run in (*runs, Run("\n\n"))
        for letter in run.text
    ]
    for place in reversed(places):
        letters[place.start : place.end] = [letters[place.start]._replace(text=new)]
    blocks: list[list[Run]] = [[]]
    for style, alike in groupby(letters, lambda letter: letter[1:]):
        first, *later = "".join(letter.text for letter in alike).split("\n\n")
        blocks[-1].append(Run(first, *style))
        blocks += [[Run(block, *style)] for block in later]
    try:
        return markup(blocks)
    except ValueError:
        raise EditFailed("that would leave bold or italics that a card cannot have") from None
