"""A case's values in the layout and order of its file, open to change.

Change `fields` at will; `rewriting.rewrite` then finds the edits that make the text say so.
"""

from collections.abc import Iterator
from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, MapOf, Record
from undo_author.format.nodes import Mapping
from undo_author.format.records import Fields, RecordReader
from undo_author.format.source import Place, Source
from undo_author.model.cards import FateId
from undo_author.model.case import KeyPath

NUMBER_KEYS = {"stories": "number", "clues": "number", "fates": "card"}


class Written(dict[str, Any]):
    """The fields of something that stands in the file."""

    def __init__(self, fields: Fields, place: Place) -> None:
        super().__init__(fields)
        self.place = place
        self.cleared: set[str] = set()  # Keys that go even if their values could not be read.


class EditableCase:
    def __init__(self, source: Source) -> None:
        assert source.root is not None
        self.source = source
        self.root, reader = Place(None, source.root.value), RecordReader(source.lines)
        self.before: Fields = reader.record(keys.CASE, self.root.value, self.root) or {}
        self.names = reader.names
        self.fields: Written = _opened(keys.CASE, self.before, self.root)
        self._by_node = {
            fields.place.value: fields
            for _, fields in reversed(list(self.records()))
            if isinstance(fields, Written)
        }

    def records(self) -> Iterator[tuple[Record, Fields]]:
        """Every card, option, bonus and so on, each before what is inside it."""
        return _records(keys.CASE, self.fields)

    def at(self, path: KeyPath) -> Fields:
        """The card or other record at a key path of the Draft."""
        place = self.source.place(path)
        assert place is not None, path
        return self._by_node[place.value]

    def is_read_from(self, source: Source) -> bool:
        """Whether another text says just what `fields` does."""
        return source.root is not None and _bare(EditableCase(source).before) == _bare(self.fields)

    def add_card(self, pile: str, card: Fields, sparingly: bool = False) -> None:
        """Add a story, clue or fate that has its number, in the layout and order of the file.

        `sparingly` nests it only where most others are nested and no option has to be spelt out.
        """
        key, inside, owners = NUMBER_KEYS[pile], pile[:-1], dict(self._owners(pile))
        lead = sum(inside in owner for owner in owners.values()) - len(self.fields.get(pile, ()))
        owner = owners.get(card.get(key))
        if sparingly and not (lead and isinstance(owner, Written) and _is_own_mapping(owner)):
            owner = None
        if owner is not None and inside not in owner and lead >= 0:
            owner[inside] = type(card)({name: card[name] for name in card if name != key})
            return
        cards = self.fields.setdefault(pile, [])
        earlier = [(c[key], i) for i, c in enumerate(cards) if key in c and c[key] <= card[key]]
        cards.insert(max(earlier)[1] + 1 if earlier else 0, card)

    def numbered(self, pile: str) -> list[tuple[Any, Fields]]:
        """The stories, clues or fates with their numbers, wherever they are written."""
        inner = [(name, o[pile[:-1]]) for name, o in self._owners(pile) if pile[:-1] in o]
        return inner + [(card.get(NUMBER_KEYS[pile]), card) for card in self.fields.get(pile, ())]

    def owner_names(self) -> set[object]:
        """The numbers of the stories and the names of their options."""
        return {name for pile in ("clues", "fates") for name, _ in self._owners(pile)} - {None}

    def _owners(self, pile: str) -> Iterator[tuple[object, Fields]]:
        for story in self.fields.get("stories", ()):
            if pile == "clues":
                yield story.get("number"), story
            elif pile == "fates":
                for label, option in story.get("options", {}).items():
                    yield FateId(story.get("number"), label), option

    def discard(self, unwanted: Fields) -> None:
        """Take a record out of whatever holds it."""
        for _, fields in list(self.records()):
            for holder in (fields, *fields.values()):
                if isinstance(holder, dict):
                    for name in [name for name, value in holder.items() if value is unwanted]:
                        del holder[name]
                elif isinstance(holder, list):
                    holder[:] = [value for value in holder if value is not unwanted]


def _is_own_mapping(fields: Written) -> bool:
    return isinstance(fields.place.value, Mapping) and not fields.place.value.alias


def _opened(kind: Kind, value: Any, place: Place) -> Any:
    if isinstance(kind, Record):
        inner = {k: _opened(kind.keys[k].kind, v, place.children[k]) for k, v in value.items()}
        return Written(inner, place)
    if isinstance(kind, ListOf) and isinstance(kind.item, Record):
        return [_opened(kind.item, item, place.children[i]) for i, item in enumerate(value)]
    if isinstance(kind, MapOf):
        named = enumerate(value.items())
        return {name: _opened(kind.value, item, place.children[i]) for i, (name, item) in named}
    return value


def _records(kind: Kind, value: Any) -> Iterator[tuple[Record, Fields]]:
    if isinstance(kind, Record):
        yield kind, value
        for name, inner in value.items():
            yield from _records(kind.keys[name].kind, inner)
    elif isinstance(kind, ListOf) and isinstance(kind.item, Record):
        for item in value:
            yield from _records(kind.item, item)
    elif isinstance(kind, MapOf):
        for item in value.values():
            yield from _records(kind.value, item)


def _bare(value: Any) -> Any:
    """Returns the value without its empty lists and mappings, which count as absent."""
    if isinstance(value, dict):
        return {k: bare for k, v in value.items() if (bare := _bare(v)) not in ([], {})}
    return [_bare(item) for item in value] if isinstance(value, list | tuple) else value
