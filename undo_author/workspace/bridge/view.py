"""The case as the page shows it: its values by key path, and how its cards belong together."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from undo_author.document.document import Document
from undo_author.edit.fact_edits import RELATIONS
from undo_author.format import keys
from undo_author.format.keys import Key, ListOf, MapOf, Record, Role
from undo_author.format.prose import prose_in
from undo_author.format.writing.outline import outline_of
from undo_author.format.writing.spelling import as_json
from undo_author.model.cards import PLACEHOLDER, AtLeast, FateId, Story
from undo_author.model.case import Draft, KeyPath
from undo_author.model.ref import name_of
from undo_author.rules.ignores import owners
from undo_author.support.words import capitalised
from undo_author.views.fact_names import fact_text
from undo_author.words.card_markup import plain
from undo_author.workspace.bridge.people import PersonView, people_in
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.prose import as_prose
from undo_author.workspace.bridge.tellings import Telling, tellings_in
from undo_author.workspace.guide import Step, next_steps


class OptionView(NamedTuple):
    label: str
    fate: int | None  # Its place among the fates.


class StoryView(NamedTuple):
    at: int  # Its place among the stories.
    number: int
    role: Literal["decision", "death", "aside"]
    clue: int | None  # Its place among the clues.
    options: list[OptionView]
    unwritten: int  # Texts still to write, on the story, its clue and its fates.
    words: int


class Use(NamedTuple):
    item: str  # As in "Story 4".
    key: str
    relation: str  # As in "needs it".
    path: Path


class FactView(NamedTuple):
    at: int  # Its place among the facts.
    id: str
    sentence: str
    uses: list[Use]


class CaseView(NamedTuple):
    # By the format's keys, in the flat layout. Options, facts and people are lists, each with
    # its `name`. Prose is `Prose`, and a condition is a fact or has `at_least` and `of`.
    values: dict[str, Any]
    stories: list[StoryView]
    facts: list[FactView]
    tellings: list[Telling]
    people: list[PersonView]
    loose: list[Path]  # Clues and fates that belong to no story or option.
    words: int
    steps: list[Step]


def read(document: Document) -> CaseView | None:
    """None for a file that cannot be read as a case."""
    if (draft := document.draft) is None:
        return None
    unwritten, words = Counter[KeyPath](), Counter[KeyPath]()
    for path, text in prose_in(draft, keys.READ):
        owner = [(), *owners(draft, path)][-1]
        if PLACEHOLDER.match(text):
            unwritten[owner] += 1
        else:
            words[owner] += len(plain(text).split())
    clues: dict[object, int] = {c.number: i for i, c in reversed([*enumerate(draft.clues)])}
    fates: dict[object, int] = {f.id: i for i, f in reversed([*enumerate(draft.fates)])}
    stories = [
        StoryView(
            index,
            story.number,
            _role(story),
            clues.get(story.number),
            [OptionView(o.label, fates.get(FateId(story.number, o.label))) for o in story.options],
            unwritten["stories", index],
            words["stories", index],
        )
        for index, story in enumerate(draft.stories)
    ]
    values = _record(keys.CASE, outline_of(draft, draft.unread)) | {"language": draft.language}
    return CaseView(
        values,
        stories,
        _facts(document, draft),
        list(tellings_in(draft)),
        people_in(draft),
        _loose(draft, stories),
        words.total(),
        next_steps(draft),
    )


def _role(story: Story) -> Literal["decision", "death", "aside"]:
    return "death" if story.death else "decision" if story.decision else "aside"


def _loose(draft: Draft, stories: list[StoryView]) -> list[Path]:
    shown = {
        "clues": {story.clue for story in stories},
        "fates": {option.fate for story in stories for option in story.options},
    }
    return [
        [pile, index]
        for pile, indexes in shown.items()
        for index in range(len(getattr(draft, pile)))
        if index not in indexes
    ]


def _facts(document: Document, draft: Draft) -> list[FactView]:
    mentions = document.context.uses.mentions
    return [
        FactView(
            index,
            fact.id,
            fact_text(draft, fact.id),
            [
                Use(item_name(draft, use.item), use.key, RELATIONS[use.key], [*use.item, use.key])
                for use in mentions.get(fact.id, ())
            ],
        )
        for index, fact in enumerate(draft.facts)
    ]


def item_name(draft: Draft, path: KeyPath) -> str:
    """As in "Option 4B". A fact is called by its sentence."""
    if path[:1] == ("facts",) and path[1:]:
        return fact_text(draft, draft.facts[int(path[1])].id)
    return capitalised(name_of(draft, path))


def _record(record: Record, fields: dict[str, Any]) -> dict[str, Any]:
    return {name: _value(record.keys[name], value) for name, value in fields.items()}


def _value(key: Key, value: Any) -> Any:
    kind = key.kind
    if Role.PROSE in key.role:
        return as_prose(value)
    if isinstance(kind, Record):
        return _record(kind, value)
    if isinstance(kind, MapOf):
        return [{"name": name} | _record(kind.value, item) for name, item in value.items()]
    if isinstance(kind, ListOf) and isinstance(kind.item, Record):
        return [_record(kind.item, item) for item in value]
    return _condition(value) if isinstance(value, AtLeast) else as_json(value)


def _condition(condition: str | AtLeast) -> Any:
    if isinstance(condition, str):
        return condition
    return {"at_least": condition.count, "of": list(map(_condition, condition.of))}
