"""The figures of a case, as it stands or with a change that is only tried."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
from undo_author.document.what_if import changed_case
from undo_author.views.advice import advice
from undo_author.views.json import score as score_json
from undo_author.views.score import Scored, first_screen, the_rest
from undo_author.views.verdict import judgement
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.answer import Answer, AnswerPart, known_errors, shown
from undo_author.workspace.readiness import require_game


def score(
    document: Document,
    stocks: Mapping[str, int | None],
    points: Mapping[str, int],
    sweep: bool = False,
    as_json: bool = False,
    brief: bool = False,
    logs: Sequence[str] = (),
    earlier: Sequence[Document] = (),
) -> Answer:
    """`stocks` (by key) and `points` (by fate) are tried in place of the case's own.

    `logs` and `earlier` are as in `read_logs`.
    """
    own, played = require_game(document), None
    tried, changes = changed_case(own.case, stocks, points)
    figures = Figures(tried) if changes else own
    left_out: Iterable[AnswerPart] = ()
    if logs:
        from undo_author.workspace.playtesting import not_counted, read_logs

        played = yield from read_logs(own, list(logs), list(earlier))
        left_out = not_counted(played) if played else ()
    verdict = judgement(figures, ENGLISH, played=played)
    pieces = advice(figures, document.settings, ENGLISH, played=played)
    scored = Scored(figures, verdict, pieces, played)
    blocks = chain(
        first_screen(document.path, scored, changes), () if brief else the_rest(scored, sweep)
    )
    yield shown(as_json, blocks, lambda: score_json.document(figures, verdict, pieces, sweep))
    yield from left_out
    yield from () if as_json else known_errors(document)
