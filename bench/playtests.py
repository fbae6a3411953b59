"""How well `playtests` finds what was planted in simulated games. Run: python -m bench.playtests"""

from pathlib import Path
from random import Random
from statistics import mean

from bench.players import log_of, results_of, simulated_game
from undo_author import load
from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.prediction import suggested_skill
from undo_author.analysis.playtests.results import Flag, StoryResults
from undo_author.model.case import Case

CASES = Path(__file__).parent.parent / "tests" / "frozen" / "format-1" / "games"
SKILL = {"prepared": 85, "unprepared": 45}
ROUNDS = 40


def skill_error(case: Case, rng: Random, games: int = 200) -> int:
    """In points, of the worse of the two estimates."""
    prepared, unprepared = (percent / 100 for percent in SKILL.values())
    logs = [log_of(simulated_game(case, rng, prepared, unprepared)) for _ in range(games)]
    found = suggested_skill(results_of(case, logs))
    return max(abs(found[name] - planted) for name, planted in SKILL.items())


def planted_giveaway(case: Case, rng: Random, story: int) -> StoryResults:
    """What 8 games show of a story at which everyone takes the best option."""
    logs = [log_of(simulated_game(case, rng, giveaway=story)) for _ in range(8)]
    return next(found for found in results_of(case, logs).stories if found.story.number == story)


def false_flags(case: Case, rng: Random) -> int:
    logs = [log_of(simulated_game(case, rng)) for _ in range(8)]
    return sum(len(story.flags) for story in results_of(case, logs).stories)


def main() -> None:
    flag = Flag.GIVES_ITSELF_AWAY
    for name in ("the-second-cup", "osterwasser"):
        case, rng = load(CASES / f"{name}.yaml"), Random(1)
        errors = [skill_error(case, rng) for _ in range(ROUNDS)]
        print(f"{name}\n  skill within 5 points: {mean(error <= 5 for error in errors):.0%}")
        print(f"  its mean error: {mean(errors):.1f}")
        planted = [planted_giveaway(case, rng, s.number) for s in case.decisions * ROUNDS]
        for least in (0, 4, 5):
            met = [s for s in planted if len(s.decisions.made(Preparation.UNPREPARED)) >= least]
            print(
                f"  giveaway, with {least} or more unprepared visits ({len(met)} times): "
                f"flagged {mean(flag in s.flags for s in met):.0%}, "
                f"flagged or worth a look {mean(flag in s.flags + s.suspicions for s in met):.0%}"
            )
        flags = [false_flags(case, rng) for _ in range(10 * ROUNDS)]
        print(f"  flags on 8 games of the model: mean {mean(flags):.2f}, most {max(flags)}")


if __name__ == "__main__":
    main()
