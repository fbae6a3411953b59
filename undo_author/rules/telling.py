"""Facts: whether each card says what its `reveals` claims."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from undo_author.format.keys import Simple
from undo_author.format.nodes import Scalar
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Edit, Fix, Problem, Severity
from undo_author.model.ref import name_of
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import capitalised, numbered, quoted, shortened

if TYPE_CHECKING:
    from undo_author.facts.evidence import Quote


@rule(Family.FACTS, Severity.WARNING, Requires.CARDS)
def lost_evidence(context: Context) -> Iterator[Problem]:
    """Evidence that its card does not hold, or a `TODO` in its place.

    Every figure takes it that players learn the fact from this card. After a rewrite they may not.
    The words are sought in all that players read on the card, whatever their markup, letter case,
    line breaks and quotation marks.

    Mend: if the card still tells the fact, quote its new words; the finding offers the nearest as
    a guess. If it does not, write the fact back in, or take it out of `reveals`.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns. Oil has run down the steps.
         reveals:
    -      oil-spilt: Oil is running down the steps
    +      oil-spilt: Oil has run down the steps
     facts:
       oil-spilt: Someone spilt oil.
    ```
    """
    draft = context.draft
    if not _has_evidence(draft):
        return
    from undo_author.facts.evidence import quotes_in

    for quote in quotes_in(draft):
        if quote.found is None and (*quote.card, "text") not in draft.unread:
            yield _lost(context, quote)


def _has_evidence(draft: Draft) -> bool:
    return any(c.evidence for pile in ("stories", "clues", "fates") for c in getattr(draft, pile))


def _lost(context: Context, quote: "Quote") -> Problem:
    from undo_author.facts.evidence import guess_for

    draft, fact = context.draft, quoted(quote.fact)
    card, stories = capitalised(name_of(draft, quote.card)), context.uses.decisions_on(quote.fact)
    rest = "no decision rests on it"
    if stories:
        verb = "decisions of {} rest" if stories[1:] else "decision of {} rests"
        rest = f"the {verb.format(numbered('story', stories))} on it"
    related: tuple[tuple[str, KeyPath], ...] = (("the card's text", (*quote.card, "text")),)
    if quote.is_placeholder:
        message = f"{card} is still to tell players {fact}, and {rest}"
        help = "Write the fact into the card, and quote those words in place of the TODO."
        return Problem(quote.path, message, help, related)
    message = f'{card} no longer says "{shortened(quote.words)}", its evidence for {fact}; {rest}'
    otherwise = "write the fact back into the card, or take it out of `reveals`."
    if guess := guess_for(draft, quote):
        help = f'The nearest words are "{guess.words}". If they tell the fact, quote them. If not, '
        fix = _quoting(context, quote, guess.words)
        return Problem(quote.path, message, help + otherwise, related, fix)
    help = "No words of the card come near. If others tell the fact, quote them. If not, "
    return Problem(quote.path, message, help + otherwise, related)


def _quoting(context: Context, quote: "Quote", words: str) -> Fix | None:
    from undo_author.format.writing.spelling import Speller

    place = context.source.place(quote.path)
    if place is None or not isinstance(node := place.value, Scalar):
        return None
    text = Speller(context.source).respelt(Simple.TEXT, node, quote.words, words)
    edit = Edit(context.source.lines.in_original(node.alias or node.span), text)
    return Fix(f'Quote "{shortened(words)}" as the evidence', (edit,))


@rule(Family.FACTS, Severity.HINT, Requires.CARDS)
def no_evidence(context: Context) -> Iterator[Problem]:
    """A fact that is revealed without evidence, in a case that gives evidence elsewhere.

    Nothing will notice if a rewrite of this card drops the fact. Looking for the words also shows
    whether the card says it at all.

    Mend: quote the words of the card that tell the fact.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns. Oil has run down the steps, and the door is bolted.
         reveals:
           oil-spilt: Oil has run down the steps
    -      door-shut:
    +      door-shut: the door is bolted
     facts:
       oil-spilt: Someone spilt oil.
       door-shut: She could not get out.
    ```
    """
    from undo_author.facts.evidence import quotes_in, revealing_cards

    draft = context.draft
    if all(quote.is_placeholder for quote in quotes_in(draft)):
        return
    for path, card in revealing_cards(draft):
        for fact in (fact for fact in card.reveals if fact not in dict(card.evidence)):
            yield Problem(
                (*path, "reveals", fact),
                f"{capitalised(name_of(draft, path))} reveals {quoted(fact)} with no evidence",
                "Quote the words of the card that tell it.",
            )
