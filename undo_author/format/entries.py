"""The entries of a mapping: merge keys followed, cut prose joined again, repeated keys found."""

import re
from collections.abc import Callable, Collection

from undo_author.format.keys import ALL_KEYS
from undo_author.format.lines import Lines
from undo_author.format.nodes import Mapping, Node, Scalar, Sequence
from undo_author.format.quoting import quoting, shown
from undo_author.format.refusal import Fault, fault
from undo_author.format.scalars import folded
from undo_author.model.finding import Span
from undo_author.support.words import quoted

_KEY_FIRST = re.compile(rf"(?:{'|'.join(sorted(ALL_KEYS))})(?:$|:|\s*[-+=0-9])", re.IGNORECASE)


class Entries:
    """A mapping's entries. `by_name` holds the first of each key, and `repeats` the later ones."""

    def __init__(
        self,
        lines: Lines,
        mapping: Mapping,
        is_prose: Callable[[str], bool],
        names: Collection[str],
    ) -> None:
        """`names` are keys even with no colon behind them, and never a piece of cut prose."""
        self._lines, self._names = lines, names
        self._is_prose = is_prose
        self.repeats: list[tuple[Scalar, Scalar]] = []  # The repeated key, and the first one.
        self.faults: list[Fault] = []
        self.is_partial = False  # Something in the mapping was no entry at all.
        self.by_name = self._gather(mapping)

    def _gather(self, mapping: Mapping) -> dict[str, tuple[Scalar, Node]]:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: list[Node] = []
        for key, value in self._rejoined(mapping) if mapping.flow else mapping.pairs:
            if not isinstance(key, Scalar):
                self._refuse(key, "has brackets where a key belongs", "Put the text in quotes.")
            elif key.plain and key.text == "<<":
                merged += value.children if isinstance(value, Sequence) else [value]
            elif (name := folded(key.text)) in own:
                self.repeats.append((key, own[name][0]))
            else:
                own[name] = key, value
        for other in merged:
            if isinstance(other, Mapping):
                own |= {name: pair for name, pair in self._gather(other).items() if name not in own}
            else:
                self._refuse(other, "has a `<<` with no keys to merge", "Write `<<: *name`.")
        return own

    def _refuse(self, node: Node, message: str, help: str) -> None:
        self.is_partial = True
        span = self._lines.first_line(node.alias or node.span)
        self.faults.append(fault("bad-value", span, message, help))

    def _rejoined(self, mapping: Mapping) -> list[tuple[Node, Node]]:
        """Returns the entries with prose joined again that a comma cut, as in `{text: Yes, he}`."""
        groups: list[list[tuple[Node, Node]]] = []
        for key, value in mapping.pairs:
            if groups and self._may_be_cut(*groups[-1][0]) and self._is_piece(key, value):
                groups[-1].append((key, value))
            else:
                groups.append([(key, value)])
        return [group[0] if len(group) == 1 else self._join(group) for group in groups]

    def _is_piece(self, key: Node, value: Node) -> bool:
        has_colon = self._lines.text[key.end : value.end].lstrip().startswith(":") or value.alias
        if not isinstance(key, Scalar):
            return not has_colon
        if folded(key.text) in self._names:
            return False
        if has_colon:
            is_phrase = " " in key.text and folded(key.text).replace(" ", "_") not in ALL_KEYS
            return is_phrase and not value.alias and not self._is_prose(folded(key.text))
        is_label = len(key.text) == 1 and self._is_prose(folded(key.text))
        return not is_label and not (":" in key.text and _KEY_FIRST.match(key.text))

    def _may_be_cut(self, key: Node, value: Node) -> bool:
        return (
            isinstance(key, Scalar)
            and isinstance(value, Scalar)
            and value.plain
            and value.end > value.start
            and not value.alias
            and self._is_prose(folded(key.text))
        )

    def _join(self, group: list[tuple[Node, Node]]) -> tuple[Node, Node]:
        text = self._lines.text
        (key, kept), (last_key, last_value) = group[0], group[-1]
        end = last_value.end if text[last_key.end : last_value.end].strip() else last_key.end
        span, lost = Span(kept.start, end), Span(group[1][0].start, end)
        whole = text[span.start : span.end]
        # `{text: He lives, saved}` may lack a value, not quotes.
        maybe_key = any(_KEY_FIRST.match(text, piece.start, piece.end) for piece, _ in group[1:])
        fix = quoting(self._lines, span, safe=not maybe_key and not re.search(r"\s#", whole))
        self.faults.append(
            fault(
                "cut-text",
                lost,
                f"has text that YAML cuts at a comma, losing {quoted(text[lost.start : end])}",
                shown(self._lines, fix),
                fix,
            )
        )
        return key, Scalar(span.start, end, " ".join(map(str.strip, whole.split("\n"))), False)
