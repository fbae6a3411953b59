"""The win rates to aim at: the case's own `targets`, or those that the caller names."""

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.rates import win_rates
from undo_author.format.scalars import percentage
from undo_author.model.cards import Target, Targets
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted


def typed_target(table: str, least: str | None, most: str | None) -> Target | None:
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


def targets_in_force(
    path: str, figures: Figures, guessing: Target | None, attentive: Target | None
) -> tuple[dict[str, Target], list[str]]:
    """By table, and a note on any that had to be left out. An attentive one takes sound facts."""
    own = figures.case.targets or Targets()
    wanted = {"guessing": guessing or own.guessing, "attentive": attentive or own.attentive}
    targets = {table: target for table, target in wanted.items() if target}
    notes = []
    if not targets:
        raise UndoAuthorError(
            f"{path} has no `targets`; add some, or name them here, as in "
            "--min-attentive 50 --max-guessing 10"
        )
    if "attentive" in targets and not figures.is_annotated:
        lack = "no story has `needs`, so there is no attentive table"
        if attentive or len(targets) == 1:
            raise UndoAuthorError(f"{lack}; add `needs`, or aim with --max-guessing")
        del targets["attentive"]
        notes.append(f"The attentive target is left out: {lack}.")
    for table in targets:
        if table not in win_rates(figures):
            raise UndoAuthorError(f"the {table} table of this case is past the analysis limit")
    return targets, notes
