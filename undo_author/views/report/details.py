"""What only a report has: the grid, the findings, the notes and what figures mean."""

import re
from collections.abc import Iterator

from undo_author.model.cards import Ending, Story
from undo_author.model.case import Case, Draft
from undo_author.model.finding import Finding
from undo_author.model.ref import ref_at
from undo_author.views.blocks import Block, Cell, Column, Heading, Paragraph, Table
from undo_author.words.card_markup import plain, plain_line
from undo_author.words.catalogue import Words, points

_MOST_ABREAST = 4
_MOST_FINDINGS = 200


def _story_cell(story: Story, words: Words) -> Cell:
    about = [plain_line(text) for text in (story.title, story.when, story.where) if text]
    return Cell("".join(about[:1]), words("card.story", id=story.number), " · ".join(about[1:]))


def grid(case: Case, words: Words) -> Iterator[Block]:
    abreast = min(max((len(story.options) for story in case.decisions), default=1), _MOST_ABREAST)
    rows = []
    for story in case.stories:
        best = case.best_labels(story)
        cells = [
            Cell(
                plain(option.text),
                f"{option.label}\u2002{points(fate.points)}" + " ★" * (option.label in best),
                " ".join(map(plain, words.special_rules(fate))),
                marked=option.label in best,
            )
            for option, fate in zip(story.options, case.fates_of(story), strict=True)
        ] or [Cell(note=words("grid.death" if story.death else "grid.no_decision"))]
        for start in range(0, len(cells), abreast):
            row = [Cell() if start else _story_cell(story, words), *cells[start : start + abreast]]
            rows.append(row + [Cell()] * (abreast + 1 - len(row)))
    heads = [Column(words("grid.options") if n == 0 else "", 1) for n in range(abreast)]
    yield Heading(words("grid.heading"), words("grid.intro"))
    yield Table([Column(words("grid.story"), 1), *heads], rows, stacks=True)


def findings_list(
    findings: list[Finding], words: Words, translated: dict[str, list[Finding]]
) -> Iterator[Block]:
    """List the findings in the case's own file, and then those of each translation."""
    is_clean = not (findings or any(translated.values()))
    yield Heading(words("findings.heading"), words("findings.none") * is_clean)
    yield from _findings_table(findings, words)
    for file, own in translated.items():
        if own:
            yield Heading(words("findings.in_translation", file=file), level=2)
            yield from _findings_table(own, words)


def _findings_table(findings: list[Finding], words: Words) -> Iterator[Block]:
    rows = [
        [
            Cell(f"{finding.line}:{finding.column}"),
            Cell(lead=words(f"findings.{finding.severity}"), note=finding.rule),
            Cell(_in_print(finding.message), note=_in_print(finding.help)),
        ]
        for finding in findings[:_MOST_FINDINGS]
    ]
    if rows:
        heads = {"place": 0, "rule": 0, "message": 1}
        columns = [Column(words(f"findings.{head}"), share) for head, share in heads.items()]
        yield Table(columns, rows, stacks=True)
    if more := len(findings) - len(rows):
        yield Paragraph(words("findings.more", n=more))


def _in_print(message: str) -> str:
    """Turn the backticks of a terminal's message into quotation marks."""
    return re.sub("`([^`]*)`", r"“\1”", message)


def notes_list(draft: Draft, words: Words) -> Iterator[Block]:
    notes = [(words("notes.case"), draft.notes)]
    for path, item in draft.items():
        if ref := ref_at(draft, path):
            name = words.bounds(item) if isinstance(item, Ending) else ref.id
            notes.append((words(f"card.{ref.kind}", id=name), item.notes))
    if any(text for _, text in notes):
        yield Heading(words("notes.heading"))
        yield from (Paragraph(text, f"{name}.") for name, text in notes if text)


def meanings(words: Words) -> Iterator[Block]:
    yield Heading(words("meanings.heading"))
    for term in ("range", "guaranteed", "guessing", "attentive", "models"):
        yield Paragraph(words(f"meanings.{term}"), words(f"meanings.{term}_term"))
