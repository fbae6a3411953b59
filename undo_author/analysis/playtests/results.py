"""What all the logs show together."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import prod

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.playtest import Decision, Playtest, Preparation, Reader
from undo_author.analysis.playtests.rates import LEVEL, Rate, is_beyond
from undo_author.game.logs.log import Kind, Log
from undo_author.game.logs.sorting import Sorted
from undo_author.model import limits
from undo_author.model.cards import Story
from undo_author.model.case import Case

# Even players who have understood a decision get this share of them wrong.
USUAL_SLIPS = 0.15
_A_GUESS = 1  # The least that players can be sure.


class Flag(StrEnum):
    GIVES_ITSELF_AWAY = "gives-itself-away"
    NOT_UNDERSTOOD = "not-understood"
    NEVER_VISITED = "never-visited"


class Decisions(list[Decision]):
    def made(self, *preparation: Preparation) -> "Decisions":
        return Decisions(decision for decision in self if decision.preparation in preparation)

    @property
    def in_games(self) -> "Decisions":
        return Decisions(
            decision for decision in self if decision.preparation is not Preparation.COLD
        )

    @property
    def best(self) -> Rate:
        return Rate.of(decision.is_best for decision in self)

    @property
    def telling(self) -> "Decisions":
        """The decisions at which a worse option was still open. Only these can show skill."""
        return Decisions(decision for decision in self if decision.chance < 1)

    @property
    def chance(self) -> Fraction:
        """The share of best options that blind picks would take."""
        return sum((decision.chance for decision in self), Fraction()) / (len(self) or 1)

    @property
    def beats_chance(self) -> bool:
        return is_beyond(self.best.hits, [float(decision.chance) for decision in self])

    @property
    def taken(self) -> Counter[str]:
        return Counter(decision.card.label for decision in self)


class StoryResults:
    def __init__(self, story: Story, decisions: Decisions, results: "Results") -> None:
        self.story, self.decisions, self._results = story, decisions, results
        self._games = [game for game in results.games if story.number in game.row.stories]
        self.visits = Rate.of(story.number in _visited(game) for game in self._games)

    @cached_property
    def flags(self) -> list[Flag]:
        made = self.decisions.made
        blind = (made(Preparation.UNPREPARED), made(Preparation.COLD))
        hits, total = made(Preparation.PREPARED).best
        flags = {
            Flag.GIVES_ITSELF_AWAY: any(
                decisions.beats_chance for decisions in (*blind, Decisions(blind[0] + blind[1]))
            ),
            Flag.NOT_UNDERSTOOD: is_beyond(total - hits, [USUAL_SLIPS] * total),
            Flag.NEVER_VISITED: not self.visits.hits and self._chance_of_no_visit <= LEVEL,
        }
        return [flag for flag, is_raised in flags.items() if is_raised]

    @property
    def _chance_of_no_visit(self) -> float:
        """The probability that random routes would have missed the story in the games with it."""
        return prod(1 - len(game.route) / len(_row_then(game.log)) for game in self._games)

    @property
    def sure_unprepared(self) -> Decisions:
        """The best picks that unprepared players were sure of. `needs` may ask for too much."""
        unprepared = self.decisions.made(Preparation.UNPREPARED).telling
        return Decisions(d for d in unprepared if d.is_best and (d.remark.sure or 0) > _A_GUESS)

    @property
    def is_untested(self) -> bool:
        """Whether there are too few blind picks to show a giveaway, even if all had been best."""
        blind = self.decisions.made(Preparation.UNPREPARED, Preparation.COLD)
        has_worse = len(self._results.case.best_labels(self.story)) < len(self.story.options)
        return has_worse and prod(decision.chance for decision in blind) > LEVEL

    @cached_property
    def suspicions(self) -> list[Flag]:
        """The flags that the counts lean towards, although chance may still explain them."""
        blind = self.decisions.made(Preparation.UNPREPARED, Preparation.COLD).telling
        prepared = self.decisions.made(Preparation.PREPARED).best
        # One hit means little, unless cold readers find the best options all through the case.
        least = 1 if self._results.wording_tells and blind.made(Preparation.COLD) else 2
        leanings = {
            Flag.GIVES_ITSELF_AWAY: blind.best.hits >= least
            and blind.best.share > (1 + blind.chance) / 2,
            Flag.NOT_UNDERSTOOD: prepared.total > 0 and 1 - prepared.share > USUAL_SLIPS,
        }
        return [flag for flag, leans in leanings.items() if leans and flag not in self.flags]


class Results:
    def __init__(self, figures: Figures, logs: Sorted) -> None:
        self.figures, self.case, self.left_out = figures, figures.case, logs.left_out
        self.passed_over = logs.passed_over
        reader = Reader(self.case, figures.is_annotated)
        self.playtests = [reader.read(accepted) for accepted in logs.accepted]
        self.games = [test for test in self.playtests if test.log.kind is Kind.GAME]
        self.cold_reads = [test for test in self.playtests if test.log.kind is Kind.COLD_READ]
        self.decisions = Decisions(d for test in self.playtests for d in test.decisions)

    def told_of(self, translated: Case) -> "Results":
        """Return the same results, to be shown with the texts of a translation."""
        results = copy(self)
        results.case = translated
        vars(results).pop("stories", None)
        return results

    @property
    def paths(self) -> set[str]:
        """The paths of the files that were counted."""
        return {test.source.path for test in self.playtests}

    @cached_property
    def stories(self) -> list[StoryResults]:
        """The results of each story but the death card."""
        decisions: dict[int, Decisions] = defaultdict(Decisions)
        for decision in self.decisions:
            decisions[decision.card.story].append(decision)
        stories = (story for story in self.case.stories if not story.death)
        return [StoryResults(story, decisions[story.number], self) for story in stories]

    @cached_property
    def wording_tells(self) -> bool:
        """Whether cold readers beat chance over the whole case. One cold read can be enough."""
        return self.decisions.made(Preparation.COLD).beats_chance

    @cached_property
    def scores(self) -> list[int]:
        return [game.score for game in self.games if game.score is not None]

    @property
    def wins(self) -> Rate:
        return Rate.of(map(self.case.is_win, self.scores))

    @property
    def against_the_model(self) -> str:
        """Whether real games were won `above` or `below` the model's rate, beyond chance."""
        (low, high), model = self.wins.interval, self.figures.attentive
        if model is None or low <= model.win.share <= high:
            return ""
        return "above" if model.win.share < low else "below"

    def skill(self, preparation: Preparation) -> Rate:
        return self.decisions.made(preparation).telling.best

    @cached_property
    def clues(self) -> dict[int, Rate]:
        """How often each clue but the death card's was read, in the games that had it."""
        numbers = (c.number for c in self.case.clues if c.number != self.case.death_card.number)
        return {
            n: Rate.of(n in game.clues for game in self.games if n in game.row.clues)
            for n in numbers
        }

    @cached_property
    def herrings(self) -> dict[str, Rate]:
        """For each red herring, how often players who believed it took the option it tempts to."""
        named = (h for story in self.case.stories for o in story.options for h in o.tempted_by)
        return {
            herring: Rate.of(d.herrings[herring] for d in self.decisions if herring in d.herrings)
            for herring in (dict.fromkeys(named) if self.figures.is_annotated else ())
        }

    @cached_property
    def early_starts(self) -> Rate:
        """The share of games whose first three visits lie mostly in the first half of the row."""
        starts = ((_row_then(game.log), game.log.visits[:3]) for game in self.games)
        return Rate.of(
            2 * sum(map(row.index, start)) < len(start) * (len(row) - 1) for row, start in starts
        )


def _row_then(log: Log) -> list[int]:
    """Return the stories that players could visit, by the numbers that they had at the time."""
    numbers = set(log.had)
    if len(numbers) < (count := min(log.case.stories or 0, limits.STORIES)):
        numbers.update(range(1, count + 1))
    return sorted(numbers.difference(log.first_up))


def _visited(game: Playtest) -> list[int | None]:
    return [stop.story for stop in game.route]


def mean(values: Iterable[int]) -> Fraction | None:
    listed = list(values)
    return Fraction(sum(listed), len(listed)) if listed else None
