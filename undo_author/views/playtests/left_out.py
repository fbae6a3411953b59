"""All that came in and was not counted, and why."""

from collections.abc import Iterator

from undo_author.analysis.playtests.playtest import Change, Doubt, Playtest, reasons_in
from undo_author.analysis.playtests.results import Results
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.playtests.own_words import quotes
from undo_author.words.catalogue import Words


def left_out(results: Results, words: Words) -> Iterator[TextBlock]:
    items = [
        Item(f"{source} {why}.", details=quotes(log, reasons_in(log), words) if log else ())
        for source, why, log in results.left_out
    ]
    for test in results.playtests:
        for change in Change:
            if cards := [_name(doubt, words) for doubt in test.doubts if doubt.change is change]:
                gaps = {"source": test.source, "cards": words.listed(cards), "n": len(cards)}
                items.append(Item(words(f"playtests.doubt_{change}", **gaps)))
        if test.row.unsure:
            items.append(Item(unsure_of(test, sorted(test.row.unsure), words)))
    if items or results.passed_over:
        yield Heading(words("playtests.left_out"))
    if items:
        yield Items(items)
    if results.passed_over:
        yield Paragraph(passed_over(results, words))


def _name(doubt: Doubt, words: Words) -> str:
    if doubt.story in (None, doubt.played.story):
        return str(doubt.played)
    return words("playtests.now_story", id=doubt.played, story=doubt.story)


def unsure_of(game: Playtest, stories: list[int], words: Words) -> str:
    """Say that a game may not have had these stories, and so does not count for their visits."""
    gaps = {"source": game.source, "stories": words.listed(stories), "n": len(stories)}
    return words("playtests.doubt_row", **gaps)


def passed_over(results: Results, words: Words) -> str:
    names = [
        words("playtests.attachment", name=file.attachment, source=source)
        if file.attachment
        else str(source)
        for source, file in results.passed_over
    ]
    return words("playtests.passed_over", files=words.listed(names))
