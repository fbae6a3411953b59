"""Every text of a case that players see, in the order of play, and the case with other texts."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from undo_author.format.keys import READ
from undo_author.format.prose import prose_in
from undo_author.model.cards import PLACEHOLDER
from undo_author.model.case import AnyDeck, Deck, KeyPath
from undo_author.model.ref import ref_at
from undo_author.translation.po import Original

WORDS = "words"  # The kind of our own phrases, whose key is that of the catalogue.
OF_A_STORY = ("story", "clue", "option", "fate")

_TURNS = {"case": 0, "instruction": 1, "ending": 3, "solution": 4}  # The scenes come third.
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
    """List what players read, in the order of play. A doubled card gives its texts once."""
    deaths = {story.number for story in deck.stories if story.death}
    found = []
    for path, typed in prose_in(deck, READ):
        ref, key = ref_at(deck, path), str(path[-1])
        slot = Slot(ref.kind, ref.number, ref.label, key) if ref else Slot("case", 0, "", key)
        if source := _UNFIT.sub("\ufffd", typed).strip():
            found.append(Text(slot, source, path))

    def turn(text: Text) -> tuple[int, bool, int]:
        kind, number, *_ = text.slot
        return (2, number not in deaths, number) if kind in OF_A_STORY else (_TURNS[kind], False, 0)

    texts: dict[Original, Text] = {}
    for text in sorted(found, key=turn):
        texts.setdefault(text.original, text)
    return list(texts.values())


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
