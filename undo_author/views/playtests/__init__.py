"""What `playtests` says, and the same as a part of a report."""

from collections import Counter
from collections.abc import Iterator

from undo_author.analysis.playtests.results import Results
from undo_author.support.words import shortened
from undo_author.views.blocks import Paragraph, TextBlock, Verdict
from undo_author.views.playtests import tables
from undo_author.views.playtests.advice import advice
from undo_author.views.playtests.left_out import left_out
from undo_author.views.playtests.own_words import own_words
from undo_author.words.catalogue import Words

_ENOUGH_GAMES, _ENOUGH_COLD_READS = 8, 3


def counted_logs(results: Results, words: Words) -> str:
    counts = {"games": len(results.games), "cold_reads": len(results.cold_reads)}
    return words.listed(words(f"playtests.{kind}", n=n) for kind, n in counts.items() if n)


def playtest_blocks(
    results: Results, words: Words, has_pictures: bool = False, shows_yaml: bool = True
) -> Iterator[TextBlock]:
    yield verdict(results, words)
    revisions = Counter(shortened(test.log.case.revision) for test in results.playtests)
    if any(revisions):
        each = (f"{name or words('playtests.no_revision')} ({n})" for name, n in revisions.items())
        yield Paragraph(words("playtests.revisions", revisions=words.listed(each)))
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
    yield from tables.skill(results, words, shows_yaml)
    yield from own_words(results, words)
    yield from left_out(results, words)


def verdict(results: Results, words: Words) -> Verdict:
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
    counts["visits"] = sum(bool(game.row.unsure) for game in results.games)
    if what := words.listed(words(f"playtests.{kind}", n=n) for kind, n in counts.items() if n):
        sentences.append(words("playtests.some_left_out", what=what))
    return Verdict(" ".join(sentences), "bad" if has_advice else "")
