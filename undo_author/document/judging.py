"""From a rule to its findings, in a case or in a translation of it."""

from collections.abc import Callable, Iterator

from undo_author.document.settings import Settings
from undo_author.format.lines import Lines
from undo_author.format.scalars import folded
from undo_author.model.case import KeyPath
from undo_author.model.finding import Finding, Problem, Related, Severity, Span
from undo_author.rules.context import Context
from undo_author.rules.rule import Rule


def problems_to_show(
    rule: Rule, severity: Severity, context: Context, settings: Settings, is_readable: bool
) -> Iterator[Problem]:
    """Yield a rule's problems, unless it is off or hidden or an `ignore` silences them."""
    # A file that cannot be read must not pass just because other rules were selected.
    if rule.name in (settings.off if is_readable else settings.ignore):
        return
    shown = settings.shows(severity)
    # A hidden hint still runs where it is ignored, to learn whether that `ignore` is in use.
    if shown or rule.name in context.ignores.names:
        for problem in rule.find(context):
            if not context.ignores.silence(rule.name, problem.at) and shown:
                yield problem
        context.judged.add(rule.name)


def located(
    rule: str, severity: Severity, problem: Problem, lines: Lines, locate: Callable[[KeyPath], Span]
) -> Finding:
    """The problem at its lines and columns. `locate` finds the text of a key path."""

    def span_of(where: KeyPath | Span) -> Span:
        return where if isinstance(where, Span) else locate(where)

    span = span_of(problem.span or problem.at)
    place, others = lines.extent(span), ((text, span_of(at)) for text, at in problem.related)
    related = dict.fromkeys(
        Related(text, *lines.extent(other), span=other)
        for text, other in others
        if lines.extent(other) != place
    )
    said = rule, severity, problem.message, problem.help
    hidden = problem.fix, folded(problem.about), problem.at, span
    return Finding(*said, *place, tuple(related), *hidden)
