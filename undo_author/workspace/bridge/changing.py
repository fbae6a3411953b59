"""The jobs that begin a case, and that set, add and remove its values."""

import pathlib
from typing import Any, Literal, NotRequired, TypedDict

from undo_author.document.document import Document
from undo_author.edit import blanks, values
from undo_author.edit.apply import EditFailed
from undo_author.edit.fact_edits import new_fact_id, without_fact
from undo_author.format.keys import Role, key_at
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Severity
from undo_author.workspace import restructuring, starting
from undo_author.workspace.bridge.changed import Changed, Remark, changed, with_prose
from undo_author.workspace.bridge.outcome import Outcome, gathered
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.prose import as_markup
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.readiness import require_draft


class Change(TypedDict):
    action: Literal["set", "add", "remove"]
    path: Path
    # As in a case file in JSON. Prose may be `Prose`, and `{"new_fact": sentence}` may stand
    # wherever a fact may.
    value: NotRequired[Any]


def new(path: str, title: str, stories: int = 13, language: str = "en") -> Outcome:
    return gathered(starting.new_case(pathlib.Path(path), title, stories, language, False, False))


def change(document: Document, changes: list[Change]) -> Changed:
    draft = require_draft(document)
    new_facts: dict[str, str] = {}

    def resolved(value: Any, path: KeyPath) -> Any:
        if isinstance(value, list):
            return [resolved(item, path) for item in value]
        if not isinstance(value, dict):
            return value
        if value.keys() == {"new_fact"}:
            name = new_fact_id(value["new_fact"], [*draft.fact_by_id, *new_facts])
            new_facts[name] = value["new_fact"]
            return name
        if "paragraphs" in value:
            return _text(value, path)
        return {name: resolved(item, path) for name, item in value.items()}

    made: list[values.Change] = []
    for each in changes:
        path = tuple(each["path"])
        value = resolved(each.get("value"), path)
        if each["action"] == "remove":
            made.append(values.Remove(path))
        elif each["action"] == "add":
            made.append(values.Add(path, value))
        else:
            made.append(values.Set(path, value))
    made += [values.Add(("facts",), new_facts)] if new_facts else []
    after = values.change_values(document, made).document
    return changed(document, after)._replace(path=_renumbered(draft, after, changes))


def _renumbered(before: Draft, after: Document, changes: list[Change]) -> Path | None:
    """A pile is sorted, so a card that gets a new number may have a new place in it."""
    match changes:
        case [{"path": ["stories" | "clues" | "fates" as pile, int(), "number" | "card" as key]}]:
            old, new = (
                [card.id if key == "card" else card.number for card in getattr(draft, pile)]
                for draft in (before, require_draft(after))
            )
            place = next((at for at, name in enumerate(new) if name not in old), None)
            return None if place is None else [pile, place, key]
    return None


def _text(prose: Any, path: KeyPath) -> str:
    """The markup for what the page's editor holds. A required text that is empty becomes TODO."""
    try:
        text = as_markup(prose)
    except ValueError as error:
        raise EditFailed(str(error), path) from None
    key = key_at(path)
    is_due = key is not None and key.required and Role.HEADING not in key.role
    return text or "TODO" * is_due


def add(document: Document, path: Path) -> Changed:
    """Add what belongs at `path`, still to write: an option, a clue, a fate, a bonus or a card."""
    changes, new = blanks.blank_at(require_draft(document), tuple(path))
    after = values.change_values(document, changes).document
    return changed(document, after)._replace(path=list(new))


def add_fact(document: Document, sentence: str) -> Changed:
    facts = require_draft(document).fact_by_id
    new = values.Add(("facts",), {new_fact_id(sentence, facts): sentence})
    after = values.change_values(document, [new]).document
    return changed(document, after)._replace(path=["facts", len(facts)])


def remove(document: Document, path: Path) -> Changed:
    """Remove an item. A fact is also taken out of all that names it."""
    draft, at = require_draft(document), tuple(path)
    match at:
        case ("facts", int(index)) if index < len(draft.facts):
            changes, losses = without_fact(draft, index)
        case _:
            changes, losses = [values.Remove(at)], []
    after = values.change_values(document, changes).document
    known = {finding.identity for finding in document.findings_without_search}
    wording = Wording(document)
    breaks = [Remark(wording.sentence(text)) for text in losses] + [
        Remark(wording.of_finding(finding)[0], list(finding.at))
        for finding in after.findings_without_search
        if finding.identity not in known and finding.severity is not Severity.HINT
    ]
    return changed(document, after)._replace(breaks=breaks)


def restructure(document: Document, request: list[str], prose: bool = True) -> Changed:
    """`request` is an action and its names, such as `["move", "7", "3"]`."""
    done, followed = restructuring.restructured(document, request, prose)
    wording = Wording(document)
    return with_prose(document, followed)._replace(
        summary=wording.sentence(done.summary),
        breaks=[Remark(wording.sentence(text)) for text in done.consequences],
    )
