"""The exact search: can players make sure of so many points?

It follows every way of spending the magnifiers at once. A position leaves out which clues have
been read, and each question about it is asked, and answered, for a set of sets of clues.
"""

from collections.abc import Callable
from typing import NamedTuple

from undo_author.analysis.guaranteed.ceiling import Ceiling
from undo_author.analysis.guaranteed.outlook import Outcome, Outlook, Visit
from undo_author.analysis.guaranteed.subsets import Subsets
from undo_author.analysis.score_model import bits
from undo_author.analysis.steps import BITS_PER_STEP

# Given the stories face down, time cards, magnifiers and spoilt bonuses: might the need be met?
UpperBound = Callable[[int, int, int, int, int], bool]


class Position(NamedTuple):
    face_down: int
    revealed: int  # By stories and fates.
    spoilt: int
    time_cards: int
    allowance: int  # The magnifiers in stock, plus the clues that have been read.


def useful_clues(outlook: Outlook) -> list[int]:
    """Return the clues that a magnifier can reach and that bear on a decision."""
    if not outlook.model.most_magnifiers:
        return []
    return [
        clue
        for clue, facts in enumerate(outlook.clue_facts)
        if any(facts & ~outlook.setup & matters for matters in outlook.matters)
    ]


class Search:
    def __init__(
        self,
        outlook: Outlook,
        ceiling: Ceiling,
        upper_bound: UpperBound,
        clues: list[int],
        late: bool,
    ) -> None:
        """Prepare a search. With `late` a magnifier may follow the fate, and `line` is useless."""
        self._late = late
        self._outlook = outlook
        self._order = sorted(range(len(ceiling.hopes)), key=lambda story: -ceiling.hopes[story])
        self._allows = upper_bound
        self._sets = Subsets(clues)
        self._weight = 1 + self._sets.size // (4 * BITS_PER_STEP)
        case = outlook.model.case
        everywhere = (1 << len(outlook.stories)) - 1
        self._start = Position(everywhere, outlook.setup, 0, case.time_cards, case.magnifiers)
        self._matters: dict[int, int] = {}
        self._known: dict[tuple[int, int], dict[int, int]] = {}
        # By position and need, the sets of clues known to be enough and known not to be.
        self._answers: dict[Position, dict[int, tuple[int, int]]] = {}

    def secures(self, score: int) -> bool:
        return bool(self._enough(self._start, score, Subsets.EMPTY))

    def line(self, score: int) -> list[Visit]:
        """Return a game that secures `score`, in which the guesses fall as badly as they can."""
        outlook, at, read = self._outlook, self._start, Subsets.EMPTY
        moves: list[Visit] = []
        from_clues = 0
        while at.time_cards and at.face_down:
            story, clue, read = self._good_turn(at, score, read)
            from_clues |= 0 if clue is None else outlook.clue_facts[clue]
            arrival = outlook.arrival(story, at.revealed | outlook.story_facts[story] | from_clues)
            if arrival.prepared:
                fits = (o for o in arrival.outcomes[::-1] if self._then(at, story, o, score, read))
            else:
                fits = (
                    o for o in arrival.outcomes if not self._then(at, story, o, score + 1, read)
                )
            outcome = next(fits, arrival.outcomes[0])
            moves.append(Visit(story, clue, arrival, outcome))
            at = self._after(at, story, outcome)
            at = at._replace(allowance=max(at.allowance, (read.bit_length() - 1).bit_count()))
            score -= outcome.option.points
        return moves

    def _good_turn(self, at: Position, need: int, read: int) -> tuple[int, int | None, int]:
        """Find a turn that keeps the score sure: a story, any clue, and the clues then read."""
        for story in self._order:
            if at.face_down >> story & 1:
                clues = self._readable(at, at.face_down ^ 1 << story)
                spare = read & self._sets.at_most(at.allowance - 1)
                for clue in (None, *clues):
                    after = read if clue is None else self._sets.after_adding(spare, [clue])
                    if after and self._visit(at, story, need, after):
                        return story, clue, after
        raise AssertionError("the position was shown to be good enough")

    def _still_matters(self, face_down: int) -> int:
        if face_down not in self._matters:
            self._outlook.steps.spend(3)
            matters = 0
            for story, facts in enumerate(self._outlook.matters):
                matters |= facts if face_down >> story & 1 else 0
            self._matters[face_down] = matters
        return self._matters[face_down]

    def _readable(self, at: Position, face_down: int) -> list[int]:
        """Return the clues of face-up stories that could still tell players something."""
        missing, facts = self._still_matters(at.face_down) & ~at.revealed, self._outlook.clue_facts
        return [c for c in self._sets.shift if not face_down >> c & 1 and facts[c] & missing]

    def _enough(self, at: Position, need: int, asked: int) -> int:
        """Keep those `asked` sets of read clues with which `need` more points are sure."""
        if not at.time_cards or not at.face_down:
            return asked if self._final_bonuses(at) >= need else 0
        answers = self._answers.setdefault(at, {})
        self._outlook.steps.spend((2 + len(answers)) * self._weight)
        good = bad = 0
        for other, (enough, not_enough) in answers.items():
            good |= enough if other >= need else 0
            bad |= not_enough if other <= need else 0
        if undecided := asked ^ asked & (good | bad):
            good |= self._explore(at, need, self._with_hope(at, need, undecided))
            answers[need] = good, bad | undecided ^ undecided & good
        return asked & good

    def _final_bonuses(self, at: Position) -> int:
        model, spoilt = self._outlook.model, at.spoilt
        if not model.bonus_points:
            return 0
        self._outlook.steps.spend(3 + len(model.bonus_points) // 2)
        for story in bits(at.face_down):
            spoilt |= model.stories[story].required_by
        return model.bonus_total((model.gains | model.losses) & ~spoilt)

    def _with_hope(self, at: Position, need: int, asked: int) -> int:
        """Keep the sets of clues that leave enough magnifiers for `need` in the easier game."""
        for spent in range(min(at.allowance, len(self._sets.shift)), -1, -1):
            if self._allows(at.face_down, at.time_cards, at.allowance - spent, at.spoilt, need):
                return asked & self._sets.at_most(spent)
        return 0

    def _explore(self, at: Position, need: int, asked: int) -> int:
        if not asked:
            return 0
        sets = self._sets
        good = reachable = spare = 0
        clues = self._readable(at, at.face_down)
        for story in self._order:
            if not at.face_down >> story & 1:
                continue
            if not reachable:
                self._outlook.steps.spend((3 + 2 * len(clues)) * self._weight)
                spare = asked & sets.at_most(at.allowance - 1)
                reachable = asked | sets.after_adding(spare, clues)
            own = [story] if story in sets.shift else []
            if found := self._visit(at, story, need, reachable | sets.after_adding(spare, own)):
                good |= found | sets.before_adding(found, clues + own)
                asked ^= asked & good
                if not asked:
                    break
                reachable = 0
        for story in bits(at.face_down) if self._late else ():
            if waiting := asked ^ asked & good:
                good |= self._visit(at, story, need, waiting, may_read=True)
        return good

    def _visit(
        self, at: Position, story: int, need: int, asked: int, may_read: bool = False
    ) -> int:
        """Keep the sets of clues with which `need` is sure from this story's decision on."""
        outlook = self._outlook
        outcomes, needs = outlook.outcomes[story], outlook.stories[story].needs
        outlook.steps.spend((3 + 2 * len(outcomes)) * self._weight)
        known = self._knowledge(story, at.revealed | outlook.story_facts[story])
        prepared = asked if needs is None else asked & known[needs]
        guessing = asked ^ prepared
        for outcome in outcomes:
            ruled_out = 0 if outcome.ruled_out_by is None else known[outcome.ruled_out_by]
            if exposed := guessing ^ guessing & ruled_out:
                guessing ^= exposed ^ self._then(at, story, outcome, need, exposed, may_read)
        hoping = prepared
        for outcome in reversed(outcomes):
            if hoping:
                hoping ^= self._then(at, story, outcome, need, hoping, may_read)
        return guessing | prepared ^ hoping

    def _then(
        self,
        at: Position,
        story: int,
        outcome: Outcome,
        need: int,
        asked: int,
        may_read: bool = False,
    ) -> int:
        """Keep the sets of clues with which `need` is sure after this outcome of the story."""
        option = outcome.option
        need -= option.points
        rest, time = at.face_down ^ 1 << story, max(0, at.time_cards - 1 + option.time_cards)
        most = max(0, at.allowance + option.magnifiers)
        if not self._allows(rest, time, most, at.spoilt | option.spoils, need):
            return 0
        after = self._after(at, story, outcome)
        good = 0
        # The stock cannot fall below 0, so whoever has read more than the allowance keeps more.
        for allowance in range(most, max(most, at.allowance) + 1):
            if part := asked & self._sets.at_most(allowance):
                onward = Position(*after[:-1], allowance)
                good |= self._enough(onward, need, part)
                if may_read:
                    clues = self._readable(onward, rest)
                    read = self._sets.after_adding(part & self._sets.at_most(allowance - 1), clues)
                    good |= part & self._sets.before_adding(self._enough(onward, need, read), clues)
                asked ^= part
            if not asked:
                break
        return good

    def _after(self, at: Position, story: int, outcome: Outcome) -> Position:
        option, rest = outcome.option, at.face_down ^ 1 << story
        revealed = at.revealed | self._outlook.story_facts[story] | outcome.reveals
        return Position(
            rest,
            revealed & self._still_matters(rest),
            at.spoilt | option.spoils,
            max(0, at.time_cards - 1 + option.time_cards),
            at.allowance + option.magnifiers,
        )

    def _knowledge(self, story: int, revealed: int) -> dict[int, int]:
        """Map each of the story's conditions to the sets of clues with which it holds."""
        outlook = self._outlook
        key = story, revealed & outlook.matters[story]
        if key not in self._known:
            upstream = outlook.upstreams[story]
            outlook.steps.spend((3 + len(upstream.nodes)) * self._weight)
            known = {
                node: self._sets.every if revealed >> node & 1 else 0 for node in upstream.nodes
            }
            for clue, having in self._sets.having.items():
                for node in outlook.stories[clue].clue or ():
                    if node in known:
                        known[node] |= having
            upstream.close(known, outlook.steps, self._weight)
            self._known[key] = {node: known[node] for node in outlook.stories[story].conditions}
        return self._known[key]
