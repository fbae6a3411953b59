"""What `diff` says, at the terminal and in Markdown."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from undo_author.analysis.diff import CardChange, KeyChange
from undo_author.document.compare import Comparison
from undo_author.model.finding import Finding
from undo_author.output import markdown
from undo_author.output.moves import move_rows
from undo_author.output.terminal import Line
from undo_author.output.text.layout import heading, paragraph, table
from undo_author.support.words import listed, shortened

_SAME = "No difference in cards, findings or figures."
_HEAD = ["", "old", "new", "change"]
_MARKS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}
_PROSE = {"text", "title", "when", "where", "notes", "special_rule"}
_CONTEXT = 20  # Characters of a long text that are shown before its first difference.
_SHORT = 40


def diff_lines(comparison: Comparison) -> Iterator[Line]:
    yield from paragraph(f"From {comparison.old} to {comparison.new}", "bold")
    if comparison.is_same:
        yield from paragraph(_SAME, "green")
        return
    if comparison.cards:
        yield from heading("Cards")
    for change in comparison.cards:
        mark, colour = _MARKS[change.change]
        for first, *rest in _card_entries(change):
            yield from paragraph(first, lead=f"  {mark} ", lead_style=colour)
            yield from (line for text in rest for line in paragraph(text, lead="      "))
    for title, findings, colour in _finding_groups(comparison):
        yield from heading(title)
        for finding in findings:
            yield from paragraph(_finding_text(finding), colour, "  ")
    yield from heading("Figures")
    if comparison.figures:
        yield from table(_HEAD, move_rows(comparison.figures), "<>>>")
    for note in _notes(comparison):
        yield from paragraph(note, "yellow", "  ")


def diff_markdown(comparison: Comparison) -> str:
    blocks = [f"### {markdown.escaped(f'From {comparison.old} to {comparison.new}')}\n"]
    if comparison.is_same:
        return f"{blocks[0]}\n{_SAME}\n"
    if comparison.figures:
        blocks.append(
            markdown.table(["Figure", "Old", "New", "Change"], move_rows(comparison.figures))
        )
    blocks += [f"{markdown.escaped(note)}\n" for note in _notes(comparison)]
    lists = {
        title: [[_finding_text(f)] for f in found]
        for title, found, _ in _finding_groups(comparison)
    }
    lists["Cards"] = [entry for change in comparison.cards for entry in _card_entries(change)]
    for title, entries in lists.items():
        if entries:
            items = ("- " + "\n  - ".join(map(markdown.escaped, entry)) + "\n" for entry in entries)
            blocks += [f"#### {title}\n", "".join(items)]
    return "\n".join(blocks)


def _finding_groups(comparison: Comparison) -> list[tuple[str, list[Finding], str]]:
    groups = [
        ("Findings gained", comparison.gained, "red"),
        ("Findings lost", comparison.lost, "green"),
    ]
    return [group for group in groups if group[1]]


def _finding_text(finding: Finding) -> str:
    return f"{finding.severity} {finding.rule}, line {finding.line}: {finding.message}"


def _notes(comparison: Comparison) -> Iterator[str]:
    for side, values in (
        ("old", [move.old for move in comparison.figures]),
        ("new", [move.new for move in comparison.figures]),
    ):
        if all(value is None for value in values):
            yield f"The {side} version has no figures; `undo-author check` says why."
    if comparison.uncounted:
        yield f"Not counted: the special rule of {listed(comparison.uncounted)}."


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
