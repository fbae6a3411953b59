"""A merge's conflicts for someone who sees forms: no ids, keys, brackets or markup."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Choice, Conflict, Difference
from undo_author.facts.conditions import in_words
from undo_author.facts.uses import FACT_KEYS
from undo_author.model.cards import AtLeast, Evidence
from undo_author.support.words import signed
from undo_author.workspace.bridge.differences import Passage, passages, sides
from undo_author.workspace.bridge.wording import Wording

_KEY = re.compile(r"(?:(?<=, )|(?<=\())[a-z_]+(?=[,)]|$)")


class DisputedValue(NamedTuple):
    label: str  # Empty where the conflict is this value alone.
    exported: list[Passage]  # Each is empty where that version lacks the value.
    case: list[Passage]
    sheets: list[Passage]


class ConflictView(NamedTuple):
    id: str
    about: str
    deeds: tuple[str, str] | None  # What the case and the sheets did to a whole card.
    differences: list[DisputedValue]
    may_keep_both: bool
    chosen: Choice | None


class ConflictWording:
    def __init__(self, *versions: Document) -> None:
        """A fact may be known to only one of the `versions` of the case."""
        self._wordings = [Wording(version) for version in versions]
        self._facts = {
            name: wording
            for version, wording in zip(versions, self._wordings, strict=True)
            for name in version.context.draft.fact_by_id
        }

    def of(self, conflict: Conflict) -> ConflictView:
        deeds = conflict.deeds
        return ConflictView(
            id=conflict.id,
            about=self._place(conflict.about),
            deeds=deeds and (self._place(deeds[0]), self._place(deeds[1])),
            differences=[*map(self._difference, conflict.differences)],
            may_keep_both=conflict.may_keep_both,
            chosen=conflict.chosen,
        )

    def _place(self, text: str) -> str:
        """Reword a name such as `option 2B, ruled_out_by` or `fact lamp-old (text)`."""
        text = _KEY.sub(lambda key: self._wordings[0].label(key[0]).lower(), text)
        return re.sub(r"(?<=\bfact )[^\s,]+", lambda name: self._fact(name[0]), text)

    def _fact(self, name: str) -> str:
        return self._facts[name].fact(name) if name in self._facts else name

    def _difference(self, row: Difference) -> DisputedValue:
        if row.is_text or not row.values:
            was = row.exported or ""
            ours, theirs = ("".join(text for text, _ in side) for side in (row.case, row.sheets))
        else:
            was, ours, theirs = (self._value(value, row.key) for value in row.values)
        label = self._place(row.label)
        return DisputedValue(label, passages(was, row.key), *sides(ours, theirs, row.key))

    def _value(self, value: object, key: str) -> str:
        match value:
            case None:
                return ""
            case bool():
                return "yes" if value else "no"
            case int() if key == "points":
                return signed(value)
            case Evidence(fact, quotes):
                return f"{self._fact(fact)}, in the words: {' … '.join(quotes)}"
            case AtLeast() | str() if key in FACT_KEYS:
                return re.sub(r"[^\s,()]+", lambda word: self._fact(word[0]), in_words(value))
            case Mapping():
                label = self._wordings[0].label
                return "; ".join(f"{label(k)}: {self._value(v, k)}" for k, v in value.items())
            case list() | tuple() if not hasattr(value, "_fields"):
                is_long = key in (*FACT_KEYS, "bonuses")
                return ("\n" if is_long else ", ").join(self._value(item, key) for item in value)
        return str(value)
