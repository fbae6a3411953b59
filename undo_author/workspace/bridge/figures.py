"""The verdict, the figures and the findings that take a search."""

from typing import NamedTuple

from undo_author.document.document import QUICK_RULES, Document
from undo_author.views.advice import advice
from undo_author.views.blocks import TextBlock, Tone
from undo_author.views.score import Scored, first_screen, the_rest
from undo_author.views.verdict import judgement
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.bridge.findings import FindingView, views_of
from undo_author.workspace.bridge.wording import Wording


class Odds(NamedTuple):
    headline: str
    tone: Tone
    blocks: list[TextBlock]
    findings: list[FindingView]  # Those that `check` leaves out.


def odds(document: Document) -> Odds:
    wording, figures = Wording(document), document.figures
    findings = views_of(document, (f for f in document.findings if f.rule not in QUICK_RULES))
    if figures is None:
        return Odds(ENGLISH("verdict.undefined"), "", [], findings)
    verdict = judgement(figures, ENGLISH)
    scored = Scored(figures, verdict, advice(figures, document.settings, ENGLISH), None)
    blocks = [*first_screen(document.path, scored, []), *the_rest(scored, False)][1:-1]
    return Odds(verdict.text.partition(".")[0], verdict.tone, wording.throughout(blocks), findings)
