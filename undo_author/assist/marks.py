"""Findings at their places in the text of now, also while the searches are still to come."""

from typing import NamedTuple

from undo_author.assist.buffer import Buffer
from undo_author.assist.search import Caption, Searched
from undo_author.assist.shift import Shift
from undo_author.document.document import QUICK_RULES
from undo_author.format.lines import Lines
from undo_author.model.finding import Finding, Span


class Mark(NamedTuple):
    finding: Finding
    span: Span
    related: list[tuple[str, Span]]
    is_earlier: bool = False  # Found in an earlier text, so its fix no longer fits.


def marks_of(findings: list[Finding], lines: Lines) -> list[Mark]:
    span = lines.in_original
    return [Mark(f, span(f.span), [(r.message, span(r.span)) for r in f.related]) for f in findings]


def quick_marks(buffer: Buffer, earlier: Searched | None) -> list[Mark]:
    """What the last search found stays until the next one ends, so that it does not flicker."""
    marks = marks_of(buffer.document.findings_without_search, buffer.lines)
    slow = [f for f in earlier.findings if f.rule not in QUICK_RULES] if earlier else []
    if earlier and not buffer.is_broken:
        marks += earlier_marks(slow, earlier.text, buffer.text)
    return marks


def earlier_marks(findings: list[Finding], found_in: str, now: str) -> list[Mark]:
    if not findings:
        return []
    moved = Shift(found_in, now).forward
    return [
        Mark(finding, moved(span), [(text, moved(at)) for text, at in related], True)
        for finding, span, related, _ in marks_of(findings, Lines(found_in))
    ]


def captions_in(buffer: Buffer, searched: Searched) -> list[Caption]:
    if searched.text == buffer.text:
        return searched.captions
    moved = Shift(searched.text, buffer.text).forward
    captions, marked = [], set()
    for span, text, detail in searched.captions:
        if (now := moved(span)).start < now.end:  # Else what it stood above is deleted.
            lead = "Before this edit: " * (span not in marked)
            captions.append(Caption(now, lead + text, f"Before this edit: {detail}"))
            marked.add(span)
    return captions
