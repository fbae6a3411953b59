"""Which cards of a case, as it is today, are the ones that a log has seen.

A card is followed by its text, never by its number or letter alone. Where two cards could be
meant, neither is.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from undo_author.game.logs.fingerprints import cards_digest, story_text
from undo_author.game.logs.log import BadLog, Log, Seen
from undo_author.game.logs.marks import mark_of, resembles
from undo_author.game.logs.recording import option_marks
from undo_author.game.progress import Move, Step
from undo_author.model.cards import Clue, Fate, FateId, Story
from undo_author.model.case import Case

_Name = TypeVar("_Name", int, str)


class Trace(NamedTuple):
    """Today's cards for one story of a log. A field is None if its card is gone or rewritten."""

    story: Story | None = None  # If only its options tell which it is, it has a new text.
    same_text: bool = False
    same_options: bool = False  # Whatever their letters are.
    labels: Mapping[str, str] = {}  # Today's label for each that was followed.
    chosen: str | None = None  # Today's label of the option that was taken.
    clue: Clue | None = None
    fate: Fate | None = None  # The one that says what the players' fate said.

    @property
    def number(self) -> int | None:
        return self.story.number if self.story else None


def follow(log: Log, case: Case) -> dict[int, Trace]:
    """Find today's cards for each story that the log has marks of, by its number in the log."""
    unmoved = log.case.cards == cards_digest(case)
    stories, picks = _stories(log, case, unmoved), picks_in(log)
    return {
        number: _trace(seen, picks.get(number), stories.get(number), case, unmoved)
        for number, seen in log.had.items()
    }


def renamed(log: Log, case: Case) -> Log:
    """Return the log with today's numbers and letters, so that its game can be continued.

    A rewritten card keeps its name, and its old mark. Raises BadLog if others have moved around it.
    """
    traces, picks = follow(log, case), picks_in(log)
    numbers = {then: today.number for then in log.seen if (today := traces[then].story)}
    seen = {}
    for then, cards in log.seen.items():
        labels = traces[then].labels
        if then not in numbers and _any_moved(numbers):
            raise BadLog(f"has visited story {then}, which cannot be found in the changed case")
        if then in picks and picks[then] not in labels and _any_moved(labels):
            raise BadLog(f"has chosen {then}{picks[then]}, which the changed case no longer offers")
        options = {old: mark for old, mark in cards.options.items() if old not in labels}
        options |= {new: cards.options[old] for old, new in labels.items()}
        if then not in picks and (story := traces[then].story):
            options = option_marks(story)  # Players see them again before they choose.
        seen[numbers.get(then, then)] = cards.model_copy(update={"options": options})
    moves, labels = [], {}
    for step, card in log.played:
        if step is Step.VISIT:
            labels = traces.get(int(card), Trace()).labels
        if step is Step.CHOOSE:
            card = labels.get(card, card)
        elif card:
            card = str(numbers.get(int(card), card))
        moves.append(str(Move(step, card)))
    remarks = {numbers.get(then, then): remark for then, remark in log.remarks.items()}
    return log.model_copy(update={"moves": tuple(moves), "seen": seen, "remarks": remarks})


def _any_moved(names: Mapping[_Name, _Name]) -> bool:
    return any(then != now for then, now in names.items())


def picks_in(log: Log) -> dict[int, str]:
    picks, story = {}, 0
    for move in log.played:
        if move.step is Step.VISIT:
            story = int(move.card)
        elif move.step is Step.CHOOSE:
            picks[story] = move.card
    return picks


def _stories(log: Log, case: Case, unmoved: bool) -> dict[int, Story]:
    seen = log.had
    marks = {story.number: mark_of(story_text(story)) for story in case.stories}
    options = {story.number: set(option_marks(story).values()) for story in case.stories}

    def shared(then: int, now: int) -> int:
        return len(options[now].intersection(seen[then].options.values()))

    def same_text(then: int, now: int) -> bool:
        return seen[then].story == marks[now]

    def same_options(then: int, now: int) -> bool:
        return bool(options[now]) and options[now] == set(seen[then].options.values())

    def mended(then: int, now: int) -> bool:
        story, mark = case.story_by_number[now], seen[then].story
        # A likeness alone may be chance, so the number or an option must speak for it too.
        if then != now and not shared(then, now) and story.options:
            return False
        if mark is not None:
            return resembles(mark, story_text(story))
        return 0 < len(story.options) == len(_options(seen[then], story, unmoved=False))

    pairs = _pairs(
        seen,
        marks,
        lambda a, b: unmoved and a == b and (same_text(a, b) or same_options(a, b)),
        lambda a, b: same_text(a, b) and same_options(a, b),
        same_text,
        same_options,
        lambda a, b: a == b and log.case.stories == len(marks) and mended(a, b),
        mended,
        lambda a, b: 2 * shared(a, b) > len(options[b]),
    )
    return {then: case.story_by_number[now] for then, now in pairs.items()}


def _options(seen: Seen, story: Story, unmoved: bool) -> dict[str, str]:
    texts = {option.label: option.text for option in story.options}
    return _pairs(
        seen.options,
        texts,
        lambda a, b: unmoved and a == b and seen.options[a] == mark_of(texts[b]),
        lambda a, b: seen.options[a] == mark_of(texts[b]),
        lambda a, b: resembles(seen.options[a], texts[b]),
    )


def _pairs(
    then: Iterable[_Name], now: Iterable[_Name], *tests: Callable[[_Name, _Name], bool]
) -> dict[_Name, _Name]:
    """Pair the names that pass a test with each other and with no third, the surest test first."""
    pairs: dict[_Name, _Name] = {}
    for fits in tests:
        free = set(now).difference(pairs.values())
        found = [(a, b) for a in then if a not in pairs for b in free if fits(a, b)]
        olds, news = Counter(a for a, _ in found), Counter(b for _, b in found)
        pairs |= {a: b for a, b in found if olds[a] == news[b] == 1}
    return pairs


def _trace(seen: Seen, pick: str | None, story: Story | None, case: Case, unmoved: bool) -> Trace:
    if story is None:
        return Trace(clue=_card(seen.clue, None, case.clues))
    labels = _options(seen, story, unmoved)
    chosen = labels.get(pick or "")
    fate = case.fate_by_id[FateId(story.number, chosen)] if chosen else None
    # A few letters can turn an option into its opposite. New points make that likely.
    reworded = chosen and seen.options[pick or ""] != option_marks(story)[chosen]
    if reworded and fate and seen.points not in (None, fate.points):
        chosen = None
    return Trace(
        story,
        same_text=seen.story is not None and resembles(seen.story, story_text(story)),
        same_options=len(labels) == len(seen.options) == len(story.options),
        labels=labels,
        chosen=chosen,
        clue=_card(seen.clue, case.clue_by_number.get(story.number), case.clues),
        fate=_card(seen.fate, fate, case.fates_of(story)),
    )


_Card = TypeVar("_Card", Clue, Fate)


def _card(mark: str | None, likely: _Card | None, pile: Iterable[_Card]) -> _Card | None:
    """Find the marked card: `likely` if it fits, or else the only one with exactly that text."""
    if mark is None:
        return None
    if likely is not None and resembles(mark, likely.text):
        return likely
    same = [card for card in pile if mark_of(card.text) == mark]
    return same[0] if len(same) == 1 else None
