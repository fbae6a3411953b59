"""The verdict, the figures, and the findings that take a search."""

from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.document.document import QUICK_RULES, Document
from undo_author.views import odds as tables
from undo_author.views.blocks import Paragraph, TextBlock, Tile, Tone
from undo_author.views.fact_names import by_text
from undo_author.views.headline import headline
from undo_author.views.report.summary import score_charts
from undo_author.views.routes import routes
from undo_author.views.verdict import Judgement, judgement, models_note, uncounted_in, verdict_text
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.bridge.findings import FindingView, views_of
from undo_author.workspace.bridge.played import played
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.guide import unwritten

_last: list[Figures] = []


class Standing(NamedTuple):
    verdict: str
    basis: str  # What the verdict stands on.
    tiles: list[Tile]


class Odds(NamedTuple):
    headline: str
    tone: Tone
    standing: Standing | None  # None while the cards make no game.
    prepared: dict[int, str]  # By a story's number, how often players arrive there prepared.
    findings: list[FindingView]  # Those that `check` leaves out.


def odds(document: Document) -> Odds:
    figures = figures_of(document)
    findings = views_of(document, (f for f in document.findings if f.rule not in QUICK_RULES))
    if figures is None:
        return Odds(ENGLISH("verdict.undefined"), "", None, {}, findings)
    said = judgement(figures, ENGLISH, name=by_text(figures.case, ENGLISH), played=played(document))
    standing, tone = standing_of(figures, said), said.tone
    standing = standing._replace(basis=f"{standing.basis} {uncounted_in(figures.case, ENGLISH)}")
    # Playtests open the verdict, and take its headline only where they overrule the figures.
    is_overruled = said.kind != figures.verdict.kind
    text = standing.verdict if is_overruled else verdict_text(figures, ENGLISH)
    gist = text.partition(". ")[0].removesuffix(".")
    if unwritten(document.context.draft):
        gist = f"Unfinished. So far: {gist[0].lower()}{gist[1:].partition(':')[0]}"
        tone = "" if tone == "good" else tone
    return Odds(gist, tone, standing, _prepared(figures, Wording(document)), findings)


def figures_of(document: Document) -> Figures | None:
    """The case's figures. They reuse the last searches if an edit has changed only words."""
    if figures := document.figures:
        for earlier in _last:
            figures.take_over(earlier)
        _last[:] = [figures]
    return figures


def standing_of(figures: Figures, said: Judgement) -> Standing:
    return Standing(said.text, said.basis, list(headline(figures, ENGLISH).values()))


def _prepared(figures: Figures, wording: Wording) -> dict[int, str]:
    said = {}
    for number, story in figures.attentive.stories.items() if figures.attentive else ():
        share = ENGLISH.percent(story.prepared.share)
        said[number] = f"Players who reason are prepared here on {share} of their visits."
        if story.lacking:
            said[number] += f" Most often they lack {wording.fact(story.lacking)}."
    return said


def details(figures: Figures) -> list[TextBlock]:
    """The charts and tables behind the headline figures, as in a report."""
    case, words = figures.case, ENGLISH
    blocks = [*score_charts(figures, words, level=1), tables.endings_table(figures, words, False)]
    blocks += tables.starts(figures.routes, words) if figures.routes else ()
    blocks += tables.wording(figures, words)
    for table in (tables.preparation, tables.clue_worth, tables.red_herrings):
        blocks += table(case, figures.attentive, words, brief=False) if figures.attentive else ()
    return [*blocks, *routes(figures, words), Paragraph(models_note(figures, words), small=True)]
