"""Logs of simulated players, who follow the definition of the attentive table with a skill."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.results import Results
from undo_author.facts.knowledge import is_believed, is_prepared, known_facts, open_options
from undo_author.game.logs.inbox import Source
from undo_author.game.logs.log import Kind, Log
from undo_author.game.logs.recording import new_log, with_game, with_pick
from undo_author.game.logs.sorting import sort_logs
from undo_author.game.play import face_down_stories
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import Story
from undo_author.model.case import Case


def simulated_game(
    case: Case,
    rng: Random,
    prepared: float = 1.0,
    unprepared: float | None = None,
    giveaway: int | None = None,
    avoided: int | None = None,
) -> Game:
    """Everyone takes the best option at `giveaway`, and nobody visits `avoided`."""
    game = Game.start(case)
    while not game.is_decided:
        number = rng.choice([n for n in face_down_stories(case, game.state) if n != avoided])
        game, story = game.after_visit(number), case.story_by_number[number]
        if not game.choices:
            continue
        if number in game.readable_clues and not is_prepared(story, known_facts(case, game.state)):
            game = game.after(Move(Step.CLUE, str(number)))
        known = known_facts(case, game.state)
        skill = prepared if is_prepared(story, known) else unprepared
        options, best = open_options(case, story, known), case.best_labels(story)
        if skill is not None:
            options = [option for option in options if option.label not in best]
        tempting = [o for o in options if any(is_believed(case, h, known) for h in o.tempted_by)]
        labels = [option.label for option in tempting or options]
        if number == giveaway or not labels or rng.random() < (skill or 0):
            labels = best
        game = game.after(Move(Step.CHOOSE, rng.choice(labels)))
    return game.with_turn_ended


def log_of(game: Game) -> Log:
    return with_game(new_log(game.case, Kind.GAME), game)


def cold_read(case: Case, pick: Callable[[Story], str | None]) -> Log:
    log = new_log(case, Kind.COLD_READ)
    for story in case.decisions:
        log = with_pick(log, case, story, pick(story))
    return log


def results_of(case: Case, logs: Iterable[Log], earlier: Sequence[Case] = ()) -> Results:
    received = [(Source(f"{place}.json"), log) for place, log in enumerate(logs, 1)]
    return Results(Figures(case), sort_logs(received, case, earlier))
