"""Advice, and edits that are tried or applied."""

from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.model.ref import ref_at
from undo_author.views.advice import all_is_well
from undo_author.views.blocks import TextBlock
from undo_author.views.fact_names import by_text
from undo_author.views.json.advice import Advice
from undo_author.views.verdict import judgement
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace import advising
from undo_author.workspace.advising import WantedEdit
from undo_author.workspace.bridge.changed import Changed, Remark, with_prose
from undo_author.workspace.bridge.figures import Standing, details, figures_of, standing_of
from undo_author.workspace.bridge.outcome import result_of
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.played import played
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.readiness import require_game

_NOTHING_FOUND = "The search found no edit that would help."


class Suggestion(NamedTuple):
    action: str
    outcome: str
    worsens: bool
    path: Path | None  # Of the card that it names.
    edits: list[WantedEdit]  # Empty for advice that is no edit.


class AdviceList(NamedTuple):
    advice: list[Suggestion]
    nothing: str  # What to say where there is none.


class OddsDetails(NamedTuple):
    advice: list[Suggestion]
    nothing: str
    blocks: list[TextBlock]


def odds_details(document: Document) -> OddsDetails:
    figures_of(document)
    figures, games = require_game(document), played(document)
    advice = _suggestions(document, advising.advice(document, games))
    nothing = "" if advice else all_is_well(figures, ENGLISH, games)
    return OddsDetails(advice, nothing, Wording(document).throughout(details(figures)))


def tune(document: Document, keeps_stocks: bool = False) -> AdviceList:
    """Search for edits that improve the odds, for longer than the usual advice does."""
    search = advising.more_advice(document, ("time_cards", "magnifiers") if keeps_stocks else ())
    if found := result_of(search):
        return AdviceList(_suggestions(document, found), "")
    nothing = "" if advising.advice(document) else all_is_well(require_game(document), ENGLISH)
    return AdviceList([], nothing or _NOTHING_FOUND)


def try_edits(document: Document, edits: list[WantedEdit]) -> Standing:
    figures_of(document)
    after = advising.try_edits(document, edits)
    return standing_of(after, judgement(after, ENGLISH, name=by_text(after.case, ENGLISH)))


def apply_edits(document: Document, edits: list[WantedEdit]) -> Changed:
    followed, to_write = advising.apply_edits(document, edits, prose=True)
    done, wording = with_prose(document, followed), Wording(document)
    left = [*(Remark(wording.sentence(text)) for text in to_write), *done.left]
    return done._replace(summary="The edit is made.", left=left)


def _suggestions(document: Document, pieces: list[Advice]) -> list[Suggestion]:
    draft, wording = document.context.draft, Wording(document)
    paths = {str(ref_at(draft, path)): list(path) for path, _ in draft.items()}
    return [
        Suggestion(
            wording.text(piece["action"]),
            wording.text(piece["outcome"]),
            piece["worsens"],
            paths.get(piece["card"] or ""),
            [WantedEdit(**edit) for edit in piece["edits"]],
        )
        for piece in pieces
    ]
