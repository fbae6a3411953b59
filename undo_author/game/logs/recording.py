"""Writing down a game or a cold read. The browser does the same in player/scripts/log.js."""

import hashlib
import json
import os

from undo_author.game import play
from undo_author.game.logs.fingerprints import cards_digest, fingerprint, story_text
from undo_author.game.logs.log import (
    LONGEST_LANGUAGE,
    LONGEST_REVISION,
    VERSION,
    BadLog,
    Kind,
    Log,
    PlayedCase,
    Remark,
    Seen,
)
from undo_author.game.logs.marks import mark_of
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import Story
from undo_author.model.case import Case


def new_log(case: Case, kind: Kind) -> Log:
    language = case.language[:LONGEST_LANGUAGE]
    return Log(kind=kind, id=os.urandom(6).hex(), case=_played(case), language=language, moves=())


def _played(case: Case) -> PlayedCase:
    return PlayedCase(
        title=case.title,
        fingerprint=fingerprint(case),
        cards=cards_digest(case),
        stories=len(case.stories),
        revision=case.revision[:LONGEST_REVISION],
    )


def is_of(log: Log, case: Case) -> bool:
    """Whether the log was played on exactly this version of the case."""
    if log.case.fingerprint:
        return log.case.fingerprint == fingerprint(case)
    return log.case.cards == cards_digest(case)


def replayed(log: Log, case: Case) -> Game:
    """Play the log's moves again and return the game. Raises BadLog at an illegal move."""
    game = Game.start(case, log.players)
    for number, move in enumerate(log.played, 1):
        try:
            game = game.after(move)
        except play.IllegalMove as error:
            fault = "is against the rules" if is_of(log, case) else "does not fit the changed case"
            sentence = str(error).removesuffix(".")
            raise BadLog(
                f"cannot be replayed: move {number}, `{move}`, {fault}. {sentence}"
            ) from None
    return game


def identity(log: Log) -> str:
    """Return an id that all copies of a game share. A log with no id gets a hash of its content."""
    content = json.dumps([log.case.fingerprint, log.players, log.moves])
    return log.id or hashlib.sha256(content.encode()).hexdigest()[:12]


def with_game(log: Log, game: Game, noted: play.State | None = None) -> Log:
    """Return the log with the moves of `game`. Cards face up in `noted` keep their old marks."""
    seen = dict(log.seen)
    before = _seen(game.case, noted) if noted else {}
    for number, cards in _seen(game.case, game.state).items():
        old = before.get(number, Seen())
        fresh = {name: value for name, value in cards if value != getattr(old, name)}
        seen[number] = seen.get(number, Seen()).model_copy(update=fresh)
    return stamped(
        log,
        game.case,
        players=game.players,
        moves=tuple(map(str, game.moves)),
        score=game.score if game.is_decided else None,
        seen=seen,
        unseen=face_down(marks_of(game.case), seen),
    )


def with_remark(log: Log, story: int, **said: object) -> Log:
    remark = log.remarks.get(story, Remark()).model_copy(update=said)
    return log.model_copy(update={"remarks": log.remarks | {story: remark}})


def with_pick(log: Log, case: Case, story: Story, label: str | None) -> Log:
    """Return a cold read with one more decision made, or skipped if `label` is None."""
    moves = [Move(Step.VISIT, str(story.number)), *([Move(Step.CHOOSE, label)] if label else [])]
    seen = log.seen | {story.number: Seen(options=option_marks(story))}
    return stamped(log, case, moves=(*log.moves, *map(str, moves)), seen=seen)


def stamped(log: Log, case: Case, **changes: object) -> Log:
    """Return the log with these changes, in today's version and marked as played on `case`."""
    name = identity(log) if log.id or log.moves else os.urandom(6).hex()
    return log.model_copy(update={"version": VERSION, "id": name, "case": _played(case)} | changes)


def option_marks(story: Story) -> dict[str, str]:
    return {option.label: mark_of(option.text) for option in story.options}


def marks_of(case: Case) -> dict[int, Seen]:
    """Return the marks of each story of the case, with those of its options and its clue."""
    return {
        story.number: Seen(
            story=mark_of(story_text(story)),
            clue=mark_of(clue.text) if clue else None,
            options=option_marks(story),
        )
        for story in case.stories
        for clue in [case.clue_by_number.get(story.number)]
    }


def face_down(marks: dict[int, Seen], seen: dict[int, Seen]) -> dict[int, Seen]:
    """Return those of the marks whose cards are not among the `seen`."""
    unread = [n for n in marks if n in seen and marks[n].clue and not seen[n].clue]
    unvisited = {number: cards for number, cards in marks.items() if number not in seen}
    return unvisited | {number: Seen(clue=marks[number].clue) for number in unread}


def _seen(case: Case, state: play.State) -> dict[int, Seen]:
    fates = {card.story: case.fate_by_id[card] for card in state.fates}
    seen = {}
    for number in sorted(state.stories):
        story, fate = case.story_by_number[number], fates.get(number)
        seen[number] = Seen(
            story=mark_of(story_text(story)),
            clue=mark_of(case.clue_by_number[number].text) if number in state.clues else None,
            options=option_marks(story),
            fate=mark_of(fate.text) if fate else None,
            points=fate.points if fate else None,
        )
    return seen
