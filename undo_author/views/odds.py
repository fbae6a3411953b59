"""Where the odds come from: the endings, the decisions, the clues and the stocks."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.routes import Routes
from undo_author.analysis.sweep import Sweep
from undo_author.analysis.wins import ending_shares, scores_by_ending
from undo_author.model.case import Case
from undo_author.rules.figure_words import bias_evidence, bias_mend
from undo_author.support.words import capitalised, shortened
from undo_author.views.blocks import (
    Cell,
    Column,
    Heading,
    Item,
    Items,
    Paragraph,
    Table,
    TextBlock,
    Tone,
)
from undo_author.views.fact_names import fact_text
from undo_author.words.card_markup import plain, plain_line
from undo_author.words.catalogue import NONE, Words


def endings_table(figures: Figures, words: Words, brief: bool) -> Table:
    """Lay out how often each ending comes up. `brief` has bars in place of the texts."""
    case, tables = figures.case, figures.distributions
    shares = [ending_shares(case, distribution) for distribution in tables.values()]
    reached = scores_by_ending(case, figures.range.scores) if figures.range else None

    def rates(row: list[Fraction], tone: Tone) -> list[Cell]:
        return [Cell(words.percent(s), bar=float(s) if brief else None, tone=tone) for s in row]

    rows = []
    for place, ending in enumerate(words.endings(case)):
        tone: Tone = "good" if ending.saved else ""
        outcome = words("summary.death_prevented" if ending.saved else "summary.death_comes")
        missed = words("summary.unreached") if reached and not reached[place] else ""
        about = Cell("" if brief else plain(ending.text), outcome, missed, tone=tone)
        odds = rates([table[place] for table in shares], tone)
        rows.append([Cell(lead=words.bounds(ending), tone=tone), about, *odds])
    if any(rest := [1 - sum(table, Fraction()) for table in shares]):
        rows.append(
            [Cell(), Cell(lead=words("summary.no_ending"), tone="bad"), *rates(rest, "bad")]
        )
    share, align = (2, "left") if brief else (0, "right")
    heads = [Column(words(f"summary.{name}"), share, align) for name in tables]
    about_column = Column(words("summary.ending"), 1 if brief else 2)
    return Table([Column(words("summary.score")), about_column, *heads], rows, unfolds=True)


def starts(routes: Routes, words: Words) -> Iterator[TextBlock]:
    rows = []
    for route in (Habit.EARLY, Habit.ATTENTIVE, Habit.LATE):
        table = routes.tables[route]
        guesses = [n for n, story in table.stories.items() if story.prepared.share < Fraction(1, 2)]
        win = Cell(words.percent(table.win.share), bar=float(table.win.share))
        rows.append([Cell(words(f"start.{route}")), win, Cell(words.listed(guesses) or NONE)])
    yield Heading(words("start.heading"), words("start.intro"))
    columns = [Column(words(f"start.{head}"), 1) for head in ("who", "win", "guess")]
    yield Table(columns, rows, unfolds=True)
    if sharp := routes.tables[Habit.ATTENTIVE].variant(Habit.SHARP):
        yield Paragraph(words("start.sharp", share=words.percent(sharp.win.share)))


def wording(figures: Figures, words: Words) -> Iterator[TextBlock]:
    items = [
        Item(f"{capitalised(bias_evidence(figures, bias, words))}. {bias_mend(bias, words)}")
        for bias in figures.wording
    ]
    yield Heading(words("wording.heading"), words("wording.intro"))
    yield Items(items) if items else Paragraph(words("wording.none"))


def red_herrings(
    case: Case, attentive: Attentive, words: Words, brief: bool
) -> Iterator[TextBlock]:
    rows = [
        [
            _facts(case, [fact], brief),
            Cell(words.percent(share), bar=float(share)),
            _facts(case, case.fact_by_id[fact].refuted_by, brief),
        ]
        for fact, share in attentive.herrings.items()
    ]
    if rows:
        heads = (
            {"herring": 2, "misleads": 1, "exposed": 2}
            if brief
            else {"herring": 1.4, "misleads": 1, "exposed": 3}
        )
        yield Heading(words("herrings.heading"), words("herrings.intro"))
        yield Table(
            [Column(words(f"herrings.{h}"), n) for h, n in heads.items()], rows, unfolds=True
        )


def _facts(case: Case, facts: Sequence[str], brief: bool) -> Cell:
    """Name some facts by their texts or, in `brief`, by their ids."""
    ids = ", ".join(shortened(fact) for fact in facts)
    texts = " ".join(fact_text(case, fact) for fact in facts)
    return Cell((ids if brief else texts) or NONE)


def preparation(case: Case, attentive: Attentive, words: Words, brief: bool) -> Iterator[TextBlock]:
    rows = []
    for number, story in sorted(attentive.stories.items()):
        card = case.story_by_number[number]
        share, margin = story.prepared.share, story.prepared.margin
        rows.append(
            [
                Cell(lead=str(number)),
                Cell(plain_line(card.title or card.when or card.where)),
                Cell(words.percent(share), bar=float(share)),
                Cell(words.decimal(100 * margin) if margin else "0"),
                _facts(case, [story.lacking] if story.lacking else [], brief),
                Cell(words.decimal(story.points_lost, 2)),
            ]
        )
    columns = [
        Column(words("grid.story"), align="right"),
        Column("", 1.2),
        Column(words("prepared.share"), 1),
        Column("±", align="right"),
        Column(words("prepared.lacking"), 2),
        Column(words("prepared.lost"), align="right"),
    ]
    yield Heading(words("prepared.heading"), words("prepared.intro"))
    yield Table(columns, rows, unfolds=True)


def clue_worth(case: Case, attentive: Attentive, words: Words, brief: bool) -> Iterator[TextBlock]:
    if not case.clues:
        return
    yield Heading(words("clues.heading"), words("clues.intro"))
    if (worth := attentive.clues) is None:
        yield Paragraph(words("clues.limit"))
        return
    most = max(worth.values())
    rows = [
        [
            Cell(lead=str(clue.number)),
            Cell(plain_line(clue.title), note=words("clues.curious") * case.is_aside(clue.number)),
            Cell(
                words.decimal(100 * worth[clue.number]),
                bar=max(float(worth[clue.number] / most), 0) if most > 0 else 0,
            ),
            _facts(case, clue.reveals, brief),
        ]
        for clue in sorted(case.clues, key=lambda clue: -worth[clue.number])
    ]
    columns = [
        Column(words("clues.clue"), align="right"),
        Column("", 0.7),
        Column(words("clues.worth"), 1),
        Column(words("clues.reveals"), 3),
    ]
    yield Table(columns, rows, unfolds=True)


def other_stocks(
    case: Case, sweep: Sweep, words: Words, brief: bool = False
) -> Iterator[TextBlock]:
    """Lay out the win rates with other stocks. In `brief` the columns have short heads."""

    def cell(share: Fraction | None, is_own: bool) -> Cell:
        text, shade = words.percent(share), float(share or 0)
        return Cell(lead=f"[{text}]", shade=shade) if is_own else Cell(text, shade=shade)

    if not sweep.guessing and not sweep.attentive:
        yield from (Heading(words("sweep.heading")), Paragraph(words("sweep.limit")))
        return
    stocks = sweep.magnifiers if sweep.attentive else []
    wins = {key: estimate.share for key, estimate in sweep.attentive.items()}
    own = case.time_cards, case.magnifiers
    rows = [
        [
            Cell(lead=str(time)),
            cell(sweep.guessing.get(time), time == case.time_cards),
            *(cell(wins.get((time, n)), (time, n) == own) for n in stocks),
        ]
        for time in sweep.time_cards
    ]
    key = "sweep.magnifiers" if brief else "count.magnifiers"
    heads = [words("summary.guessing"), *(words(key, n=n) for n in stocks)]
    columns = [Column(head, 1, "center") for head in heads]
    yield Heading(
        words("sweep.heading"), words("sweep.intro" if stocks else "sweep.intro_guessing")
    )
    yield Table([Column(words("sweep.time_cards"), align="center"), *columns], rows)
    if margin := max((estimate.margin for estimate in sweep.attentive.values()), default=0):
        yield Paragraph(words("sweep.margin", margin=words.decimal(100 * margin)), small=True)
