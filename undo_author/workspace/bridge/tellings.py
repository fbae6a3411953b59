"""Which words of which card tell which fact."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from undo_author.document.document import Document
from undo_author.edit.fact_edits import new_fact_id
from undo_author.edit.values import Add, Change, Set, change_values
from undo_author.facts import evidence
from undo_author.model.case import Draft
from undo_author.support.errors import UndoAuthorError
from undo_author.support.groups import grouped
from undo_author.words.card_markup import plain
from undo_author.workspace.bridge.changed import Changed, changed
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.readiness import require_draft


class Telling(NamedTuple):
    card: Path
    fact: str
    quote: str = ""  # The evidence as the file has it. Empty where there is none yet.
    is_lost: bool = False
    path: Path | None = None  # The text in which the words stand.
    words: str = ""  # As they stand there. For lost evidence, a guess at what it has become.
    start: int = 0  # About where they start, in the text without its markup.


class SelectedWords(TypedDict):
    """With a little of the text on each side, since a selection may end inside a word."""

    before: str
    words: str
    after: str


class NewFact(TypedDict):
    new_fact: str  # Its sentence.


def tellings_in(draft: Draft) -> Iterator[Telling]:
    quotes = grouped(((quote.card, quote.fact), quote) for quote in evidence.quotes_in(draft))
    for path, card in evidence.revealing_cards(draft):
        for fact in card.reveals:
            own = [_telling(card, quote) for quote in quotes.get((path, fact), ())]
            yield from own or [Telling(list(path), fact)]


def _telling(card: evidence.Card, quote: evidence.Quote) -> Telling:
    telling = Telling(list(quote.card), quote.fact, quote.words, is_lost=quote.found is None)
    if quote.is_placeholder:
        return telling._replace(quote="TODO")
    if quote.found is None:
        guess = evidence.nearest_words(card, quote.words)
        return telling._replace(words=guess.words if guess else "")
    key, start, _, words = quote.found
    before = plain(evidence.texts_on(card)[key][:start])
    return telling._replace(path=[*quote.card, *key], words=words, start=len(before))


def tell(
    document: Document,
    card: Path,
    fact: str | NewFact,
    selected: SelectedWords | None = None,
    instead_of: str = "",
) -> Changed:
    """Let a card tell a fact in the selected words. They replace the evidence `instead_of`."""
    draft = require_draft(document)
    changes: list[Change] = []
    if not isinstance(fact, str):
        sentence, fact = fact["new_fact"], new_fact_id(fact["new_fact"], draft.fact_by_id)
        changes.append(Add(("facts",), {fact: sentence}))
    words = [_as_evidence(selected)] if selected else []
    if instead_of:
        old = (q.words for q in evidence.quotes_in(draft) if (list(q.card), q.fact) == (card, fact))
        kept = [quote for quote in old if quote != instead_of]
        changes.append(Set((*card, "reveals", fact), [*dict.fromkeys([*kept, *words])]))
    else:
        changes.append(Add((*card, "reveals"), {fact: words}))
    return changed(document, change_values(document, changes).document)


def _as_evidence(selected: SelectedWords) -> str:
    before, words = selected["before"], selected["words"]
    start, end = len(before) + len(words) - len(words.lstrip()), len(before + words.rstrip())
    whole = evidence.whole_words(before + words + selected["after"], start, end)
    if not any(map(str.isalnum, whole)):
        raise UndoAuthorError("select the words that tell the fact")
    return whole
