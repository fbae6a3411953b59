"""What stands on the two sides of each card. A back holds only what players may see face down."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from undo_author.format.prose import body_of
from undo_author.model.cards import Clue, Ending, Fate, Story, TextCard
from undo_author.model.case import Case
from undo_author.support.words import visible
from undo_author.words.card_markup import one_line, plain
from undo_author.words.catalogue import Words, points
from undo_author.words.usual_rules import instructions_of

# From a pile's name in a selection of cards to its name under the key `deck`.
PILES = {
    "story": "stories",
    "instruction": "instructions",
    "endings": "endings",
    "clue": "clues",
    "fate": "fates",
    "time": "time_cards",
    "magnifier": "magnifiers",
    "solution": "solutions",
}
Side = Literal["front", "back"]
SIDES: tuple[Side, Side] = ("front", "back")


class Text(NamedTuple):
    markup: str = ""
    language: str = "en"  # Our own words need not be in the language of the case.


class LabelledText(NamedTuple):
    """An option, a special rule or an ending."""

    label: str
    text: Text
    mark: str = ""  # The sign on an ending that is a win.


class Face(NamedTuple):
    badge: str = ""
    kicker: str = ""  # What kind of card it is.
    title: Text = Text()
    subtitles: tuple[Text, ...] = ()
    figure: str = ""  # A fate's points.
    prose: Text = Text()
    items: tuple[LabelledText, ...] = ()
    image: str = ""
    focus: float | None = None  # The share of what the picture loses that goes from its top.

    @property
    def texts(self) -> list[str]:
        """Every text on this side of the card, without its markup."""
        texts = (self.title, *self.subtitles, self.prose, *(item.text for item in self.items))
        labels = (self.badge, self.kicker, *(item.label + item.mark for item in self.items))
        return [*(visible(plain(text.markup)) for text in texts), *labels]


class Card(NamedTuple):
    pile: str
    id: str  # Its name within its pile. It is empty for cards that are all alike.
    front: Face
    back: Face
    death: bool = False

    @property
    def name(self) -> str:
        return f"{self.pile} {self.id}" if self.id else f"the {self.pile} card"

    @property
    def style(self) -> str:
        """The key under which the case's `deck` settings give this card's colour and back."""
        return "death" if self.death else PILES[self.pile]

    def face(self, side: Side) -> Face:
        return self.front if side == "front" else self.back


def _picture(card: Story | Clue | Fate | Ending | TextCard) -> dict[str, Any]:
    focus = card.image_focus
    return {"image": card.image, "focus": None if focus is None else float(focus) / 100}


class Cards:
    """Builds the printable cards of one case, with our own labels in one language."""

    def __init__(self, case: Case, words: Words) -> None:
        self._case, self._words = case, words

    def deck(self, ending_cards: Sequence[Card]) -> Iterator[Card]:
        """Yield every card in printing order: the large ones, the small ones, the solutions."""
        case = self._case
        yield from map(self._story, case.stories)
        if case.look.usual_rules and not case.instructions:
            usual = instructions_of(case)
            yield from self._numbered("instruction", usual, self._words.language)
        yield from self._numbered("instruction", case.instructions, case.language)
        yield from ending_cards
        yield from map(self._clue, case.clues)
        yield from map(self._fate, case.fates)
        for pile, name, count in (
            ("time", "deck.time_card", case.time_cards),
            ("magnifier", "deck.magnifier", case.magnifiers),
        ):
            face = Face(title=self._ours(name))
            yield from [Card(pile, "", face, face)] * count
        yield from self._numbered("solution", case.solutions, case.language)

    def endings(self, endings: Sequence[Ending], badge: str = "") -> Card:
        """Return one card that lists these endings. Only the first may have a picture."""
        words = self._words
        language = self._case.language if self._case.endings else words.language
        items = tuple(
            LabelledText(words.bounds(e), Text(e.text, language), words("deck.saved") * e.saved)
            for e in endings
        )
        title, first = self._ours("deck.endings"), (self._ours("deck.add_up"),)
        front = Face(badge, title=title, subtitles=first, items=items, **_picture(endings[0]))
        back = Face(badge, title=title, subtitles=(self._ours("deck.sealed"), *first))
        return Card("endings", "", front, back)

    def _story(self, story: Story) -> Card:
        lines = [
            self._line(text) for text in (story.title, story.when, story.where) if text.strip()
        ]
        title, *rest = lines or [Text()]
        kicker = self._words("deck.death" if story.death else "deck.story")
        back = Face(str(story.number), kicker, title, tuple(rest))
        front = back._replace(
            kicker=kicker if story.death or not lines else "",
            prose=self._theirs(body_of(story)),
            items=tuple(
                LabelledText(visible(o.label), self._theirs(o.text)) for o in story.options
            ),
            **_picture(story),
        )
        return Card("story", back.badge, front, back, story.death)

    def _clue(self, clue: Clue) -> Card:
        back = Face(str(clue.number), self._words("deck.clue"), self._line(clue.title))
        kicker = "" if clue.title else back.kicker
        front = back._replace(kicker=kicker, prose=self._theirs(body_of(clue)), **_picture(clue))
        return Card("clue", back.badge, front, back)

    def _fate(self, fate: Fate) -> Card:
        rules = [Text(rule, self._words.language) for rule in self._words.counted_rules(fate)]
        rules += [self._theirs(fate.special_rule)] * bool(fate.special_rule)
        front = Face(
            visible(str(fate.id)),
            figure=points(fate.points),
            prose=self._theirs(body_of(fate)),
            items=tuple(LabelledText("", rule) for rule in rules),
            **_picture(fate),
        )
        return Card("fate", front.badge, front, Face(front.badge, self._words("deck.fate")))

    def _numbered(self, pile: str, cards: Sequence[TextCard], language: str) -> Iterator[Card]:
        name = self._ours(f"deck.{pile}")
        sealed = (self._ours("deck.sealed"),) if pile == "solution" else ()
        for number, card in enumerate(cards, 1):
            badge = self._words(f"deck.{pile}_mark", n=number)
            title = self._line(card.title)._replace(language=language) if card.title else name
            front = Face(badge, title=title, prose=Text(body_of(card), language), **_picture(card))
            yield Card(pile, str(number), front, Face(badge, title=name, subtitles=sealed))

    def _theirs(self, text: str) -> Text:
        return Text(text, self._case.language)

    def _line(self, text: str) -> Text:
        return self._theirs(one_line(text))

    def _ours(self, key: str) -> Text:
        return Text(self._words(key), self._words.language)
