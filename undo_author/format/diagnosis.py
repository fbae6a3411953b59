"""After the C parser has stopped: read the text with the other one, or say what is wrong."""

from undo_author.format.compose import NotYaml, compose
from undo_author.format.excerpt import confirm
from undo_author.format.layout_faults import layout_fault, tab_fault
from undo_author.format.lines import Lines
from undo_author.format.nodes import Node
from undo_author.format.prose_faults import prose_fault
from undo_author.format.refusal import Fault, Refusal
from undo_author.model.finding import Span

# Each error costs a new parse. This many characters may be parsed in search of more errors.
_BUDGET = 4_000_000
_SLOW_PARSER_COST = 10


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
                confirm(text, failure)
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
