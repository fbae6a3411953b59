"""Rewrites words in all the texts and comments of a case, or lists where that is still to do."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import apply_edits
from undo_author.format.keys import TEXT_KEYS
from undo_author.format.nodes import Scalar
from undo_author.format.source import Source
from undo_author.format.writing.in_place import comment_spans, edits_in, spans_of
from undo_author.format.writing.splicing import spliced
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Edit, Span
from undo_author.model.ref import name_of


class ProseText(NamedTuple):
    """A text in which words may have to change."""

    path: KeyPath  # A comment has the path of the card that it stands in, or none.
    text: str
    language: str
    source: str  # For a translation, the text that it translates. Otherwise `text` again.


class Rewording(NamedTuple):
    """Words of a passage that are no longer true."""

    edit: Edit  # Its span counts in the passage.
    old: str  # As a message quotes them, such as `story 5`.
    new: str | None  # None where the card is gone.
    is_certain: bool


ProseFinder = Callable[[ProseText], list[Rewording]]


class ProseChange(NamedTuple):
    """One place at which words were rewritten, or are still to be."""

    file: str
    line: int
    path: KeyPath  # Of the text, in the case as it is now.
    card: str  # Such as `story 4`.
    old: str
    new: str | None  # None where the card is gone, or a translator has to say.
    is_certain: bool
    is_made: bool


def reworded(
    document: Document, finder: ProseFinder, rewrite: bool
) -> tuple[Document, list[ProseChange]]:
    """Lists what `finder` finds and, with `rewrite`, changes what is certain. Raises EditFailed."""
    draft, lines = document.context.draft, document.source.lines
    edits, meant, changes = list[Edit](), dict[KeyPath, str](), list[tuple[int, ProseChange]]()
    for node, paths in _passages(document.source):
        found, *others = (finder(ProseText(p, node.text, draft.language, node.text)) for p in paths)
        if any(other != found for other in others):  # Aliases share it, and disagree about it.
            found = [each._replace(is_certain=False) for one in (found, *others) for each in one]
        spans = spans_of(lines, node) if found else {}
        for edit, old, new, is_certain in found:
            start, is_made = spans[edit.span.start].start, rewrite and is_certain
            place = document.path, lines.position(start)[0], paths[0], _name(draft, paths[0], node)
            changes.append((start, ProseChange(*place, old, new, is_certain, is_made)))
        if rewrite and (made := [each.edit for each in found if each.is_certain]):
            edits += edits_in(lines, node, made)
            if not isinstance(node, Comment):
                meant[paths[0]] = spliced(node.text, Span(0, len(node.text)), made)

    def is_meant(after: Document) -> bool:
        now = {path: node.text.split() for node, paths in _texts(after.source) for path in paths}
        return len(after.reading.faults) <= len(document.reading.faults) and all(
            now.get(path) == text.split() for path, text in meant.items() if "also" not in path
        )

    after = apply_edits(document, edits, is_meant) if edits else document
    return after, list(dict.fromkeys(change for _, change in sorted(changes, key=lambda c: c[0])))


def _name(draft: Draft, path: KeyPath, node: Scalar) -> str:
    if isinstance(node, Comment):
        return "a comment"
    return "the list of people" if path[0] == "people" else name_of(draft, path)


def _passages(source: Source) -> Iterator[tuple[Scalar, list[KeyPath]]]:
    yield from _texts(source)
    assert source.root is not None
    cards = [(path, place.value) for path, place in source.walk() if len(path) == 2]
    for start, end in comment_spans(source.lines, source.root.value):
        around = (path for path, node in cards if node.start <= start < node.end)
        yield Comment(start, end, source.lines.text[start:end], False), [next(around, ())]


class Comment(Scalar):
    """A comment, which is searched and changed like a text that needs no quotes."""


def _texts(source: Source) -> Iterator[tuple[Scalar, list[KeyPath]]]:
    """Yields each written text, quote and person's name, with all the paths that it serves."""
    nodes: dict[Span, Scalar] = {}
    paths: dict[Span, list[KeyPath]] = defaultdict(list)
    for path, place in source.walk():
        match path:
            case ("people", int()):
                node = place.key
            case ("people", _, "also", _) | (_, _, "reveals", _, int()):
                node = place.value
            case (str(key),) | (*_, int(), str(key)) if key in TEXT_KEYS - {"revision"}:
                node = place.value
            case _:
                continue
        if isinstance(node, Scalar):
            nodes[node.span] = node
            paths[node.span].append(path)
    yield from ((node, paths[span]) for span, node in nodes.items())
