"""The games in figures: scores, decisions, routes, clues, red herrings and skill."""

from collections.abc import Iterator
from functools import partial

from undo_author.analysis.playtests.playtest import Playtest, Preparation
from undo_author.analysis.playtests.prediction import predictions, suggested_skill, with_skill
from undo_author.analysis.playtests.rates import Rate
from undo_author.analysis.playtests.results import Results, StoryResults, mean
from undo_author.pictures.playtests import Row, best_chart, scores_chart
from undo_author.rules.figure_words import skill_in_words
from undo_author.support.words import shortened
from undo_author.views.blocks import Cell, Column, Heading, Paragraph, Table, TextBlock, chart
from undo_author.views.playtests.counts import outcome, rate_cell, rate_of, who
from undo_author.views.verdict import uncounted_in
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import NONE, Words, number

MOST_GAMES_LISTED = 30


def scores(results: Results, words: Words, has_pictures: bool) -> Iterator[TextBlock]:
    if not results.scores:
        return
    models, wins = predictions(results.figures), results.wins
    real = [Cell(lead=words("playtests.real")), rate_cell(wins, words)]
    rows = [[*real, Cell(words.decimal(mean(results.scores) or 0))]]
    for name, (win, average) in models.items():
        cells = (words(f"playtests.model_{name}"), words.percent(win), words.decimal(average))
        rows.append([*map(Cell, cells)])
    heads = [Column(words("playtests.who"), 1), Column(words("playtests.wins"))]
    own_skill = skill_in_words(results.case, words)
    notes = (
        own_skill and words("playtests.own_skill", skill=own_skill),
        uncounted_in(results.case, words),
    )
    yield Heading(words("playtests.scores"), " ".join(filter(None, notes)))
    if has_pictures and results.figures.range:
        yield chart(
            partial(scores_chart, results.figures, results.scores, words), _tally(results, words)
        )
    yield Table([*heads, Column(words("playtests.mean"), align="right")], rows)
    if side := results.against_the_model:
        yield Paragraph(words(f"playtests.scores_{side}"), tone="doubt")
    elif wins.is_vague or "attentive" in models:
        yield Paragraph(
            words("playtests.scores_vague" if wins.is_vague else "playtests.scores_fit")
        )


def _tally(results: Results, words: Words) -> Table:
    counts = {score: results.scores.count(score) for score in sorted(set(results.scores))}
    rows = [
        [Cell(lead=number(score)), Cell(str(games), bar=games / max(counts.values()))]
        for score, games in counts.items()
    ]
    return Table([Column(words("summary.score")), Column(words("playtests.real"), 1)], rows)


def best_options(results: Results, words: Words) -> Iterator[TextBlock]:
    kinds = [preparation for preparation in Preparation if results.decisions.made(preparation)]
    if not kinds:
        return
    groups = {str(s.story.number): s.decisions for s in results.stories if s.story.has_decision}
    groups[words("playtests.all")] = results.decisions
    heads = [words(f"playtests.{preparation}") for preparation in kinds]
    lines = []
    for name, decisions in groups.items():
        made = [decisions.made(preparation) for preparation in kinds]
        blind = [
            d.chance if d and k is not Preparation.PREPARED else None
            for d, k in zip(made, kinds, strict=True)
        ]
        lines.append(Row(name, [d.best for d in made], blind))
    table = Table(
        [Column(words("grid.story"), align="right"), *(Column(head, 1) for head in heads)],
        [[Cell(lead=row.name), *(rate_cell(rate, words) for rate in row.rates)] for row in lines],
    )
    yield Heading(words("playtests.best"), words("playtests.best_intro"))
    yield chart(partial(best_chart, heads, lines, words), table)


def routes(results: Results, words: Words) -> Iterator[TextBlock]:
    if not results.games:
        return
    heads = [Column(words("playtests.game"), 1), Column(words("summary.score"))]
    rows = [_route(game, results, words) for game in results.games[:MOST_GAMES_LISTED]]
    yield Heading(words("playtests.routes"), words("playtests.routes_intro"))
    yield Table([*heads, Column(words("playtests.route"), 2)], rows, unfolds=True)
    if (more := len(results.games) - len(rows)) > 0:
        yield Paragraph(words("playtests.more_games", n=more))
    if results.early_starts.total > 1:
        yield Paragraph(
            words("playtests.early_starts", rate=rate_of("games", results.early_starts, words))
        )


def _route(game: Playtest, results: Results, words: Words) -> list[Cell]:
    result, earlier = outcome(game, results.case, words)
    unsure = {doubt.story for doubt in game.doubts}
    stops = [
        f"{story or ''}{label or '?' * (story in unsure or not story)}"
        for story, label in game.route
    ]
    clues = (
        words("playtests.with_clues", clues=", ".join(map(str, game.clues))) if game.clues else ""
    )
    names = who(game.source, game.log.players) if game.log.players else ""
    return [
        Cell(
            str(game.source),
            note=" · ".join(filter(None, (names, shortened(game.log.case.revision)))),
        ),
        Cell(result, note=earlier),
        Cell(" ".join(stops), note=clues),
    ]


def cards(results: Results, words: Words) -> Iterator[TextBlock]:
    if not results.games:
        return
    rows = []
    for story in results.stories:
        card = story.story
        clue = results.case.clue_by_number.get(card.number)
        rows.append(
            [
                Cell(lead=str(card.number)),
                rate_cell(story.visits, words),
                Cell(_taken(story, results)),
                Cell(plain_line(clue.title) if clue else ""),
                rate_cell(results.clues.get(card.number, Rate(0, 0)), words),
            ]
        )
    columns = [
        Column(words("grid.story"), align="right"),
        Column(words("playtests.visited")),
        Column(words("playtests.options_taken"), 1),
        Column(words("clues.clue"), 1),
        Column(words("playtests.clue_read")),
    ]
    yield Heading(words("playtests.cards"), words("playtests.best_mark"))
    yield Table(columns, rows, unfolds=True)
    if inferred := sum(game.row.is_inferred for game in results.games):
        yield Paragraph(words("playtests.by_place", n=inferred), small=True)


def _taken(story: StoryResults, results: Results) -> str:
    taken = story.decisions.in_games.taken
    best = results.case.best_labels(story.story)
    labels = (option.label for option in story.story.options)
    return ", ".join(f"{taken[n]}×{n}{'*' * (n in best)}" for n in labels if taken[n]) or NONE


def herrings(results: Results, words: Words) -> Iterator[TextBlock]:
    if not (results.games and results.herrings):
        return
    rows = [
        [Cell(plain_line(results.case.fact_by_id[name].text) or name), rate_cell(rate, words)]
        for name, rate in sorted(results.herrings.items(), key=lambda item: -item[1].hits)
    ]
    yield Heading(words("playtests.herrings"), words("playtests.herrings_intro"))
    yield Table([Column(words("playtests.herring"), 1), Column(words("playtests.worked"))], rows)


def skill(results: Results, words: Words, shows_yaml: bool) -> Iterator[TextBlock]:
    if not (suggested := suggested_skill(results)):
        return
    rates = {name: results.skill(Preparation(name)) for name in suggested}
    rows = [
        [
            Cell(lead=words(f"playtests.{name}")),
            Cell(words("common.percent", number=suggested[name])),
            rate_cell(rate, words),
        ]
        for name, rate in rates.items()
    ]
    heads = [Column(""), Column(words("playtests.estimate"), align="right")]
    yield Heading(words("playtests.skill"), words("playtests.skill_intro"))
    yield Table([*heads, Column(words("playtests.counted"), 1)], rows)
    wins = {name: words.percent(model.win) for name, model in with_skill(results).items()}
    if wins.keys() >= {"attentive", "early", "late"}:
        yield Paragraph(words("playtests.skill_wins", **wins))
    if any(rate.is_vague for rate in rates.values()):
        yield Paragraph(words("playtests.skill_vague"), tone="doubt")
    if shows_yaml:
        line = ", ".join(f"{name}: {percent}" for name, percent in suggested.items())
        yield Paragraph(words("playtests.skill_use"))
        yield Paragraph("", lead=f"skill: {{{line}}}")
