"""What the figures show about skill, routes and wording, in words that findings and views share."""

from collections.abc import Callable

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.figures import Figures
from undo_author.analysis.routes import Routes
from undo_author.analysis.wording import Bias, win_by_form
from undo_author.model.case import Case
from undo_author.support.words import quoted
from undo_author.words.catalogue import Words

FactName = Callable[[str], str]  # From an id to what stands in a sentence.


def skill_in_words(case: Case, words: Words) -> str:
    """`a skill of 85% when prepared and 45% when not prepared`. Empty for a case with none."""
    halves = [
        words(f"skill.{half}", share=words.typed_percent(share))
        for half, share in (case.skill.given() if case.skill else {}).items()
    ]
    return words("skill.of", halves=words.listed(halves)) if halves else ""


def stories_in_words(numbers: list[int], words: Words) -> str:
    return words("count.of_stories", n=len(numbers), ids=words.listed(numbers))


def route_gap(routes: Routes, words: Words) -> str:
    weak, strong = words(f"start.{routes.weakest}"), words(f"start.{routes.strongest}")
    low, high = words.percent(routes.low), words.percent(routes.high)
    return words("start.gap", low=low, high=high, weak=weak, strong=strong)


def route_cause(routes: Routes, route: Habit, words: Words, name: FactName = quoted) -> str:
    """Says which fact players lack who start at a weak place. Empty if they lack none."""
    if (lack := routes.shortfall(route)) is None:
        return ""
    stories = stories_in_words(lack.stories, words)
    return words(
        "start.cause", start=words(f"start.{route}"), stories=stories, fact=name(lack.fact)
    )


def route_mend(case: Case, routes: Routes, route: Habit, words: Words) -> str:
    start = words(f"start.{route}")
    if (lack := routes.shortfall(route)) is None:
        return words("start.mend_points", start=start)
    clue = case.clue_by_number.get(lack.story)
    key = "start.mend" if clue and lack.fact not in clue.reveals else "start.mend_elsewhere"
    return words(key, fact=quoted(lack.fact), story=lack.story, start=start)


def bias_count(bias: Bias, words: Words) -> str:
    form = words(f"wording.{bias.kind}", word=bias.word[:40])
    return words("wording.count", form=form, hits=bias.hits, decisions=bias.decisions)


def bias_evidence(figures: Figures, bias: Bias, words: Words) -> str:
    """Describes a bias in the options' wording, and how often going by it alone wins."""
    win, key = win_by_form(figures.model, bias), "taking" if bias.is_best else "avoiding"
    gain = "" if win is None else words(f"wording.{key}", win=words.percent(win))
    return bias_count(bias, words) + gain


def bias_mend(bias: Bias, words: Words) -> str:
    return words("wording.mend", options=words.listed(bias.options[:12]))
