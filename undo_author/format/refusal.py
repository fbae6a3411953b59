"""A problem of reading, and the kind that ends it."""

from typing import NamedTuple

from undo_author.model.finding import Fix, Problem, Span


class Fault(NamedTuple):
    rule: str
    problem: Problem


def fault(
    rule: str,
    span: Span,
    message: str,
    help: str,
    fix: Fix | None = None,
    related: tuple[tuple[str, Span], ...] = (),
    about: str = "",
) -> Fault:
    return Fault(rule, Problem((), message, help, related, fix, span, about))


class Refusal(Exception):
    """The file cannot be read as a case at all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__()
        self.faults = faults


def over_limit(span: Span, message: str, help: str) -> Refusal:
    return Refusal(fault("limit-exceeded", span, message, help))


def syntax_fault(
    span: Span, message: str, help: str, others: list[Span] | None = None, fix: Fix | None = None
) -> Fault:
    related = tuple(("and here", other) for other in (others or [])[:20])
    return fault("yaml-syntax", span, message, help, fix, related)
