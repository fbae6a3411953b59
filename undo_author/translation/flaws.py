"""What can be wrong inside one translated text."""

from typing import NamedTuple

from undo_author.model.case import Deck
from undo_author.support.actions import how
from undo_author.support.words import counted, listed, quoted
from undo_author.translation.own_words import GAP, gaps_of
from undo_author.translation.plurals import Plurals
from undo_author.translation.po import Entry
from undo_author.translation.texts import WORDS, Text
from undo_author.words.card_markup import bold_words, loose_stars


class Flaw(NamedTuple):
    what: str  # It continues a sentence such as "The translation of story 4 …".
    help: str


def clue_words(deck: Deck, text: Text) -> list[str]:
    """Return the bold words of a story's text if the story has a clue, since they name it."""
    has_clue = text.slot.number in deck.clue_by_number
    is_story = (text.slot.kind, text.slot.key) == ("story", "text")
    return bold_words(text.source) if is_story and has_clue else []


def flaw_in(entry: Entry, text: Text, deck: Deck, plurals: Plurals) -> Flaw | None:
    if text.plural is not None and not max(plurals.forms) < len(entry.forms) <= plurals.number:
        return Flaw(
            f"has {counted(len(entry.forms), 'plural form')}, and the header says {plurals.number}",
            how("mend plurals"),
        )
    for form in plurals.taken(entry):
        if "#-#-#-#-#" in form:
            return Flaw("holds two versions, as `msgcat` has joined them", "Keep one of them.")
        if len(loose := loose_stars(form)) > len(loose_stars(text.source)):
            return Flaw(
                f"has a {quoted(loose[0])} that pairs with no other, and would be printed",
                how("mend stars"),
            )
        if (words := clue_words(deck, text)) and not bold_words(form):
            return Flaw(
                "has lost the bold word that names its clue",
                how("make bold", word=quoted(words[0])),
            )
        if text.slot.kind == WORDS and (flaw := _in_gaps(form, text)):
            return flaw
    return None


def _in_gaps(form: str, text: Text) -> Flaw | None:
    gaps, used = gaps_of(text), GAP.findall(form)
    help = "Write it with no braces."
    if gaps:
        help = f"Keep {listed(f'{{{gap}}}' for gap in gaps)} as written; the game fills that in."
    if unknown := [gap for gap in used if gap not in gaps]:
        return Flaw(f"has {quoted(f'{{{unknown[0]}}}')}, which nothing fills in", help)
    if {"{", "}"} & set(GAP.sub("", form)):
        return Flaw("has a stray brace", help)
    # A plural form may say its number in a word.
    if lost := [gap for gap in gaps if gap not in used and (gap != "n" or text.plural is None)]:
        return Flaw(f"lacks `{{{lost[0]}}}`", help)
    return None
