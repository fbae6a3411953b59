"""A finding with its source line, and the place marked."""

from collections.abc import Iterator

from undo_author.model.finding import Finding, Severity
from undo_author.output.terminal import Line, columns, one_line, width_of
from undo_author.support.actions import how
from undo_author.support.words import counted

COLOURS = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.HINT: "bold cyan"}
_FRAME = "blue"
_NOTICES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_MOST_RELATED, _MOST_ERRORS = 8, 5


def concise_line(path: str, finding: Finding) -> Line:
    return [
        (f"{one_line(path)}:{finding.line}:{finding.column}: ", "bold"),
        (f"{finding.severity}[{finding.rule}]", COLOURS[finding.severity]),
        (f" {one_line(finding.message)}", ""),
    ]


def notice_line(level: str, text: str) -> Line:
    lead = [(level, _NOTICES[level]), (": ", "")] if level in _NOTICES else []
    return [*lead, (one_line(text), "")]


def error_lines(
    path: str, errors: list[Finding], lines: dict[int, str], prevent_answer: bool
) -> Iterator[Line]:
    """In full where they prevent an answer, and otherwise in a line each."""
    if prevent_answer:
        yield from (line for f in errors for line in finding_lines(path, f, lines[f.line]))
        these = "this error" if len(errors) == 1 else "these errors"
        yield [(f"Mend {these} in {one_line(path)} first.", "bold")]
    else:
        yield from (concise_line(path, error) for error in errors[:_MOST_ERRORS])
        count = counted(len(errors), "error")
        yield notice_line("warning", f"{path} has {count}; {how('see the errors')}")


def finding_lines(path: str, finding: Finding, source_line: str) -> Iterator[Line]:
    colour, number = COLOURS[finding.severity], str(finding.line)
    gutter, path = " " * len(number), one_line(path)
    yield [
        (f"{finding.severity}[{finding.rule}]", colour),
        (f": {one_line(finding.message)}", "bold"),
    ]
    yield [(f"{gutter}--> ", _FRAME), (f"{path}:{finding.line}:{finding.column}", "")]
    if source_line:
        before, marked, after = _excerpt(source_line, finding, columns() - len(number) - 3)
        carets = " " * width_of(before) + "^" * max(1, width_of(marked))
        yield [(f"{gutter} |", _FRAME)]
        yield [(f"{number} | ", _FRAME), (before + marked + after, "")]
        yield [(f"{gutter} | ", _FRAME), (carets, colour)]
    for other in finding.related[:_MOST_RELATED]:
        place = f"{path}:{other.line}:{other.column}"
        yield [(f"{gutter} = ", _FRAME), (f"{place}: {one_line(other.message)}", "")]
    if more := finding.related[_MOST_RELATED:]:
        yield [(f"{gutter} = ", _FRAME), (f"and {len(more):,} more", "")]
    advice, *mended = finding.help.split("\n")
    yield [("help", "bold cyan"), (f": {one_line(advice)}", "")]
    for line in mended:
        yield [(f"{gutter} | ", _FRAME), (one_line(line), "green")]
    yield []


def _excerpt(line: str, finding: Finding, room: int) -> tuple[str, str, str]:
    """Return the line before, under and after the mark, cut so that it fits and never wraps."""
    start = finding.column - 1
    end = finding.end_column - 1 if finding.end_line == finding.line else len(line)
    room = max(room, 24)
    whole = [one_line(line[max(0, start - room) : start]), one_line(line[start:end][: room + 1])]
    whole.append(one_line(line[end : end + room]))
    rest = width_of(whole[1] + whole[2])
    before = _cut(whole[0][::-1], max(room // 3, room - rest))[::-1]
    marked = _cut(whole[1], room - width_of(before) - (3 if whole[2] else 0))
    after = _cut(whole[2], room - width_of(before + marked)) if marked == whole[1] else ""
    return before, marked, after


def _cut(text: str, room: int) -> str:
    if width_of(text) <= room:
        return text
    kept = text[: max(0, room - 3)]
    while kept and width_of(kept) > room - 3:
        kept = kept[:-1]
    return kept + "..."
