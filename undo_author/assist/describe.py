"""A card, option or fact in one line of plain text."""

from undo_author.model.cards import FateId, Option
from undo_author.model.case import Draft
from undo_author.model.ref import Ref
from undo_author.support.words import capitalised, visible
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import points


def label(ref: Ref) -> str:
    return (
        visible(ref.name) if ref.kind == "fact" else visible(f"{capitalised(ref.kind)} {ref.name}")
    )


def gist(draft: Draft, ref: Ref) -> str:
    """One line by which a designer knows a card or fact. Empty if the case has no such thing."""
    return visible(plain_line(_gist(draft, ref)))


def _gist(draft: Draft, ref: Ref) -> str:
    number, card = ref.number, FateId(ref.number, ref.label)
    match ref.kind:
        case "fact" if fact := draft.fact_by_id.get(ref.name):
            return fact.text
        case "story" if story := draft.story_by_number.get(number):
            return " · ".join(filter(None, (story.title, story.when, story.where))) or story.text
        case "clue" if clue := draft.clue_by_number.get(number):
            return clue.title or clue.text
        case "option" if option := _option(draft, card):
            return option.text
        case "fate" if fate := draft.fate_by_id.get(card):
            is_unread = ("fates", draft.fates.index(fate), "points") in draft.unread
            return f"{'?' if is_unread else points(fate.points)} {fate.text}".strip()
        case "ending":
            ending = draft.endings[number - 1]
            return ending.bounds + ", saved" * ending.saved
        case "solution" | "instruction":
            text_card = getattr(draft, f"{ref.kind}s")[number - 1]
            return str(text_card.title or text_card.text)
    return ""


def _option(draft: Draft, card: FateId) -> Option | None:
    story = draft.story_by_number.get(card.story)
    return next((o for o in story.options if o.label == card.label), None) if story else None
