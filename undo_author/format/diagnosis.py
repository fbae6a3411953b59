"""After the C parser has stopped: read the text with the other one, or say what is wrong."""

import re

from undo_author.format.compose import NotYaml, compose
from undo_author.format.layout_faults import layout_fault, tab_fault
from undo_author.format.lines import Lines
from undo_author.format.nodes import Node
from undo_author.format.prose_faults import prose_fault
from undo_author.format.refusal import Fault, Refusal
from undo_author.model.finding import Span

# Each error costs a new parse. This many characters may be parsed in search of more errors.
_BUDGET = 4_000_000
_SLOW_PARSER_COST = 10
_TOP_KEY = re.compile(r"^\w+:(?: +#.*)?\n(?: *(?:#.*)?\n)*(?=( *)(-?))", re.MULTILINE)
_ITEMS_KEPT = 2  # The fault may begin in the item before the one in which it shows.


def parse_again(lines: Lines, failure: NotYaml) -> list[Node]:
    """Parses with the slower parser, or raises Refusal with every syntax error that it finds."""
    faults: list[Fault] = []
    text, spent, fast, first = lines.text, 0, True, failure
    while spent < _BUDGET or not faults:
        prose = prose_fault(lines, failure)
        if prose and prose[0] not in faults:
            faults.append(prose[0])
            text = _blanked(text, prose[1])
        elif fast:
            fast, first = False, failure  # Each parser refuses some YAML that the other reads.
        else:
            furthest = max(first, failure, key=lambda stop: stop.offset)
            faults.append(tab_fault(lines, furthest) or layout_fault(lines, furthest))
            break
        spent += len(text) * (1 if fast else _SLOW_PARSER_COST)
        try:
            if not fast and failure is first:
                _confirm(text, failure)
            roots = compose(text, fast)
        except NotYaml as next_failure:
            failure = next_failure
            continue
        if not faults:
            return roots
        break
    raise Refusal(*faults)


def _blanked(text: str, span: Span) -> str:
    """Replaces faulty prose by harmless text of the same shape, so that no position moves."""
    rows = text[span.start : span.end].split("\n")
    blank = "\n".join(("x" * len(row.lstrip(" "))).rjust(len(row)) for row in rows)
    return text[: span.start] + blank + text[span.end :]


def _confirm(text: str, failure: NotYaml) -> None:
    """Raises the slow parser's own failure, where an excerpt of the text is enough to meet it.

    In an editor the text is broken at every other keystroke, and that parser would take ten times
    as long as all the rest to read the cards above the error.
    """
    first = min(failure.offset, failure.began, failure.bracket or len(text))
    tops = [top for top in _TOP_KEY.finditer(text) if top.end() < first]
    if not tops:
        return
    top = tops[-1]
    item = re.compile(rf"^{top[1]}{'- ' if top[2] else '[A-Za-z]'}", re.MULTILINE)
    starts = [found.start() for found in item.finditer(text, top.end(), first)]
    start = [top.end(), *starts[: 1 - _ITEMS_KEPT]][-1]
    excerpt, skipped = top[0] + text[start:], start - len(top[0])
    quick = _failure(excerpt, skipped, fast=True)
    if quick and vars(quick) == vars(failure):
        slow = _failure(excerpt, skipped, fast=False)
        # It may stop at an alias only because the anchor was left out.
        if slow and slow.began >= start and slow.reason != "unknown alias":
            raise slow


def _failure(excerpt: str, skipped: int, fast: bool) -> NotYaml | None:
    try:
        compose(excerpt, fast)
    except NotYaml as failure:
        failure.offset += skipped
        failure.began += skipped
        failure.bracket = None if failure.bracket is None else failure.bracket + skipped
        return failure
    return None
