"""What `playtests` says, and the same as a part of a report."""

from collections import Counter
from collections.abc import Iterator

from undo_author.analysis.playtests.playtest import Change, Doubt, Playtest
from undo_author.analysis.playtests.results import Results, mean
from undo_author.game.logs.log import BEST_RATING
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Verdict
from undo_author.views.playtests import tables
from undo_author.views.playtests.advice import advice, sureness
from undo_author.views.playtests.counts import said, who
from undo_author.words.catalogue import Words

_ENOUGH_GAMES, _ENOUGH_COLD_READS = 8, 3


def counted_logs(results: Results, words: Words) -> str:
    counts = {"games": len(results.games), "cold_reads": len(results.cold_reads)}
    return words.listed(words(f"playtests.{kind}", n=n) for kind, n in counts.items() if n)


def playtest_blocks(
    results: Results, words: Words, has_pictures: bool = False
) -> Iterator[TextBlock]:
    yield _verdict(results, words)
    if results.games and not results.figures.is_annotated:
        reason = "no_needs" if results.case.facts_are_sound else "unsound"
        yield Paragraph(words(f"playtests.{reason}"), tone="doubt")
    if results.playtests:
        yield Paragraph(words("playtests.intervals"))
    yield from advice(results, words, by_texts=has_pictures)
    yield from tables.scores(results, words, has_pictures)
    yield from tables.best_options(results, words)
    yield from tables.routes(results, words)
    yield from tables.cards(results, words)
    yield from tables.herrings(results, words)
    yield from tables.skill(results, words)
    yield from _own_words(results, words)
    yield from _left_out(results, words)


def _verdict(results: Results, words: Words) -> Verdict:
    flagged = [story.story.number for story in results.stories if story.flags]
    sentences = [words("playtests.wording")] if results.wording_tells else []
    sentences += (
        [words("playtests.change", n=len(flagged), stories=words.listed(flagged))]
        if flagged
        else []
    )
    has_advice = bool(sentences)
    if not results.playtests:
        sentences = [words("playtests.nothing")]
    elif not has_advice:
        judged = len(results.games) * results.figures.is_annotated
        is_enough = judged >= _ENOUGH_GAMES or len(results.cold_reads) >= _ENOUGH_COLD_READS
        sentences = [words("playtests.calm" if is_enough else "playtests.too_few")]
    doubts = sum(len(test.doubts) for test in results.playtests)
    counts = {"logs": len(results.left_out), "decisions": doubts}
    if what := words.listed(words(f"playtests.{kind}", n=n) for kind, n in counts.items() if n):
        sentences.append(words("playtests.some_left_out", what=what))
    return Verdict(" ".join(sentences), "bad" if has_advice else "")


def _own_words(results: Results, words: Words) -> Iterator[TextBlock]:
    ratings = [game.log.closing.rating for game in results.games if game.log.closing.rating]
    items = [item for test in results.playtests if (item := _words_of(test, words)).details]
    if ratings or items:
        yield Heading(words("playtests.words"))
    if ratings:
        given = (
            f"{rating}" + f" ({n}×)" * (n > 1) for rating, n in sorted(Counter(ratings).items())
        )
        average = words.decimal(mean(ratings) or 0)
        yield Paragraph(
            words(
                "playtests.ratings",
                best=BEST_RATING,
                ratings=words.listed(given),
                mean=average,
                n=len(ratings),
            )
        )
    if items:
        yield Items(items[: tables.MOST_GAMES_LISTED])
    if (more := len(items) - tables.MOST_GAMES_LISTED) > 0:
        yield Paragraph(words("playtests.more_games", n=more))


def _words_of(test: Playtest, words: Words) -> Item:
    closing = test.log.closing
    answers = {"theory": said(closing.theory), "comment": said(closing.comment)}
    lines = [words(f"playtests.{key}", text=text) for key, text in answers.items() if text]
    lines += [
        words("playtests.reason", id=f"{decision.card}{sureness(decision, words)}", text=why)
        for decision in test.decisions
        if (why := said(decision.remark.why))
    ]
    names = f" ({who(test.source, test.log.players)})" if test.log.players else ""
    return Item(f"{test.source}{names}", details=tuple(lines))


def _left_out(results: Results, words: Words) -> Iterator[TextBlock]:
    items = [Item(f"{source} {why}.") for source, why in results.left_out]
    for test in results.playtests:
        for change in Change:
            if cards := [_name(doubt, words) for doubt in test.doubts if doubt.change is change]:
                gaps = {"source": test.source, "cards": words.listed(cards), "n": len(cards)}
                items.append(Item(words(f"playtests.doubt_{change}", **gaps)))
    if items:
        yield Heading(words("playtests.left_out"))
        yield Items(items)


def _name(doubt: Doubt, words: Words) -> str:
    if doubt.story in (None, doubt.played.story):
        return str(doubt.played)
    return words("playtests.now_story", id=doubt.played, story=doubt.story)
