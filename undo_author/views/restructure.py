"""What a restructuring says of its work."""

from collections.abc import Iterator

from undo_author.edit.prose import ProseChange
from undo_author.edit.restructure import Restructured
from undo_author.support.actions import how
from undo_author.support.words import counted
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Verbatim

_LEFT = "Prose to change by hand"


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


def prose_blocks(changes: list[ProseChange]) -> Iterator[TextBlock]:
    """Lists what was rewritten, and apart from that what was not."""
    made, left = ([c for c in changes if c.is_made == is_made] for is_made in (True, False))
    for heading, own in ((f"Rewritten in {counted(len(made), 'place')}", made), (_LEFT, left)):
        if own:
            yield Heading(heading)
            yield from (Verbatim(f"  {c.file}:{c.line}: {c.card} {in_words(c)}") for c in own)
    if left:
        yield Paragraph(about_the_rest(left), tone="doubt")


def in_words(change: ProseChange) -> str:
    """Returns what a place says, or should, as words that follow the card's name."""
    old, new = change.old, change.new
    if change.is_made:
        return f'said "{old}", and now says "{new}"'
    if new is None:
        why = "which a translator has to change" if change.is_certain else "but that card is gone"
        return f'still says "{old}", {why}'
    return f'still says "{old}", and {"should" if change.is_certain else "may have to"} say "{new}"'


def about_the_rest(left: list[ProseChange]) -> str:
    """Warns against leaving prose untrue over two edits."""
    could = any(change.is_certain and change.new for change in left)
    return (
        "These words were not changed. The advice takes them for right until this edit, so mend "
        f"them before the next. {how('rewrite prose') * could}"
    ).strip()
