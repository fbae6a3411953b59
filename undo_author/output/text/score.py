"""What `score` says: the verdict first, then the figures, then how to reach them."""

from collections.abc import Iterator
from fractions import Fraction

from undo_author.analysis.attentive.estimate import Estimate
from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.sweep import Sweep
from undo_author.analysis.verdict import Kind
from undo_author.analysis.wins import ending_shares
from undo_author.model.case import Case
from undo_author.output.terminal import Line, can_show, columns
from undo_author.output.text.layout import bar, heading, paragraph, table
from undo_author.output.text.routes import luck_lines, plan_lines, route_text
from undo_author.support.words import counted, listed, percent, runs, shortened
from undo_author.views.verdict import verdict_text

_AT_THE_LIMIT = "not worked out: the analysis reached its limit"
_COLOURS = {Kind.FAIR: "green", Kind.UNWINNABLE: "red", Kind.NEEDS_LUCK: "red", Kind.UNKNOWN: ""}
_HABITS = {
    Habit.UNLUCKY: "has every guess fall on the worst open option",
    Habit.IN_ORDER: "visits the stories in order",
    Habit.BACKWARDS: "works backwards",
    Habit.EAGER: "reads a clue on every turn that it can",
}


def title_lines(path: str, case: Case) -> Iterator[Line]:
    yield from paragraph(f"{path}: {shortened(case.title, 80)}" if case.title else path, "bold")


def uncounted_lines(*cases: Case) -> Iterator[Line]:
    if fates := sorted({fate.id for case in cases for fate in case.unmodelled_fates}):
        yield from paragraph(f"Not counted: the special rule of {listed(fates)}.", "yellow", "  ")


def score_lines(path: str, figures: Figures, changes: list[str], sweep: bool) -> Iterator[Line]:
    case = figures.case
    yield from title_lines(path, case)
    if changes:
        yield from paragraph(f"Trying {listed(changes)}. The file is unchanged.", "cyan")
    yield []
    yield from paragraph(verdict_text(figures), _COLOURS.get(figures.verdict.kind, "yellow"))
    yield []
    for label, text in _overview(figures):
        yield from paragraph(text, lead=f"  {label:<12}", lead_style="dim")
    yield from uncounted_lines(case)
    yield from _ending_lines(figures)
    yield from luck_lines(figures)
    yield from plan_lines(figures)
    if scores := figures.range:
        for name, score, turns in (
            ("best", scores.max, scores.best),
            ("worst", scores.min, scores.worst),
        ):
            yield from heading(f"A {name} route, for {score}")
            yield from paragraph(route_text(case, turns), lead="  ")
    if figures.attentive:
        yield from _decision_lines(figures.attentive)
        yield from _evidence_lines(case, figures.attentive)
    if sweep:
        yield from _sweep_lines(case, figures.sweep)
    yield []
    yield from paragraph(_closing_note(figures), "dim")


def _overview(figures: Figures) -> Iterator[tuple[str, str]]:
    scores, guessing, sure = figures.range, figures.guessing, figures.guaranteed
    if scores is None:
        yield "range", _AT_THE_LIMIT
    elif len(scores.scores) > scores.max - scores.min:
        yield "range", f"{scores.min} to {scores.max}, and every score between"
    else:
        yield "range", f"{scores.min} to {scores.max}: {listed(runs(scores.scores), most=40)}"
    if figures.lowest_win is not None:
        yield "a win takes", str(figures.lowest_win)
    if sure and sure.exact:
        yield "guaranteed", f"{sure.low}, with no lucky guess"
    elif sure:
        yield "guaranteed", f"between {sure.low} and {sure.high}; the search reached its limit"
    if guessing is None:
        yield "guessing", _AT_THE_LIMIT
    else:
        is_short = 1 < guessing.win.denominator < 10_000
        yield "guessing", f"wins {percent(guessing.win)}" + (f" ({guessing.win})" * is_short)
    if attentive := figures.attentive:
        guesses = f"{float(attentive.guesses):.1f} guesses a game"
        yield "attentive", f"wins {_with_margin(attentive.win)}, with {guesses}"
    elif sure:
        yield "attentive", _AT_THE_LIMIT


def _with_margin(estimate: Estimate) -> str:
    sign = "±" if can_show("±") else "+/-"
    margin = "" if estimate.exact else f" {sign}{max(0.1, estimate.margin * 100):.1f}"
    return percent(estimate.share) + margin


def _ending_lines(figures: Figures) -> Iterator[Line]:
    case = figures.case
    played = {"guessing": figures.guessing, "attentive": figures.attentive}
    shares = {name: ending_shares(case, t.distribution) for name, t in played.items() if t}
    if not shares:
        return
    labels = [ending.bounds + (" (win)" if ending.saved else "") for ending in case.bands]
    styles = ["green" if ending.saved else "" for ending in case.bands]
    if any(sum(column) < 1 for column in shares.values()):
        labels, styles = [*labels, "no ending"], [*styles, "red"]
        shares = {name: [*column, 1 - sum(column, Fraction())] for name, column in shares.items()}
    room = min(28, (columns() - 2 - max(map(len, labels))) // len(shares) - 9)
    tallest = max(map(max, shares.values()))
    rows = [
        [label, *(f"{percent(s):>6} {bar(s / tallest, room) if room > 0 else ''}" for s in row)]
        for label, *row in zip(labels, *shares.values(), strict=True)
    ]
    yield from heading("Endings")
    yield from table(["score", *shares], rows, "<" * (1 + len(shares)), styles)


def _decision_lines(attentive: Attentive) -> Iterator[Line]:
    rows = [
        [str(number), percent(prepared.share), f"{float(lost):.2f}", shortened(lacking or "", 40)]
        for number, (prepared, lacking, lost) in attentive.stories.items()
    ]
    if rows:
        yield from heading("The attentive table, on a visit to each decision")
        yield from table(["story", "prepared", "points lost", "most often lacks"], rows, ">>><")


def _evidence_lines(case: Case, attentive: Attentive) -> Iterator[Line]:
    if case.clues:
        yield from heading("Its win rate if a clue told it nothing")
    if attentive.clues is None:
        yield from paragraph(f"{_AT_THE_LIMIT}; `undo-author why` does one clue", lead="  ")
    elif case.clues:
        rows = [
            [
                str(number),
                percent(attentive.win.share - fall),
                f"{float(-fall) * 100:+.1f}" if fall else "0",
                shortened(case.clue_by_number[number].title, 40),
            ]
            for number, fall in attentive.clues.items()
        ]
        titled = any(clue.title for clue in case.clues)
        yield from table(["clue", "wins", "change", "title" * titled], rows, ">>><")
    if attentive.herrings:
        yield from heading("Red herrings")
        rows = [
            [shortened(fact), f"{percent(share)} of games"]
            for fact, share in attentive.herrings.items()
        ]
        yield from table(["fact", "misleads in"], rows, "<>")
    yield from heading("Its win rate if it")
    for habit, words in _HABITS.items():
        win = attentive.other_tables.get(habit)
        text = words if win else f"{words} ({_AT_THE_LIMIT})"
        yield from paragraph(text, lead=f"  {percent(win.share) if win else '-':>6}  ")


def _sweep_lines(case: Case, sweep: Sweep) -> Iterator[Line]:
    def cell(share: Fraction | None, is_own: bool) -> str:
        text = "-" if share is None else percent(share)
        return f"[{text}]" if is_own else f"{text} "

    stocks = sweep.magnifiers if sweep.attentive else []
    rows = []
    for time in sweep.time_cards:
        wins = {m: win.share for m in stocks if (win := sweep.attentive.get((time, m)))}
        is_own = time == case.time_cards
        cells = [cell(wins.get(m), is_own and m == case.magnifiers) for m in stocks]
        rows.append([str(time), cell(sweep.guessing.get(time), is_own), *cells])
    yield from heading("Win rates with other stocks")
    own = f"{counted(case.time_cards, 'time card')} and {counted(case.magnifiers, 'magnifier')}"
    note = "The numbered columns are the attentive table with that many magnifiers. " * bool(stocks)
    yield from paragraph(f"{note}Brackets mark {own}.", "dim", "  ")
    head = ["time cards", "guessing ", *(f"{magnifiers} mag. " for magnifiers in stocks)]
    yield from table(head, rows, ">" * len(head))


def _closing_note(figures: Figures) -> str:
    if not figures.case.facts_are_sound:
        return (
            "The guessing table is a model, not a measurement of people. For the guaranteed score "
            "and the attentive table, mend the errors in the facts that `undo-author check` shows."
        )
    if not figures.is_annotated:
        return (
            "The guessing table is a model, not a measurement of people. For the guaranteed score "
            "and the attentive table, add `needs` to the stories and `reveals` to the cards."
        )
    attentive = figures.attentive
    sample = ""
    if attentive and not attentive.exact:
        sample = (
            f" The attentive rates come from {attentive.games:,} seeded games, with a 95% interval."
        )
    return (
        "The two tables are models, not measurements of people. The guaranteed score and the "
        f"attentive table are only as true as the case's own `needs` and `reveals`.{sample}"
    )
