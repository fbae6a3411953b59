"""`undo-author tune`."""

from typing import Annotated, Any

import typer

from undo_author.cli.options import CaseArgument, FormatOption, SkillOption, TextOrJson


def _bound(words: str) -> Any:
    return typer.Option(metavar="PERCENT", help=f"{words} this often.")


def command(
    case: CaseArgument,
    min_guessing: Annotated[str | None, _bound("Players who guess should win at least")] = None,
    max_guessing: Annotated[str | None, _bound("Players who guess should win at most")] = None,
    min_attentive: Annotated[str | None, _bound("Players who reason should win at least")] = None,
    max_attentive: Annotated[str | None, _bound("Players who reason should win at most")] = None,
    min_route: Annotated[str | None, _bound("Every route should win at least")] = None,
    max_route: Annotated[str | None, _bound("Every route should win at most")] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT", help="Leave alone: time-cards,magnifiers,endings,points,reveals."
        ),
    ] = None,
    skill: SkillOption = None,
    apply: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Write suggestion N into the file.")
    ] = None,
    diff: Annotated[
        bool, typer.Option("--diff", help="With --apply: show the change, and write nothing.")
    ] = False,
    format: FormatOption = TextOrJson.TEXT,
) -> None:
    """Find the smallest edits that reach the targets.

    It tries other points, endings, time cards and magnifiers, and keeps every story's best option
    best. To mend a route it also lets a card reveal one more fact. An option replaces its part of
    `targets`. Only --apply changes the file.

    \b
    Example:
      undo-author tune my-case.yaml
      undo-author tune my-case.yaml --min-route 40 --keep time-cards,magnifiers --apply 1
    """
    from undo_author.analysis.tuning.tuner import MOST_TRIES, Tuner
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import open_case, require_sound_facts
    from undo_author.cli.notices import mention_errors, say_written
    from undo_author.cli.saving import save
    from undo_author.document.targets import kept_knobs, targets_in_force, typed_target
    from undo_author.document.what_if import WhatIf
    from undo_author.edit.suggestions import with_suggestion
    from undo_author.model.cards import Targets
    from undo_author.output.terminal import with_progress
    from undo_author.output.text import block_lines
    from undo_author.support.errors import UndoAuthorError
    from undo_author.views.json.tune import document as tune_json
    from undo_author.views.tune import applied_blocks, tune_blocks

    if diff and (not apply or format is not TextOrJson.TEXT):
        raise UndoAuthorError(
            "--diff shows what --apply N would change, so give that, and no --format"
        )
    if apply and not diff and case == "-":
        raise UndoAuthorError("--apply changes a file, so name one in place of -")
    typed = Targets(
        guessing=typed_target("guessing", min_guessing, max_guessing),
        attentive=typed_target("attentive", min_attentive, max_attentive),
        every_route=typed_target("route", min_route, max_route),
    )
    kept, opened = kept_knobs(keep or []), open_case(case, skill)
    if (typed.given() | (opened.case.targets or Targets()).given()).keys() - {"guessing"}:
        require_sound_facts(opened)
    targets, notes = targets_in_force(opened.path, opened.figures, typed)
    tuner = Tuner(opened.figures, targets, WhatIf(opened.document).new_warnings, kept)
    for _ in with_progress(tuner.search(), MOST_TRIES, "Trying edits"):
        pass
    if apply:
        tuned, is_text = with_suggestion(opened.document, tuner, apply), format is TextOrJson.TEXT
        save(
            case,
            opened.document,
            tuned,
            diff,
            block_lines(applied_blocks(tuner, apply)) if is_text else (),
        )
        if not diff:
            say_written(opened.path)
    if not apply or format is TextOrJson.JSON:
        answer(format, tune_blocks(opened.path, tuner, notes), lambda: tune_json(tuner))
    if format is TextOrJson.TEXT:
        mention_errors(opened.document)
