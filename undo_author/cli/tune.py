"""`undo-author tune`."""

from typing import Annotated, Any

import typer

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import (
    CaseArgument,
    FormatOption,
    ProseOption,
    SkillOption,
    option,
    switch,
)
from undo_author.support.errors import refuse_if


def _bound(words: str) -> Any:
    return option("PERCENT", f"{words} this often.")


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
        option("WHAT", "Leave alone: time-cards,magnifiers,endings,points,reveals."),
    ] = None,
    skill: SkillOption = None,
    apply: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Write suggestion N into the file.")
    ] = None,
    diff: Annotated[
        bool, switch("--diff", "With --apply: show the change, and write nothing.")
    ] = False,
    prose: ProseOption = False,
    format: FormatOption = "text",
) -> None:
    """Find the smallest edits that make the case fair and reach its targets.

    It tries other endings and points, one more fact on a card, and last of all other stocks. Every
    story's best option stays best. An option replaces its part of `targets`. Only --apply changes
    the file.

    \b
    Example:
      undo-author tune my-case.yaml
      undo-author tune my-case.yaml --min-route 40 --keep time-cards,magnifiers --apply 1
    """
    from undo_author.model.cards import Targets
    from undo_author.workspace.tuning import tune

    wrong = "--diff shows what --apply N would change, so give that, and no --format"
    refuse_if(diff and (not apply or format == "json"), wrong)
    wrong = "--apply changes a file, so name one in place of -"
    refuse_if(apply and not diff and case == "-", wrong)
    refuse_if(prose and not apply, "--prose rewrites texts along with an edit, so give --apply N")
    asked = Targets(
        guessing=typed.target("guessing", min_guessing, max_guessing),
        attentive=typed.target("attentive", min_attentive, max_attentive),
        every_route=typed.target("route", min_route, max_route),
    )
    kept = typed.kept_knobs(keep or [])
    deliver(tune(opened(case, skill), asked, kept, apply, format == "json", prose), diff=diff)
