"""The JSON of `playtests`."""

from typing import Literal

from typing_extensions import TypedDict

from undo_author.analysis.playtests import playtest
from undo_author.analysis.playtests.playtest import Change, Playtest, Preparation
from undo_author.analysis.playtests.prediction import predictions, suggested_skill, with_skill
from undo_author.analysis.playtests.rates import Rate
from undo_author.analysis.playtests.results import Decisions, Flag, Results
from undo_author.words.catalogue import ENGLISH


class Count(TypedDict):
    """`best` counts the decisions at which a best option was taken. `interval` is Wilson's, of 95%.
    `chance` is the share that blind picks among the open options would reach."""

    decisions: int
    best: int
    interval: tuple[float, float]
    chance: float | None


class Share(TypedDict):
    count: int
    of: int
    interval: tuple[float, float]


class Decision(TypedDict):
    """In today's numbers and letters. `prepared` is null in a cold read, and where the case does
    not say what its decisions need. `sure` runs from 1, a guess, to 3."""

    story: int
    option: str
    prepared: bool | None
    best: bool
    sure: int | None
    why: str


class ColdRead(TypedDict):
    """`place` counts from 1, where one file holds several logs."""

    path: str
    place: int | None
    players: list[str]
    language: str
    decisions: list[Decision]


class Game(ColdRead):
    """`score` has today's points. It and `won` are null unless this is a whole game of the case as
    it is. In `route`, null is a story that the case no longer has."""

    score: int | None
    won: bool | None
    score_then: int | None
    finished: bool
    route: list[int | None]
    clues: list[int]
    theory: str
    rating: int | None
    comment: str


class LeftOut(TypedDict):
    """A whole log, or only one `decision`, named as the log names it. `story` is today's number."""

    path: str
    place: int | None
    decision: str | None
    story: int | None
    cause: Literal["log"] | Change
    why: str


class Story(TypedDict):
    """`taken` counts the options of games, by label. `suspicions` are the flags that the counts
    lean towards, although chance may explain them. `too_few` is true where no giveaway could have
    shown."""

    prepared: Count
    unprepared: Count
    cold: Count
    visited: Share
    taken: dict[str, int]
    flags: list[Flag]
    suspicions: list[Flag]
    too_few: bool


class Skill(TypedDict):
    """Estimates in percent, from the decisions at which a worse option was still open."""

    prepared: int | None
    unprepared: int | None


class Prediction(TypedDict):
    win: float
    mean: float


class Document(TypedDict):
    """What `undo-author playtests --format json` prints. `models` holds the tables that the case
    has, and `with_skill` the three routes under `skill`. `wording_tells` is true where cold
    readers beat chance over the whole case."""

    version: Literal[1]
    games: list[Game]
    cold_reads: list[ColdRead]
    left_out: list[LeftOut]
    prepared: Count
    unprepared: Count
    cold: Count
    wording_tells: bool
    skill: Skill
    wins: Share
    models: dict[str, Prediction]
    with_skill: dict[str, Prediction]
    stories: dict[str, Story]
    clues: dict[str, Share]
    herrings: dict[str, Share]
    uncounted: list[str]


def document(results: Results) -> Document:
    made, skill = results.decisions.made, suggested_skill(results)
    models, skilled = (
        {name: Prediction(win=float(p.win), mean=float(p.mean)) for name, p in tables.items()}
        for tables in (predictions(results.figures), with_skill(results))
    )
    return {
        "version": 1,
        "games": [_game(game, results) for game in results.games],
        "cold_reads": list(map(_log, results.cold_reads)),
        "left_out": _left_out(results),
        "prepared": _count(made(Preparation.PREPARED)),
        "unprepared": _count(made(Preparation.UNPREPARED)),
        "cold": _count(made(Preparation.COLD)),
        "wording_tells": results.wording_tells,
        "skill": {"prepared": skill.get("prepared"), "unprepared": skill.get("unprepared")},
        "wins": _share(results.wins),
        "models": models,
        "with_skill": skilled,
        "stories": {
            str(story.story.number): {
                "prepared": _count(story.decisions.made(Preparation.PREPARED)),
                "unprepared": _count(story.decisions.made(Preparation.UNPREPARED)),
                "cold": _count(story.decisions.made(Preparation.COLD)),
                "visited": _share(story.visits),
                "taken": dict(sorted(story.decisions.in_games.taken.items())),
                "flags": story.flags,
                "suspicions": story.suspicions,
                "too_few": story.is_untested,
            }
            for story in results.stories
        },
        "clues": {str(number): _share(rate) for number, rate in results.clues.items()},
        "herrings": {name: _share(rate) for name, rate in results.herrings.items()},
        "uncounted": [str(fate.id) for fate in results.case.unmodelled_fates],
    }


def _interval(rate: Rate) -> tuple[float, float]:
    low, high = rate.interval
    return round(low, 4), round(high, 4)


def _share(rate: Rate) -> Share:
    return {"count": rate.hits, "of": rate.total, "interval": _interval(rate)}


def _count(decisions: Decisions) -> Count:
    return {
        "decisions": len(decisions),
        "best": decisions.best.hits,
        "interval": _interval(decisions.best),
        "chance": round(float(decisions.chance), 4) if decisions else None,
    }


def _log(test: Playtest) -> ColdRead:
    return {
        "path": test.source.path,
        "place": test.source.place,
        "players": list(test.log.players),
        "language": test.log.language,
        "decisions": list(map(_decision, test.decisions)),
    }


def _decision(decision: playtest.Decision) -> Decision:
    return {
        "story": decision.card.story,
        "option": decision.card.label,
        "prepared": {Preparation.PREPARED: True, Preparation.UNPREPARED: False}.get(
            decision.preparation
        ),
        "best": decision.is_best,
        "sure": decision.remark.sure,
        "why": decision.remark.why,
    }


def _game(game: Playtest, results: Results) -> Game:
    return {
        **_log(game),
        "score": game.score,
        "won": None if game.score is None else results.case.is_win(game.score),
        "score_then": game.log.score,
        "finished": game.is_finished,
        "route": [stop.story for stop in game.route],
        "clues": game.clues,
        "theory": game.log.closing.theory,
        "rating": game.log.closing.rating,
        "comment": game.log.closing.comment,
    }


def _left_out(results: Results) -> list[LeftOut]:
    entries = [
        LeftOut(
            path=s.path, place=s.place, decision=None, story=None, cause="log", why=f"{s} {why}."
        )
        for s, why in results.left_out
    ]
    return entries + [
        LeftOut(
            path=test.source.path,
            place=test.source.place,
            decision=str(played),
            story=story,
            cause=change,
            why=ENGLISH(f"playtests.doubt_{change}", source=test.source, cards=played, n=1),
        )
        for test in results.playtests
        for played, story, change in test.doubts
    ]
