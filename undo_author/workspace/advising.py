"""Advice as plain data, and one piece of advice tried or applied."""

from collections.abc import Collection, Generator, Sequence
from typing import TYPE_CHECKING, Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.knobs import KnobKind, NewReveal, NumberChange
from undo_author.analysis.tuning.tuner import MOST_TRIES, Tuner
from undo_author.document.document import Document
from undo_author.document.what_if import WhatIf
from undo_author.edit.suggestions import with_edits
from undo_author.format import scalars
from undo_author.model.cards import Targets
from undo_author.model.case import Case
from undo_author.model.ref import Ref
from undo_author.support.errors import UndoAuthorError
from undo_author.views import advice as view
from undo_author.views.fact_names import by_text
from undo_author.views.json.advice import Advice, advice_entry
from undo_author.views.tune import left_to_write
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace import answer
from undo_author.workspace.following import Followed, follow
from undo_author.workspace.readiness import require_game

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results

_OUTDATED = "this advice was for an earlier version of the case; ask for new advice"


class WantedEdit(TypedDict):
    """An edit of a piece of advice. With `old`, it is refused if the value has changed since."""

    key: Literal["time_cards", "magnifiers", "points", "min", "max", "reveals"]
    fate: NotRequired[str | None]
    ending: NotRequired[int | None]
    old: NotRequired[int | None]
    new: NotRequired[int | None]
    card: NotRequired[str]
    fact: NotRequired[str]


def advice(document: Document, played: "Results | None" = None) -> list[Advice]:
    """Say what is most worth changing, after a short search."""
    figures = require_game(document)
    name = by_text(figures.case, ENGLISH)
    pieces = view.advice(figures, document.settings, ENGLISH, name, played)
    return [advice_entry(figures, piece) for piece in pieces]


def more_advice(
    document: Document, keep: Collection[KnobKind] = ()
) -> Generator[answer.Progress, None, list[Advice]]:
    """Search further, and return up to three different edits, of which one is to be taken."""
    figures = require_game(document)
    targets = (figures.case.targets or Targets()).given()
    tuner = Tuner(figures, targets, WhatIf(document.settings, figures).brought, keep)
    yield from (answer.Progress("Trying edits", MOST_TRIES) for _ in tuner.search())
    name, found = by_text(figures.case, ENGLISH), tuner.suggestions or filter(None, [tuner.nearest])
    return [advice_entry(figures, view.as_advice(figures, each, ENGLISH, name)) for each in found]


def try_edits(document: Document, edits: Sequence[WantedEdit]) -> Figures:
    """Return the figures that these edits would lead to, and keep nothing."""
    numbers, reveals = _read(require_game(document).case, edits)
    return require_game(with_edits(document, numbers, reveals))


def apply_edits(
    document: Document, edits: Sequence[WantedEdit], prose: bool = False
) -> tuple[Followed, list[str]]:
    """Make these edits without a search, and say what the writer must still add to the cards."""
    case = require_game(document).case
    numbers, reveals = _read(case, edits)
    followed = follow(document, with_edits(document, numbers, reveals), prose)
    return followed, list(left_to_write(case, reveals))


def _read(case: Case, edits: Sequence[WantedEdit]) -> tuple[list[NumberChange], list[NewReveal]]:
    if not edits:
        raise UndoAuthorError("this advice is no edit, so there is nothing to try or apply")
    numbers = [_number(case, edit) for edit in edits if edit["key"] != "reveals"]
    return numbers, [_reveal(case, edit) for edit in edits if edit["key"] == "reveals"]


def _number(case: Case, edit: WantedEdit) -> NumberChange:
    key, fate, ending = edit["key"], None, None
    assert key != "reveals"
    owner: object = case
    if key == "points":
        fate = scalars.card(edit.get("fate") or "")
        owner = case.fate_by_id.get(fate) if fate else None
    elif key in ("min", "max"):
        owner = ending = dict(enumerate(case.bands, 1)).get(edit.get("ending") or 0)
    if owner is None or edit.get("old") not in (None, old := getattr(owner, key)):
        raise UndoAuthorError(_OUTDATED)
    if edit.get("new") is None:
        raise UndoAuthorError("an edit of a number must give the new number")
    return NumberChange(key, old, edit.get("new"), fate, ending)


def _reveal(case: Case, edit: WantedEdit) -> NewReveal:
    cards = {Ref("story", story.number): story.reveals for story in case.stories}
    cards |= {Ref("clue", clue.number): clue.reveals for clue in case.clues}
    card = next((card for card in cards if str(card) == edit.get("card")), None)
    fact = edit.get("fact", "")
    if card is None or fact not in case.fact_by_id or fact in cards[card]:
        raise UndoAuthorError(_OUTDATED)
    return NewReveal(card, fact)
