"""What `diff` says."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from undo_author.analysis.diff import CardChange, CardMove, KeyChange
from undo_author.document.compare import Comparison, Unchecked
from undo_author.format.keys import RECORDS, TEXT_KEYS, Role
from undo_author.model.cards import FateId
from undo_author.model.finding import Finding
from undo_author.model.ref import Ref
from undo_author.support.actions import how
from undo_author.support.words import counted, numbered, quoted, renumbered, shortened
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Tone
from undo_author.views.changed_words import changed_words
from undo_author.views.changes import changes_table
from undo_author.views.verdict import uncounted
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import ENGLISH

_MARKS: dict[str, tuple[Tone, str]] = {
    "added": ("good", "+"),
    "removed": ("bad", "-"),
    "changed": ("", "~"),
}
_PLAY = {name for record in RECORDS for name in record.having(Role.PLAY)}
_SHORT = 40


def diff_blocks(comparison: Comparison, figures_first: bool = False) -> Iterator[TextBlock]:
    """The figures stand where the eye falls: last at a terminal, and first on a page."""
    yield Heading(f"From {comparison.old} to {comparison.new}", level=0)
    if comparison.is_same:
        yield Paragraph("No difference in cards, findings or figures.", tone="good")
        return
    changes = comparison.by_content
    sections = [
        list(card_blocks(comparison.moves, changes.cards)),
        _section("Reworded, with no evidence to check", list(map(_question, comparison.unchecked))),
        _section("Findings gained", [_finding(finding, "bad") for finding in changes.gained]),
        _section("Findings lost", [_finding(finding, "good") for finding in changes.lost]),
        list(figure_blocks(comparison)),
    ]
    for section in reversed(sections) if figures_first else sections:
        yield from section


def card_blocks(moves: list[CardMove], cards: list[CardChange]) -> Iterator[TextBlock]:
    yield from _section("Moves", [Item(said, bullet=">") for said in moves_in_words(moves)])
    entries = [
        (is_prose, Item(first, "", tuple(rest), *_MARKS[change.change]))
        for change in cards
        for is_prose, (first, *rest) in _card_entries(change)
    ]
    yield from _section("Changes to play", [item for is_prose, item in entries if not is_prose])
    yield from _section(
        "Changes to prose and looks", [item for is_prose, item in entries if is_prose]
    )


def _question(unchecked: Unchecked) -> Item:
    what = "this" if len(unchecked.facts) == 1 else "these"
    facts = (
        f"{quoted(name)}{text and ': '}{shortened(plain(text), 200)}"
        for name, text in unchecked.facts.items()
    )
    return Item(f"Does {unchecked.card} still tell {what}?", "", tuple(facts), "doubt", "?")


def _section(heading: str, items: list[Item]) -> list[TextBlock]:
    return [Heading(heading), Items(items)] if items else []


def moves_in_words(moves: Iterable[CardMove]) -> Iterator[str]:
    for kind, group in groupby(moves, lambda move: move.kind):
        own = list(group)
        pairs = [(old, new) for _, old, new in own if old and new]
        if kind == "fact":
            yield from (f"fact renamed: {quoted(a.name)} is now {quoted(b.name)}" for a, b in pairs)
        elif kind == "option":
            yield from _option_moves(pairs)
        else:
            yield from _number_moves(kind, own)


def _option_moves(pairs: list[tuple[Ref, Ref]]) -> Iterator[str]:
    """Says which options have a new label, and names each by its story's new number."""
    now = {FateId(b.number, a.label): FateId(b.number, b.label) for a, b in pairs}
    for old, new in now.items():
        if now.get(new) != old:
            yield f"option {old} is now {new}"
        elif old < new:
            yield f"{old} and {new} swapped"


def _number_moves(kind: str, moves: list[CardMove]) -> Iterator[str]:
    """Says which cards have a new number. A card that comes or goes at the end moves none."""
    now = {old.number: new.number for _, old, new in moves if old and new}
    come = [new.number for _, old, new in moves if new and not old]
    gone = [old.number for _, old, new in moves if old and not new]
    parts = [
        f"{numbered(kind, cards)} {verb}"
        for verb, cards in (("inserted", come), ("removed", gone))
        if cards
    ]
    if len(now) == 2 and all(now.get(new) == old for old, new in now.items()):
        yield "; ".join([*parts, f"{numbered(kind, sorted(now))} swapped"])
    elif now:
        # The card that was moved comes before those that made room.
        first, *others = sorted(renumbered(now), key=lambda said: "–" in said)
        noun = counted(1 + ("–" in first), kind).split()[1]
        yield "; ".join([*parts, first if parts else f"{noun} {first}", *others])


def _finding(found: Finding, tone: Tone) -> Item:
    return Item(f"{found.severity} {found.rule}, line {found.line}: {found.message}", tone=tone)


def figure_blocks(comparison: Comparison) -> Iterator[TextBlock]:
    yield Heading("Figures")
    if comparison.by_content.figures:
        table = changes_table(comparison.by_content.figures, "Old", "New", only_moved=True)
        yield table if table.rows else Paragraph("No figure has changed.")
    for side in ("old", "new"):
        if all(getattr(move, side) is None for move in comparison.by_content.figures):
            note = f"The {side} version has no figures; {how('check')} says why."
            yield Paragraph(note, tone="doubt")
    if caveat := uncounted(comparison.uncounted_now, ENGLISH):
        yield Paragraph(caveat, tone="doubt")


def changes_play(change: KeyChange) -> bool:
    return change.key.split(":")[0] in _PLAY


def _card_entries(change: CardChange) -> Iterator[tuple[bool, list[str]]]:
    """The lines that describe each change to a card, and whether it leaves the play as it is."""
    if change.change == "changed":
        for key in change.keys:
            yield not changes_play(key), _key_entry(f"{change.card}, {key.key}", key)
        return
    shown = [key for key in change.keys if key.key in ("points", "text")]
    values = ", ".join(_value(key, key.new or key.old or "") for key in shown)
    line = f"{change.card} {change.change}" + (f": {values}" if values else "")
    yield change.card.startswith(("solution", "instruction", "person")), [line]


def _key_entry(name: str, change: KeyChange) -> list[str]:
    old, new = change.old, change.new
    if old is None or new is None:
        verb = "added" if old is None else "removed"
        return [f"{name} {verb}: {_value(change, new or old or '')}"]
    if (
        change.key in TEXT_KEYS
        and len(old) + len(new) >= _SHORT
        and (words := changed_words(old, new))
    ):
        return [name, *words]
    old, new = _value(change, old), _value(change, new)
    if len(old) + len(new) < _SHORT:
        return [f"{name}: was {old}, now {new}"]
    return [name, f"was: {old}", f"now: {new}"]


def _value(change: KeyChange, text: str) -> str:
    return f'"{shortened(text, 80)}"' if change.key in TEXT_KEYS else shortened(text, 400)
