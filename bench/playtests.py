"""How well `playtests` finds what was planted in simulated games. Run: python -m bench.playtests"""

from pathlib import Path
from random import Random
from statistics import mean

from bench.players import log_of, results_of, simulated_game
from undo_author import load
from undo_author.analysis.playtests.prediction import suggested_skill
from undo_author.analysis.playtests.results import Flag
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


def giveaway_found(case: Case, rng: Random, story: int) -> tuple[bool, bool]:
    """In 8 games: whether it is flagged, and whether it is at least worth a look."""
    logs = [log_of(simulated_game(case, rng, giveaway=story)) for _ in range(8)]
    (planted,) = (s for s in results_of(case, logs).stories if s.story.number == story)
    flag = Flag.GIVES_ITSELF_AWAY
    return flag in planted.flags, flag in planted.flags + planted.suspicions


def false_flags(case: Case, rng: Random) -> int:
    logs = [log_of(simulated_game(case, rng)) for _ in range(8)]
    return sum(len(story.flags) for story in results_of(case, logs).stories)


def main() -> None:
    for name in ("the-second-cup", "osterwasser"):
        case, rng = load(CASES / f"{name}.yaml"), Random(1)
        errors = [skill_error(case, rng) for _ in range(ROUNDS)]
        print(f"{name}\n  skill from 200 games: off by at most {max(errors)}, mean {mean(errors)}")
        found = {
            story.number: [giveaway_found(case, rng, story.number) for _ in range(ROUNDS)]
            for story in case.decisions
        }
        for label, place in (("flagged", 0), ("flagged or worth a look", 1)):
            rates = {n: mean(result[place] for result in found[n]) for n in found}
            each = ", ".join(f"{n}: {rate:.0%}" for n, rate in rates.items())
            print(f"  giveaway in 8 games {label}: {mean(rates.values()):.0%} ({each})")
        flags = [false_flags(case, rng) for _ in range(10 * ROUNDS)]
        print(f"  flags on 8 games of the model: mean {mean(flags):.2f}, most {max(flags)}")


if __name__ == "__main__":
    main()
