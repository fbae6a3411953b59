"""The sheets of an OpenDocument workbook, which stores each value beside the text that shows it."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache, partial
from xml.etree.ElementTree import Element, fromstring

from undo_author.sheets import limits
from undo_author.sheets.archive import as_one_error, surveyed
from undo_author.sheets.grid import (
    EMPTY,
    Cell,
    Form,
    Grid,
    Merge,
    Row,
    Sheet,
    filled_rows,
    hold,
    with_merges,
)
from undo_author.sheets.rich_text import Look, comment_words, styled

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SIGNS = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_STRIKE = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")
_DEEPEST_STYLE = 20


def ods_sheets(name: str, data: bytes) -> list[Sheet]:
    with as_one_error(name, ".ods"), surveyed(name, data) as archive:
        content = fromstring(archive.read("content.xml"))
        named = [fromstring(archive.read(x)) for x in archive.namelist() if x == "styles.xml"]
        styles = _Styles([*named, content])
        [book] = content.iter(f"{_OFFICE}spreadsheet")
        return [
            Sheet(
                f"sheet {table.attrib[f'{_TABLE}name']}",
                table.attrib[f"{_TABLE}name"],
                cache(partial(_grid, name, table, styles)),
                is_hidden=styles.hides(table.get(f"{_TABLE}style-name")),
            )
            for table in book.iterfind(f"{_TABLE}table")
        ]


class _Styles:
    def __init__(self, parts: list[Element]) -> None:
        self._styles = {
            (style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name")): style
            for part in parts
            for style in part.iter(f"{_STYLE}style")
        }

    def hides(self, name: str | None) -> bool:
        return self._property("table", name, f"{_TABLE}display") == "false"

    def look(self, family: str, name: str | None, around: Look) -> Look:
        keys = (f"{_FO}font-weight", f"{_FO}font-style", *_STRIKE)
        weight, slant, *lines = (self._property(family, name, key) for key in keys)
        return Look(
            around.bold if weight is None else weight in ("bold", "600", "700", "800", "900"),
            around.italic if slant is None else slant != "normal",
            "none" not in lines if any(lines) else around.struck,
        )

    def _property(self, family: str, name: str | None, key: str) -> str | None:
        for _ in range(_DEEPEST_STYLE):
            if (style := self._styles.get((family, name))) is None:
                break
            for properties in style:
                if key in properties.attrib:
                    return properties.attrib[key]
            name = style.get(f"{_STYLE}parent-style-name")
        return None


def _grid(file: str, table: Element, styles: _Styles) -> Grid:
    with as_one_error(file, ".ods"):
        reader = _TableReader(table, styles)
        rows = with_merges(reader.name, filled_rows(reader.name, reader.rows()), reader.merges)
        hidden = (number for number, column in enumerate(reader.columns) if _is_hidden(column))
        return Grid(rows, frozenset(reader.hidden_rows), frozenset(hidden))


def _is_hidden(line: Element) -> bool:
    return line.get(f"{_TABLE}visibility", "visible") != "visible"


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


class _TableReader:
    """Reads one sheet. A row or cell may be repeated a million times, so empty ones are skipped."""

    def __init__(self, table: Element, styles: _Styles) -> None:
        self._table, self._styles = table, styles
        self._spaces = 0
        self.name = f"sheet {table.get(f'{_TABLE}name')}"
        self.merges: list[Merge] = []
        self.hidden_rows: set[int] = set()
        self.columns: list[Element] = []
        for column in table.iter(f"{_TABLE}table-column"):
            room = limits.COLUMNS - len(self.columns)
            self.columns += [column] * min(_count(column, "columns-repeated"), room)

    def rows(self) -> Iterator[Row]:
        first = 1
        for row in self._table.iter(f"{_TABLE}table-row"):
            cells, repeats = self._cells(row, first), _count(row, "rows-repeated")
            for number in range(first, first + repeats) if cells else ():
                if _is_hidden(row):
                    self.hidden_rows.add(number)
                yield Row(number, list(cells))
            first += repeats

    def _cells(self, row: Element, number: int) -> list[Cell]:
        cells: list[Cell] = []
        column = 0
        for element in row:
            repeats = _count(element, "columns-repeated")
            down, across = _count(element, "rows-spanned"), _count(element, "columns-spanned")
            if down > 1 or across > 1:
                self.merges.append(Merge(number, number + down - 1, column, column + across - 1))
            defaults = [row, *self.columns[column : column + 1]]
            names = [x.get(f"{_TABLE}default-cell-style-name") for x in defaults]
            style = next(filter(None, [element.get(f"{_TABLE}style-name"), *names]), None)
            if (cell := self._cell(element, style)) != EMPTY:
                hold(self.name, column + repeats, limits.COLUMNS, "columns")
                cells += [EMPTY] * (column - len(cells)) + [cell] * repeats
            column += repeats
        return cells

    def _cell(self, element: Element, style: str | None) -> Cell:
        look = self._styles.look("table-cell", style, Look())
        pieces = list(self._paragraphs(element, look))
        cell = _value(element, "".join(text for text, _ in pieces).strip())
        cell = styled(cell, look, [(cell.text, look)] if cell.text else pieces)
        comment = "".join(
            text
            for annotation in element.iterfind(f"{_OFFICE}annotation")
            for text, _ in self._paragraphs(annotation, look)
        )
        return cell._replace(comment=comment_words(comment))

    def _paragraphs(self, parent: Element, look: Look) -> Iterator[tuple[str, Look]]:
        for paragraph in parent.iterfind(f"{_TEXT}p"):
            yield from self._pieces(paragraph, look)
            yield "\n", look

    def _pieces(self, element: Element, look: Look) -> Iterator[tuple[str, Look]]:
        if element.tag in _SIGNS:
            repeats = max(int(element.get(f"{_TEXT}c", 1)), 1)
            self._spaces += repeats
            hold(self.name, self._spaces, limits.CHARACTERS, "characters")
            yield _SIGNS[element.tag] * repeats, look
        look = self._styles.look("text", element.get(f"{_TEXT}style-name"), look)
        if element.text:
            yield element.text, look
        for child in element:
            yield from self._pieces(child, look)
            if child.tail:
                yield child.tail, look


def _value(element: Element, shown: str) -> Cell:
    """Return a cell that holds a number, a date or the like. A cell of text gives an empty one."""
    kind, formula = element.get(f"{_OFFICE}value-type"), element.get(f"{_TABLE}formula")
    if element.get(f"{_CALC}value-type") == "error":
        return Cell(shown, Form.ERROR)
    if formula and kind is None and element.find(f"{_TEXT}p") is None:
        return Cell(formula.removeprefix("of:"), Form.UNSAVED_FORMULA)
    if kind in ("float", "currency", "percentage"):
        number = Decimal(f"{float(element.attrib[f'{_OFFICE}value']):.15g}")
        text = f"{(number * 100).normalize():f}%" if kind == "percentage" else f"{number:f}"
        return Cell(text, Form.NUMBER, shown or text, is_shown_for_sure=bool(shown))
    if kind in ("date", "time"):
        text = shown or element.attrib[f"{_OFFICE}{kind}-value"]
        return Cell(text, Form.DATE, shown, is_shown_for_sure=bool(shown))
    if kind == "boolean":
        return Cell(element.attrib[f"{_OFFICE}boolean-value"].upper())
    return EMPTY if shown else Cell(element.get(f"{_OFFICE}string-value", ""))
