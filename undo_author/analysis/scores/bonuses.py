"""Whether any game earns a bonus."""

from contextlib import suppress

from undo_author.analysis.score_model import ScoredOption, ScoredStory, ScoreModel
from undo_author.analysis.scores.games import Games
from undo_author.analysis.scores.sums import Extreme
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.model.cards import Bonus, Fate, FateId

BONUS_STEPS = 2_000_000


class BonusSearch:
    """Finds out whether a game can earn a bonus. Its searches share one bound on steps."""

    def __init__(self, model: ScoreModel) -> None:
        self._model = model
        self._steps = Steps(BONUS_STEPS)
        self._stories = {story.card.number: story for story in model.stories}
        self._spare_turns = {n: _spare(story.options) for n, story in self._stories.items()}
        self._all_spare_turns = sum(self._spare_turns.values())

    def fits_the_time(self, fate: Fate, bonus: Bonus) -> bool:
        """Tell whether a game can last until all the wanted fates are up."""
        case = self._model.case
        wanted = {fate.id, *bonus.if_up}
        visited = {card.story for card in wanted}
        named = visited | {card.story for card in bonus.unless_up} & self._stories.keys()
        time = case.time_cards + self._all_spare_turns - sum(self._spare_turns[s] for s in named)
        time += sum(_spare(self._allowed(story, bonus)) for story in named - visited)
        changes = sorted(case.fate_by_id[card].time_cards - 1 for card in wanted)
        return case.time_cards > 0 and time + sum(changes[1:]) > 0

    def barred_stories(self, bonus: Bonus) -> list[int]:
        """Return the stories that spoil the bonus whatever players choose there."""
        named = {card.story for card in bonus.unless_up} & self._stories.keys()
        return sorted(story for story in named if not self._allowed(story, bonus))

    def can_end_in_time(self, fate: Fate, bonus: Bonus) -> bool | None:
        """Tell whether a game with the wanted fates can end before only barred stories are left.

        None at the step limit.
        """
        wanted = {card.story: card.label for card in (fate.id, *bonus.if_up)}
        unit, stories = self._model.unit, []
        with suppress(OutOfSteps):
            # A game in which a wanted fate scores 1 and all else scores nothing.
            for number, story in self._stories.items():
                self._steps.spend(2 * len(story.options))
                options = tuple(
                    ScoredOption(number, option.label, unit * (number in wanted), option.time_cards)
                    for option in self._allowed(number, bonus)
                    if wanted.get(number, option.label) == option.label
                )
                stories += [ScoredStory(story.card, options, 0, 0)] if options else []
            best = Games(self._model, stories, self._steps).total(Extreme(+1))
            return best is not None and best[0] == len(wanted)
        return None

    def _allowed(self, story: int, bonus: Bonus) -> tuple[ScoredOption, ...]:
        unwanted = set(bonus.unless_up)
        options = self._stories[story].options
        return tuple(o for o in options if FateId(story, o.label or "") not in unwanted)


def _spare(options: tuple[ScoredOption, ...]) -> int:
    """Return the time cards that a visit can win beyond the one that it costs."""
    return max([0, *(option.time_cards - 1 for option in options)])
