"""The verdict, the figures and the findings that take a search."""

from typing import NamedTuple

from undo_author.document.document import QUICK_RULES, Document
from undo_author.views.blocks import TextBlock, Tone
from undo_author.views.score import score_blocks
from undo_author.views.verdict import verdict_text, verdict_tone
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
    blocks = wording.throughout(list(score_blocks(document.path, figures, [], False))[1:])
    return Odds(
        verdict_text(figures, ENGLISH).partition(".")[0], verdict_tone(figures), blocks, findings
    )
