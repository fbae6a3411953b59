"""The JSON of `score`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from typing_extensions import TypedDict

from undo_author.analysis import wording
from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.sweep import Sweep
from undo_author.analysis.wins import ending_shares
from undo_author.game import play
from undo_author.model.cards import Skill
from undo_author.views import advice
from undo_author.views.json.advice import Advice, advice_entry
from undo_author.views.json.check import ScoreRange
from undo_author.views.verdict import Judgement, VerdictKind
from undo_author.words.catalogue import MINUS


class Turn(TypedDict):
    story: int
    clue: int | None
    option: str | None


class Routes(TypedDict):
    best: list[Turn]
    worst: list[Turn]


class GuessingTable(TypedDict):
    """Fractions are written as `1/18`. `distribution` is by score."""

    win: float
    win_exact: str
    distribution: dict[str, str]


class PlanTurn(Turn):
    """Where players are not prepared, `guess_among` has the open options and `option` the worst."""

    learned: list[str]
    guess_among: list[str]


class Luck(TypedDict):
    """Stories at which every win takes a guess, and a smallest set that would make a win sure."""

    unavoidable: list[int]
    enough: list[int]


class GuaranteedScore(TypedDict):
    """Proven bounds, equal when exact. `plan` secures `low`. `luck` is set if a win needs it."""

    low: int
    high: int
    plan: list[PlanTurn]
    luck: Luck | None


class Rate(TypedDict):
    """The 95% interval lies within `margin` of `win`. The margin of an exact rate is 0."""

    win: float
    margin: float


class AttentiveTable(Rate):
    """`prepared`, `lacking` and `points_lost` are by story, for a visit. `clues` has the fall
    of the win rate without each clue (the `curious` one, at a story with no decision), and
    is null at the step limit. `herrings` has the share of
    games in which each misleads. `sample` is the number of games, or null for exact figures.
    `sharp` is for readers who find a best option two times in three while unprepared."""

    sample: int | None
    distribution: dict[str, float]
    guesses: float
    prepared: dict[str, float]
    lacking: dict[str, str | None]
    points_lost: dict[str, float]
    clues: dict[str, float] | None
    herrings: dict[str, float]
    other_tables: dict[Habit, Rate]
    sharp: Rate | None


class EndingOdds(TypedDict):
    """`guessing` is an exact fraction."""

    min: int | None
    max: int | None
    saved: bool
    guessing: str | None
    attentive: float | None


class Verdict(TypedDict):
    """`basis` says what the verdict stands on. The last two kinds come only from playtests."""

    kind: VerdictKind
    text: str
    basis: str


class SweepCell(TypedDict):
    time_cards: int
    magnifiers: int
    guessing: float | None
    attentive: float | None


class SkillInUse(TypedDict):
    """In percent. Where a half is null, players do as they do with no `skill`."""

    prepared: float | None
    unprepared: float | None


class WordingBias(TypedDict):
    """A form marks a best option at `best_at` of `decisions`. `options` are those to rewrite."""

    form: wording.Kind
    word: str | None
    best_at: int
    decisions: int
    options: list[str]


class Document(TypedDict):
    """What `undo-author score --format json` prints. A figure is null at its step limit;
    `guaranteed` and `attentive` also with no `needs` or an error in the facts. `uncounted` names
    the fates whose `special_rule` no figure counts. `sweep` is null without `--sweep`."""

    version: Literal[1]
    verdict: Verdict
    uncounted: list[str]
    range: ScoreRange | None
    possible_scores: list[int] | None
    routes: Routes | None
    guessing: GuessingTable | None
    guaranteed: GuaranteedScore | None
    attentive: AttentiveTable | None
    endings: list[EndingOdds]
    sweep: list[SweepCell] | None
    skill: SkillInUse | None
    wording: list[WordingBias]
    advice: list[Advice]


def document(
    figures: Figures, verdict: Judgement, pieces: list[advice.Advice], sweep: bool
) -> Document:
    scores = figures.range
    text = verdict.text.replace(MINUS, "-")
    return {
        "version": 1,
        "verdict": {"kind": verdict.kind, "text": text, "basis": verdict.basis},
        "uncounted": [str(fate.id) for fate in figures.case.unmodelled_fates],
        "range": {"min": scores.min, "max": scores.max} if scores else None,
        "possible_scores": list(scores.scores) if scores else None,
        "routes": {"best": turns(scores.best), "worst": turns(scores.worst)} if scores else None,
        "guessing": _guessing(figures),
        "guaranteed": _guaranteed(figures),
        "attentive": _attentive(figures.attentive) if figures.attentive else None,
        "endings": _endings(figures),
        "sweep": _cells(figures.sweep) if sweep else None,
        "skill": _skill(figures.case.skill) if figures.case.skill else None,
        "wording": list(map(_bias, figures.wording)),
        "advice": [advice_entry(figures, piece) for piece in pieces],
    }


def turns(route: Sequence[play.Turn]) -> list[Turn]:
    return [{"story": story, "clue": clue, "option": option} for story, clue, option in route]


def _skill(skill: Skill) -> SkillInUse:
    given = {half: float(percent) for half, percent in skill.given().items()}
    return {"prepared": given.get("prepared"), "unprepared": given.get("unprepared")}


def _bias(bias: wording.Bias) -> WordingBias:
    return {
        "form": bias.kind,
        "word": bias.word or None,
        "best_at": bias.hits,
        "decisions": bias.decisions,
        "options": list(map(str, bias.options)),
    }


def _exact(share: Fraction) -> str:
    return f"{share.numerator}/{share.denominator}"


def _guessing(figures: Figures) -> GuessingTable | None:
    if figures.guessing is None:
        return None
    win, distribution = figures.guessing
    shares = {str(score): _exact(share) for score, share in distribution.items()}
    return {"win": float(win), "win_exact": _exact(win), "distribution": shares}


def _guaranteed(figures: Figures) -> GuaranteedScore | None:
    sure, luck = figures.guaranteed, figures.needed_guesses
    if sure is None:
        return None
    return {
        "low": sure.low,
        "high": sure.high,
        "plan": [
            {
                "story": step.story,
                "clue": step.clue,
                "option": step.option,
                "learned": list(step.learned),
                "guess_among": list(step.guess_among),
            }
            for step in sure.plan
        ],
        "luck": {"unavoidable": [*luck.unavoidable], "enough": [*luck.enough]} if luck else None,
    }


def _attentive(table: Attentive) -> AttentiveTable:
    stories, clues = {str(number): story for number, story in table.stories.items()}, table.clues
    sharp = table.variant(Habit.SHARP)
    return {
        "win": float(table.win.share),
        "margin": table.win.margin,
        "sample": table.win.sample,
        "distribution": {str(score): float(share) for score, share in table.distribution.items()},
        "guesses": float(table.guesses),
        "prepared": {number: float(story.prepared.share) for number, story in stories.items()},
        "lacking": {number: story.lacking for number, story in stories.items()},
        "points_lost": {number: float(story.points_lost) for number, story in stories.items()},
        "clues": None if clues is None else {str(n): float(f) for n, f in clues.items()},
        "herrings": {fact: float(share) for fact, share in table.herrings.items()},
        "other_tables": {
            habit: {"win": float(win.share), "margin": win.margin}
            for habit, win in table.other_tables.items()
        },
        "sharp": {"win": float(sharp.win.share), "margin": sharp.win.margin} if sharp else None,
    }


def _endings(figures: Figures) -> list[EndingOdds]:
    guessing, attentive = (
        ending_shares(figures.case, table.distribution) if table else None
        for table in (figures.guessing, figures.attentive)
    )
    return [
        {
            "min": ending.min,
            "max": ending.max,
            "saved": ending.saved,
            "guessing": _exact(guessing[index]) if guessing else None,
            "attentive": float(attentive[index]) if attentive else None,
        }
        for index, ending in enumerate(figures.case.bands)
    ]


def _cells(sweep: Sweep) -> list[SweepCell]:
    return [
        {
            "time_cards": time,
            "magnifiers": magnifiers,
            "guessing": float(sweep.guessing[time]) if time in sweep.guessing else None,
            "attentive": float(win.share)
            if (win := sweep.attentive.get((time, magnifiers)))
            else None,
        }
        for time in sweep.time_cards
        for magnifiers in sweep.magnifiers
    ]
