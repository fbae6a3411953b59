"""All that players said, group by group."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from undo_author.analysis.playtests.playtest import Playtest, Reason
from undo_author.analysis.playtests.results import Results, mean
from undo_author.game.logs.log import BEST_RATING, Kind, Log
from undo_author.model.case import Case
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.playtests.counts import outcome, said, sureness, who
from undo_author.words.catalogue import Words


def own_words(results: Results, words: Words) -> Iterator[TextBlock]:
    ratings = [game.log.closing.rating for game in results.games if game.log.closing.rating]
    items = [
        Item(group_of(test, results.case, words), details=lines)
        for test in results.playtests
        if (lines := quotes(test.log, test.reasons, words))
    ]
    if ratings or items:
        yield Heading(words("playtests.words"))
    if ratings:
        counts = sorted(Counter(ratings).items())
        given = words.listed(f"{rating}" + f" ({n}×)" * (n > 1) for rating, n in counts)
        average = words.decimal(mean(ratings) or 0)
        yield Paragraph(
            words(
                "playtests.ratings", best=BEST_RATING, ratings=given, mean=average, n=len(ratings)
            )
        )
    if items:
        yield Items(items)


def group_of(test: Playtest, case: Case, words: Words) -> str:
    """Say who played, how their game ended and how they liked it."""
    names = f" ({', '.join(test.log.players)})" if test.log.players else ""
    if test.log.kind is Kind.COLD_READ:
        return f"{test.source}{names}: {words('playtests.a_cold_read')}"
    result, earlier = outcome(test, case, words)
    result = result if test.score is None else words("playtests.scored", result=result)
    rating = test.log.closing.rating
    rated = words("playtests.rated", rating=rating, best=BEST_RATING) if rating else ""
    return f"{test.source}{names}: {'; '.join(filter(None, (result, earlier, rated)))}"


def quotes(log: Log, reasons: Iterable[Reason], words: Words) -> tuple[str, ...]:
    """Return a line for the players' theory, their comment and each of their reasons."""
    answers = {"theory": said(log.closing.theory), "comment": said(log.closing.comment)}
    return (
        *(words(f"playtests.{key}", text=text) for key, text in answers.items() if text),
        *(
            words("playtests.reason", id=_place(reason, words), text=said(reason.remark.why))
            for reason in reasons
        ),
    )


def quotes_at(story: int, results: Results, words: Words) -> Iterator[Item]:
    """Yield all that players said at one story, with who said it and about which option."""
    for test in results.playtests:
        kind = [words("playtests.a_cold_read")] * (test.log.kind is Kind.COLD_READ)
        name = ", ".join([who(test.source, test.log.players), *kind])
        for reason in (reason for reason in test.reasons if reason.story == story):
            text = words("playtests.reason", id=_place(reason, words), text=said(reason.remark.why))
            yield Item(text, details=(name,))


def _place(reason: Reason, words: Words) -> str:
    """Name the option that a reason is about, by today's name as far as it has one."""
    if reason.played.isdecimal():
        name = words("playtests.no_pick", story=reason.story or reason.played)
    elif reason.story and reason.label:
        name = f"{reason.story}{reason.label}"
    elif reason.story and not re.match(rf"{reason.story}\D", reason.played):
        name = words("playtests.as_it_was_at", id=reason.played, story=reason.story)
    else:
        name = words("playtests.as_it_was", id=reason.played)
    return name + sureness(reason.remark, words)
