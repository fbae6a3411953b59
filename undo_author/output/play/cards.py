"""The faces of cards."""

from collections.abc import Iterator
from itertools import groupby

from undo_author.format.prose import body_of
from undo_author.model.cards import Clue, Fate, Story, TextCard
from undo_author.output.terminal import Line, columns, width_of
from undo_author.output.text import paragraph, wrapped
from undo_author.support.words import signed, visible
from undo_author.words.card_markup import Run, paragraphs, plain
from undo_author.words.catalogue import Words

_INDENT = "  "
_WIDEST_PROSE = 80


def card_text(text: str, lead: str = _INDENT) -> Iterator[Line]:
    """Wrap a card's text, keeping its bold and italic. `lead` starts the first line."""
    width = max(10, min(columns(), _WIDEST_PROSE) - width_of(lead))
    for index, runs in enumerate(paragraphs(text)):
        if index:
            yield []
        for line in _wrapped(runs, width):
            yield [(lead, "bold"), *line]
            lead = " " * width_of(lead)


def _wrapped(runs: list[Run], width: int) -> Iterator[Line]:
    letters = [(letter, _style(run)) for run in runs for letter in visible(run.text)]
    text, start = "".join(letter for letter, _ in letters), 0
    for row in (row for line in text.split("\n") for row in wrapped(line, width)):
        start = text.index(row, start)
        alike = groupby(letters[start : start + len(row)], lambda pair: pair[1])
        yield [("".join(letter for letter, _ in group), style) for style, group in alike]
        start += len(row)


def _style(run: Run) -> str:
    return " ".join(["bold"] * run.bold + ["italic"] * run.italic)


def on_one_line(text: str) -> str:
    return " ".join(plain(text).split("\n"))


def story_back(story: Story) -> str:
    """Return what is seen of a story while it is face down."""
    return " - ".join(on_one_line(text) for text in (story.title, story.when, story.where) if text)


def head(name: str, title: str, colour: str) -> Iterator[Line]:
    yield []
    yield from paragraph(f"{name}: {title}" if title else name, f"bold {colour}")


def story_card(story: Story, words: Words) -> Iterator[Line]:
    name = words("card.story", id=story.number) + f", {words('play.death')}" * story.death
    yield from head(name, story_back(story), "red" if story.death else "cyan")
    yield from card_text(body_of(story))
    yield from option_list({option.label: option.text for option in story.options})


def option_list(texts: dict[str, str]) -> Iterator[Line]:
    if texts:
        yield []
    for label, text in texts.items():
        shown = visible(label).replace("\n", " ")
        yield from card_text(text.strip() or "...", f"{_INDENT}{shown}) ")


def clue_card(clue: Clue, words: Words) -> Iterator[Line]:
    yield from head(words("card.clue", id=clue.number), on_one_line(clue.title), "yellow")
    yield from card_text(body_of(clue))


def fate_card(fate: Fate, words: Words) -> Iterator[Line]:
    points = words("play.points", points=signed(fate.points), n=abs(fate.points))
    yield from head(words("card.fate", id=fate.id), points, "magenta")
    for text in (body_of(fate), *words.special_rules(fate)):
        yield from card_text(text)


def text_cards(pile: str, cards: tuple[TextCard, ...], words: Words) -> Iterator[Line]:
    for number, card in enumerate(cards, 1):
        yield from head(words(f"card.{pile}", id=number), on_one_line(card.title), "green")
        yield from card_text(body_of(card))
