"""What an id that `facts` does not list was meant to be. Only a lone reading gets a fix."""

import re
from typing import NamedTuple

from undo_author.facts.uses import FactUses
from undo_author.format.scalars import folded
from undo_author.format.unknown_keys import NO_NEGATION
from undo_author.model.case import Draft
from undo_author.support.nearest import Names
from undo_author.support.words import listed, quoted

_DENIAL = re.compile(r"(?:(?:not?|non|never|without|nicht|keine?|ohne)[-_ ]+|[-~¬!] *)(.+)")
_JOINER = re.compile(r"(\s*[,;&+/|]+\s*|\s+(?:and|or|und|oder)\s+|\s+-\s+)")
_ANY = re.compile(r"[/|]|or|oder")
# What sets two facts apart rather than two spellings: `door-unlocked`, `witness-2`.
_TELLING = re.compile(r"(?<![^\W_])(?:un|in|im|no|a(?=[-_ ]))[-_ ]?|[0-9]+")
_IF_NEW = "If it is a new fact, add it to `facts`."


class Guess(NamedTuple):
    help: str
    meant: tuple[str, ...] = ()  # The declared facts that it probably stands for.
    respell: str | None = None  # `uses` or `declaration`, where that is the one reading.


class UnknownIds:
    def __init__(self, draft: Draft, uses: FactUses) -> None:
        self._draft, self._uses = draft, uses
        self._declared = {folded(fact): fact for fact in draft.fact_by_id}
        self._names = Names(draft.fact_by_id)
        self._unused = [fact for fact in draft.fact_by_id if fact not in uses.mentions]

    def guess(self, typed: str) -> Guess:
        if several := self._several(typed):
            return several
        denied = _DENIAL.fullmatch(folded(typed))
        if denied and denied[1] in self._declared:
            help = f"{NO_NEGATION} If the opposite is a fact of its own, add it to `facts`."
            if typed[0] == "-":  # A list's dash that lacks its space, or a minus.
                help = f"If players need to know it, remove the `-`. {NO_NEGATION}"
            return Guess(help, (self._declared[denied[1]],))
        slips = [fact for fact in self._names.slips(typed) if not self._is_its_owner(typed, fact)]
        if len(slips) == 1:
            return self._slip(typed, slips[0])
        if slips:
            return Guess(f"Did you mean {listed(map(quoted, slips), 'or')}? {_IF_NEW}", (*slips,))
        if len(self._unused) == len(self._uses.unknown) == 1 and self._is_whole(typed):
            (renamed,) = self._unused
            return Guess(
                f"If it is now called {quoted(renamed)}, use that id. {_IF_NEW}", (renamed,)
            )
        close = self._names.nearest(typed)
        if close and not self._is_its_owner(typed, close):
            return Guess(f"Did you mean {quoted(close)}? {_IF_NEW}", (close,))
        return Guess(f"Add it to `facts`: `{typed[:60]}: What players know.`")

    def _several(self, typed: str) -> Guess | None:
        pieces = _JOINER.split(typed)
        parts = pieces[::2] if len(pieces) > 1 else typed.split()
        known = tuple(self._declared[folded(p)] for p in parts if folded(p) in self._declared)
        if len(known) < (1 if len(pieces) > 1 else max(2, len(parts))):
            return None
        items = f"[{', '.join(filter(None, parts))[:200]}]"
        if any(_ANY.search(joiner) for joiner in pieces[1::2]):
            return Guess(f"For any one of several facts, write {{any: {items}}}.", known)
        return Guess(f"Write several facts in brackets, with commas: {items}.", known)

    def _slip(self, typed: str, fact: str) -> Guess:
        differs = _TELLING.sub("", folded(typed)) == _TELLING.sub("", folded(fact))
        is_unused = fact in self._unused
        if not differs and is_unused and len(self._uses.mentions[typed]) > 1:
            help = f"`facts` has {quoted(fact)}, which nothing uses. Correct that one, or these."
            return Guess(help, (fact,), "declaration")
        is_sure = not differs and (is_unused or not self._is_whole(typed))
        help = f"Did you mean {quoted(fact)}? {_IF_NEW}"
        return Guess(help, (fact,), "uses" if is_sure else None)

    def _is_whole(self, typed: str) -> bool:
        """Whether an id is both revealed and used, so that only its declaration is missing."""
        revealing = len(self._uses.named_under(typed, "reveals"))
        return 0 < revealing < len(self._uses.mentions[typed])

    def _is_its_owner(self, typed: str, fact: str) -> bool:
        """Whether a guess is the very fact that names the id, which cannot be what was meant."""
        return any(use.item == self._draft.fact_path(fact) for use in self._uses.mentions[typed])
