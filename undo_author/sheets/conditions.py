"""A condition in a cell: `motive and (letter or diary)`, `at least 2 of (a, b, c)`."""

import re
from typing import NamedTuple

from undo_author.facts.conditions import in_words
from undo_author.format.scalars import folded
from undo_author.model import limits
from undo_author.model.cards import Condition, at_least
from undo_author.sheets.grid import BadCell
from undo_author.sheets.lists import JOINER, OR, QUOTED, name_text, without_quotes
from undo_author.support.words import quoted

_COUNTS = {"any": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = rf"[0-9]{{1,9}}|{'|'.join(_COUNTS)}|all"
# The second and third forms are the case file's own: `any: [a, b]`, `at_least: 2, of: [a, b, c]`.
_HOW_MANY = (
    rf"(?:(?:at[ _]least:?|mindestens|any)\s+)?(?:{_COUNT}),?\s+(?:of|von)(?::|(?=[\s(\[]))"
    r"|(?:any|all):"
)
_TOKEN = re.compile(
    rf"(?P<open>[(\[{{])|(?P<close>[)\]}}])|(?P<comma>[,;\n])|(?P<joiner>{JOINER})"
    rf"|(?P<count>{_HOW_MANY})|(?P<quoted>{QUOTED})"
    rf"|(?P<plain>(?=\S)(?:(?!{JOINER})[^()\[\]{{}},;\n])++)",
    re.IGNORECASE,
)
_HOW = "Write it like `motive and (letter or diary)`, with quotes around an id that has such signs."


class _Token(NamedTuple):
    kind: str
    text: str


def condition_text(condition: Condition) -> str:
    return in_words(condition, name_text)


def parse_condition(text: str) -> Condition:
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        tokens = [_Token(str(m.lastgroup), m[0].strip()) for m in _TOKEN.finditer(text)]
        self._left = [_Token("end", ""), *reversed(tokens)]

    def whole(self) -> Condition:
        condition = self._series(0)
        if self._left[-1].kind != "end":
            raise self._bad(f"has a `{self._left[-1].text}` that closes nothing. {_HOW}")
        return condition

    def _series(self, depth: int) -> Condition:
        parts, joiners = self._parts(depth)
        if "or" in joiners and len(joiners) > 1:
            other = "`and`" if "and" in joiners else "commas"
            raise self._bad(
                f"mixes `or` with {other}, so it can be read in two ways. "
                "Write `a or b or c`, or add brackets: `a and (b or c)`."
            )
        return at_least(1 if "or" in joiners else len(parts), parts)

    def _parts(self, depth: int) -> tuple[tuple[Condition, ...], set[str]]:
        """Parse up to a closing bracket or the end. Return the parts and the words joining them."""
        if depth > limits.DEPTH:
            raise self._bad(f"is nested more than {limits.DEPTH} deep. Split it into facts.")
        self._skip_commas()
        parts = [self._part(depth)]
        joiners: set[str] = set()
        while True:
            had_comma = self._skip_commas()
            if self._left[-1].kind in ("close", "end"):
                return tuple(dict.fromkeys(parts)), joiners
            if word := self._take("joiner"):
                joiners.add("or" if word.text.lower() in OR else "and")
                self._skip_commas()
            elif had_comma:
                joiners.add("comma")
            else:
                raise self._bad(f"lacks `and` or `or` before {quoted(self._left[-1].text)}. {_HOW}")
            parts.append(self._part(depth))

    def _part(self, depth: int) -> Condition:
        if token := self._take("plain"):
            return token.text
        if token := self._take("quoted"):
            return without_quotes(token.text)
        if token := self._take("count"):
            return self._some_of(token.text.lower(), depth + 1)
        if not self._take("open"):
            raise self._bad(f"lacks a fact next to a bracket, `and` or `or`. {_HOW}")
        condition = self._series(depth + 1)
        self._close()
        return condition

    def _some_of(self, words: str, depth: int) -> Condition:
        in_brackets = self._take("open")
        parts, joiners = self._parts(depth)
        if in_brackets:
            self._close()
        if "and" in joiners and (not in_brackets or "comma" not in joiners or "or" in joiners):
            raise self._bad("can be read in two ways. Write it like `at least 2 of (a, b, c)`.")
        asked = re.findall(_COUNT, words)[-1]
        different = len({folded(part) if isinstance(part, str) else part for part in parts})
        count = different if asked == "all" else _COUNTS.get(asked) or int(asked)
        if not 1 <= count <= different:
            raise self._bad(f"asks for {count} of {different}. Ask for 1 to {different} of them.")
        return at_least(count, parts)

    def _close(self) -> None:
        if not self._take("close"):
            raise self._bad(f"has a bracket that is never closed. {_HOW}")

    def _take(self, kind: str) -> _Token | None:
        return self._left.pop() if self._left[-1].kind == kind else None

    def _skip_commas(self) -> bool:
        before = len(self._left)
        while self._take("comma"):
            pass
        return len(self._left) < before

    def _bad(self, why: str) -> BadCell:
        return BadCell(f"{quoted(self._text)} {why}")
