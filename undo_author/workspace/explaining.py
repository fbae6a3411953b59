"""How players get to one fact or card, who appears where, and how two versions of a case differ."""

from undo_author.analysis.people import lives
from undo_author.analysis.why import explain
from undo_author.document.compare import compare
from undo_author.document.document import Document
from undo_author.format.card_names import find_item
from undo_author.views.diff import diff_blocks
from undo_author.views.json import diff as diff_json
from undo_author.views.json import people as people_json
from undo_author.views.json import why as why_json
from undo_author.views.people import people_blocks
from undo_author.views.why import why_blocks
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.answer import Answer, known_errors, shown
from undo_author.workspace.readiness import require_draft, require_sound_facts


def why(document: Document, thing: str, as_json: bool = False) -> Answer:
    figures = require_sound_facts(document)
    explanation = explain(figures, find_item(figures.case, thing))
    blocks = why_blocks(figures, explanation)
    yield shown(as_json, blocks, lambda: why_json.document(figures, explanation))
    yield from () if as_json else known_errors(document)


def people(document: Document, as_json: bool = False) -> Answer:
    draft = require_draft(document)
    found = lives(draft)
    yield shown(as_json, people_blocks(draft, found, ENGLISH), lambda: people_json.document(found))
    yield from () if as_json else known_errors(document)


def diff(
    old: Document, new: Document, as_json: bool = False, figures_first: bool = False
) -> Answer:
    require_draft(old)
    require_draft(new)
    comparison = compare(old, new)
    blocks = diff_blocks(comparison, figures_first)
    yield shown(as_json, blocks, lambda: diff_json.document(comparison))
