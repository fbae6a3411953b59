"""What was typed after a flag, as a value for the workspace."""

import re
from typing import TYPE_CHECKING

from undo_author.format import scalars
from undo_author.model import limits
from undo_author.model.cards import Skill, Target
from undo_author.support.errors import UndoAuthorError, refuse_if
from undo_author.support.languages import is_locale
from undo_author.support.words import listed, quoted, shortened

if TYPE_CHECKING:
    from undo_author.analysis.tuning.knobs import KnobKind
    from undo_author.edit.merging.conflicts import Choice

_KEEPABLE: dict[str, list["KnobKind"]] = {
    "time-cards": ["time_cards"],
    "magnifiers": ["magnifiers"],
    "endings": ["border"],
    "points": ["points"],
    "reveals": ["story", "clue"],
}


def skill(typed: str) -> Skill:
    """Reads `85,45`. A half that is left empty plays as with no `skill`."""
    halves = dict(zip(Skill.defaults, typed.split(","), strict=False))
    shares = {half: scalars.percentage(share) for half, share in halves.items() if share.strip()}
    refuse_if(
        typed.count(",") != 1 or scalars.are_fractions(shares.values()) or None in shares.values(),
        "--skill takes two percentages, for prepared and for unprepared players, as in 85,45; "
        f"not {quoted(typed)}",
    )
    return Skill(**shares)


def target(table: str, least: str | None, most: str | None) -> Target | None:
    bounds = {}
    for key, typed in (("min", least), ("max", most)):
        if typed is not None:
            bounds[key] = scalars.percentage(typed)
            wrong = f"--{key}-{table} takes a percentage from 0 to 100, not {quoted(typed)}"
            refuse_if(bounds[key] is None, wrong)
    low, high = bounds.get("min"), bounds.get("max")
    refuse_if(high is not None and (low or 0) > high, f"--min-{table} is above --max-{table}")
    return Target(**bounds) if bounds else None


def kept_knobs(lists: list[str]) -> list["KnobKind"]:
    kept: list[KnobKind] = []
    for name in ",".join(lists).split(",") if lists else ():
        kinds = _KEEPABLE.get(re.sub("[_ ]", "-", name.strip().lower()), [])
        refuse_if(not kinds, f"--keep takes {listed(_KEEPABLE, 'or')}, not {quoted(name)}")
        kept += kinds
    return kept


def stock(number: int | None, flag: str) -> int | None:
    wrong = f"{flag} takes a number from 0 to {limits.STOCK:,}"
    refuse_if(not 0 <= (number or 0) <= limits.STOCK, wrong)
    return number


def points(setting: str) -> tuple[str, int]:
    """Reads `4B=+2` as a fate's name and its points."""
    name, _, typed = setting.rpartition("=")
    value = scalars.whole_number(typed)
    if scalars.card(name) is None or value is None or abs(value) > limits.POINTS:
        raise UndoAuthorError(
            f"--set {shortened(setting)}: write a fate, `=` and whole points from "
            f"-{limits.POINTS:,} to +{limits.POINTS:,}, as in --set 4B=+2"
        )
    return name, value


def choice(setting: str) -> tuple[str, "Choice"]:
    """Reads `story:4/text=sheets` as a conflict's id and the side that wins it."""
    name, _, side = setting.rpartition("=")
    sides: dict[str, Choice] = {"case": "case", "sheets": "sheets", "both": "both"}
    refuse_if(
        not name or side not in sides,
        f"--choose {shortened(setting)}: write a conflict's name, `=` and {listed(sides, 'or')}, "
        "as in --choose story:4/text=sheets",
    )
    return name, sides[side]


def language(typed: str | None, flag: str = "--language") -> str | None:
    wrong = f"{flag} takes a tag such as de, fr or pt-BR, not {quoted(typed or '')}"
    refuse_if(typed is not None and not is_locale(typed.strip()), wrong)
    return typed and typed.strip()


def offset(typed: str) -> tuple[float, float]:
    from undo_author.deck.sheets import MOST_OFFSET

    try:
        right, down = map(float, typed.replace("−", "-").split(","))
        if abs(right) <= MOST_OFFSET and abs(down) <= MOST_OFFSET:
            return right, down
    except ValueError:
        pass
    raise UndoAuthorError(
        f"--offset takes two numbers of millimetres from -{MOST_OFFSET} to {MOST_OFFSET}, to the "
        "right and down, as in 1.5,-2"
    )
