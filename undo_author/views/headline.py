"""The headline figures of a case, laid out once for `score`, reports and editors."""

from undo_author.analysis.figures import Figures
from undo_author.model.cards import Target, Targets
from undo_author.views.blocks import Tile
from undo_author.words.catalogue import NONE, Words


def headline(figures: Figures, words: Words) -> dict[str, Tile]:
    """Return each figure's label, value and note, by its name. An absent value is `NONE`."""
    extent, sure, targets = figures.range, figures.guaranteed, figures.case.targets or Targets()
    tiles = {}

    def add(name: str, label: str, value: str | None, note: str) -> None:
        shown = (value, note) if value else (NONE, words("summary.absent"))
        tiles[name] = Tile(words(f"summary.{label}"), *shown)

    win = figures.lowest_win
    note = words("summary.no_win") if win is None else words("summary.wins_from", score=win)
    add("range", "range", words.span(extent.min, extent.max) if extent else None, note)
    note = words("summary.no_luck" if sure and sure.exact else "summary.bounds")
    add("guaranteed", "guaranteed", words.span(sure.low, sure.high) if sure else None, note)
    for name, target in (("guessing", targets.guessing), ("attentive", targets.attentive)):
        rate, note = figures.wins.get(name), words("summary.exact")
        if rate and rate.margin:
            note = f"± {words.decimal(max(0.1, 100 * rate.margin))}"
        add(name, f"{name}_wins", rate and words.percent(rate.share), note + _aim(target, words))
    if routes := figures.routes:
        low, high = (words.decimal(100 * share, 0) for share in (routes.low, routes.high))
        span = words(
            "common.percent" if low == high else "summary.shares", number=low, low=low, high=high
        )
        add(
            "routes",
            "by_start",
            span,
            words("summary.three_routes") + _aim(targets.every_route, words),
        )
    if sharp := figures.sharp:
        add("sharp", "sharp_wins", words.percent(sharp.win.share), words("summary.sharp"))
    return tiles


def _aim(target: Target | None, words: Words) -> str:
    if target is None:
        return ""
    low, high = target.min or 0, 100 if target.max is None else target.max
    low_text, high_text = (words.decimal(float(n), 1 if n % 1 else 0) for n in (low, high))
    return ", " + words("summary.target", low=low_text, high=high_text)
