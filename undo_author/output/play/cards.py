"""The faces of cards."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

from undo_author.model.cards import Clue, Fate, Story, TextCard
from undo_author.model.case import Case
from undo_author.output.terminal import Line, columns
from undo_author.output.text import paragraph
from undo_author.support.words import signed, visible
from undo_author.words.card_markup import Run, paragraphs, plain
from undo_author.words.catalogue import Words

_INDENT = "  "
_WIDEST_PROSE = 80


def card_text(text: str, lead: str = _INDENT) -> Iterator[Line]:
    """Wrapped, with its bold and italic. `lead` starts the first line."""
    width = max(10, min(columns(), _WIDEST_PROSE) - len(lead))
    for index, runs in enumerate(paragraphs(text)):
        if index:
            yield []
        for line in _wrapped(runs, width):
            yield [(lead, "bold"), *line]
            lead = " " * len(lead)


def _wrapped(runs: list[Run], width: int) -> Iterator[Line]:
    letters = [(letter, _style(run)) for run in runs for letter in visible(run.text)]
    text, start = "".join(letter for letter, _ in letters), 0
    for row in (
        row for line in text.split("\n") for row in wrap(line, width, break_on_hyphens=False)
    ):
        start = text.index(row, start)
        alike = groupby(letters[start : start + len(row)], lambda pair: pair[1])
        yield [("".join(letter for letter, _ in group), style) for style, group in alike]
        start += len(row)


def _style(run: Run) -> str:
    return " ".join(["bold"] * run.bold + ["italic"] * run.italic)


def on_one_line(text: str) -> str:
    return " ".join(plain(text).split("\n"))


def story_back(story: Story) -> str:
    """What is seen of a story while it is face down."""
    return " - ".join(on_one_line(text) for text in (story.title, story.when, story.where) if text)


def head(name: str, title: str, colour: str) -> Iterator[Line]:
    yield []
    yield from paragraph(f"{name}: {title}" if title else name, f"bold {colour}")


def story_card(story: Story) -> Iterator[Line]:
    name = f"Story {story.number}" + (", the death" if story.death else "")
    yield from head(name, story_back(story), "red" if story.death else "cyan")
    yield from card_text(story.text)
    if story.options:
        yield []
    for option in story.options:
        label = visible(option.label).replace("\n", " ")
        yield from card_text(option.text.strip() or "...", f"{_INDENT}{label}) ")


def clue_card(clue: Clue) -> Iterator[Line]:
    yield from head(f"Clue {clue.number}", on_one_line(clue.title), "yellow")
    yield from card_text(clue.text)


def fate_card(case: Case, fate: Fate) -> Iterator[Line]:
    points = f"{signed(fate.points)} {'point' if abs(fate.points) == 1 else 'points'}"
    yield from head(f"Fate {fate.id}", points, "magenta")
    for text in (fate.text, *Words(case.label_language).special_rules(fate)):
        yield from card_text(text)


def text_cards(name: str, cards: tuple[TextCard, ...]) -> Iterator[Line]:
    for number, card in enumerate(cards, 1):
        yield from head(f"{name} {number}", on_one_line(card.title), "green")
        yield from card_text(card.text)
