"""How often the advice makes a case fair: `python -m bench.advice [CASES] [FIRST SEED]`."""

import sys
from collections import Counter
from decimal import Decimal
from random import Random

from bench.random_cases import full_case
from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.analysis.verdict import FAIR_KINDS, Kind
from undo_author.document.settings import Settings
from undo_author.document.what_if import WhatIf
from undo_author.model.cards import Ending, Target, Targets
from undo_author.model.case import Case

MOST_ROUNDS = 12


def varied_case(seed: int) -> Case:
    """A full case with any border and few or many magnifiers. Odd seeds have targets."""
    rng = Random(f"advice {seed}")
    case = full_case(seed, magnifiers=rng.choice([1, 2, 4, 4, 4, 6]), special=rng.random() < 0.3)
    win = rng.choice([1, 3, 5, 5, 7, 7, 9, 12])
    endings = (Ending(max=win - 1, text="Lost."), Ending(min=win, saved=True, text="Saved."))
    low = rng.randrange(25, 60, 5)
    aims = {
        "guessing": Target(max=Decimal(rng.choice([5, 10, 15]))),
        "attentive": Target(min=Decimal(low), max=Decimal(low + rng.choice([15, 25, 35]))),
        "every_route": Target(min=Decimal(low - 10)),
    }
    targets = Targets(**{name: aims[name] for name in rng.sample(list(aims), rng.randint(1, 3))})
    return case.replace(
        endings=rng.choice([endings, endings, ()]), targets=targets if seed % 2 else None
    )


def tuned(figures: Figures) -> Tuner:
    targets = (figures.case.targets or Targets()).given()
    tuner = Tuner(figures, targets, WhatIf(Settings(), figures).brought)
    for _ in tuner.search():
        pass
    return tuner


def rounds(figures: Figures) -> list[Suggestion]:
    """Take the first suggestion of `tune` again and again."""
    taken: list[Suggestion] = []
    while len(taken) <= MOST_ROUNDS and (suggestions := tuned(figures).suggestions):
        taken.append(suggestions[0])
        figures = suggestions[0].figures
    return taken


def main(count: int = 400, first: int = 0) -> None:
    tally: Counter[str] = Counter()
    for seed in range(first, first + count):
        figures = Figures(varied_case(seed))
        group = "with targets" if figures.case.targets else "without targets"
        kinds = [each.figures.verdict.kind for each in rounds(figures)]
        tally["most rounds"] = max(tally["most rounds"], len(kinds))
        if figures.verdict.kind not in FAIR_KINDS:
            tally[f"unfair, {group}"] += 1
            tally[f"fair within one round, {group}"] += any(k in FAIR_KINDS for k in kinds[:1])
            tally[f"fair within three rounds, {group}"] += any(k in FAIR_KINDS for k in kinds[:3])
            tally[f"neither hard nor easy by then, {group}"] += Kind.FAIR in kinds[:3]
    print(*(f"{name}: {n}" for name, n in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
