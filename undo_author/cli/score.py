"""`undo-author score`."""

from typing import Annotated

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import earlier_versions, opened
from undo_author.cli.options import (
    CaseArgument,
    FormatOption,
    PlayedOnOption,
    SkillOption,
    option,
    switch,
)
from undo_author.support.errors import refuse_if


def command(
    case: CaseArgument,
    format: FormatOption = "text",
    time_cards: Annotated[
        int | None, option("N", "Try the case with this many time cards.")
    ] = None,
    magnifiers: Annotated[
        int | None, option("N", "Try the case with this many magnifiers.")
    ] = None,
    points: Annotated[
        list[str] | None, option("4B=+2", "Try a fate with these points. Repeatable.", "--set")
    ] = None,
    skill: SkillOption = None,
    sweep: Annotated[
        bool, switch("--sweep", "Add a grid of win rates over time cards and magnifiers.")
    ] = False,
    brief: Annotated[
        bool, switch("--brief", "Only the verdict, the main figures and the advice.")
    ] = False,
    playtests: Annotated[
        list[str] | None,
        option("LOG", "Lead with what these games showed: a file or folder. Repeatable."),
    ] = None,
    played_on: PlayedOnOption = None,
) -> None:
    """Show how hard a case is, and why.

    A verdict and what is most worth changing; then the score range, the odds of players who guess
    and of players who reason, and whether the route or the wording decides.

    \b
    Example:
      undo-author score my-case.yaml
      undo-author score my-case.yaml --magnifiers 5 --set 4B=+2
    """
    from undo_author.workspace.scoring import score

    stocks = {
        "time_cards": typed.stock(time_cards, "--time-cards"),
        "magnifiers": typed.stock(magnifiers, "--magnifiers"),
    }
    tried = dict(map(typed.points, points or []))
    refuse_if(brief and sweep, "--brief would leave out the grid of --sweep, so give only one")
    refuse_if(
        played_on and not playtests, "--played-on is for the logs of --playtests, so name those"
    )
    earlier = earlier_versions([case], playtests, played_on or []) if playtests else []
    as_json, logs = format == "json", playtests or []
    deliver(score(opened(case, skill), stocks, tried, sweep, as_json, brief, logs, earlier))
