"""The figures of a case, as it stands or with a change that is only tried."""

from collections.abc import Mapping

from undo_author.analysis.figures import Figures
from undo_author.document.document import Document
from undo_author.document.what_if import changed_case
from undo_author.views.json import score as score_json
from undo_author.views.score import score_blocks
from undo_author.workspace.answer import Answer, known_errors, shown
from undo_author.workspace.readiness import require_game


def score(
    document: Document,
    stocks: Mapping[str, int | None],
    points: Mapping[str, int],
    sweep: bool = False,
    as_json: bool = False,
) -> Answer:
    """`stocks` (by key) and `points` (by fate) are tried in place of the case's own."""
    tried, changes = changed_case(require_game(document).case, stocks, points)
    figures = Figures(tried)
    blocks = score_blocks(document.path, figures, changes, sweep)
    yield shown(as_json, blocks, lambda: score_json.document(figures, sweep))
    yield from () if as_json else known_errors(document)
