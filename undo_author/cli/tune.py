"""`undo-author tune`."""

from typing import Annotated, Any

import typer

from undo_author.cli.options import CaseArgument, FormatOption, TextOrJson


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
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import open_case, require_sound_facts
    from undo_author.cli.notices import mention_errors
    from undo_author.document.targets import targets_in_force, typed_target
    from undo_author.document.what_if import WhatIf
    from undo_author.output.terminal import with_progress
    from undo_author.views.json.tune import document as tune_json
    from undo_author.views.tune import tune_blocks

    guessing = typed_target("guessing", min_guessing, max_guessing)
    attentive = typed_target("attentive", min_attentive, max_attentive)
    opened = open_case(case)
    if attentive or (opened.case.targets and opened.case.targets.attentive):
        require_sound_facts(opened)
    targets, notes = targets_in_force(opened.path, opened.figures, guessing, attentive)
    tuner = Tuner(opened.figures, targets, WhatIf(opened.document).new_warnings)
    for _ in with_progress(tuner.search(), MOST_TRIES, "Trying edits"):
        pass
    answer(format, tune_blocks(opened.path, tuner, notes), lambda: tune_json(tuner))
    if format is TextOrJson.TEXT:
        mention_errors(opened.document)
