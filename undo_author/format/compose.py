"""From a parser's events to nodes, counting depth and size as the events arrive."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from undo_author.format import stand_ins
from undo_author.format.nodes import Collection, Mapping, Node, Scalar, Sequence
from undo_author.format.refusal import over_limit
from undo_author.model import limits
from undo_author.model.finding import Span

try:
    from _ruamel_yaml import CParser
except ImportError:  # It is not installed where it would have to be compiled.
    CParser = None

_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)+")
_OWN_TAG = re.compile(
    r"tag:yaml.org,2002:(?:str|int|float|bool|null|seq|map|omap|pairs|set|merge|timestamp|binary)"
)
_SWALLOWED_KEY = re.compile(r"\n( *)(?:- +)?[^\s:]+:(?: |\n)")


class NotYaml(Exception):
    """The parser stopped at `offset`, while reading something that began at `began`."""

    def __init__(self, reason: str, offset: int, began: int | None = None) -> None:
        super().__init__()
        self.reason = reason
        self.offset = offset
        self.began = offset if began is None else began
        self.bracket: int | None = None  # Where the outermost bracket that is still open stands.


def compose(text: str, fast: bool) -> list[Node]:
    """Parses the text and returns each document's root. `fast` chooses the C parser."""
    if fast and CParser is None:
        from undo_author.format.common_yaml import common_root

        if root := common_root(text):
            return [root]
    try:
        return _compose(text, fast, stand_ins.LINE_BREAKS)
    except NotYaml as failure:
        in_brackets = failure.bracket is not None or "unexpected ':'" in failure.reason
        if not (fast and in_brackets and stand_ins.INNER_SIGNS.search(text)):
            raise
    return _compose(text, fast, stand_ins.INNER_SIGNS)


def _compose(text: str, fast: bool, misread: re.Pattern[str]) -> list[Node]:
    for_parser, swap_back = stand_ins.swapped_in(text, misread)
    composer = _Composer(text, swap_back)
    try:
        return composer.run(_events(for_parser, fast))
    except NotYaml as own:
        failure = own
    except YAMLError as error:
        failure = _from_parser(error)
    except (ValueError, OverflowError, AssertionError) as error:
        # What the Python parser raises for an impossible escape or an unknown %YAML version.
        failure = NotYaml(str(error), 0)
    failure.bracket = next((each.node.start for each in composer.open if each.node.flow), None)
    raise failure


def _events(text: str, fast: bool) -> Any:
    if not fast:
        return iter(YAML(pure=True).parse(text))
    if CParser is None:
        from undo_author.format.like_libyaml import parsed

        return parsed(text)
    return iter(CParser(text).get_event, None)


def _from_parser(error: YAMLError) -> NotYaml:
    mark, context = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    reason = f"{getattr(error, 'context', '') or ''}: {getattr(error, 'problem', '') or ''}"
    # For a block the context is where the whole block began, which says little.
    is_block = "block mapping" in reason or "block collection" in reason
    return NotYaml(
        reason, mark.index if mark else 0, context.index if context and not is_block else None
    )


@dataclass(slots=True)
class _Open:
    """A collection whose end has not come yet."""

    node: Collection
    anchor: str | None
    count_before: int
    repeated_before: int
    height: int = 1


class _Anchored(NamedTuple):
    """An anchored node, with the size and depth that it has once its aliases are written out."""

    node: Node
    values: int
    characters: int
    height: int


class _Composer:
    def __init__(self, text: str, swap_back: dict[int, str]) -> None:
        self.text = text
        self.swap_back = swap_back
        self.open: list[_Open] = []
        self.anchors: dict[str, _Anchored | None] = {}  # None until its end has come.
        self.count = 0
        self.repeated = 0  # The characters that aliases stand for.

    def run(self, stream: Iterator[Any]) -> list[Node]:
        roots: list[Node] = []
        siblings = roots
        for event in stream:
            kind = type(event)
            if kind is events.ScalarEvent:
                self.count += 1
                if event.style or event.anchor or event.ctag or self.swap_back:
                    siblings.append(self._scalar(event))
                else:  # Most of a file, so it is worth the shortcut.
                    start, end = event.start_mark.index, event.end_mark.index
                    siblings.append(Scalar(start, end, event.value, True))
            elif kind is events.MappingStartEvent or kind is events.SequenceStartEvent:
                node = self._begin(event, Mapping if kind is events.MappingStartEvent else Sequence)
                siblings.append(node)
                siblings = node.children
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                self._end(event)
                siblings = self.open[-1].node.children if self.open else roots
            elif kind is events.AliasEvent:
                siblings.append(self._alias(event))
            if self.count > limits.NODES:
                raise over_limit(
                    Span(event.start_mark.index, event.end_mark.index),
                    f"The file holds more than {limits.NODES:,} values, with aliases written out",
                    "A usual case has about 1,000. Look for aliases (`*name`) inside aliases.",
                )
        return roots

    def _scalar(self, event: Any) -> Scalar:
        start, end, value = event.start_mark.index, event.end_mark.index, event.value
        if event.anchor or event.ctag:
            start = self._after_properties(event, end) if value or event.style else end
        if event.style:
            if event.style in "|>":
                value = value.strip("\n")
                end = start + len(self.text[start:end].rstrip())
            else:
                self._refuse_swallowed_keys(start, end)
                value = _without_surrogates(value, start)
        if self.swap_back:
            value = value.translate(self.swap_back)
        node = Scalar(start, end, value, not event.style)
        if event.anchor or event.ctag:
            self._refuse_odd_tag(event)
            self.anchors[event.anchor] = _Anchored(node, 1, end - start, 0)
        if event.anchor and not event.ctag:
            at = event.start_mark.index
            node.unused_anchor = Span(at, at + 1 + len(event.anchor))
        return node

    def _begin(self, event: Any, kind: type[Collection]) -> Collection:
        start = event.start_mark.index
        if event.anchor or event.ctag:
            self._refuse_odd_tag(event)
            start = self._after_properties(event, event.end_mark.index)
            self.anchors[event.anchor] = None
        node = kind(start, start, bool(event.flow_style), [])
        self.open.append(_Open(node, event.anchor, self.count, self.repeated))
        self.count += 1
        self._reach(0, start, start + 1)
        return node

    def _end(self, event: Any) -> None:
        done = self.open.pop()
        node = done.node
        if node.flow:
            node.end = event.end_mark.index
        else:
            node.end = (node.children[-1].alias or node.children[-1]).end
        if done.anchor:
            characters = node.end - node.start + self.repeated - done.repeated_before
            values = self.count - done.count_before
            self.anchors[done.anchor] = _Anchored(node, values, characters, done.height)
        self._reach(done.height, node.start, node.end)

    def _alias(self, event: Any) -> Node:
        span = Span(event.start_mark.index, event.end_mark.index)
        if event.anchor not in self.anchors:
            raise NotYaml("unknown alias", span.start)
        anchored = self.anchors[event.anchor]
        if anchored is None:
            raise over_limit(
                span,
                "This alias stands inside the very thing that it repeats, so it never ends",
                "Remove the alias, or let it name something else.",
            )
        self.count += anchored.values
        self.repeated += anchored.characters
        if self.repeated > limits.REPEATED_CHARACTERS and self.count <= limits.NODES:
            raise over_limit(
                span,
                f"Aliases repeat more than {limits.REPEATED_CHARACTERS:,} characters of text",
                "Look for an alias (`*name`) of a long text that is used again and again.",
            )
        self._reach(anchored.height, *span)
        if isinstance(anchored.node, Scalar):
            anchored.node.unused_anchor = None
        repeat = copy(anchored.node)
        repeat.alias = span
        return repeat

    def _reach(self, height: int, start: int, end: int) -> None:
        """Note that something `height` levels high stands in the innermost open collection."""
        if len(self.open) + height > limits.DEPTH:
            raise over_limit(
                Span(start, end),
                f"Lists and mappings are nested more than {limits.DEPTH} deep here",
                "Look for brackets that are never closed, or split a condition into several facts.",
            )
        if self.open and height >= self.open[-1].height:
            self.open[-1].height = height + 1

    def _after_properties(self, event: Any, end: int) -> int:
        """Where a node's own text starts, past its `&anchor` or `!!tag`."""
        start: int = event.start_mark.index
        properties = _PROPERTIES.match(self.text, start, end)
        return properties.end() if properties else start

    def _refuse_odd_tag(self, event: Any) -> None:
        """Refuses a value such as `!Hola amigo`, whose first word YAML would take for a tag."""
        if event.ctag and not _OWN_TAG.fullmatch(str(event.ctag)):
            raise NotYaml("tag", event.start_mark.index)

    def _refuse_swallowed_keys(self, start: int, end: int) -> None:
        """Refuses an unclosed quote that runs on over later keys, which the parsers accept."""
        swallowed = _SWALLOWED_KEY.search(self.text, start, end + 1)
        block = next((o.node for o in reversed(self.open) if not o.node.flow), None)
        if swallowed and block:
            column = block.start - self.text.rfind("\n", 0, block.start) - 1
            if len(swallowed[1]) <= column:
                raise NotYaml("while scanning a quoted scalar", start)


def _without_surrogates(value: str, start: int) -> str:
    """Joins the two escapes with which JSON writes an emoji, and replaces a lone half."""
    try:
        return value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise NotYaml("invalid escape", start) from None
