"""Every text of a case that players see, in the order of play, and the case with other texts."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from undo_author.model.cards import PLACEHOLDER
from undo_author.model.case import AnyDeck, Deck, KeyPath
from undo_author.model.ref import ref_at
from undo_author.translation.po import Original

WORDS = "words"  # The kind of our own phrases, whose key is that of the catalogue.
OF_A_STORY = ("story", "clue", "option", "fate")

_KEYS = {
    "case": ("title",),
    "story": ("title", "when", "where", "text"),
    "option": ("text",),
    "fate": ("text", "special_rule"),
    "ending": ("text",),
}
_CONTEXT = re.compile(
    r"(story|clue|option|fate|ending|solution|instruction):([0-9]{1,9})(.*)/(\w+)(?: \(\d+\))?"
    r"|(case|words)/([\w.]+)(?: \(\d+\))?",
    re.DOTALL,
)
# gettext cannot hold the first two, and no encoding can hold the others.
_UNFIT = re.compile("[\0\x04\ud800-\udfff]")


class Slot(NamedTuple):
    """Where a text belongs. It stands in a PO file as the `msgctxt`: `option:4B/text`."""

    kind: str
    number: int
    label: str
    key: str

    def __str__(self) -> str:
        card = f":{self.number}{self.label}" * (self.kind not in ("case", WORDS))
        return f"{self.kind}{card}/{self.key}"

    @property
    def card(self) -> str:
        if self.kind in ("case", WORDS):
            return "the title" if self.kind == "case" else "the game's own words"
        return f"{self.kind} {self.number}{self.label}"

    @property
    def name(self) -> str:
        if self.kind == WORDS:
            return f"the phrase `{self.key}`"
        is_whole = self.key == "text" or self.kind == "case"
        return self.card if is_whole else f"the `{self.key}` of {self.card}"


def slot_in(context: str | None) -> Slot | None:
    if (match := _CONTEXT.fullmatch(context or "")) is None:
        return None
    if match[5]:
        return Slot(match[5], 0, "", match[6])
    return Slot(match[1], int(match[2]), match[3], match[4])


class Text(NamedTuple):
    slot: Slot
    source: str
    path: KeyPath = ()  # Empty for our own words.
    plural: str | None = None

    @property
    def original(self) -> Original:
        return Original(_UNFIT.sub("\ufffd", str(self.slot)), self.source, self.plural)

    @property
    def is_unwritten(self) -> bool:
        return PLACEHOLDER.match(self.source) is not None


def texts_of(deck: Deck) -> list[Text]:
    """List every text that players see. A card that is in the case twice gives its texts once."""
    texts: dict[Original, Text] = {}
    for path, item in _items(deck):
        ref = ref_at(deck, path)
        slot = slot_in(f"{ref or 'case'}/text")
        assert slot
        for key in _KEYS.get(slot.kind, ("title", "text")):
            if source := _UNFIT.sub("\ufffd", getattr(item, key)).strip():
                text = Text(slot._replace(key=key), source, (*path, key))
                texts.setdefault(text.original, text)
    return list(texts.values())


def _items(deck: Deck) -> Iterator[tuple[KeyPath, object]]:
    """Yield the cards in a translator's order: the death, then each story with all its cards."""
    deaths = {story.number for story in deck.stories if story.death}
    cards: list[tuple[int, KeyPath, object]] = []
    for index, story in enumerate(deck.stories):
        cards.append((story.number, ("stories", index), story))
        for place, option in enumerate(story.options):
            cards.append((story.number, ("stories", index, "options", place), option))
    cards += [(clue.number, ("clues", index), clue) for index, clue in enumerate(deck.clues)]
    cards += [(fate.story, ("fates", index), fate) for index, fate in enumerate(deck.fates)]
    cards.sort(key=lambda card: (card[0] not in deaths, card[0]))

    def pile(name: str) -> Iterator[tuple[KeyPath, object]]:
        return (((name, index), card) for index, card in enumerate(getattr(deck, name)))

    yield (), deck
    yield from pile("instructions")
    yield from ((path, card) for _, path, card in cards)
    yield from pile("endings")
    yield from pile("solutions")


def with_texts(deck: AnyDeck, texts: Mapping[KeyPath, str]) -> AnyDeck:
    for path, text in texts.items():
        deck = _with(deck, path, text)
    return deck


def _with(value: Any, path: KeyPath, text: str) -> Any:
    if not path:
        return text
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*value[:step], _with(value[step], rest, text), *value[step + 1 :])
    return value.replace(**{step: _with(getattr(value, step), rest, text)})
