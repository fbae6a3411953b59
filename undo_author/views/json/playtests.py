"""The JSON of `playtests`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.playtests import playtest
from undo_author.analysis.playtests.playtest import Change, Playtest, Preparation, reasons_in
from undo_author.analysis.playtests.prediction import predictions, suggested_skill, with_skill
from undo_author.analysis.playtests.rates import Rate
from undo_author.analysis.playtests.results import Decisions, Flag, Results
from undo_author.facts.conditions import facts_in
from undo_author.game.logs.inbox import Source
from undo_author.game.logs.log import Log
from undo_author.views.playtests.counts import cards_seen
from undo_author.views.playtests.left_out import unsure_of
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
    not say what its decisions need. `sure` runs from 1, a guess, to 3. `seen` names the
    `stories`, `clues` and `fates` that could have prepared it, and `missing` the facts of `needs`
    that unprepared players lacked."""

    story: int
    option: str
    prepared: bool | None
    best: bool
    sure: int | None
    why: str
    seen: dict[str, list[str]]
    missing: list[str]


class Reason(TypedDict):
    """What players said at a story, also where their decision is not `counted`. `played` is the
    option as the log names it, or the story alone if none was taken. `story` and `option` are
    today's."""

    played: str
    story: int | None
    option: str | None
    counted: bool
    sure: int | None
    why: str


class ColdRead(TypedDict):
    """`place` counts from 1, where one file holds several logs."""

    path: str
    place: int | None
    players: list[str]
    language: str
    decisions: list[Decision]
    reasons: list[Reason]
    revision: NotRequired[str]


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


class Said(TypedDict):
    """What the players of a log that is left out have said."""

    players: list[str]
    reasons: list[Reason]
    theory: str
    rating: int | None
    comment: str


class LeftOut(TypedDict):
    """A whole log, or only one `decision`, named as the log names it. `story` is today's number.
    The cause `row` leaves a game out of the visits of a story that it may not have had."""

    path: str
    place: int | None
    decision: str | None
    story: int | None
    cause: Literal["log", "row"] | Change
    why: str
    said: NotRequired[Said]


class PassedOver(TypedDict):
    """A file, or an `attachment` in one, that holds no game and no code."""

    path: str
    attachment: str | None


class Story(TypedDict):
    """`visited` is of the games that had the story. `taken` counts the options of games, by label.
    `suspicions` are the flags that the counts lean towards, although chance may explain them.
    `too_few` is true where no giveaway could have shown."""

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
    passed_over: list[PassedOver]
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
        "passed_over": [
            {"path": source.path, "attachment": file.attachment or None}
            for source, file in results.passed_over
        ],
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
    entry: ColdRead = {
        "path": test.source.path,
        "place": test.source.place,
        "players": list(test.log.players),
        "language": test.log.language,
        "decisions": list(map(_decision, test.decisions)),
        "reasons": list(map(_reason, test.reasons)),
    }
    if test.log.case.revision:
        entry["revision"] = test.log.case.revision
    return entry


def _reason(reason: playtest.Reason) -> Reason:
    return {
        "played": reason.played,
        "story": reason.story,
        "option": reason.label,
        "counted": reason.is_counted,
        "sure": reason.remark.sure,
        "why": reason.remark.why,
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
        "seen": cards_seen(decision),
        "missing": facts_in(decision.missing),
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
    entries = []
    for source, why, log in results.left_out:
        entries.append(_entry(source, "log", f"{source} {why}."))
        if log:
            entries[-1]["said"] = _said(log)
    for test in results.playtests:
        for played, story, change in test.doubts:
            why = ENGLISH(f"playtests.doubt_{change}", source=test.source, cards=played, n=1)
            entries.append(_entry(test.source, change, why, story, str(played)))
        for number in sorted(test.row.unsure):
            entries.append(_entry(test.source, "row", unsure_of(test, [number], ENGLISH), number))
    return entries


def _entry(
    source: Source,
    cause: Literal["log", "row"] | Change,
    why: str,
    story: int | None = None,
    decision: str | None = None,
) -> LeftOut:
    return LeftOut(
        path=source.path, place=source.place, decision=decision, story=story, cause=cause, why=why
    )


def _said(log: Log) -> Said:
    return {
        "players": list(log.players),
        "reasons": list(map(_reason, reasons_in(log))),
        "theory": log.closing.theory,
        "rating": log.closing.rating,
        "comment": log.closing.comment,
    }
