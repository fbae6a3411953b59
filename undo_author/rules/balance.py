"""Balance: whether the case can be won, and how easily."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.figures import Figures
from undo_author.analysis.scores.guessing import letter_win_rates
from undo_author.analysis.wins import scores_by_ending, share_bounds
from undo_author.model.cards import Targets
from undo_author.model.case import Case, KeyPath
from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.rules.figure_words import route_cause, skill_in_words
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.actions import how
from undo_author.support.words import capitalised, counted, listed, numbered, percent, quoted
from undo_author.words.catalogue import ENGLISH

warning = rule(Family.BALANCE, Severity.WARNING, Requires.GAME)

_LETTER_WINS_TOO_OFTEN = Fraction(1, 2)
_RARELY = Fraction(1, 5)


def _ending_path(case: Case, score: int | None) -> KeyPath:
    """The saving ending that holds the score, or else the first saving one."""
    saving = [index for index, ending in enumerate(case.endings) if ending.saved]
    holding = [index for index in saving if score is not None and case.endings[index].holds(score)]
    return ("endings", (holding or saving)[0], "min") if saving else ("endings",)


@rule(Family.BALANCE, Severity.ERROR, Requires.GAME)
def unwinnable(context: Context) -> Iterator[Problem]:
    """No game prevents the death.

    No possible score falls into an ending with `saved: true`. A case with no `endings` of its own
    is won from 5 points on.

    Mend: lower the `min` of the saving ending, give the best fates more points, or add time.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     endings:
    -  - {max: 1, text: Ada dies.}
    -  - {min: 2, saved: true, text: Ada lives.}
    +  - {max: 0, text: Ada dies.}
    +  - {min: 1, saved: true, text: Ada lives.}
    ```
    """
    case, scores = context.case, context.figures.range
    saving = [ending.bounds for ending in case.bands if ending.saved]
    if not saving:
        yield Problem(
            ("endings",),
            "No game prevents the death: no ending has `saved: true`",
            "Add `saved: true` to each ending in which the death is prevented.",
            about="case",
        )
    elif scores and context.figures.lowest_win is None:
        if any(e.saved and any(map(e.holds, scores.scores)) for e in case.bands):
            return  # Another ending lies over the saving one, and `ending-overlap` says so.
        if case.endings:
            wins, mend = f"a win takes {listed(saving, 'or')}", "Move this ending within reach"
        else:
            first = next(ending.min for ending in case.bands if ending.saved)
            wins, mend = f"the default endings win from {first}", "Write `endings` of your own"
        yield Problem(
            _ending_path(case, None),
            f"No game prevents the death: scores run from {scores.min} to {scores.max}, and {wins}",
            f"{mend}, give the best fates more points, or add time cards.",
            about="case",
        )


@warning
def unreachable_ending(context: Context) -> Iterator[Problem]:
    """An ending of the designer's own that no game reaches.

    Nobody will ever read it. The default endings are not judged.

    Mend: move its bounds into the range that `undo-author score` shows, or delete it.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     endings:
    -  - {max: -2, text: The whole street burns.}
    -  - {min: -1, max: 0, text: Ada dies.}
    +  - {max: -1, text: The whole street burns.}
    +  - {min: 0, max: 0, text: Ada dies.}
       - {min: 1, saved: true, text: Ada lives.}
    ```
    """
    if context.figures.range is None:
        return
    scores = context.figures.range.scores
    reached = scores_by_ending(context.case, scores)
    for index, ending in enumerate(context.case.endings):
        if reached[index]:
            continue
        first = bisect_left(scores, ending.low)
        if first == len(scores):
            reason = f"the highest score is {scores[-1]}"
        elif ending.holds(scores[first]):
            continue  # An earlier ending took its scores, and `ending-overlap` says so.
        elif first == 0:
            reason = f"the lowest score is {scores[0]}"
        else:
            reason = f"the nearest scores are {scores[first - 1]} and {scores[first]}"
        yield Problem(
            ("endings", index),
            f"No game reaches the ending for {ending.bounds}: {reason}",
            "Move its bounds, change the points of some fates, or delete it.",
        )


@warning
def off_target(context: Context) -> Iterator[Problem]:
    """A win rate outside the case's `targets`.

    `every_route` is held against players who start early, late and anywhere. Where a rate comes
    from a sample, its whole 95% interval must lie outside.

    Mend: `undo-author tune` lists the smallest edits that bring the case inside.

    ```diff
     targets:
       guessing: {max: 40}
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +2}
    -      B: {text: Trim the wick., fate: +1}
    +      B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     endings:
       - {max: 0, text: Ada dies.}
       - {min: 1, saved: true, text: Ada lives.}
    ```
    """
    targets, figures = context.case.targets or Targets(), context.figures
    for name, target in targets.given().items():
        low, high = share_bounds(target)
        wins = {} if figures.is_clearly_on_target(name, target) else figures.wins_aimed_at(name)
        for key, misses in (
            ("min", [table for table, win in wins.items() if win.surely_below(low)]),
            ("max", [table for table, win in wins.items() if win.surely_above(high)]),
        ):
            if misses:
                table = (min if key == "min" else max)(misses, key=lambda miss: wins[miss].share)
                yield _off_target(figures, name, key, table)


def _off_target(figures: Figures, name: str, key: str, table: str) -> Problem:
    case, share = figures.case, figures.wins_aimed_at(name)[table].share
    who = "Players who guess" if name == "guessing" else "Players who reason"
    help = (
        f"{capitalised(how('tune'))} lists the smallest edits that make the case "
        f"{'easier' if key == 'min' else 'harder'} for them."
    )
    if name == "every_route" and figures.routes:
        who += f" and start {ENGLISH(f'start.{table}')}"
        cause = route_cause(figures.routes, Habit(table), ENGLISH) if key == "min" else ""
        help = f"{cause} {help}".strip()
    return Problem(
        ("targets", name, key),
        f"{who} win {percent(share)} of their games{_with_skill(case) * (name != 'guessing')}, "
        f"and the target is {getattr(case.targets, name).bounds}",
        help,
        about=f"{name}/{key}" if name == "every_route" else name,
    )


def _with_skill(case: Case) -> str:
    return f" with {skill_in_words(case, ENGLISH)}" if case.skill else ""


@rule(Family.BALANCE, Severity.WARNING, Requires.GAME_AND_SOUND_FACTS)
def needs_luck(context: Context) -> Iterator[Problem]:
    """A win that is possible, but that no route secures without a lucky guess.

    Even players who know where every clue lies, and who reason without fault, can lose, whether
    they read a clue before a decision or after its fate.

    Mend: make one more decision preparable, rule out its worst options, or lower the winning score.
    `undo-author score` names the guesses that the win hangs on.

    ```diff
     time_cards: 2
    -magnifiers: 1
    +magnifiers: 2
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: oil-leaks
         clue: {text: The lamp stands in a puddle., reveals: oil-leaks}
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - number: 2
         text: Ada goes down to the cellar.
         needs: door-sticks
         clue: {text: The door has swollen., reveals: door-sticks}
         options:
           A: {text: Shut the door., fate: -1}
           B: {text: Wedge the door., fate: +1}
           C: {text: Do nothing., fate: 0}
       - {number: 3, death: true, text: The cellar burns.}
     facts:
       oil-leaks: The lamp leaks.
       door-sticks: The cellar door sticks.
     endings:
       - {max: 1, text: Ada dies.}
       - {min: 2, saved: true, text: Ada lives.}
    ```
    """
    figures = context.figures
    win = figures.lowest_win
    if win is not None and figures.needs_luck and figures.guaranteed:
        yield Problem(
            _ending_path(context.case, win),
            f"Every win needs a lucky guess: it takes a score of {win}, and no route is sure of "
            f"more than {min(figures.guaranteed.high, win - 1)}",
            "Prepare players for one more decision, or let a lower score win. "
            f"{capitalised(how('score'))} names the guesses.",
            about="case",
        )


@warning
def letter_bias(context: Context) -> Iterator[Problem]:
    """One letter that, always picked on a random route, wins at least half of all games.

    Players who notice the pattern no longer need the story.

    Mend: swap the labels at some stories, so that the best options are spread over all letters.

    ```diff
     time_cards: 2
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - number: 2
         text: Ada goes down to the cellar.
         options:
    -      A: {text: Wedge the door., fate: +1}
    -      B: {text: Shut the door., fate: -1}
    +      A: {text: Shut the door., fate: -1}
    +      B: {text: Wedge the door., fate: +1}
           C: {text: Do nothing., fate: 0}
       - {number: 3, death: true, text: The cellar burns.}
     endings:
       - {max: 1, text: Ada dies.}
       - {min: 2, saved: true, text: Ada lives.}
    ```
    """
    case, figures = context.case, context.figures
    if figures.lowest_win is None or figures.guessing is None:
        return
    rates = letter_win_rates(figures.model, figures.lowest_win)
    biased = {letter: rate for letter, rate in rates.items() if rate >= _LETTER_WINS_TOO_OFTEN}
    if not biased:
        return
    letter = max(biased, key=biased.__getitem__)
    best_at = tuple(story.number for story in case.decisions if letter in case.best_labels(story))
    others = [f"{other} wins {percent(rate)}" for other, rate in biased.items() if other != letter]
    if others or not best_at:
        help = "Raise the score that a win takes, or give the other options fewer points."
    else:
        help = f"{letter} is best at {numbered('story', best_at)}. Swap the labels at some of them."
    yield Problem(
        ("stories",),
        f"Always picking {letter} wins {percent(biased[letter])} of all games"
        + (f" ({listed(others)})" if others else ""),
        help,
    )


@rule(Family.BALANCE, Severity.HINT, Requires.GAME_AND_SOUND_FACTS)
def rarely_prepared(context: Context) -> Iterator[Problem]:
    """A story at which players who reason are prepared on under a fifth of their visits.

    The decision is fair on paper, but most groups will meet it as a guess.

    Mend: reveal the fact that players most often lack on the story's own clue, or on more cards.

    ```diff
     time_cards: 3
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: oil-leaks
    +    clue: {text: The lamp stands in a puddle., reveals: oil-leaks}
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
       - number: 3
         decision: false
         text: The neighbours sift the ashes.
         clue: {text: The lamp has a crack., reveals: oil-leaks}
     facts:
       oil-leaks: The lamp leaks.
    ```
    """
    table = context.figures.attentive
    for number, (prepared, lacking, _) in table.stories.items() if table else ():
        if prepared.surely_below(_RARELY) and lacking:
            yield Problem(
                (*context.draft.story_path(number), "needs"),
                f"Players who reason are prepared for story {number} on {percent(prepared.share)} "
                f"of their visits{_with_skill(context.case)}; "
                f"most often they lack {quoted(lacking)}",
                f"Reveal that fact on clue {number}, or on more cards.",
            )


@rule(Family.BALANCE, Severity.HINT, Requires.CARDS)
def unmodelled_rule(context: Context) -> Iterator[Problem]:
    """A `special_rule` in free text.

    No figure can count it. Since the analysis then sees only part of the game, all findings on
    balance become hints.

    Mend: where the rule is about time cards, magnifiers or points, write it with those keys.

    ```diff
     fates:
    -  - {card: 1A, points: +1, special_rule: Take one more time card.}
    +  - {card: 1A, points: +1, time_cards: +1}
    ```
    """
    for index, fate in enumerate(context.draft.fates):
        if fate.special_rule:
            yield Problem(
                ("fates", index, "special_rule"),
                f"No figure counts the special rule of fate {fate.id}",
                "If `time_cards`, `magnifiers` or `bonuses` can say the same, use them instead.",
            )


@warning
def analysis_limit(context: Context) -> Iterator[Problem]:
    """So many linked special rules that the range or the odds of guessing were left open.

    Every search stops after a fixed number of steps, and an unfinished figure is left out, with
    the rules that rest on it. The work grows with the bonuses that tie distant stories together,
    with the different changes to the time cards, and with the spread of the points.

    Mend: use fewer of those. A case of the usual size stays far below the limit.

    ```diff
     stories:
       - number: 1
         text: Ada winds the clock.
         options: &turns
           A: {text: Turn the key., fate: {points: 0, time_cards: +1}}
           B: {text: Turn the key., fate: {points: 0, time_cards: +2}}
           C: {text: Turn the key., fate: {points: 0, time_cards: +3}}
    -      D: {text: Turn the key., fate: {points: 0, time_cards: +4}}
    -      E: {text: Turn the key., fate: {points: 0, time_cards: +5}}
    -      F: {text: Turn the key., fate: {points: 0, time_cards: +6}}
    -      G: {text: Turn the key., fate: {points: 0, time_cards: +7}}
    -      H: {text: Turn the key., fate: {points: 0, time_cards: +8}}
    -      I: {text: Turn the key., fate: {points: 0, time_cards: +9}}
    -      J: {text: Turn the key., fate: {points: 0, time_cards: +10}}
    -      K: {text: Turn the key., fate: {points: 0, time_cards: +11}}
    -      L: {text: Turn the key., fate: {points: 0, time_cards: +12}}
       - {number: 2, text: Ada winds it again., options: *turns}
       - {number: 3, text: Ada winds it again., options: *turns}
       - {number: 4, text: Ada winds it again., options: *turns}
       - {number: 5, text: Ada winds it again., options: *turns}
       - {number: 6, text: Ada winds it again., options: *turns}
       - {number: 7, text: Ada winds it again., options: *turns}
       - {number: 8, text: Ada winds it again., options: *turns}
       - {number: 9, text: Ada winds it again., options: *turns}
       - {number: 10, text: Ada winds it again., options: *turns}
       - {number: 11, text: Ada winds it again., options: *turns}
       - {number: 12, text: Ada winds it again., options: *turns}
       - {number: 13, death: true, text: The cellar burns.}
    ```
    """
    figures = context.figures
    parts = {"the score range": figures.range, "the odds of guessing": figures.guessing}
    if missing := [name for name, figure in parts.items() if figure is None]:
        fates = context.case.fates
        special = [fate for fate in fates if fate.bonuses or fate.time_cards]
        spread = max((abs(fate.points) for fate in fates), default=0)
        yield Problem(
            context.draft.fate_path(special[0].id) if special else ("stories",),
            f"The analysis reached its limit before {listed(missing)} could be worked out",
            f"The case has {counted(len(context.case.stories), 'story')}, fates of up to "
            f"{counted(spread, 'point')}, and {counted(len(special), 'fate')} with bonuses or time "
            "cards. Lower one of these.",
            about="case",
        )
