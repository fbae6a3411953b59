"""Where and how a placeholder for a missing clue or fate goes into the text."""

from collections import Counter

from undo_author.format.nodes import Collection, Mapping, Node, Scalar, Sequence
from undo_author.format.quoting import as_value
from undo_author.format.source import Place, Source
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.finding import Edit, Effect, Fix, Span

Card = int | FateId  # A number stands for a clue.


class Placeholders:
    def __init__(self, draft: Draft, source: Source) -> None:
        self._draft, self._source, self._lines = draft, source, source.lines
        # How often each mapping is used. What goes into one that aliases repeat would be doubled.
        self._uses = Counter(
            p.value.start for path, p in source.walk() if path and isinstance(path[-1], int)
        )

    def fix(self, pile: str, cards: list[Card]) -> Fix | None:
        """One for all the cards that a pile lacks, in the file's own layout where that can be."""
        place = self._source.place((pile,))
        written = list(place.children.values()) if place else []
        is_nested = sum(card.key is not None for card in written) * 2 > len(written)
        nested = [edit for card in cards if (edit := self._inside_owner(card))]
        edits = nested if nested and is_nested else self._in_pile(pile, place, cards) or nested
        return Fix(tuple(edits), Effect.MORE_CARDS) if edits else None

    def _inside_owner(self, card: Card) -> Edit | None:
        if isinstance(card, int):
            owner, key, value = self._source.place(self._draft.story_path(card)), "clue", "TODO"
        else:
            labels = [option.label for option in self._draft.story_by_number[card.story].options]
            path = (*self._draft.story_path(card.story), "options", labels.index(card.label))
            owner, key, value = self._source.place(path), "fate", "{points: 0, text: TODO}"
        if owner is None or not isinstance(owner.value, Mapping):
            return None
        if self._uses[owner.value.start] > 1:
            return None
        if blank := owner.children.get(key):
            return self._in_place_of(blank.value, value)
        return self._after(owner.value, owner.value.children[-1], f"{key}: {value}")

    def _in_pile(self, pile: str, place: Place | None, cards: list[Card]) -> list[Edit]:
        items = [_written_out(card) for card in cards]
        if place is None or place.key is None:
            assert self._source.root is not None
            top = self._source.root.value
            assert isinstance(top, Mapping)
            return [self._after(top, top.children[-1], f"{pile}:{self._as_list(top, items)}")]
        node = place.value
        if isinstance(node, Scalar):
            return [self._in_place_of(node, f"[{', '.join(items)}]")]
        if not isinstance(node, Sequence) or node.alias:
            return []
        if not node.children:
            return [self._lines.edit(Span(node.start + 1, node.start + 1), ", ".join(items))]
        ids = [c.number for c in self._draft.clues] if pile == "clues" else self._fate_ids()
        listed = [(ids[int(i)], card.value) for i, card in place.children.items() if not card.key]
        return [self._among(node, listed, card) for card in cards]

    def _fate_ids(self) -> list[Card]:
        return [fate.id for fate in self._draft.fates]

    def _among(self, pile: Sequence, listed: list[tuple[Card, Node]], card: Card) -> Edit:
        """After the card that comes before it, or else first."""
        item = _written_out(card) if pile.flow else f"- {_written_out(card)}"
        earlier = [node for other, node in listed if other < card]  # type: ignore[operator]
        if earlier:
            return self._after(pile, earlier[-1], item)
        first_row = self._lines.row_span(self._lines.row_of(pile.start))
        start = pile.start + 1 if pile.flow else first_row.start
        return self._lines.edit(
            Span(start, start), item + (", " if pile.flow else self._new_line(pile))
        )

    def _after(self, parent: Collection, child: Node, text: str) -> Edit:
        end = (child.alias or child).end
        if parent.flow:
            return self._lines.edit(Span(end, end), f", {text}")
        end = self._lines.row_end(self._lines.row_of(end))
        return self._lines.edit(Span(end, end), self._new_line(parent) + text)

    def _new_line(self, parent: Collection) -> str:
        line, column = self._lines.position(parent.start)
        is_list = isinstance(parent, Sequence)
        return "\n" + " " * (self._lines.indent(line - 1) if is_list else column - 1)

    def _as_list(self, top: Mapping, items: list[str]) -> str:
        if top.flow:
            return f" [{', '.join(items)}]"
        return "".join(f"{self._new_line(top)}  - {item}" for item in items)

    def _in_place_of(self, blank: Node, text: str) -> Edit:
        return self._lines.edit(blank.span, text if blank.end > blank.start else f" {text}")


def _written_out(card: Card) -> str:
    if isinstance(card, int):
        return f"{{number: {card}, text: TODO}}"
    return f"{{card: {as_value(str(card))}, points: 0, text: TODO}}"
