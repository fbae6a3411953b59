"""`undo-author tune`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from undo_author.cli.options import CaseArgument, FormatOption, TextOrJson

if TYPE_CHECKING:
    from undo_author.cli.loading import OpenCase
    from undo_author.model.cards import Target


def _bound(words: str) -> Any:
    return typer.Option(metavar="PERCENT", help=f"The {words} of its games.")


def command(
    case: CaseArgument,
    min_guessing: Annotated[str | None, _bound("guessing table should win at least this")] = None,
    max_guessing: Annotated[str | None, _bound("guessing table should win at most this")] = None,
    min_attentive: Annotated[str | None, _bound("attentive table should win at least this")] = None,
    max_attentive: Annotated[str | None, _bound("attentive table should win at most this")] = None,
    format: FormatOption = TextOrJson.TEXT,
) -> None:
    """Find the smallest edits that reach the targets.

    It tries other points, ending bounds, time cards and magnifiers, and keeps every story's best
    option best. Options for a table replace that table's `targets`. The file is not changed.

    \b
    Example:
      undo-author tune my-case.yaml
      undo-author tune my-case.yaml --min-attentive 50 --max-guessing 10
    """
    from undo_author.analysis.tuning.tuner import MOST_TRIES, Tuner
    from undo_author.cli.loading import open_case
    from undo_author.document.what_if import WhatIf
    from undo_author.output.json import json_text
    from undo_author.output.terminal import show, with_progress, write_document
    from undo_author.output.text.tune import tune_lines
    from undo_author.views.json.tune import document as tune_json

    guessing = _target("guessing", min_guessing, max_guessing)
    attentive = _target("attentive", min_attentive, max_attentive)
    opened = open_case(case)
    targets, notes = _targets_in_force(opened, guessing, attentive)
    tuner = Tuner(opened.figures, targets, WhatIf(opened.document).new_warnings)
    for _ in with_progress(tuner.search(), MOST_TRIES, "Trying edits"):
        pass
    if format is TextOrJson.JSON:
        write_document(json_text(tune_json(tuner)))
    else:
        show(tune_lines(opened.path, tuner, notes))


def _target(table: str, least: str | None, most: str | None) -> "Target | None":
    from undo_author.format.scalars import percentage
    from undo_author.model.cards import Target
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.words import quoted

    bounds = {}
    for key, typed in (("min", least), ("max", most)):
        if typed is not None:
            bounds[key] = percentage(typed)
            if bounds[key] is None:
                raise UndoAuthorError(
                    f"--{key}-{table} takes a percentage from 0 to 100, not {quoted(typed)}"
                )
    target = Target(**bounds)
    if target.min is not None and target.max is not None and target.min > target.max:
        raise UndoAuthorError(f"--min-{table} is above --max-{table}")
    return target if bounds else None


def _targets_in_force(
    opened: "OpenCase", guessing: "Target | None", attentive: "Target | None"
) -> tuple[dict[str, "Target"], list[str]]:
    """By table, and a note on any that had to be left out."""
    from undo_author.analysis.tuning.rates import win_rates
    from undo_author.cli.loading import require_sound_facts
    from undo_author.model.cards import Targets
    from undo_author.support.errors import UndoAuthorError

    own, figures = opened.case.targets or Targets(), opened.figures
    wanted = {"guessing": guessing or own.guessing, "attentive": attentive or own.attentive}
    targets = {table: target for table, target in wanted.items() if target}
    notes = []
    if not targets:
        raise UndoAuthorError(
            f"{opened.path} has no `targets`; add some, or name them here, as in "
            "--min-attentive 50 --max-guessing 10"
        )
    if "attentive" in targets:
        require_sound_facts(opened)
        if not figures.is_annotated:
            lack = "no story has `needs`, so there is no attentive table"
            if attentive or len(targets) == 1:
                raise UndoAuthorError(f"{lack}; add `needs`, or aim with --max-guessing")
            del targets["attentive"]
            notes.append(f"The attentive target is left out: {lack}.")
    for table in targets:
        if table not in win_rates(figures):
            raise UndoAuthorError(f"the {table} table of this case is past the analysis limit")
    return targets, notes
