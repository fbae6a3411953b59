"""From text to YAML nodes, or to every syntax error that can be told apart."""

import warnings

from undo_author.model.finding import Span
from undo_author.reading.compose import NotYaml, compose
from undo_author.reading.layout_faults import layout_fault, stray_characters, tab_fault
from undo_author.reading.lines import Lines
from undo_author.reading.nodes import Node
from undo_author.reading.prose_faults import prose_fault
from undo_author.reading.refusal import Fault, Refusal

# Each error costs a new parse. This many characters may be parsed in search of more errors.
_BUDGET = 6_000_000
_SLOW_PARSER_COST = 20


def parse(lines: Lines) -> list[Node]:
    """The root of each document. Raises Refusal where the text is not YAML."""
    if stray := stray_characters(lines):
        raise Refusal(stray)
    faults: list[Fault] = []
    text, spent, fast = lines.text, 0, True
    while spent < _BUDGET or not faults:
        spent += len(text) * (1 if fast else _SLOW_PARSER_COST)
        try:
            roots = _compose_quietly(text, fast)
        except NotYaml as failure:
            prose = prose_fault(lines, failure)
            if prose and not (faults and prose[0] == faults[-1]):
                faults.append(prose[0])
                text = _blanked(text, prose[1])
            elif fast:
                # Each parser refuses some YAML that the other reads.
                fast, first = False, failure
            else:
                furthest = max(first, failure, key=lambda stop: stop.offset)
                faults.append(tab_fault(lines, furthest) or layout_fault(lines, furthest))
                break
        else:
            if not faults:
                return roots
            break
    raise Refusal(*faults)


def _compose_quietly(text: str, fast: bool) -> list[Node]:
    with warnings.catch_warnings(action="ignore"):
        return compose(text, fast)


def _blanked(text: str, span: Span) -> str:
    """Harmless prose of the same shape in place of the faulty one, so that no position moves."""
    rows = text[span.start : span.end].split("\n")
    blank = "\n".join(("x" * len(row.lstrip(" "))).rjust(len(row)) for row in rows)
    return text[: span.start] + blank + text[span.end :]
