"""What makes a case hard: where players must guess, which clues help, and what the stocks do."""

from collections.abc import Iterator

from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.sweep import Sweep, sweep_stocks
from undo_author.model.case import Case
from undo_author.output.report.summary import NONE, rate, uncounted
from undo_author.views.blocks import Block, Cell, Column, Heading, Paragraph, Table
from undo_author.words.catalogue import Words

_SWEEP_REACH = 2  # Five by five, which takes half the time of the grid of `score --sweep`.


def difficulty(figures: Figures, words: Words) -> Iterator[Block]:
    def heading(section: str, intro: str = "intro") -> Heading:
        sentences = [words(f"{section}.{intro}"), uncounted(figures, words)]
        return Heading(words(f"{section}.heading"), " ".join(filter(None, sentences)))

    if attentive := figures.attentive:
        yield heading("prepared")
        yield _prepared(figures.case, attentive, words)
        if figures.case.clues:
            yield heading("clues")
            yield _clues(figures.case, attentive, words)
    sweep = sweep_stocks(figures.case, attentive is not None, _SWEEP_REACH)
    if sweep.guessing or sweep.attentive:
        yield heading("sweep", "intro" if sweep.attentive else "intro_guessing")
        yield _sweep(figures.case, sweep, words)
        if margin := max((cell.margin for cell in sweep.attentive.values()), default=0):
            yield Paragraph(words("sweep.margin", margin=words.decimal(100 * margin)), small=True)


def _prepared(case: Case, attentive: Attentive, words: Words) -> Table:
    rows = []
    for number, story in sorted(attentive.stories.items()):
        card = case.story_by_number[number]
        share, margin = story.prepared.share, story.prepared.margin
        rows.append(
            [
                Cell(lead=str(number)),
                Cell(card.title or card.when or card.where),
                Cell(words.percent(share), bar=float(share)),
                Cell(words.decimal(100 * margin) if margin else "0"),
                Cell(story.lacking or NONE),
                Cell(words.decimal(story.points_lost, 2)),
            ]
        )
    columns = [
        Column(words("grid.story"), align="right"),
        Column("", 1.2),
        Column(words("prepared.share"), 1),
        Column("±", align="right"),
        Column(words("prepared.lacking"), 1),
        Column(words("prepared.lost"), align="right"),
    ]
    return Table(columns, rows, unfolds=True)


def _clues(case: Case, attentive: Attentive, words: Words) -> Block:
    worth = attentive.clues
    if worth is None:
        return Paragraph(words("clues.limit"))
    most = max(worth.values())
    rows = [
        [
            Cell(lead=str(clue.number)),
            Cell(clue.title),
            Cell(
                words.decimal(100 * worth[clue.number]),
                bar=max(float(worth[clue.number] / most), 0) if most > 0 else 0,
            ),
            Cell(", ".join(clue.reveals) or NONE),
        ]
        for clue in sorted(case.clues, key=lambda clue: -worth[clue.number])
    ]
    columns = [
        Column(words("clues.clue"), align="right"),
        Column("", 0.7),
        Column(words("clues.worth"), 1),
        Column(words("clues.reveals"), 2),
    ]
    return Table(columns, rows, unfolds=True)


def _sweep(case: Case, sweep: Sweep, words: Words) -> Table:
    magnifiers = sweep.magnifiers if sweep.attentive else []
    rows = []
    for time in sweep.time_cards:
        shares = [sweep.guessing.get(time)]
        shares += [e.share if (e := sweep.attentive.get((time, n))) else None for n in magnifiers]
        is_now = [
            time == case.time_cards and n == case.magnifiers for n in (case.magnifiers, *magnifiers)
        ]
        cells = [
            Cell(lead=f"[{rate(share, words)}]", shade=float(share or 0))
            if now
            else Cell(rate(share, words), shade=float(share or 0))
            for share, now in zip(shares, is_now, strict=True)
        ]
        rows.append([Cell(lead=str(time)), *cells])
    heads = [words("summary.guessing"), *(words("sweep.magnifiers", n=n) for n in magnifiers)]
    columns = [Column(head, 1, "center") for head in heads]
    return Table([Column(words("sweep.time_cards"), align="center"), *columns], rows)
