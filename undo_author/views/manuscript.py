"""All the prose of a case in reading order, for an editor.

Unlike the blocks of a report, its texts keep their card markup. It is made from a Draft, so a case
can be read before it is a game, and a stray or doubled card is not lost.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format.keys import READ, Role
from undo_author.format.prose import prose_on
from undo_author.model.cards import Annotatable, Clue, Fate, FateId, Story, TextCard
from undo_author.model.case import Deck
from undo_author.support.groups import grouped
from undo_author.support.words import visible
from undo_author.words.card_markup import one_line, plain
from undo_author.words.catalogue import Words, points

# In Chinese and Japanese each character counts, as in a word processor.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\s\u3040-\u9fff—]+")


class Passage(NamedTuple):
    """A card, an option or an ending."""

    name: str
    titles: tuple[str, ...]  # Its title, time and place, each on one line.
    texts: tuple[str, ...]
    remarks: tuple[str, ...]  # Plain, and not counted: our own sentences, the designer's notes.
    depth: int  # 1 for a clue or an option of the story above, 2 for that option's fate.
    words: int
    tally: str = ""  # `words` as it is shown. On a story it also gives those of the whole scene.


class Chapter(NamedTuple):
    heading: str
    passages: list[Passage]


class Manuscript(NamedTuple):
    title: str
    language: str  # Of the case.
    our_language: str
    kicker: str
    byline: str
    contents_heading: str
    heads: list[str]
    rows: list[list[str]]  # The words in each pile, and last in all.
    chapters: list[Chapter]


def count_words(*texts: str) -> int:
    words = (word for text in texts for word in _WORD.findall(plain(text)))
    return sum(any(map(str.isalnum, word)) for word in words)


def manuscript(deck: Deck, words: Words, notes: bool) -> Manuscript:
    reader = _Reader(deck, words, notes)
    chapters = {
        "cover.instructions": reader.numbered("instruction", deck.instructions),
        "cover.stories": [passage for story in deck.stories for passage in reader.scene(story)],
        "manuscript.strays": list(reader.strays()),
        "cover.endings": reader.endings(),
        "cover.solutions": reader.numbered("solution", deck.solutions),
    }
    counts = {words(pile): found for pile, found in reader.counts.items() if found}
    counts[words("manuscript.total")] = [n for found in counts.values() for n in found]
    authors = visible(words.listed(deck.authors))
    return Manuscript(
        one_line(deck.title),
        deck.language,
        words.language,
        words("manuscript.kicker"),
        authors and words("summary.by", authors=authors),
        words("common.contents"),
        ["", *(words(f"manuscript.{head}") for head in ("texts", "words", "longest"))],
        [
            [pile, *map(str, (len(found), sum(found), max(found, default=0)))]
            for pile, found in counts.items()
        ],
        [Chapter(words(heading), passages) for heading, passages in chapters.items() if passages],
    )


class _Reader:
    def __init__(self, deck: Deck, words: Words, notes: bool) -> None:
        self._deck, self._words, self._has_notes = deck, words, notes
        piles = "instructions stories clues options fates endings solutions"
        self.counts: dict[str, list[int]] = {_heading(pile): [] for pile in piles.split()}
        self._clues = grouped((clue.number, clue) for clue in deck.clues)
        self._fates = grouped((fate.id, fate) for fate in deck.fates)

    def scene(self, story: Story) -> list[Passage]:
        words = self._words
        name = words("card.story", id=story.number) + f" · {words('deck.death')}" * story.death
        own = self._passage("stories", name, story, 0)
        rest = [self._clue(clue, 1) for clue in self._clues.pop(story.number, [])]
        for option in story.options:
            card = FateId(story.number, option.label)
            rest.append(self._passage("options", words("card.option", id=card), option, 1))
            rest += [self._fate(fate, 2) for fate in self._fates.pop(card, [])]
        whole = words("manuscript.scene", n=own.words + sum(passage.words for passage in rest))
        return [own._replace(tally=f"{own.tally} · {whole}") if rest else own, *rest]

    def strays(self) -> Iterator[Passage]:
        """The clues and fates that belong to no story or option."""
        yield from (self._clue(clue, 0) for clues in self._clues.values() for clue in clues)
        yield from (self._fate(fate, 0) for fates in self._fates.values() for fate in fates)

    def endings(self) -> list[Passage]:
        saved = f" · {self._words('deck.saved')}"
        return [
            self._passage("endings", self._words.bounds(ending) + saved * ending.saved, ending, 0)
            for ending in self._deck.endings
        ]

    def numbered(self, kind: str, cards: tuple[TextCard, ...]) -> list[Passage]:
        marks = (self._words(f"deck.{kind}_mark", n=n + 1) for n in range(len(cards)))
        return [
            self._passage(f"{kind}s", self._words(f"card.{kind}", id=mark), card, 0)
            for mark, card in zip(marks, cards, strict=True)
        ]

    def _clue(self, clue: Clue, depth: int) -> Passage:
        name = self._words("card.clue", id=clue.number)
        return self._passage("clues", name, clue, depth)

    def _fate(self, fate: Fate, depth: int) -> Passage:
        name = f"{self._words('card.fate', id=fate.id)} · {points(fate.points)}"
        passage = self._passage("fates", name, fate, depth)
        return passage._replace(remarks=(*self._words.counted_rules(fate), *passage.remarks))

    def _passage(self, pile: str, name: str, item: Annotatable, depth: int) -> Passage:
        titles = tuple(filter(None, map(one_line, prose_on(item, READ | Role.HEADING).values())))
        texts = tuple(prose_on(item, but=Role.HEADING).values())
        has_notes = self._has_notes and item.notes
        remarks = (self._words("manuscript.note", text=visible(item.notes)),) if has_notes else ()
        if count := count_words(*titles, *texts):
            self.counts[_heading(pile)].append(count)
        shown = self._words("manuscript.count", n=count) if count else ""
        return Passage(visible(name), titles, texts, remarks, depth, count, shown)


def _heading(pile: str) -> str:
    return "grid.options" if pile == "options" else f"cover.{pile}"
