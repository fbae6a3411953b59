"""What `tune` says."""

from collections.abc import Iterator

from undo_author.analysis.targets import miss, target_in_words
from undo_author.analysis.tuning.knobs import Edit
from undo_author.analysis.tuning.rates import win_rates
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.model.cards import Ending
from undo_author.output.terminal import Line
from undo_author.output.text.layout import heading, paragraph
from undo_author.output.text.score import title_lines, uncounted_lines
from undo_author.support.words import capitalised, counted, listed, percent, quoted, signed


def tune_lines(path: str, tuner: Tuner, notes: list[str]) -> Iterator[Line]:
    case, rates = tuner.figures.case, win_rates(tuner.figures)
    yield from title_lines(path, case)
    for table, target in tuner.targets.items():
        style = "yellow" if miss(rates[table], target) else "green"
        text = f"wins {percent(rates[table])}; the target is {target_in_words(target)}"
        yield from paragraph(text, style, f"  {table:<11}", "dim")
    for note in notes:
        yield from paragraph(note, "yellow", "  ")
    yield from uncounted_lines(case)
    if tuner.is_on_target:
        yield from heading("The case is inside its targets. There is nothing to change.")
    elif tuner.suggestions:
        yield from heading("Any one of these brings the case inside its targets")
        for number, suggestion in enumerate(tuner.suggestions, 1):
            yield from _suggestion_lines(tuner, suggestion, f"  {number}. ")
    else:
        yield from heading("No edit was found that brings the case inside its targets")
        limit = ", until the search reached its limit" if tuner.reached_limit else ""
        text = (
            f"Tried {counted(tuner.tried, 'change')} to points, endings, time cards and "
            f"magnifiers{limit}. Each misses a target or brings an error. Widen the targets, or "
            "change what the cards reveal: `undo-author score` shows where players must guess."
        )
        yield from paragraph(text, lead="  ")
        if tuner.nearest:
            yield from heading("The nearest miss")
            yield from _suggestion_lines(tuner, tuner.nearest, "  ")


def _suggestion_lines(tuner: Tuner, suggestion: Suggestion, lead: str) -> Iterator[Line]:
    figures, indent = suggestion.figures, " " * len(lead)
    text = f"Change {listed(_edit_texts(suggestion.edits), most=None)}."
    if figures.case.endings and not tuner.figures.case.endings:
        bands = listed(e.bounds + (" (win)" if e.saved else "") for e in figures.case.endings)
        text += f" The case uses the default endings, so write your own: {bands}."
    yield from paragraph(text, lead=lead)
    parts = [f"{table} wins {percent(rate)}" for table, rate in win_rates(figures).items()]
    if figures.range:
        parts.append(f"range {figures.range.min} to {figures.range.max}")
    if sure := figures.guaranteed:
        parts.append(f"guaranteed {sure.low}" + ("" if sure.exact else f" to {sure.high}"))
    yield from paragraph(capitalised(", ".join(parts)) + ".", "cyan", indent)
    if suggestion.warnings:
        rules = listed(map(quoted, suggestion.warnings))
        yield from paragraph(f"But `check` would then report {rules}.", "yellow", indent)


def _edit_texts(edits: list[Edit]) -> list[str]:
    texts = []
    endings: dict[Ending, Ending] = {}
    for key, old, new, fate, ending in edits:
        if ending:
            endings[ending] = endings.get(ending, ending).replace(**{key: new})
        elif fate:
            texts.append(f"fate {fate} from {signed(old or 0)} to {signed(new or 0)}")
        else:
            texts.append(f"`{key}` from {old} to {new}")
    return texts + [
        f'the ending for "{old.bounds}" to "{new.bounds}"' for old, new in endings.items()
    ]
