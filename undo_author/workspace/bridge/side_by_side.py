"""A translation beside its source, scene by scene."""

from collections import defaultdict
from typing import Literal, NamedTuple

from undo_author.document.document import Document
from undo_author.document.translated import Translated
from undo_author.format.keys import Role, key_at
from undo_author.format.scalars import folded
from undo_author.model.finding import Finding
from undo_author.support.languages import standard
from undo_author.support.words import capitalised
from undo_author.translation.notes import Notes
from undo_author.translation.own_words import PARTS, STAND_INS, section_of
from undo_author.translation.pairs import Pair, State
from undo_author.translation.plurals import Plurals
from undo_author.translation.texts import OF_A_STORY
from undo_author.translation.update import fresh_entry
from undo_author.views.blocks import Item
from undo_author.workspace.bridge.differences import Sides, sides
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.prose import Prose, styled
from undo_author.workspace.bridge.translations import reuse_translations
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.translating import keyed_pairs, translation_into

Progress = Literal["done", "missing", "stale", "flawed", "copied", "optional", "unwritten"]
_PROGRESS: dict[State, Progress] = {
    State.DONE: "done",
    State.MISSING: "missing",
    State.STALE: "stale",
    State.FLAWED: "flawed",
    State.COPIED: "copied",
    State.ADDED: "optional",
    State.REWORDED: "done",
}
# The page shows these with each text's progress.
_SHOWN_ANYWAY = ("untranslated", "stale-translation", "newer-phrase")
_PILES = {"case": "Title", "instruction": "Instructions", "ending": "Endings"}
_PILES |= {"solution": "Solutions"}


class Form(NamedTuple):
    number: int
    counts: str  # For a plural form, some counts that take it.
    source: Prose
    translation: Prose


class TextPair(NamedTuple):
    key: str
    label: str
    path: Path  # Of the source. It is empty for one of the game's own phrases.
    shape: Literal["line", "prose", "plain"]  # A plain text has no markup.
    progress: Progress
    forms: list[Form]
    changed: Sides | None  # The source as it was translated, and as it is now.
    room: int  # About how many characters fit, or 0.
    notes: list[Prose]
    comments: list[str]  # The translator's own.
    findings: list[Item]


class Section(NamedTuple):
    title: str
    texts: list[TextPair]


class SideBySide(NamedTuple):
    language: str
    tag: str  # As browsers know it.
    sections: list[Section]  # Empty for a file that cannot be read.
    findings: list[Item]  # Those that are about no one text.


def translation(document: Document, language: str) -> SideBySide:
    reuse_translations(document)
    translated = translation_into(document, language)
    file, wording = translated.translation, Wording(document)
    pairs = {} if file.fault else keyed_pairs(translated)
    keys, findings = {folded(key): key for key in pairs}, defaultdict(list)
    for finding in translated.findings:
        if finding.rule not in _SHOWN_ANYWAY:
            findings[keys.get(finding.about, "")].append(_item(finding, translated, wording))
    notes = Notes(file.deck, (pair.text for pair in file.pairs), file.plurals)
    may_wait = {pair.text for pair in file.missing()[1]}
    sections = defaultdict(list)
    for key, pair in pairs.items():
        if pair.media:
            progress = "optional" if pair.text in may_wait else _PROGRESS[pair.state]
            text = _text(key, pair, progress, notes, file.plurals)
            sections[_section(pair)].append(text._replace(findings=findings[key]))
    listed = [Section(*section) for section in sections.items()]
    return SideBySide(language, standard(language), listed, findings[""])


def _item(finding: Finding, translated: Translated, wording: Wording) -> Item:
    message, help = map(wording.sentence, (finding.message, finding.help))
    if translated.translation.fault:
        help = f"Mend line {finding.line} of {translated.path} in a text editor. {help}"
    tone: Literal["bad", "doubt"] = "bad" if finding.severity == "error" else "doubt"
    return Item(message, details=(help,), tone=tone)


def _section(pair: Pair) -> str:
    kind, number, *_ = pair.text.slot
    if pair.is_ours:
        return f"For {next(name for part, name in PARTS.items() if part & pair.media)}"
    return f"Story {number}" if kind in OF_A_STORY else _PILES[kind]


def _text(key: str, pair: Pair, progress: Progress, notes: Notes, plurals: Plurals) -> TextPair:
    text, entry = pair.text, fresh_entry(pair, plurals)
    field = key_at(text.path) if text.path else None
    shape: Literal["line", "prose", "plain"] = "prose"
    if field and Role.HEADING in field.role:
        shape = "line"
    elif pair.is_ours and section_of(text.slot.key) not in STAND_INS:
        shape = "plain"

    def shown(words: str) -> Prose:
        return {"paragraphs": [[{"text": words}]]} if shape == "plain" else styled(words)

    had = [*entry.forms, *[""] * plurals.number]
    forms = [Form(0, "", shown(text.source), shown(had[0]))]
    if text.plural is not None:
        forms = [
            Form(n, counts, shown(text.source if counts == "1" else text.plural), shown(had[n]))
            for n in range(plurals.number)
            if (counts := plurals.examples(n))
        ]
    was = entry.previous.text if entry.previous and pair.state is State.STALE else None
    return TextPair(
        key,
        _label(pair, field.label if field else ""),
        list(text.path),
        shape,
        "unwritten" if text.is_unwritten else progress,
        forms,
        None if was is None else sides(was, text.source, "" if shape == "plain" else "text"),
        notes.room(text),
        [styled(note.replace("`backticks`", "backticks")) for note in notes.advice(pair)],
        [comment.strip() for comment in entry.comments if comment.strip()],
        [],
    )


def _label(pair: Pair, field: str) -> str:
    slot = pair.text.slot
    if pair.is_ours:
        return capitalised(slot.key.replace(".", ": ").replace("_", " "))
    card = capitalised(slot.card)
    return card if slot.key == "text" or slot.kind == "case" else f"{card}: {field.lower()}"
