"""What `edit` says of its work."""

from collections.abc import Iterator

from undo_author.edit.restructure import Restructured
from undo_author.output.terminal import Line, one_line
from undo_author.output.text import heading, paragraph


def restructured_lines(done: Restructured) -> Iterator[Line]:
    yield from paragraph(done.summary, "bold")
    following = 0
    for line, text in done.taken_out:
        # A piece of a line does not go on from the whole lines above it.
        if line > following or not text.lstrip().startswith(("-", "#")):
            yield from heading(f"Taken out at line {line}")
        # Never wrapped, so that it can be pasted back.
        yield from ([(one_line(row), "dim")] for row in text.split("\n"))
        following = line + text.count("\n") + 2
    if done.consequences:
        yield from heading("What follows from it")
        for consequence in done.consequences:
            yield from paragraph(consequence, lead="  - ", lead_style="dim")
    if done.outdated:
        yield from heading("Prose to change by hand")
        for place in done.outdated:
            yield [
                (one_line(f"  {done.document.path}:{place.line}: "), "dim"),
                (one_line(place.advice), ""),
            ]
