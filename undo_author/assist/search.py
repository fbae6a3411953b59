"""The slow half of a check: every finding, and the figures that stand between the lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.model.finding import Finding, Span
from undo_author.model.ref import Ref
from undo_author.support.words import percent, shortened
from undo_author.views.advice import advice
from undo_author.views.headline import headline
from undo_author.views.verdict import judgement, models_note, uncounted_in
from undo_author.words.catalogue import ENGLISH, NONE


class Caption(NamedTuple):
    span: Span  # It stands above this text.
    text: str
    detail: str  # In whole sentences.


class Searched(NamedTuple):
    """What the slow searches found in a text. It holds no Document, so their memory is freed."""

    text: str
    findings: list[Finding]
    captions: list[Caption]


def search(document: Document) -> Searched:
    return Searched(document.text, document.findings, list(_captions(document)))


def _captions(document: Document) -> Iterator[Caption]:
    source, figures = document.source, document.figures
    title = source.lines.in_original(source.locate(()))
    if figures is None:
        sentence = ENGLISH("verdict.undefined")
        yield Caption(title, sentence, f"{sentence} Mend the errors first.")
        return
    verdict, caveat = judgement(figures, ENGLISH).block.text, uncounted_in(figures.case, ENGLISH)
    detail = " ".join(filter(None, [verdict, caveat, models_note(figures, ENGLISH)]))
    yield Caption(title, re.split(r"[.:]", verdict)[0], detail)  # An editor cuts a long line off.
    for label, value, _ in headline(figures, ENGLISH).values():
        yield from [Caption(title, f"{label}: {value}", detail)] if value != NONE else ()
    for piece in advice(figures, document.settings, ENGLISH)[:1]:
        whole = f"{piece.action} {piece.outcome}".strip()
        yield Caption(title, f"{ENGLISH('advice.heading')}: {shortened(piece.action, 80)}", whole)
    if caveat:
        yield Caption(title, caveat, detail)
    for number, story in figures.attentive.stories.items() if figures.attentive else ():
        text = f"Players who reason arrive prepared on {percent(story.prepared.share)} of visits"
        detail = f"Story {number}: {text[0].lower()}{text[1:]}."
        if story.lacking:
            text += f"; most often they lack {story.lacking}"
            detail += f" Point at the id {story.lacking} to see which cards reveal it."
        for occurrence in document.index.of(Ref("story", number)):
            yield Caption(occurrence.alias or occurrence.span, text, detail)
