"""Checked cases side by side, for the end of a log and for the summary of a CI job."""

from undo_author.document.results import CaseResult
from undo_author.model.finding import Severity
from undo_author.support.words import percent
from undo_author.views.blocks import Cell, Column, Table


def cases_table(results: list[CaseResult]) -> Table:
    heads = ("errors", "warnings", "range", "guessing wins")
    columns = [Column("case"), *(Column(head, align="right") for head in heads)]
    return Table(columns, list(map(_row, results)))


def _row(result: CaseResult) -> list[Cell]:
    summary = result.summary
    errors, warnings = result.count(Severity.ERROR), result.count(Severity.WARNING)
    return [
        Cell(result.path),
        Cell(str(errors), tone="bad" if errors else ""),
        Cell(str(warnings), tone="doubt" if warnings else ""),
        Cell("{} to {}".format(*summary.range) if summary and summary.range else "-"),
        Cell(percent(summary.guessing) if summary and summary.guessing is not None else "-"),
    ]
