"""A case to start from: playable and balanced, with a TODO wherever prose belongs."""

from decimal import Decimal
from typing import NamedTuple

from undo_author.edit.skeleton_words import CLOSING, COMMENTS, OPENING, WORDS
from undo_author.format.writing.outline import nested, outline_of
from undo_author.format.writing.yaml_text import comment_lines, yaml_text
from undo_author.model.cards import Clue, Fact, Fate, Option, Story, Target, Targets
from undo_author.model.case import Deck

_LABELS = "ABC"
# The points of A, B and C, story by story. Each letter is best equally often, in no easy rhythm.
_POINTS = ((0, 1, -1), (-1, 0, 1), (1, -1, 0), (0, -1, 1), (1, 0, -1), (-1, 1, 0))
_FEWEST_FOR_AN_AFTERMATH = 5  # Stories. A smaller case needs every card but one for a decision.


class _Stocks(NamedTuple):
    time_cards: int
    magnifiers: int
    lowest_win: int


def skeleton_text(title: str, stories: int, language: str, flat: bool) -> str:
    outline = outline_of(_skeleton(Deck(title=title, language=language), stories))
    outline["language"] = language
    body = yaml_text(outline if flat else nested(outline), COMMENTS)
    return "\n".join([*comment_lines(OPENING), body, *comment_lines(CLOSING), ""])


def _stocks(stories: int) -> _Stocks:
    """In the proportions of the usual box, which has 9 time cards and 4 magnifiers for 13."""
    if stories <= 3:
        return _Stocks(stories - 1, 1, stories - 1)
    time_cards = 3 * (stories - 1) // 4
    return _Stocks(time_cards, max(1, round(time_cards * 4 / 9)), max(2, round(time_cards * 0.7)))


def _skeleton(blank: Deck, count: int) -> Deck:
    words, stocks = WORDS[blank.label_language], _stocks(count)
    death = count - 1 if count >= _FEWEST_FOR_AN_AFTERMATH else count
    # Two decisions share a secret, and the clue of either gives it away.
    secrets = {number: f"{words.secret_id}-{(number + 1) // 2}" for number in range(1, death)}
    stories = [
        Story(
            number=number,
            when=words.when,
            where=words.where,
            text=words.scene if number < death else words.death if number == death else words.after,
            death=number == death,
            decision=number <= death,
            needs=secrets.get(number),
            options=tuple(Option(label=x, text=words.option) for x in _LABELS if number < death),
        )
        for number in range(1, count + 1)
    ]
    clues = [
        Clue(
            number=story.number,
            title=words.clue_title,
            text=words.clue,
            reveals=(secrets[story.number],) if story.number in secrets else (),
        )
        for story in stories
    ]
    fates = [
        Fate(story=number, label=label, points=points, text=words.fates[points])
        for number in secrets
        for label, points in zip(_LABELS, _POINTS[(number - 1) % len(_POINTS)], strict=True)
    ]
    lost, saved = blank.bands[1], blank.bands[3]
    return blank.replace(
        time_cards=stocks.time_cards,
        magnifiers=stocks.magnifiers,
        targets=_targets(count),
        stories=stories,
        clues=clues,
        fates=fates,
        facts=[
            Fact(id=secret, text=words.secret.format(number))
            for number, secret in enumerate(dict.fromkeys(secrets.values()), 1)
        ],
        endings=[
            blank.bands[0],
            lost.replace(min=0, max=stocks.lowest_win - 1),
            saved.replace(min=stocks.lowest_win, max=None),
        ],
        # So few cards leave no route to choose, and one decision has one right letter.
        ignore={2: ("ample-time", "letter-bias"), 3: ("ample-time",)}.get(count, ()),
    )


def _targets(stories: int) -> Targets:
    if stories < 13:
        guessing = 35 if stories == 2 else 15
        return Targets(guessing=Target(max=Decimal(guessing)), attentive=Target(min=Decimal(40)))
    attentive = Target(min=Decimal(40), max=Decimal(80) if stories == 13 else None)
    return Targets(guessing=Target(max=Decimal(10)), attentive=attentive)
