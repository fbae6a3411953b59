"""What `tune` aims at, and what it must leave alone."""

import re

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.knobs import KnobKind
from undo_author.format.scalars import percentage
from undo_author.model.cards import Target, Targets
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed, quoted

_KEEPABLE: dict[str, list[KnobKind]] = {
    "time-cards": ["time_cards"],
    "magnifiers": ["magnifiers"],
    "endings": ["border"],
    "points": ["points"],
    "reveals": ["story", "clue"],
}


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
    path: str, figures: Figures, typed: Targets
) -> tuple[dict[str, Target], list[str]]:
    """By name, and a note on any that had to be left out. All but `guessing` take sound facts."""
    targets: dict[str, Target] = (
        (figures.case.targets or Targets()).replace(**typed.given()).given()
    )
    notes = []
    if not targets:
        raise UndoAuthorError(
            f"{path} has no `targets`; add some, or name them here, as in "
            "--min-attentive 50 --max-guessing 10"
        )
    if targets.keys() - {"guessing"} and not figures.is_annotated:
        lack = "no story has `needs`, so there are no odds for players who reason"
        if typed.given().keys() - {"guessing"} or "guessing" not in targets:
            raise UndoAuthorError(f"{lack}; add `needs`, or aim with --max-guessing")
        targets = {"guessing": targets["guessing"]}
        notes.append(f"Only the target for guessing counts: {lack}.")
    for name in targets:
        if not figures.wins_aimed_at(name):
            raise UndoAuthorError(f"the odds for `{name}` are past the analysis limit in this case")
    return targets, notes


def kept_knobs(lists: list[str]) -> list[KnobKind]:
    """For `--keep time-cards,points`."""
    kept: list[KnobKind] = []
    for name in ",".join(lists).split(",") if lists else ():
        kinds = _KEEPABLE.get(re.sub("[_ ]", "-", name.strip().lower()))
        if kinds is None:
            raise UndoAuthorError(f"--keep takes {listed(_KEEPABLE, 'or')}, not {quoted(name)}")
        kept += kinds
    return kept
