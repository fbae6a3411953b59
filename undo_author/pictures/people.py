"""The chart of who appears in which story, and at what age."""

from undo_author.analysis.people import Life
from undo_author.model.case import Deck
from undo_author.pictures import drawing as ink
from undo_author.pictures.drawing import BOLD, Drawing, text_width
from undo_author.words.catalogue import Words
from undo_author.words.dates import period_of

_TYPE, _ROW, _TOP = 9.5, 21, 33


def people_chart(deck: Deck, lives: list[Life], words: Words, width: float) -> str:
    """Draws a row for each person and a column for each story. A line runs through each life."""
    page, numbers = Drawing.blank(words("people.heading")), [s.story for s in lives[0].scenes]
    widest = max(text_width(life.person.name, _TYPE * BOLD) for life in lives)
    left = min(widest + 6, 0.22 * width)
    step = min((width - left) / len(numbers), 56)
    for column, number in enumerate(numbers):
        x, time = left + (column + 0.5) * step, period_of(deck.story_by_number[number].when)
        page.text(x, 15, str(number), _TYPE, "middle", font_weight="bold")
        if time:
            year = str(time.earliest[0])
            page.text(x, 26, year, _fitting(year, 8, step - 1), "middle", fill=ink.GREY)
    for row, life in enumerate(lives):
        y, name = _TOP + (row + 0.5) * _ROW, life.person.name
        while name[3:] and text_width(name, 6.5 * BOLD) > left:
            name = name[:-2] + "…"
        page.text(0, y + 3, name, _fitting(name, _TYPE, (left - 4) / BOLD), font_weight="bold")
        for column, scene in enumerate(life.scenes):
            x = left + column * step
            if not scene.absence:
                page.line((x, y), (x + step, y), stroke=ink.RULE, stroke_width=1.2)
            if scene.cards:
                is_on_story = scene.cards[0].kind == "story"
                fill, colour = (ink.TEAL, ink.WHITE) if is_on_story else (ink.PALE_TEAL, ink.INK)
                page.box(x + 1.2, y - 8, step - 2.4, 16, rx=4, fill=fill, stroke=ink.TEAL)
                mark = scene.mark.strip("()")
                size = _fitting(mark, _TYPE, step - 1)
                page.text(x + step / 2, y + size / 3, mark, size, "middle", fill=colour)
    return page.svg(width, _TOP + len(lives) * _ROW + 2)


def _fitting(text: str, size: float, room: float) -> float:
    return min(size, room / text_width(text or " ", 1))
