"""What `tune` says."""

from collections.abc import Iterator
from fractions import Fraction

from undo_author.analysis.tuning.knobs import Edit
from undo_author.analysis.tuning.rates import win_rates
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.analysis.wins import miss
from undo_author.model.cards import Ending, Target
from undo_author.support.words import capitalised, counted, listed, percent, quoted, signed
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.score import title
from undo_author.views.verdict import uncounted_in
from undo_author.words.catalogue import ENGLISH


def tune_blocks(path: str, tuner: Tuner, notes: list[str]) -> Iterator[TextBlock]:
    case, rates = tuner.figures.case, win_rates(tuner.figures)
    yield title(path, case)
    yield Items([_rate(table, rates[table], target) for table, target in tuner.targets.items()])
    for note in filter(None, [*notes, uncounted_in(case, ENGLISH)]):
        yield Paragraph(note, tone="doubt")
    if tuner.is_on_target:
        yield Heading("The case is inside its targets. There is nothing to change.")
    elif tuner.suggestions:
        yield Heading("Any one of these brings the case inside its targets")
        yield Items([_item(tuner, found, f"{n}.") for n, found in enumerate(tuner.suggestions, 1)])
    else:
        yield Heading("No edit was found that brings the case inside its targets")
        limit = ", until the search reached its limit" if tuner.reached_limit else ""
        yield Paragraph(
            f"Tried {counted(tuner.tried, 'change')} to points, endings, time cards and "
            f"magnifiers{limit}. Each misses a target or brings an error. Widen the targets, or "
            "change what the cards reveal: `undo-author score` shows where players must guess."
        )
        if tuner.nearest:
            yield from (Heading("The nearest miss"), Items([_item(tuner, tuner.nearest)]))


def _rate(table: str, share: Fraction, target: Target) -> Item:
    text = f"wins {percent(share)}; the target is {target.bounds}"
    return Item(text, table, tone="doubt" if miss(share, target) else "good")


def _item(tuner: Tuner, suggestion: Suggestion, lead: str = "") -> Item:
    figures = suggestion.figures
    text = f"Change {listed(_edit_texts(suggestion.edits), most=None)}."
    if figures.case.endings and not tuner.figures.case.endings:
        bands = listed(e.bounds + (" (win)" if e.saved else "") for e in figures.case.endings)
        text += f" The case uses the default endings, so write your own: {bands}."
    parts = [f"{table} wins {percent(rate)}" for table, rate in win_rates(figures).items()]
    if figures.range:
        parts.append(f"range {figures.range.min} to {figures.range.max}")
    if sure := figures.guaranteed:
        parts.append(f"guaranteed {ENGLISH.span(sure.low, sure.high)}")
    details = [capitalised(", ".join(parts)) + "."]
    if suggestion.warnings:
        details.append(f"But `check` would then report {listed(map(quoted, suggestion.warnings))}.")
    return Item(text, lead, tuple(details))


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
