"""Forms of wording that tell which option is best, to players who have not read the story.

A form marks some options of each decision. If the best options were dealt at random, it would hit
a best one at a number of decisions whose odds are known exactly. A form is reported only where
its count is too rare for that.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from undo_author.analysis.attentive.estimate import odds_of_hits
from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.scores.guessing import GUESSING_STEPS, random_play
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.model.cards import FateId, Story
from undo_author.model.case import Case
from undo_author.words.card_markup import plain

Kind = Literal[
    "longest", "shortest", "story_words", "clue_title", "opening", "closing", "sentences"
]

# Chance alone sets off each of the four measures in at most 1 case in 100, and all the words
# together in at most 6.
_RARE_MEASURE, _ALL_WORDS = 0.01, 0.06
_RARE_WORD, _RARE_WITHOUT_EXCEPTION = 0.005, 0.02
_FEWEST_DECISIONS = 3
_MOST_WORDS = 40
_MOST_REPORTED = 4
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SECOND_SENTENCE = re.compile(r"[^\W_]{3}[.!?][\"“”»«]?\s+[\"„“«»]?[^\W\d_a-zäöü]")
_STEM, _SHORT_WORD = 5, 3  # Letters.

Marks = dict[int, frozenset[str]]  # By story, the labels of some of its options, but not of all.


class Bias(NamedTuple):
    kind: Kind
    word: str  # For `opening` and `closing`.
    is_best: bool  # Or else the marked options are the ones to avoid.
    hits: int  # The decisions at which a marked option is a best one.
    decisions: int  # Those at which the form marks some options and not others.
    options: list[FateId]  # The ones to rewrite.
    marks: Marks


class _Test(NamedTuple):
    kind: Kind
    word: str
    marks: Marks
    is_best: bool
    rare: range  # The numbers of hits that count as evidence.
    odds: list[float]  # Of each number of hits, by chance.


def wording_biases(case: Case) -> list[Bias]:
    """Find the forms of wording that tell the best option, the least likely by chance first."""
    texts = {
        story.number: {option.label: plain(option.text) for option in story.options}
        for story in case.decisions
        if not any(option.text.lstrip().startswith("TODO") for option in story.options)
    }
    best = {number: {*case.best_labels(case.story_by_number[number])} for number in texts}
    found = []
    for test in (*_measure_tests(case, texts), *_word_tests(case, texts)):
        hits = [number for number, labels in test.marks.items() if labels & best[number]]
        if len(hits) in test.rare:
            options = [
                FateId(number, label)
                for number, labels in test.marks.items()
                for label in sorted(
                    labels & best[number] if test.is_best else labels - best[number]
                )
            ]
            chance = sum(test.odds[len(hits) :] if test.is_best else test.odds[: len(hits) + 1])
            bias = Bias(
                test.kind, test.word, test.is_best, len(hits), len(test.marks), options, test.marks
            )
            found.append((chance, bias))
    return [bias for _, bias in sorted(found, key=lambda pair: pair[0])[:_MOST_REPORTED]]


def win_by_form(model: ScoreModel, bias: Bias) -> Fraction | None:
    """Return the win rate of players who go by the form alone, or None at the step limit."""
    stories = [
        story._replace(
            options=tuple(o for o in story.options if (o.label in marked) == bias.is_best)
        )
        if (marked := bias.marks.get(story.card.number))
        else story
        for story in model.stories
    ]
    with suppress(OutOfSteps):
        return random_play(model, stories, Steps(GUESSING_STEPS // _MOST_REPORTED)).win
    return None


def _measure_tests(case: Case, texts: dict[int, dict[str, str]]) -> Iterator[_Test]:
    def clue_title(story: Story) -> str:
        return clue.title if (clue := case.clue_by_number.get(story.number)) else ""

    measures: dict[Kind, Callable[[Story, str], int]] = {
        "longest": lambda _, text: len(text),
        "shortest": lambda _, text: -len(text),
        "story_words": lambda story, text: len(
            _stems(text, _SHORT_WORD) & _stems(story.text, _SHORT_WORD)
        ),
        "clue_title": lambda story, text: bool(_stems(text, 2) & _title_stems(clue_title(story))),
    }
    for kind, measure in measures.items():
        marks = {}
        for number, options in texts.items():
            values = {
                label: measure(case.story_by_number[number], t) for label, t in options.items()
            }
            most = max(values.values())
            if most != min(values.values()):
                marks[number] = frozenset(label for label in values if values[label] == most)
        odds = _odds(case, marks)
        yield _Test(kind, "", marks, True, _rare(odds, _RARE_MEASURE, True), odds)


def _word_tests(case: Case, texts: dict[int, dict[str, str]]) -> Iterator[_Test]:
    """Yield tests of the most frequent words, until chance could set off too many."""
    forms: dict[tuple[Kind, str], Marks] = defaultdict(dict)
    spelling: dict[tuple[Kind, str], str] = {}
    for number, options in texts.items():
        labels: dict[tuple[Kind, str], set[str]] = defaultdict(set)
        for label, text in options.items():
            for kind, word in _forms_of(text):
                spelling.setdefault((kind, word.casefold()), word)
                labels[kind, word.casefold()].add(label)
        for form, marked in labels.items():
            if len(marked) < len(options):
                forms[form][number] = frozenset(marked)
    risk = 0.0
    for form in sorted(forms, key=lambda form: (-len(forms[form]), form))[:_MOST_WORDS]:
        odds = _odds(case, forms[form]) if len(forms[form]) >= _FEWEST_DECISIONS else [1.0]
        for is_best in (False, True):
            extreme = odds[-1 if is_best else 0]
            bound = extreme if _RARE_WORD < extreme <= _RARE_WITHOUT_EXCEPTION else _RARE_WORD
            rare = _rare(odds, bound, is_best)
            if risk + (own := sum(odds[hits] for hits in rare)) <= _ALL_WORDS:
                risk += own
                yield _Test(form[0], spelling[form], forms[form], is_best, rare, odds)


def _forms_of(text: str) -> Iterator[tuple[Kind, str]]:
    if words := _WORD.findall(text):
        yield "opening", words[0]
    if words[1:]:
        yield "closing", words[-1]
    if _SECOND_SENTENCE.search(text):
        yield "sentences", ""


def _stems(text: str, too_short: int) -> set[str]:
    words = (
        word.removesuffix("s") for word in _WORD.findall(text.casefold()) if len(word) > too_short
    )
    return {word[:_STEM] for word in words}


def _title_stems(title: str) -> set[str]:
    """Return the stems of a title's last word and its long ones, which skips articles."""
    return _stems(title, _SHORT_WORD) | _stems(" ".join(title.split()[-1:]), 2)


def _odds(case: Case, marks: Marks) -> list[float]:
    chances = []
    for number, labels in marks.items():
        story = case.story_by_number[number]
        count, best = len(story.options), len(case.best_labels(story))
        chances.append(1 - comb(count - best, len(labels)) / comb(count, len(labels)))
    return odds_of_hits(chances)


def _rare(odds: list[float], bound: float, at_the_top: bool) -> range:
    """Return the numbers of hits at one end that together come up no more often than `bound`."""
    count, total = 0, 0.0
    for chance in odds[::-1] if at_the_top else odds:
        total += chance
        count += total <= bound
    return range(len(odds) - count, len(odds)) if at_the_top else range(count)
