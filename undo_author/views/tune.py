"""What `tune` says."""

from collections.abc import Iterator, Sequence

from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.goal import Grade, misses
from undo_author.analysis.tuning.knobs import STOCKS, NewReveal
from undo_author.analysis.tuning.tuner import Suggestion, Tuner
from undo_author.model.cards import Target
from undo_author.model.case import Case
from undo_author.rules.figure_words import skill_in_words
from undo_author.support.actions import how
from undo_author.support.words import counted, percent, quoted
from undo_author.views.advice import as_advice
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.score import title
from undo_author.views.verdict import uncounted_in, verdict_text, verdict_tone
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import ENGLISH

_WHO = {
    "guessing": "Players who guess",
    "attentive": "Players who reason",
    "every_route": "On the three routes, players who reason",
}


def tune_blocks(path: str, tuner: Tuner, notes: list[str]) -> Iterator[TextBlock]:
    figures, case = tuner.figures, tuner.figures.case
    yield title(path, case)
    items = [_rate(figures, name, target) for name, target in tuner.targets.items()]
    if not (tuner.targets and tuner.goal.is_fair):
        items.append(Item(verdict_text(figures, ENGLISH), tone=verdict_tone(figures)))
    yield Items(items)
    if figures.attentive and case.skill:
        notes = [*notes, f"Players who reason choose with {skill_in_words(case, ENGLISH)}."]
    for note in filter(None, [*notes, uncounted_in(case, ENGLISH)]):
        yield Paragraph(note, tone="doubt")
    if tuner.is_needless:
        reason = "is inside its targets" if tuner.targets else "has no targets to miss"
        yield Heading(f"The case {reason}, and there is nothing to change for its odds.")
    elif tuner.suggestions:
        yield Heading(f"Any one of these {_aim(tuner, tuner.suggestions[0].grade)}")
        yield Items([_item(tuner, found, f"{n}.") for n, found in enumerate(tuner.suggestions, 1)])
        has_stock = any(n.key in STOCKS for each in tuner.suggestions for n in each.numbers)
        steps = ["apply a suggestion", *["keep the stocks"] * has_stock]
        yield Paragraph(" ".join(map(how, steps)), small=True)
    else:
        yield Heading(f"No edit was found that {_aim(tuner, Grade.DONE)}")
        limit = ", until the search reached its limit" if tuner.reached_limit else ""
        mend = "Widen the targets, or change" if tuner.targets else "Change"
        yield Paragraph(
            f"Tried {counted(tuner.tried, 'change')}{limit}. Each falls short or brings an error. "
            f"{mend} what the cards reveal: {how('score')} shows where players must guess."
        )
        if tuner.nearest:
            yield from (Heading("The nearest miss"), Items([_item(tuner, tuner.nearest)]))


def applied_blocks(tuner: Tuner, number: int) -> Iterator[TextBlock]:
    suggestion = tuner.suggestions[number - 1]
    yield Items([_item(tuner, suggestion, f"{number}.")])
    for text in left_to_write(tuner.figures.case, suggestion.reveals):
        yield Paragraph(text, tone="doubt")


def left_to_write(case: Case, reveals: Sequence[NewReveal]) -> Iterator[str]:
    """Say what the prose must now tell, for the figures to be true."""
    for card, fact in reveals:
        text = plain_line(case.fact_by_id[fact].text)
        yield f"Now let the text of {card.kind} {card.name} show this: {text}"
    if reveals:
        yield "Then quote those words as the evidence. Until then a TODO warns of `lost-evidence`."


def _aim(tuner: Tuner, grade: Grade) -> str:
    if grade is Grade.NEARER:
        return "is a step towards a fair case; take one, and then tune again"
    if grade is Grade.FAIRER or tuner.goal.is_on_target:
        return "makes the case fair"
    if grade is Grade.DONE and not tuner.goal.is_fair and tuner.figures.is_annotated:
        return "makes the case fair and brings it inside its targets"
    return "brings the case inside its targets"


def _rate(figures: Figures, name: str, target: Target) -> Item:
    shares = [win.share for win in figures.wins_aimed_at(name).values()]
    span = " to ".join(dict.fromkeys(map(percent, (min(shares), max(shares)))))
    text = f"{_WHO[name]} win {span}; the target is {target.bounds}."
    return Item(text, tone="doubt" if misses(figures, {name: target}) else "good")


def _item(tuner: Tuner, suggestion: Suggestion, lead: str = "") -> Item:
    piece = as_advice(tuner.figures, suggestion, ENGLISH, quoted)
    return Item(piece.action, lead, (piece.outcome,))
