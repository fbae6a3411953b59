"""What `diff` says."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from undo_author.analysis.diff import CardChange, KeyChange
from undo_author.document.compare import Comparison
from undo_author.model.finding import Finding
from undo_author.support.words import shortened
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Tone
from undo_author.views.changes import changes_table
from undo_author.views.verdict import uncounted
from undo_author.words.catalogue import ENGLISH

_MARKS: dict[str, tuple[Tone, str]] = {
    "added": ("good", "+"),
    "removed": ("bad", "-"),
    "changed": ("", "~"),
}
_PROSE = {"text", "title", "when", "where", "notes", "special_rule"}
_CONTEXT = 20  # Characters of a long text that are shown before its first difference.
_SHORT = 40


def diff_blocks(comparison: Comparison, figures_first: bool = False) -> Iterator[TextBlock]:
    """The figures stand where the eye falls: last at a terminal, and first on a page."""
    yield Heading(f"From {comparison.old} to {comparison.new}", level=0)
    if comparison.is_same:
        yield Paragraph("No difference in cards, findings or figures.", tone="good")
        return
    lists = {
        "Cards": [
            Item(first, "", tuple(rest), *_MARKS[change.change])
            for change in comparison.cards
            for first, *rest in _card_entries(change)
        ],
        "Findings gained": [_finding(finding, "bad") for finding in comparison.gained],
        "Findings lost": [_finding(finding, "good") for finding in comparison.lost],
    }
    sections: list[list[TextBlock]] = [
        [Heading(h), Items(items)] for h, items in lists.items() if items
    ]
    sections.append(list(_figures(comparison)))
    for section in reversed(sections) if figures_first else sections:
        yield from section


def _finding(found: Finding, tone: Tone) -> Item:
    return Item(f"{found.severity} {found.rule}, line {found.line}: {found.message}", tone=tone)


def _figures(comparison: Comparison) -> Iterator[TextBlock]:
    yield Heading("Figures")
    if comparison.figures:
        yield changes_table(comparison.figures, "Old", "New")
    for side in ("old", "new"):
        if all(getattr(move, side) is None for move in comparison.figures):
            note = f"The {side} version has no figures; `undo-author check` says why."
            yield Paragraph(note, tone="doubt")
    if caveat := uncounted(comparison.uncounted, ENGLISH):
        yield Paragraph(caveat, tone="doubt")


def _card_entries(change: CardChange) -> Iterator[list[str]]:
    """Each a line, and perhaps some lines that stand under it."""
    if change.change == "changed":
        yield from (_key_entry(f"{change.card}, {key.key}", key) for key in change.keys)
        return
    shown = [key for key in change.keys if key.key in ("points", "text")]
    values = ", ".join(_value(key, key.new or key.old or "") for key in shown)
    yield [f"{change.card} {change.change}" + (f": {values}" if values else "")]


def _key_entry(name: str, change: KeyChange) -> list[str]:
    old, new = change.old, change.new
    if old is None or new is None:
        verb = "added" if old is None else "removed"
        return [f"{name} {verb}: {_value(change, new or old or '')}"]
    if change.key in _PROSE:
        same = sum(1 for _ in takewhile(bool, map(eq, old, new)))
        if start := old.rfind(" ", 0, max(0, same - _CONTEXT)) + 1:
            old, new = f"...{old[start:]}", f"...{new[start:]}"
    old, new = _value(change, old), _value(change, new)
    if len(old) + len(new) < _SHORT:
        return [f"{name}: was {old}, now {new}"]
    return [name, f"was: {old}", f"now: {new}"]


def _value(change: KeyChange, text: str) -> str:
    return f'"{shortened(text, 80)}"' if change.key in _PROSE else shortened(text, 400)
