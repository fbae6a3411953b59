"""What one log shows, in the numbers, letters and points that the case has today."""

from collections.abc import Container, Mapping
from contextlib import suppress
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from undo_author.facts.conditions import unmet
from undo_author.facts.deduction import Deduction
from undo_author.facts.knowledge import is_believed, is_prepared, open_options
from undo_author.game.logs.following import Trace, picks_in
from undo_author.game.logs.inbox import Source
from undo_author.game.logs.log import Kind, Log, Remark
from undo_author.game.logs.rows import Row
from undo_author.game.logs.sorting import Accepted
from undo_author.game.play import IllegalMove
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import Clue, Condition, Fate, FateId, Story
from undo_author.model.case import Case


class Preparation(StrEnum):
    """What players had to go by at a decision."""

    PREPARED = "prepared"
    UNPREPARED = "unprepared"
    COLD = "cold"
    UNKNOWN = "unknown"  # The case does not say what its decisions need.


class Decision(NamedTuple):
    source: Source
    players: tuple[str, ...]
    card: FateId
    preparation: Preparation
    is_best: bool
    chance: Fraction  # The chance that a blind pick among the open options is a best one.
    herrings: dict[str, bool]  # For each red herring at work here, whether players fell for it.
    remark: Remark
    seen: tuple[Story | Clue | Fate, ...]  # The cards that could have prepared the players.
    missing: Condition | None  # What they lacked of the story's `needs`.


class Change(StrEnum):
    """Why a decision cannot be counted."""

    STORY = "story"
    OPTIONS = "options"
    EARLIER_CARD = "earlier_card"


class Doubt(NamedTuple):
    played: FateId  # As the log names it.
    story: int | None  # Today's number.
    change: Change


class Stop(NamedTuple):
    """The story and option of one turn. Either is None if the case no longer has that card."""

    story: int | None
    label: str | None = None


class Reason(NamedTuple):
    """What players said at a story, whether or not their decision there can be counted."""

    played: str  # The option as the log names it, or the story alone if none was taken.
    story: int | None  # Today's number.
    label: str | None  # Today's letter of the option that was taken.
    is_counted: bool
    remark: Remark


class Playtest(NamedTuple):
    source: Source
    log: Log
    row: Row
    reasons: list[Reason]
    route: list[Stop]
    clues: list[int]  # The clues that were read with a magnifier.
    decisions: list[Decision]
    doubts: list[Doubt]
    score: int | None  # None unless it is a whole game of the case as it is.

    @property
    def is_finished(self) -> bool:
        return self.score is not None or self.log.score is not None


def reasons_in(
    log: Log, traces: Mapping[int, Trace] = {}, uncounted: Container[int] = ()
) -> list[Reason]:
    """Return each reason that players gave, in the order of their visits."""
    picks = picks_in(log)
    return [
        Reason(f"{then}{picks.get(then, '')}", trace.number, trace.chosen, is_counted, remark)
        for then in dict.fromkeys([*log.visits, *log.remarks])
        if (remark := log.remarks.get(then)) and remark.why.strip()
        for trace in [traces.get(then, Trace())]
        for is_counted in [then in picks and then in traces and then not in uncounted]
    ]


class Reader:
    def __init__(self, case: Case, is_annotated: bool) -> None:
        self._case, self._is_annotated = case, is_annotated
        self._deduction = Deduction(case.facts)
        self._fates_reveal = any(fate.reveals for fate in case.fates)

    def read(self, accepted: Accepted) -> Playtest:
        source, log, traces, row = accepted
        stops = [Stop(t.number, t.chosen) for t in map(traces.__getitem__, log.visits)]
        test = Playtest(source, log, row, [], stops, [], [], [], None)
        if log.kind is Kind.COLD_READ:
            for then, label in picks_in(log).items():
                self._decide(test, FateId(then, label), traces[then], None)
        else:
            self._play(test, traces)
        test.reasons.extend(reasons_in(log, traces, {doubt.played.story for doubt in test.doubts}))
        is_whole = log.kind is Kind.GAME and all(
            doubt.change is Change.EARLIER_CARD for doubt in test.doubts
        )
        return test._replace(score=self._score(stops) if is_whole else None)

    def _play(self, test: Playtest, traces: dict[int, Trace]) -> None:
        # The cards as they are today. None is one that players saw and that has changed since.
        seen: list[Story | Clue | Fate | None] = []
        for number in test.log.first_up:
            seen.append(traces[number].story if traces[number].same_text else None)
            seen += [traces[number].clue] if test.log.seen[number].clue else []
        story = 0
        for step, card in test.log.played:
            if step is Step.VISIT:
                story = int(card)
                seen.append(traces[story].story if traces[story].same_text else None)
            elif step is Step.CLUE:
                seen.append(clue := traces[int(card)].clue)
                test.clues.extend([clue.number] if clue else [])
            elif step is Step.CHOOSE:
                self._decide(test, FateId(story, card), traces[story], seen)
                seen += [traces[story].fate] if self._fates_reveal else []

    def _decide(
        self,
        test: Playtest,
        played: FateId,
        trace: Trace,
        seen: list[Story | Clue | Fate | None] | None,
    ) -> None:
        """Count one decision, or note why it cannot be counted. `seen` is None in a cold read."""
        story = trace.story
        if story is None or (seen is not None and not trace.same_text):
            test.doubts.append(Doubt(played, trace.number, Change.STORY))
            return
        if trace.chosen is None or not trace.same_options:
            test.doubts.append(Doubt(played, story.number, Change.OPTIONS))
            return
        known: frozenset[str] = frozenset()
        preparation = Preparation.COLD if seen is None else Preparation.UNKNOWN
        if seen is not None and self._is_annotated:
            known = self._deduction.known(fact for card in seen if card for fact in card.reveals)
            preparation = (
                Preparation.PREPARED if is_prepared(story, known) else Preparation.UNPREPARED
            )
            # A changed card cannot have made them unprepared, but it may have prepared them.
            if preparation is Preparation.UNPREPARED and None in seen:
                test.doubts.append(Doubt(played, story.number, Change.EARLIER_CARD))
                return
        best = self._case.best_labels(story)
        tempting = [
            (herring, option.label)
            for option in story.options
            for herring in option.tempted_by
            if option.label not in best and is_believed(self._case, herring, known)
        ]
        test.decisions.append(
            Decision(
                test.source,
                test.log.players,
                FateId(story.number, trace.chosen),
                preparation,
                trace.chosen in best,
                Fraction(len(best), len(open_options(self._case, story, known))),
                {herring: (herring, trace.chosen) in tempting for herring, _ in tempting},
                test.log.remarks.get(played.story, Remark()),
                tuple(card for card in seen or () if card),
                unmet(story.needs, known) if preparation is Preparation.UNPREPARED else None,
            )
        )

    def _score(self, route: list[Stop]) -> int | None:
        """Replay a route on today's case and return its score, or None if it is no whole game."""
        game = Game.start(self._case)
        with suppress(IllegalMove):
            for story, label in route:
                game = game.after_visit(story or 0)
                game = game.after(Move(Step.CHOOSE, label)) if label else game
            return game.score if game.is_decided else None
        return None
