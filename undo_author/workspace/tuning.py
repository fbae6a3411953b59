"""The smallest edits that make a case fair and bring it inside its targets."""

from collections.abc import Collection

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.knobs import KnobKind
from undo_author.analysis.tuning.tuner import MOST_TRIES, Tuner
from undo_author.document.document import Document
from undo_author.document.what_if import WhatIf
from undo_author.edit.apply import EditFailed
from undo_author.edit.suggestions import with_edits
from undo_author.model.cards import Target, Targets
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import counted
from undo_author.views.json import tune as tune_json
from undo_author.views.tune import applied_blocks, tune_blocks
from undo_author.workspace import answer
from undo_author.workspace.following import follow
from undo_author.workspace.readiness import require_game, require_sound_facts


def tune(
    document: Document,
    asked: Targets,
    kept: Collection[KnobKind] = (),
    apply: int | None = None,
    as_json: bool = False,
    prose: bool = False,
) -> answer.Answer:
    """`asked` replaces its part of the case's targets. `apply` is a suggestion's number."""
    figures = require_game(document)
    targets = (figures.case.targets or Targets()).replace(**asked.given()).given()
    if targets.keys() != {"guessing"}:
        require_sound_facts(document)
    targets, notes = _measurable(figures, targets, asked)
    tuner = Tuner(figures, targets, WhatIf(document.settings, figures).brought, list(kept))
    yield from (answer.Progress("Trying edits", MOST_TRIES) for _ in tuner.search())
    if apply:
        followed = follow(document, _with_suggestion(document, tuner, apply), prose)
        yield answer.rewritten(document, followed.document)
        yield from () if as_json else [answer.View(list(applied_blocks(tuner, apply)))]
        yield answer.written(document.path)
        yield from (
            part for part in followed.parts() if not (as_json and isinstance(part, answer.View))
        )
    if as_json or not apply:
        blocks = tune_blocks(document.path, tuner, notes)
        yield answer.shown(as_json, blocks, lambda: tune_json.document(tuner))
    yield from () if as_json else answer.known_errors(document)


def _with_suggestion(document: Document, tuner: Tuner, number: int) -> Document:
    if number > len(tuner.suggestions):
        have = counted(len(tuner.suggestions), "suggestion")
        sound = "the case is inside its targets" if tuner.targets else "the case is fair"
        why = sound if tuner.is_needless else f"tune found {have}"
        raise UndoAuthorError(f"there is no suggestion {number} to apply: {why}")
    found = tuner.suggestions[number - 1]
    try:
        return with_edits(document, found.numbers, found.reveals)
    except EditFailed as error:
        raise UndoAuthorError(f"cannot apply suggestion {number}: {error}") from None


def _measurable(
    figures: Figures, targets: dict[str, Target], asked: Targets
) -> tuple[dict[str, Target], list[str]]:
    """The targets for which the case has odds, and a note on any that had to be left out."""
    notes = []
    if targets.keys() != {"guessing"} and not figures.is_annotated:
        lack = "no story has `needs`, so there are no odds for players who reason"
        if asked.given().keys() - {"guessing"} or "guessing" not in targets:
            raise UndoAuthorError(f"{lack}; add `needs`, or {how('aim at guessing')}")
        targets = {"guessing": targets["guessing"]}
        notes.append(f"Only the target for guessing counts: {lack}.")
    for name in targets:
        if not figures.wins_aimed_at(name):
            raise UndoAuthorError(f"the odds for `{name}` are past the analysis limit in this case")
    return targets, notes
