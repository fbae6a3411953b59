"""Facts that players cannot learn, each traced to the one mistake that is to blame."""

from functools import cached_property

from undo_author.facts.circles import circles
from undo_author.facts.conditions import facts_in
from undo_author.facts.deduction import Deduction
from undo_author.facts.uses import FactUses
from undo_author.model.case import Draft, KeyPath
from undo_author.rules.matching import Matching
from undo_author.rules.mismatch import Mismatch
from undo_author.rules.unknown_ids import Guess, UnknownIds
from undo_author.support.words import quoted


class LostFacts:
    def __init__(self, draft: Draft, uses: FactUses, matching: Matching) -> None:
        self._draft, self._uses = draft, uses
        self._matching = matching
        # While a card is gone, nobody can say which facts it revealed.
        self.gone_card = next(
            (m for m in matching.mismatches if m.hides_facts and matching.is_heard(m)), None
        )

    @cached_property
    def guesses(self) -> dict[str, Guess]:
        """Maps each unknown id to a guess at what was meant."""
        if not self._uses.unknown:
            return {}
        ids = UnknownIds(self._draft, self._uses)
        return {typed: ids.guess(typed) for typed in self._uses.unknown}

    @cached_property
    def _unexplained(self) -> list[str]:
        """The unlearnable facts that no stray card and no mistyped id accounts for."""
        uses = self._uses
        if not uses.unlearnable or uses.is_partly_unread or self.gone_card:
            return []
        meant = [
            fact
            for typed, guess in self.guesses.items()
            if uses.named_under(typed, "reveals")
            for fact in guess.meant
        ]
        on_cards = [
            fact
            for fact in uses.revealed
            if any(m.item not in self._kept_strays for m in uses.named_under(fact, "reveals"))
        ]
        hoped = uses.deduction.known([*on_cards, *uses.unknown, *meant])
        return [fact for fact in uses.unlearnable if fact not in hoped]

    @cached_property
    def _kept_strays(self) -> set[KeyPath]:
        """The stray cards whose finding is ignored, so that their facts stay out of reach."""
        strays = [*self._matching.of("stray-clue"), *self._matching.of("stray-fate")]
        return {stray.at for stray in strays if not self._matching.is_heard(stray)}

    @cached_property
    def causes(self) -> list[list[str]]:
        """Each fact that has no source at all, and each circle that nothing leads into."""
        facts = [self._draft.fact_by_id[fact] for fact in self._unexplained]
        causes = [[fact.id] for fact in facts if fact.follows_from is None]
        for circle in circles(facts):
            members = [self._draft.fact_by_id[fact] for fact in circle]
            outside = {p for fact in members for p in facts_in(fact.follows_from)} - set(circle)
            known = Deduction(members).known(outside)
            causes += circles(fact for fact in members if fact.id not in known)
        return causes

    def places(self, mismatch: Mismatch) -> tuple[tuple[str, KeyPath], ...]:
        """The facts that are out of reach because of this missing or stray card."""
        uses = self._uses
        if mismatch is self.gone_card:
            lost = [fact.id for fact in self._draft.facts if fact.follows_from is None]
            stuck = circles(self._draft.fact_by_id[fact] for fact in uses.unlearnable)
            lost += [fact for circle in stuck for fact in circle]
        else:
            cards = [path for path in (mismatch.at, *mismatch.others) if len(path) == 2]
            lost = [f for pile, i in cards for f in getattr(self._draft, str(pile))[i].reveals]
        return tuple(
            (f"no other card reveals {quoted(fact)}", self._draft.fact_path(fact))
            for fact in lost
            if fact not in uses.learnable and fact in self._draft.fact_by_id
        )
