"""What a restructuring says of its work."""

from collections.abc import Iterator

from undo_author.edit.restructure import Restructured
from undo_author.views.blocks import Heading, Item, Items, TextBlock, Verbatim


def restructured_blocks(done: Restructured) -> Iterator[TextBlock]:
    yield Heading(done.summary, level=0)
    following = 0
    for line, text in done.taken_out:
        # A piece of a line does not go on from the whole lines above it.
        if line > following or not text.lstrip().startswith(("-", "#")):
            yield Heading(f"Taken out at line {line}")
        yield Verbatim(text, faint=True)
        following = line + text.count("\n") + 2
    if done.consequences:
        yield from (Heading("What follows from it"), Items(list(map(Item, done.consequences))))
    if done.outdated:
        yield Heading("Prose to change by hand")
        for place in done.outdated:
            yield Verbatim(f"  {done.document.path}:{place.line}: {place.advice}")
