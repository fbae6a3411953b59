"""A co-author at work in a workbook, and the author in c.yaml."""

from pathlib import Path

from openpyxl import load_workbook

from tests.helpers.samples import ROOT

CASE = (ROOT / "cases/first-case.yaml").read_text("utf-8")


class Book:
    """A co-author at work."""

    def __init__(self, path="w.xlsx"):
        self.path, self.book = path, load_workbook(path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.book.save(self.path)

    def row(self, sheet, name):
        return next(row[0].row for row in self.book[sheet].rows if row[0].value == name)

    def column(self, sheet, heading):
        return [cell.value for cell in self.book[sheet][1]].index(heading) + 1

    def set(self, sheet, name, heading, value):
        self.book[sheet].cell(self.row(sheet, name), self.column(sheet, heading)).value = value

    def delete(self, sheet, *names):
        for name in names:
            self.book[sheet].delete_rows(self.row(sheet, name))

    def sort(self):
        for sheet in self.book:
            rows = list(sheet.values)[1:]
            sheet.delete_rows(2, len(rows))
            for number, row in enumerate(reversed(rows), 2):
                for column, value in enumerate(row, 1):
                    sheet.cell(number, column, value)


def rewrite(old, new):
    Path("c.yaml").write_bytes(Path("c.yaml").read_bytes().replace(old.encode(), new.encode()))
